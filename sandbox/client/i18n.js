// SOURCES.md, 9. A missing key or value of the module's is an error here, where Foundry would show it raw.
import { expandObject, getProperty, merge } from "../common/objects.js";
import { monthNames } from "./calendar.js";
import { reportError } from "./strict.js";

const translations = {};

export const i18n = {
  lang: parent.sandbox.query.get("lang") ?? "en",
  has: (key) => typeof getProperty(translations, key) === "string",
  localize(key) {
    if (i18n.has(key)) return getProperty(translations, key);
    if (/^HH\.\S+$/.test(key)) reportError(new Error(`Missing translation: ${key}`));
    return key;
  },
  format: (key, data = {}) =>
    i18n.localize(key).replace(/{([^}]+)}/g, (_whole, name) => {
      if (data[name] === undefined && key.startsWith("HH.")) reportError(new Error(`No value for {${name}} in ${key}`));
      return data[name];
    }),
};

/** English first, and the chosen language over it. */
export async function loadLanguages(packages) {
  merge(translations, expandObject(monthNames(i18n.lang)));
  for (const lang of new Set(["en", i18n.lang])) {
    for (const { base, manifest } of packages) {
      for (const { path } of manifest.languages?.filter((each) => each.lang === lang) ?? [])
        merge(translations, expandObject(await (await fetch(base + path)).json()));
    }
  }
}
