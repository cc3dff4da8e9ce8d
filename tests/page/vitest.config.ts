import { readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

export default defineConfig({
  define: {
    LANGUAGES: "{}",
    PYTHON_FACTS: readFileSync(new URL("../../.cache/python-facts.json", import.meta.url), "utf8"),
  },
  test: {
    include: ["tests/page/*.test.ts"],
    environment: "happy-dom",
    setupFiles: "tests/page/setup.ts",
  },
});
