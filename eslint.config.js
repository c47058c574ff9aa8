import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const FOUNDRY_GLOBALS =
  "game ui foundry canvas CONFIG CONST Hooks Handlebars $ fromUuid fromUuidSync sandbox hh named Actor Item ActiveEffect Scene TokenDocument Combat ChatMessage JournalEntry RollTable User";

/** Imports point inward: games, then ui, foundry, plugins, app and core. Only the entry points import a game. */
const LAYERS = ["core", "app", "plugins", "foundry", "ui", "games"];
const GAMES = ["coriolis", "exp", "plain", "dnd5e"];
const ENTRY_POINTS = ["src/main.ts", "src/core/index.ts", "src/core/rule-sets.ts"];

const forbid = (files, ignores, folders, ids) => ({
  files,
  ignores: ["**/*.test.ts", ...ignores],
  rules: {
    "no-restricted-imports": ["error", { patterns: [...folders.map((name) => `**/${name}/**`), "**/rule-sets.js"] }],
    "no-restricted-syntax": [
      "error",
      ...ids.map((id) => ({
        selector: `Literal[value=${id}]`,
        message: `Only its own folders may name the game ${id}.`,
      })),
    ],
  },
});

const outerThan = (layer) => LAYERS.slice(LAYERS.indexOf(layer) + 1);
const othersThan = (game) => GAMES.filter((each) => each !== game);

/** Within `src/app`, each folder may import only those before it. */
const SUBJECTS =
  "storage ports world presence visibility combat exposure schedules clock ships vehicles library cards reading commands ledger writer".split(
    " ",
  );

function subjectOrder(subject, index) {
  const later = SUBJECTS.slice(index + 1);
  const config = forbid(
    [`src/app/${subject}.ts`, `src/app/${subject}/**/*.ts`],
    [],
    [...outerThan("app"), ...GAMES],
    GAMES,
  );
  const [, { patterns }] = config.rules["no-restricted-imports"];
  patterns.push(...later.flatMap((name) => [`../${name}/*`, `./${name}/*`, `../${name}.js`]));
  return config;
}

const layering = [
  ...LAYERS.slice(0, -1).map((layer) =>
    forbid([`src/${layer}/**/*.ts`], ENTRY_POINTS, [...outerThan(layer), ...GAMES], GAMES),
  ),
  ...SUBJECTS.map(subjectOrder),
  ...GAMES.flatMap((game) => [
    forbid([`src/core/${game}/**/*.ts`], [], [...outerThan("core"), ...othersThan(game)], othersThan(game)),
    forbid([`src/games/${game}/**/*.ts`], [], othersThan(game), othersThan(game)),
  ]),
];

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
    files: ["sandbox/**", "e2e/**", "bench/**", "examples/**"],
    languageOptions: {
      globals: {
        ...globals.browser,
        ...Object.fromEntries(FOUNDRY_GLOBALS.split(" ").map((name) => [name, "readonly"])),
      },
    },
    rules: { "no-redeclare": ["error", { builtinGlobals: false }] },
  },
  ...layering,
);
