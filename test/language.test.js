import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { RULE_SETS } from "../src/core/rule-sets.js";

const json = (path) => JSON.parse(readFileSync(path, "utf8"));
const flat = (tree, prefix = "") =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flat(value, `${prefix}${key}.`),
  );
const placeholders = (text) => [...text.matchAll(/{\w+}/g)].map(([name]) => name).sort();

const english = new Map(flat(json("lang/en.json")));
const [, ...translations] = json("module.json").languages;

const source = ["src", "templates"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
  .filter((path) => /\.(ts|hbs)$/.test(path) && !/\.test(-d)?\.ts$/.test(path))
  .map((path) => readFileSync(path, "utf8"))
  .join("\n");
const found = (pattern, prefix = "") => [...source.matchAll(pattern)].map(([, key]) => prefix + key);

/** The keys that views derive from what the rules declare. */
function declared({ conditions, hazards, actions, traits, badges, stats, presets }) {
  const fields = [...conditions, ...stats, ...actions.flatMap((action) => action.fields ?? [])];
  const ids = (group, list) => list.map(({ id }) => `${group}.${id}`);
  return [
    ...ids("field", fields),
    ...fields.flatMap(({ id, options = [] }) => options.map((option) => `option.${id}.${option}`)),
    ...ids(
      "placeholder",
      conditions.filter(({ kind }) => kind === "number" || kind === "span"),
    ),
    ...ids(
      "hazard",
      hazards.filter(({ unlisted }) => !unlisted),
    ),
    ...ids("action", actions),
    ...ids("trait", traits),
    ...ids("badge", badges),
    ...Object.keys(presets).map((id) => `preset.${id}`),
  ];
}

describe("English", () => {
  it("has every key that the source names or the rules declare", () => {
    const used = [
      ...found(/\bt\(\s*"([\w.]+)"/g),
      ...found(/{{t ["']([\w.]+)["']/g),
      ...found(/\bkey: "(\w+\.[\w.]+)"/g),
      ...found(/new Refusal\(\s*"(\w+)"/g, "refusal."),
      ...found(/titled\(\s*"(\w+)"/g, "title."),
      ...found(/report\([^,]+,\s*{\s*kind: "(\w+)"/g, "event."),
      ...found(/routine: "(\w+)"/g, "hazard."),
      ...Object.values(RULE_SETS).flatMap(declared),
    ];
    expect(used.length).toBeGreaterThan(400);
    expect(used.filter((key) => !english.has(`HH.${key}`))).toEqual([]);
  });

  it("has no key whose name appears nowhere in the source", () => {
    const words = new Set([
      ...source.match(/\w+/g),
      ...Object.values(RULE_SETS)
        .flatMap(declared)
        .map((key) => key.split(".").at(-1)),
    ]);
    const isBuilt = (name) => /^((water|food)Used)$/.test(name);
    expect(
      [...english.keys()].filter((key) => !words.has(key.split(".").at(-1)) && !isBuilt(key.split(".").at(-1))),
    ).toEqual([]);
  });
});

describe("the translations", () => {
  it("are the Coriolis system's other languages, labelled as model-translated", () => {
    expect(translations.map(({ lang }) => lang)).toEqual(["de", "es", "fr", "pt-BR", "sv"]);
    for (const { name } of translations) expect(name).toMatch(/\(model-translated\)$/);
  });

  // A text that is missing shows in English. Only a release must have them all.
  it.each(translations)("have only English's keys, with its placeholders, in $lang", ({ path }) => {
    const entries = flat(json(path));
    const shape = (textOf) => Object.fromEntries(entries.map(([key, text]) => [key, placeholders(textOf(key, text))]));
    expect(shape((_key, text) => text)).toEqual(shape((key) => english.get(key) ?? "{unknown}"));
    expect(entries.filter(([key, text]) => text === english.get(key)).length).toBeLessThan(english.size / 5);
  });
});
