import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { defineConfig } from "vitest/config";

const inFolder = (folder: string) => readdirSync(folder).map((name) => `${folder}/${name}`);
const languageFiles = (): string[] =>
  JSON.parse(readFileSync("module.json", "utf8")).languages.map(({ path }: { path: string }) => path);

/** Makes `dist` a whole module: what Foundry loads as it is goes in beside the bundle. */
const moduleFiles: Plugin = {
  name: "module-files",
  apply: "build",
  buildStart() {
    for (const fileName of ["module.json", "LICENSE", "NOTICE.md", ...languageFiles(), ...inFolder("icons")]) {
      this.addWatchFile(fileName);
      this.emitFile({ type: "asset", fileName, source: readFileSync(fileName) });
    }
  },
};

const inBrowser = {
  include: ["e2e/**/*.test.js"],
  globalSetup: "e2e/support/setup.js",
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 15_000 } },
};

export default defineConfig({
  plugins: [moduleFiles],
  build: {
    target: "es2023",
    license: { fileName: "THIRD-PARTY.md" },
    lib: { entry: "src/main.ts", formats: ["es"], fileName: "harsh-horizon" },
    rolldownOptions: {
      output: {
        // The one script that is loaded on demand.
        chunkFileNames: ({ isDynamicEntry }) => (isDynamicEntry ? "quench.js" : "[name].js"),
        comments: false,
        minify: true,
      },
    },
  },
  test: {
    projects: [
      { test: { name: "unit", include: ["src/**/*.test.ts", "test/**/*.test.{js,ts}"], testTimeout: 120_000 } },
      { test: { ...inBrowser, name: "browser", provide: { realSystem: false } } },
      // The Coriolis tests again, on the system that is unpacked in the folder CORIOLIS_SYSTEM.
      {
        test: {
          ...inBrowser,
          name: "real-system",
          exclude: ["e2e/{any-game,exp,exp-*,*-exp,release,sandbox}.test.js"],
          provide: { realSystem: true },
        },
      },
    ],
  },
});
