import * as v from "valibot";
import * as format1 from "./format-1.js";
import type { Person } from "../../core/person.js";
import type { RuleSet } from "../../core/rules.js";
import { decodeFlag, encodeFlag } from "./format.js";
import { data, finite, values } from "./schemas.js";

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
  stopped: v.optional(v.boolean()),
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
  /** The scene on which they came into play. */
  joinedScene: v.nullable(uuid),
  /** The GM's word on where they are: a scene, or the party's place. */
  chosenPlace: v.nullable(uuid),
  /** That word was only an answer to "Still there?", and holds until the scene is shown again. */
  stayed: v.optional(v.boolean(), false),
  /** The scene that was active when the GM gave that answer. */
  stayedDuring: v.optional(uuid),
  /** Where they got out of a vehicle, with no token of their own to stand there. */
  leftAt: v.nullable(v.object({ scene: uuid, behaviours: v.array(uuid), elevationMetres: finite })),
  /**
   * The vessel that they went aboard, and how they stand to it now. Someone `idle` is aboard without being in play for
   * it. The token of someone who has left, on a `spacewalk` or `ashore`, does not put them back on its deck plan.
   */
  berth: v.optional(
    v.nullable(v.object({ vessel: uuid, state: v.picklist(["aboard", "idle", "spacewalk", "ashore"]) })),
    null,
  ),
  /** The scene whose hazards they are in, for the party and those who ride with it. */
  exposedOn: v.nullable(uuid),
  /** The hazardous scene that a change of scene took them out of, until the GM says whether they are still there. */
  leftBehind: v.nullable(uuid),
  /** The clocks that ended, and the rule states that changed, when they were taken out of that scene. */
  kept: v.optional(
    v.nullable(
      v.object({
        scene: uuid,
        at: finite,
        /** Time has been passed or skipped since. */
        movedOn: v.boolean(),
        timers: v.array(timerSchema),
        /** The clocks that Undo had stopped. */
        stopped: v.optional(v.array(timerSchema), []),
        states: v.array(
          v.object({ id: v.string(), inside: v.optional(v.unknown()), outside: v.optional(v.unknown()) }),
        ),
      }),
    ),
    null,
  ),
  /** By hazard that has ended and left a part of its interval, since when that has stood still. In hazard time. */
  leftOverSince: v.optional(v.record(v.string(), finite), {}),
  /**
   * The last round for which they have had their turn's harm, in each of their latest combats. The newest is first.
   * The rounds after `undoneAfter` only count as had, because Undo took their harm back.
   */
  turns: v.array(v.object({ ...round, undoneAfter: v.optional(finite) })),
  /** By open roll, the round in which the end of their turn closes it, and whether a turn's harm opened it. */
  rollTurns: v.record(v.string(), v.object({ ...round, ofTurn: v.boolean() })),
});

/** What is kept about a person that the rules do not see. */
export type Setup = Readonly<v.InferOutput<typeof setupSchema>>;

export const NO_SETUP: Setup = {
  overrides: {},
  typed: {},
  exempt: false,
  party: null,
  included: false,
  joinedScene: null,
  chosenPlace: null,
  stayed: false,
  leftAt: null,
  berth: null,
  exposedOn: null,
  leftBehind: null,
  kept: null,
  leftOverSince: {},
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
