import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const ROOT = join(import.meta.dirname, "../..");

const read = (...path: string[]): string => readFileSync(join(...path), "utf8");
const installed = (name: string): string => join(ROOT, "node_modules", name);

function manifest(folder: string): { name: string; version: string; dependencies?: Record<string, string> } {
  return JSON.parse(read(folder, "package.json"));
}

/** The innermost package that holds a module, as a list of one folder or none. */
function packageOf(moduleId: string): string[] {
  return moduleId.match(/[^\0]*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [];
}

function withDependencies(name: string): string[] {
  const { dependencies = {} } = manifest(installed(name));
  return [name, ...Object.keys(dependencies).flatMap(withDependencies)];
}

function notice(folder: string): string {
  const { name, version } = manifest(folder);
  const files = readdirSync(folder).filter((each) => /^(licen[cs]e|copying|notice)/i.test(each));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file`);
  return `== ${name} ${version} ==\n\n${files.map((file) => read(folder, file).trim()).join("\n\n")}\n`;
}

/**
 * Writes notices.txt: our licence, the Python runtime's notices, and the licence of each bundled package.
 * Vite bundles each worker apart, so `forWorkers` must be among the workers' plugins.
 */
export function notices(): { forPage: Plugin; forWorkers: () => Plugin[] } {
  // The service worker lists notices.txt, so it is made later. Its packages are foreseen, and then checked.
  const inServiceWorker = withDependencies("workbox-precaching");
  const folders = new Set(inServiceWorker.map(installed));
  const collect = (moduleIds: Iterable<string>): void => {
    for (const folder of [...moduleIds].flatMap(packageOf)) folders.add(folder);
  };
  let outDir = "";
  return {
    forWorkers: () => [
      {
        name: "worker-notices",
        generateBundle() {
          collect(this.getModuleIds());
        },
      },
    ],
    forPage: {
      name: "notices",
      generateBundle({ dir = "" }) {
        outDir = dir;
        collect(this.getModuleIds());
        const parts = [
          `== Slidewise ==\n\n${read(ROOT, "LICENSE")}`,
          read(import.meta.dirname, "runtime-notices.txt"),
          ...new Set([...folders].map(notice).sort()),
        ];
        this.emitFile({ type: "asset", fileName: "notices.txt", source: parts.join("\n") });
      },
      closeBundle: {
        order: "post",
        sequential: true,
        handler() {
          const serviceWorker = join(outDir, "sw.js");
          if (!outDir || !existsSync(serviceWorker)) return;
          // Each Workbox package leaves its name in the code.
          for (const [, part] of read(serviceWorker).matchAll(/workbox:([a-z-]+):\d/g))
            if (!inServiceWorker.includes(`workbox-${part}`))
              throw new Error(`sw.js holds workbox-${part}: add it to inServiceWorker in notices.ts`);
        },
      },
    },
  };
}
