import * as v from "valibot";
import * as format1 from "./format-1.js";
import * as format2 from "./format-2.js";
import type { Person } from "../../core/person.js";
import type { RuleSet } from "../../core/rules.js";
import { decodeFlag, encodeFlag } from "./format.js";
import { data, finite, values } from "./schemas.js";
import { whereSchema } from "./where.js";

const text = v.string();

const uuid = v.string();

const round = { combat: uuid, round: finite };

export const timerSchema = v.object({
  hazard: v.string(),
  subject: v.string(),
  lengthSeconds: v.pipe(finite, v.minValue(0)),
  dueAt: v.nullable(finite),
  leftSeconds: finite,
  prepaid: v.optional(v.boolean()),
});

export const setupSchema = v.object({
  /** The GM's conditions for this actor, which beat those of any place. */
  overrides: values,
  /** Stats that the host's sheet lacks. */
  typed: v.record(v.string(), finite),
  exempt: v.boolean(),
  /** The GM's word on whether they are in the party. */
  party: v.nullable(v.boolean()),
  /** The GM has brought them into play. */
  included: v.boolean(),
  /** They had a clock running in format 1, where every player character was in the party. */
  keptFromFormat1: v.optional(v.boolean()),
  /** A hazard, a combat or something that was done to them has brought them into play. */
  joined: v.boolean(),

  /**
   * The last round for which they have had their turn's harm, in each of their latest combats. The newest is first.
   * The rounds after `undoneAfter` only count as had, because Undo took their harm back.
   */
  turns: v.array(v.object({ ...round, undoneAfter: v.optional(finite) })),
  /** By open roll, the round in which the end of their turn closes it. */
  rollTurns: v.record(v.string(), v.object(round)),
});

/** What is kept about a person that the rules do not see. */
export type Setup = Readonly<v.InferOutput<typeof setupSchema>>;

export const NO_SETUP: Setup = {
  overrides: {},
  typed: {},
  exempt: false,
  party: null,
  included: false,
  joined: false,

  turns: [],
  rollTurns: {},
};

const bodySchema = v.object({
  dead: v.boolean(),
  pausedAt: v.nullable(finite),
  inCombat: v.boolean(),
  attended: v.boolean(),
  sidelined: v.boolean(),
  conditions: values,
  hidden: v.optional(v.array(text), []),
  known: v.optional(values, {}),
  switches: v.array(text),
  granted: v.array(v.object({ trait: text, source: text })),
  /** Older worlds name one stock. */
  supply: v.record(text, v.union([v.array(uuid), v.pipe(uuid, v.transform(Array.of<string>))])),
  timers: v.array(timerSchema),
  state: data,
  injuries: v.array(
    v.object({
      id: text,
      cause: v.nullable(text),
      name: text,
      fatal: v.boolean(),
      timeLimit: text,
      healTime: text,
      template: v.nullable(text),
      attempts: v.array(v.object({ kind: text, medic: text, bonus: finite })),
    }),
  ),
  rolls: v.array(v.object({ id: text, kind: text, faces: v.array(finite), desperate: v.boolean(), details: values })),
});

const schema = v.object({
  /** When, in which world and for whom it was written. A copy of an actor, or an unlinked token, starts with another's. */
  origin: v.object({ at: finite, world: text, actor: text }),
  setup: setupSchema,
  body: bodySchema,
  /** What format 2 kept here, and is now kept elsewhere. It is never written. */
  fromFormat2: v.optional(v.object({ where: whereSchema, wasStopped: v.boolean() })),
});

export type SavedPerson = v.InferOutput<typeof schema>;
export type Origin = SavedPerson["origin"];

const REMEMBERED = 5_000;

/** Most flags are read many times between two writes. */
const decoded = new Map<unknown, SavedPerson>();

export function decodePerson(rules: RuleSet, flag: unknown, name: string): SavedPerson {
  const known = decoded.get(flag);
  if (known) return known;
  const fromFormat1 = (stored: unknown) => format1.person(stored, name, rules);
  const fromFormat2 = (stored: unknown) => format2.person(stored, name, rules);
  const saved = decodeFlag({ schema, fromFormat1, fromFormat2 }, flag, name);
  if (decoded.size >= REMEMBERED) decoded.clear();
  decoded.set(flag, saved);
  return saved;
}

/** Leaves out what the host keeps, and what has no bearing while no clock of theirs runs. */
export function storedPart(person: Person, setup: Setup, keepsInjuries: boolean): Pick<SavedPerson, "setup" | "body"> {
  const injuries = keepsInjuries
    ? person.injuries
        .filter((injury) => injury.cause !== null || injury.attempts.length > 0)
        .map((injury) => ({ ...injury, name: "", fatal: false, timeLimit: "", healTime: "", template: null }))
    : person.injuries;
  const body = {
    ...person,
    injuries,
    ...(!person.timers.length && { inCombat: false, attended: false, sidelined: false }),
    ...(person.pausedAt !== null && !person.timers.length && { hidden: [] }),
    ...(person.pausedAt !== null && { conditions: {}, known: {}, granted: [], supply: {} }),
  };
  return { setup: v.parse(setupSchema, setup), body: v.parse(bodySchema, body) };
}

export const encodePerson = (part: Pick<SavedPerson, "setup" | "body">, origin: Origin): string =>
  encodeFlag({ origin, ...part });
