import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const ROOT = join(import.meta.dirname, "../..");
// The service worker is bundled apart from the page, so its packages are named here.
const IN_SERVICE_WORKER = ["workbox-core"];

function notice(name: string): string {
  const folder = join(ROOT, "node_modules", name);
  const { version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} is bundled, but has no licence file`);
  return `== ${name} ${version} ==\n\n${readFileSync(join(folder, file), "utf8").trim()}\n`;
}

/** Writes notices.txt: our licence, the Python runtime's notices, and the licence of each bundled package. */
export function notices(): Plugin {
  return {
    name: "notices",
    generateBundle() {
      const bundled = [...this.getModuleIds()].flatMap(
        (id) => id.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? [],
      );
      const packages = [...new Set([...bundled, ...IN_SERVICE_WORKER])].sort();
      const parts = [
        `== Slidewise ==\n\n${readFileSync(join(ROOT, "LICENSE"), "utf8")}`,
        readFileSync(join(import.meta.dirname, "runtime-notices.txt"), "utf8"),
        ...packages.map(notice),
      ];
      this.emitFile({ type: "asset", fileName: "notices.txt", source: parts.join("\n") });
    },
  };
}
