// Lists the texts that a translation lacks. They show in English, which is good enough for anything but a release.
import { readFileSync } from "node:fs";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const keysOf = (tree, prefix = "") =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? prefix + key : keysOf(value, `${prefix}${key}.`),
  );

const [english, ...translations] = readJson("module.json").languages;
for (const { path } of translations) {
  const has = new Set(keysOf(readJson(path)));
  const missing = keysOf(readJson(english.path)).filter((key) => !has.has(key));
  for (const key of missing) console.log(`${path}: ${key}`);
  if (missing.length) process.exitCode = 1;
}
