// What anyone can see on the server's documents, read without the module.
const flagsOf = (document) => document?.flags?.["harsh-horizon"] ?? {};

const parsed = new WeakMap();
function flagOf(document, key) {
  if (!parsed.has(document)) parsed.set(document, JSON.parse(flagsOf(document)[key] ?? "{}"));
  return parsed.get(document);
}

export const placeOf = (document) => flagOf(document, "place");
export const isKilled = (document, game) => flagOf(document, game).body?.dead === true;
export const hpOf = (document) => document.system.hp.value || 0 - (flagsOf(document).belowZero ?? 0);
export const headOf = (documents) => documents.settings.get("head") ?? { history: [] };
export const sceneOf = (uuid) => uuid.split(".", 2).join(".");

/** Everything that Undo has to put back, by document. */
export function numbersOf(documents) {
  const { party: { water = null, food = null } = {}, secret = false } = headOf(documents).shared ?? {};
  const numbers = { shared: { water, food, secret } };
  const items = documents.ofKind("Item").map(([uuid]) => uuid);
  for (const [uuid, document] of documents.ofKind("Actor")) {
    const { stats, occupants } = document.system;
    const injuries = items.filter((item) => item.startsWith(`${uuid}.`)).sort();
    numbers[uuid] = { hp: hpOf(document), ...stats, occupants, injuries };
  }
  for (const [uuid, { darkness }] of documents.ofKind("User")) numbers[uuid] = { darkness };
  return numbers;
}
