import { mergeFields, readNumber, type Values } from "../core/fields.js";
import { createPerson, missingStat, type Injury, type Person } from "../core/person.js";
import { Refusal } from "../core/refusal.js";
import type { RuleSet } from "../core/rules.js";
import { orRefusal } from "./formats.js";
import type { ActorRecord, Data } from "./ports.js";
import { decodePerson, NO_SETUP, type Origin, type Setup } from "./saved-person.js";

export interface PersonRead {
  readonly person: Person;
  readonly setup: Setup;
  /** Null until something has been stored for them. */
  readonly origin: Origin | null;
}

/** Reads the conditions of this rule set as if typed, and passes those of the other through. */
export function checkConditions(rules: RuleSet, stored: Values, name: string): Values {
  const ours: Data = Object.fromEntries(
    Object.entries(stored).filter(([id]) => rules.conditions.some((each) => each.id === id)),
  );
  const read = orRefusal(() => mergeFields(rules.conditions, stored, ours));
  if (read instanceof Refusal) throw new Refusal("damaged", { name, path: read.words.id ?? "conditions" });
  return read;
}

/** Some hosts keep their numbers as text. */
function hostNumber(value: unknown): number | undefined {
  const number = orRefusal(() => readNumber({ id: "hp", kind: "number", min: -Infinity, max: Infinity }, value));
  return number instanceof Refusal ? undefined : number;
}

const numberOf = (value: unknown) => (typeof value === "number" && Number.isFinite(value) ? value : hostNumber(value));

function readStats(rules: RuleSet, actor: ActorRecord, typed: Setup["typed"], keepsInjuries: boolean): Person["stats"] {
  const stats: Record<string, number> = {};
  for (const { id, initial, units } of rules.stats) {
    const host = actor.stats[id]?.value;
    const mapped =
      typeof host === "string" && units
        ? orRefusal(() => readNumber({ id, kind: "number", min: 0, max: Infinity, units }, host))
        : host;
    const value = (actor.stats[id] ? numberOf(mapped) : typed[id]) ?? initial;
    if (typeof value === "number") stats[id] = value;
  }
  // Ruling B4: one suit at a time.
  if (keepsInjuries) stats.armor = Math.max(0, ...actor.items.map((item) => (item.inUse ? item.armor : 0)));
  return stats;
}

function readInjuries(actor: ActorRecord, saved: readonly Injury[]): Injury[] {
  return actor.items.flatMap(({ id, name, injury }) => {
    const { cause = null, attempts = [] } = saved.find((each) => each.id === id) ?? {};
    return injury ? [{ id, cause, name, ...injury, template: null, attempts }] : [];
  });
}

export function readPerson(rules: RuleSet, actor: ActorRecord, keepsInjuries: boolean): PersonRead {
  const { uuid, name, isPlayer } = actor;
  const flag = actor.flags[rules.id] ?? null;
  const saved = flag === null ? undefined : decodePerson(flag, name);
  const [hp, maxHp] = [numberOf(actor.hp.value), numberOf(actor.hp.max)];
  if (hp === undefined || maxHp === undefined || maxHp <= 0) throw missingStat(actor, "hp");
  const setup = saved ? { ...saved.setup, overrides: checkConditions(rules, saved.setup.overrides, name) } : NO_SETUP;
  const injuries = saved?.body.injuries ?? [];
  const person = createPerson({
    ...saved?.body,
    uuid,
    name,
    isPlayer,
    hp,
    maxHp,
    stats: readStats(rules, actor, setup.typed, keepsInjuries),
    conditions: checkConditions(rules, saved?.body.conditions ?? {}, name),
    injuries: keepsInjuries ? readInjuries(actor, injuries) : injuries,
    inCombat: setup.turn !== null,
  });
  return { person, setup, origin: saved?.origin ?? null };
}
