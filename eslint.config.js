import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const FOUNDRY_GLOBALS =
  "game ui foundry canvas CONFIG CONST Hooks Handlebars $ fromUuid fromUuidSync sandbox hh named Actor Item ActiveEffect Scene TokenDocument Combat ChatMessage RollTable User";

/** Imports point inward: ui and foundry, then app, then core. */
const mayNotImport = (folder, outer) => ({
  files: [`src/${folder}/**/*.ts`],
  ignores: ["**/*.test.ts"],
  rules: { "no-restricted-imports": ["error", { patterns: outer.map((name) => `**/${name}/**`) }] },
});

export default defineConfig(
  { ignores: ["dist", "release", "lib"] },
  js.configs.recommended,
  { files: ["**/*.ts"], extends: [ts.configs.recommended] },
  {
    files: ["src/**/*.ts"],
    ignores: ["**/*.test.ts"],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    files: ["**/*.ts"],
    rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }] },
  },
  {
    files: ["**/*.js"],
    languageOptions: { globals: globals.node },
    rules: { "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }] },
  },
  {
    files: ["sandbox/**", "e2e/**", "bench/**"],
    languageOptions: {
      globals: {
        ...globals.browser,
        ...Object.fromEntries(FOUNDRY_GLOBALS.split(" ").map((name) => [name, "readonly"])),
      },
    },
    rules: { "no-redeclare": ["error", { builtinGlobals: false }] },
  },
  mayNotImport("core", ["app", "foundry", "ui"]),
  mayNotImport("app", ["foundry", "ui"]),
  mayNotImport("foundry", ["ui"]),
);
