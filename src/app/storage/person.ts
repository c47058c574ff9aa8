import * as v from "valibot";
import type { Person } from "../../core/person.js";
import type { RuleSet } from "../../core/rules.js";
import { decodeFlag, encodeFlag } from "./format.js";
import * as format1 from "./format-1.js";
import { data, finite, values } from "./schemas.js";
import { setupSchema, timerSchema, type Setup } from "./setup.js";

const text = v.string();

const bodySchema = v.object({
  dead: v.boolean(),
  pausedAt: v.nullable(finite),
  inCombat: v.boolean(),
  attended: v.boolean(),
  sidelined: v.boolean(),
  conditions: values,
  switches: v.array(text),
  granted: v.array(v.object({ trait: text, source: text })),
  supply: v.record(text, text),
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
});

export type SavedPerson = v.InferOutput<typeof schema>;
export type Origin = SavedPerson["origin"];

const REMEMBERED = 5_000;

/** Most flags are read many times between two writes. */
const decoded = new Map<unknown, SavedPerson>();

export function decodePerson(rules: RuleSet, flag: unknown, name: string): SavedPerson {
  const known = decoded.get(flag);
  if (known) return known;
  const saved = decodeFlag({ schema, fromFormat1: (stored) => format1.person(stored, name, rules) }, flag, name);
  if (decoded.size >= REMEMBERED) decoded.clear();
  decoded.set(flag, saved);
  return saved;
}

/** Leaves out what the host keeps, and what has no bearing while no clock of theirs runs. */
export function storedPart(person: Person, setup: Setup, keepsInjuries: boolean): Omit<SavedPerson, "origin"> {
  const injuries = keepsInjuries
    ? person.injuries
        .filter((injury) => injury.cause !== null || injury.attempts.length > 0)
        .map((injury) => ({ ...injury, name: "", fatal: false, timeLimit: "", healTime: "", template: null }))
    : person.injuries;
  const body = {
    ...person,
    injuries,
    ...(!person.timers.length && { inCombat: false, attended: false, sidelined: false }),
    ...(person.pausedAt !== null && { conditions: {}, granted: [], supply: {} }),
  };
  return { setup: v.parse(setupSchema, setup), body: v.parse(bodySchema, body) };
}

export const encodePerson = (part: Omit<SavedPerson, "origin">, origin: Origin): string =>
  encodeFlag({ origin, ...part });
