import { isBlank, mergeFields, readNumber, type NumberField, type Values } from "../../core/fields.js";
import { createPerson, missingStat, type Injury, type Person } from "../../core/person.js";
import type { RuleSet } from "../../core/rules.js";
import { Refusal, orRefusal } from "../../core/refusal.js";
import type { ActorRecord, Data } from "../ports.js";
import { decodePerson, NO_SETUP, type Origin, type Setup } from "../storage/person.js";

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

/** Some hosts keep their numbers as text. One that the stat cannot have, like an unfilled sheet's CON 0, is missing. */
function hostNumber(field: NumberField, value: unknown): number | undefined {
  if (typeof value === "number") return value >= field.min && value <= field.max ? value : undefined;
  const number = isBlank(value) ? undefined : orRefusal(() => readNumber(field, value));
  return number instanceof Refusal ? undefined : number;
}

const HIT_POINTS: NumberField = { id: "hp", kind: "number", min: -Number.MAX_VALUE, max: Number.MAX_VALUE };

function readStats(rules: RuleSet, actor: ActorRecord, typed: Setup["typed"], keepsInjuries: boolean): Person["stats"] {
  const stats: Record<string, number> = {};
  for (const field of rules.stats) {
    const onSheet = actor.stats[field.id];
    const value = (onSheet ? hostNumber(field, onSheet.value) : typed[field.id]) ?? field.initial;
    if (typeof value === "number") stats[field.id] = value;
  }
  // Core rulebook: one suit at a time.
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
  const [hp, maxHp] = [actor.hp.value, actor.hp.max].map((value) => hostNumber(HIT_POINTS, value));
  if (hp === undefined || maxHp === undefined) throw missingStat(actor, "hp");
  if (maxHp <= 0) throw new Refusal("missingStat", { name, field: { key: "field.zeroHp" }, id: "hp" });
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
    rolls: saved?.origin.actor === uuid ? saved.body.rolls : [],
    modifiers: actor.items.flatMap(({ id, name, modifiers = [] }) =>
      modifiers.map((each) => ({ ...each, item: id, name })),
    ),
  });
  return { person, setup, origin: saved?.origin ?? null };
}
