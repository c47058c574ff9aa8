// Foundry's object helpers, by their effect on updates (SOURCES.md, 5).
export const isPlain = (value) => Object.prototype.toString.call(value) === "[object Object]";

/** Everything that is sent or stored passes through JSON. */
export const viaJson = (value) => (value === undefined ? undefined : JSON.parse(JSON.stringify(value)));

export function getProperty(object, path) {
  if (!path) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce((at, key) => (at && typeof at === "object" ? at[key] : undefined), object);
}

export function setProperty(object, path, value) {
  const keys = path.split(".");
  const last = keys.pop();
  keys.reduce((at, key) => (at[key] ??= {}), object)[last] = value;
  return true;
}

export const flattenObject = (object) =>
  Object.fromEntries(
    Object.entries(object).flatMap(([key, value]) =>
      isPlain(value) && Object.keys(value).length
        ? Object.entries(flattenObject(value)).map(([path, inner]) => [`${key}.${path}`, inner])
        : [[key, value]],
    ),
  );

export function expandObject(object) {
  if (Array.isArray(object)) return object.map(expandObject);
  if (!isPlain(object)) return object;
  const expanded = {};
  for (const [key, value] of Object.entries(object)) {
    const old = getProperty(expanded, key);
    setProperty(expanded, key, isPlain(old) && isPlain(value) ? merge(old, expandObject(value)) : expandObject(value));
  }
  return expanded;
}

/** Objects merge deeply, arrays are replaced, `-=key` deletes and `==key` replaces. Changes `target`. */
export function merge(target, changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) delete target[key.slice(2)];
    else if (key.startsWith("==")) target[key.slice(2)] = viaJson(value);
    else if (isPlain(value)) target[key] = merge(isPlain(target[key]) ? target[key] : {}, value);
    else target[key] = viaJson(value);
  }
  return target;
}

/** The part of `changes` that would change `source`. */
export function difference(source, changes) {
  const differing = Object.entries(changes).flatMap(([key, value]) => {
    if (key.startsWith("-=")) return key.slice(2) in source ? [[key, value]] : [];
    if (!isPlain(value) || !isPlain(source[key]))
      return JSON.stringify(value) === JSON.stringify(source[key]) ? [] : [[key, value]];
    const inner = difference(source[key], value);
    return Object.keys(inner).length ? [[key, inner]] : [];
  });
  return Object.fromEntries(differing);
}

export function randomID(length = 16) {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => letters[byte % letters.length]).join("");
}

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
export const escapeHTML = (text) => String(text).replace(/[&<>"']/g, (character) => ENTITIES[character]);
