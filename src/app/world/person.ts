import { isBlank, mergeFields, readNumber, type NumberField, type Values } from "../../core/fields.js";
import { ownId } from "../../core/own/ids.js";
import { createPerson, missingStat, type Injury, type Person } from "../../core/person.js";
import { orRefusal, Refusal } from "../../core/refusal.js";
import { inForce, type Condition, type RuleSet } from "../../core/rules.js";
import { postpone } from "../../core/timers.js";
import type { SheetRecord, Table } from "../ports.js";
import { decodePerson, NO_SETUP, type Origin, type SavedPerson, type Setup } from "../storage/person.js";
import type { Data } from "../storage/schemas.js";
import { gearIn } from "./gear.js";

export interface PersonRead {
  readonly person: Person;
  readonly setup: Setup;
  /** Null until something has been stored for them. */
  readonly origin: Origin | null;
  /** Undo had stopped one of their clocks, in format 2. */
  readonly wasStopped: boolean;
}

/** Reads the conditions of this rule set as if typed, and passes any other through: it may be an add-on's that is switched off. */
export function checkConditions(rules: RuleSet, stored: Values, name: string): Values {
  if (!Object.keys(stored).length) return stored;
  const ours: Data = Object.fromEntries(
    Object.entries(stored).filter(([id]) => rules.conditions.some((each) => each.id === id)),
  );
  // Such an add-on may have left a value under an id that one of the GM's own hazards has since been given.
  const foreign = Object.keys(ours).filter((id) => rules.ownNames?.has(ownId(id)) && typeof ours[id] !== "boolean");
  const typed = { ...ours, ...Object.fromEntries(foreign.map((id) => [id, null])) };
  const read = orRefusal(() => mergeFields(rules.conditions, stored, typed));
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

function readStats(rules: RuleSet, actor: SheetRecord, typed: Setup["typed"], keepsInjuries: boolean): Person["stats"] {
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

function readInjuries(actor: SheetRecord, saved: readonly Injury[]): Injury[] {
  return actor.items.flatMap(({ id, name, injury }) => {
    const { cause = null, attempts = [] } = saved.find((each) => each.id === id) ?? {};
    return injury ? [{ id, cause, name, ...injury, template: null, attempts }] : [];
  });
}

/** What a host that stops hit points at 0 could not store. */
export const BELOW_ZERO = "belowZero";

function hitPoints(actor: SheetRecord): { hp: number; maxHp: number } {
  const hp = hostNumber(HIT_POINTS, actor.hp.value);
  const maxHp = hostNumber(HIT_POINTS, actor.hp.max);
  if (hp === undefined || maxHp === undefined) throw missingStat(actor, "hp");
  if (maxHp <= 0) throw new Refusal("missingStat", { name: actor.name, field: { key: "field.zeroHp" }, id: "hp" });
  return { hp: hp || 0 - (Number(actor.flags[BELOW_ZERO]) || 0), maxHp };
}

/** A copy of an actor, or an unlinked token, starts with another's data. It keeps their body, and waits. */
function asCopy({ origin, setup, body }: SavedPerson): SavedPerson {
  const timers = body.timers.filter(({ subject }) => !body.rolls.some(({ id }) => id === subject));
  return {
    origin,
    setup: { ...NO_SETUP, overrides: setup.overrides, typed: setup.typed, exempt: setup.exempt },
    body: { ...body, timers, rolls: [], pausedAt: body.pausedAt ?? origin.at },
  };
}

const checked = new WeakMap<SavedPerson, { rules: RuleSet; saved: SavedPerson }>();

/** A person's flag, with its conditions and states checked against the rules. */
export function readSaved(rules: RuleSet, flag: unknown, name: string): SavedPerson {
  const decoded = decodePerson(rules, flag, name);
  const known = checked.get(decoded);
  if (known?.rules === rules) return known.saved;
  const { setup, body, ...rest } = decoded;
  const wrong = rules.states.find((state) => state.id in body.state && !state.accepts(body.state[state.id]));
  if (wrong) throw new Refusal("damaged", { name, path: `state.${wrong.id}` });
  const saved = {
    ...rest,
    setup: { ...setup, overrides: checkConditions(rules, setup.overrides, name) },
    body: { ...body, conditions: checkConditions(rules, body.conditions, name) },
  };
  checked.set(decoded, { rules, saved });
  return saved;
}

function savedOn(rules: RuleSet, actor: SheetRecord, owner: string): SavedPerson | undefined {
  const flag = actor.flags[rules.id] ?? null;
  if (flag === null) return undefined;
  const saved = readSaved(rules, flag, actor.name);
  return saved.origin.actor === owner ? saved : asCopy(saved);
}

function readSetup(actor: SheetRecord, { keptFromFormat1, ...setup }: Setup): Setup {
  const wasInParty = keptFromFormat1 && actor.isPlayer && !actor.isSynthetic;
  return { ...setup, ...(wasInParty && { included: false, party: actor.isPlayed ? null : true }) };
}

/** `at` is hazard time. Someone who is paused is read as if they had been paused just now. `owner` is whose data counts as theirs. */
export function readPerson(table: Table, rules: RuleSet, actor: SheetRecord, at: number, owner: string): PersonRead {
  const { uuid, name, isPlayer } = actor;
  const saved = savedOn(rules, actor, owner);
  const setup = saved ? readSetup(actor, saved.setup) : NO_SETUP;
  const injuries = saved?.body.injuries ?? [];
  const person = createPerson({
    ...saved?.body,
    ...hitPoints(actor),
    uuid,
    name,
    isPlayer,
    stats: readStats(rules, actor, setup.typed, table.keepsInjuries),
    injuries: table.keepsInjuries ? readInjuries(actor, injuries) : injuries,
    gear: gearIn(rules, actor.items),
    modifiers: actor.items.flatMap(({ id, name, modifiers = [] }) =>
      modifiers.map((each) => ({ ...each, item: id, name })),
    ),
  });
  return {
    person: person.pausedAt === null ? person : { ...postpone(person, at - person.pausedAt), pausedAt: at },
    setup,
    origin: saved?.origin ?? null,
    wasStopped: saved?.fromFormat2?.wasStopped === true,
  };
}

function unmetNeed(person: Person, { id, needs = [] }: Condition, conditions: Values): string | undefined {
  const stats = typeof needs === "function" ? needs(conditions[id] ?? 0, { ...person, conditions }) : needs;
  return stats.find((need) => person.stats[need] === undefined);
}

/** The first stat that these conditions need and the person lacks. */
export function lacking(rules: RuleSet, person: Person, conditions: Values): Refusal | undefined {
  const id = inForce(rules, conditions)
    .map((condition) => unmetNeed(person, condition, conditions))
    .find(Boolean);
  return id === undefined ? undefined : missingStat(person, id);
}

/** The conditions that can be run for this person. Fire still burns someone who lacks the CON that its smoke needs. */
export function runnable(rules: RuleSet, person: Person, conditions: Values): Values {
  const unmet = inForce(rules, conditions).filter(
    (condition) => !condition.copes && unmetNeed(person, condition, conditions),
  );
  return unmet.length
    ? Object.fromEntries(Object.entries(conditions).filter(([id]) => !unmet.some((each) => each.id === id)))
    : conditions;
}
