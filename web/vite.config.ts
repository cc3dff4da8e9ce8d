import { readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { notices } from "./tools/notices.ts";
import { shareRoute, shareTarget } from "./tools/share-target.ts";

const licences = notices();

const own = (path: string) => join(import.meta.dirname, path);
const packed = (name: string) => readFileSync(new URL(`../.cache/${name}.json`, import.meta.url), "utf8");

export default defineConfig({
  base: "./",
  publicDir: "../.cache/public",
  define: {
    RUNTIME: packed("runtime"),
    PYTHON_FACTS: packed("python-facts"),
    LANGUAGES: packed("languages"),
  },
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { index: own("index.html"), embed: own("embed.html"), api: own("src/api.ts") },
      // None of our modules does anything on import, so a feature's index costs only what is used of it.
      treeshake: { moduleSideEffects: (id) => !/web\/src\/.*\.tsx?$/.test(id) || /main\.tsx$/.test(id) },
      preserveEntrySignatures: "exports-only",
      output: { entryFileNames: ({ name }) => (name === "api" ? "api.js" : "assets/[name]-[hash].js") },
    },
  },
  worker: { format: "es", plugins: licences.forWorkers },
  plugins: [
    licences.forPage,
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Slidewise",
        short_name: "Slidewise",
        description: "Play, solve and design sliding-block puzzles",
        theme_color: "#26323f",
        background_color: "#f6f3ec",
        share_target: shareTarget,
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "any maskable" },
        ],
      },
      workbox: {
        globPatterns: ["**/*"],
        // The page keeps these itself, once it has needed them.
        globIgnores: ["extras/numpy-*", "languages/*"],
        runtimeCaching: [shareRoute],
        maximumFileSizeToCacheInBytes: 20_000_000,
        dontCacheBustURLsMatching: /^(assets|runtime)\//,
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        inlineWorkboxRuntime: true,
        clientsClaim: true,
        // It would delete the precache of every site below our path. All our builds share one cache, which
        // each clears of older files; renaming it (cacheId) would strand the old one.
        cleanupOutdatedCaches: false,
      },
    }),
  ],
});
