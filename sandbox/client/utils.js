// `foundry.utils` (SOURCES.md, 11).
import {
  escapeHTML,
  expandObject,
  flattenObject,
  getProperty,
  isPlain,
  randomID,
  setProperty,
} from "../common/objects.js";
import { lineSegmentIntersection } from "./documents/geometry.js";
import { readTextFromFile, saveDataToFile } from "./files.js";

/** Copies plain data. Anything else, such as a document, is returned as it is. */
function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, deepClone(inner)]));
}

function mergeObject(original, other = {}, { overwrite = true, insertKeys = true, inplace = true } = {}) {
  const target = inplace ? original : deepClone(original);
  const dotted = Object.keys(other).some((key) => key.includes("."));
  for (const [key, value] of Object.entries(dotted ? expandObject(other) : other)) {
    if (isPlain(value) && isPlain(target[key])) mergeObject(target[key], value, { overwrite, insertKeys });
    else if (key in target ? overwrite : insertKeys) target[key] = value;
  }
  return target;
}

function debounce(callback, milliseconds) {
  let timer;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(callback, milliseconds, ...args);
  };
}

export const utils = {
  debounce,
  deepClone,
  duplicate: (value) => JSON.parse(JSON.stringify(value)),
  escapeHTML,
  expandObject,
  flattenObject,
  getProperty,
  hasProperty: (object, path) => getProperty(object, path) !== undefined,
  isEmpty: (value) => Object.keys(value ?? {}).length === 0,
  isNewerVersion: (newer, older) => String(newer).localeCompare(String(older), "en", { numeric: true }) > 0,
  lineSegmentIntersection,
  mergeObject,
  randomID,
  readTextFromFile,
  saveDataToFile,
  setProperty,
};
