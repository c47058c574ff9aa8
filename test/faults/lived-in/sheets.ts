// What anyone can see on the documents, read without the module.
import { suitOf } from "./campaign.js";

const flagsOf = (document) => document?.flags?.["harsh-horizon"] ?? {};

const parsed = new WeakMap();
function flagOf(document, key) {
  if (!parsed.has(document)) parsed.set(document, {});
  return (parsed.get(document)[key] ??= JSON.parse(flagsOf(document)[key] ?? "{}"));
}

export const hpOf = (document) => document.system.hp.value || 0 - (flagsOf(document).belowZero ?? 0);
export const headOf = (documents) => documents.settings.get("head") ?? { count: 0, history: [], requests: [] };
export const whereOf = (documents, uuid) => flagOf(documents.get(uuid), "where").in ?? [];
export const waterOf = (documents, uuid) =>
  (uuid === "party"
    ? headOf(documents).shared?.party
    : documents.get(uuid).type === "ship"
      ? flagOf(documents.get(uuid), "vessel")
      : documents.get(uuid).system
  )?.supplies?.water ?? null;

/** A person's numbers and clocks. Each clock comes with its hazard's description in `rules`. */
export function sheetOf(documents, uuid, rules) {
  const document = documents.get(uuid);
  const { body, setup } = flagOf(document, rules.id);
  const { timers = [], rolls = [], conditions = {}, dead = false, pausedAt = null } = body ?? {};
  const clocks = timers.map((timer) => ({ ...rules.hazards.find(({ id }) => id === timer.hazard), ...timer }));
  return {
    ...document.system.stats,
    hp: hpOf(document),
    maxHp: document.system.hp.max,
    isStored: body !== undefined,
    runs: pausedAt === null,
    turns: setup?.turns ?? [],
    clocks,
    rolls,
    conditions,
    dead,
    /** Undefined if there is no such clock. */
    left(hazard, at) {
      const clock = clocks.find(({ id }) => id === hazard);
      return clock && (clock.dueAt === null ? clock.leftSeconds : clock.dueAt - (pausedAt ?? at));
    },
  };
}

/** What is noted on a suit that nobody breathes from. Undefined if it is full. */
export const airNoted = (documents, uuid) =>
  JSON.parse(flagsOf(documents.get(suitOf(uuid))).notes?.coriolis ?? "{}").air;

/** Everything that Undo has to put back, by document. */
export function numbersOf(documents) {
  const { secret = false } = headOf(documents).shared ?? {};
  const numbers = { shared: { water: waterOf(documents, "party"), secret } };
  const items = documents.ofKind("Item").map(([uuid]) => uuid);
  for (const [uuid, document] of documents.ofKind("Actor")) {
    const { stats, occupants } = document.system;
    const injuries = items.filter((item) => item.startsWith(`${uuid}.`)).sort();
    numbers[uuid] = { hp: hpOf(document), ...stats, occupants, injuries, water: waterOf(documents, uuid) };
  }
  for (const [uuid, { darkness }] of documents.ofKind("User")) numbers[uuid] = { darkness };
  return numbers;
}
