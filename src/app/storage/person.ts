import * as v from "valibot";
import type { Values } from "../../core/fields.js";
import { createPerson, type Person } from "../../core/person.js";
import { decodeFlag, encodeFlag } from "./format.js";
import { finite, values } from "./schemas.js";

/** What is kept about a person that the rules do not see. */
export interface Setup {
  /** The GM's conditions for this actor, which beat those of any place. */
  readonly overrides: Values;
  /** Stats that the host's sheet lacks. */
  readonly typed: Readonly<Record<string, number>>;
  readonly exempt: boolean;
  /** The GM's word on where they are: a scene, or the party's place. */
  readonly chosenPlace: string | null;
  readonly lastScene: string | null;
  /** The last round in which their per-turn hazards struck. */
  readonly turn: { readonly combat: string; readonly round: number } | null;
  /** Where the tracker stood when the pending roll was made. */
  readonly pendingPosition: string;
}

export const NO_SETUP: Setup = {
  overrides: {},
  typed: {},
  exempt: false,
  chosenPlace: null,
  lastScene: null,
  turn: null,
  pendingPosition: "",
};

const text = v.string();
const numbers = v.record(text, finite);
const face = v.picklist([1, 2, 3, 4, 5, 6]);

const setupSchema = v.object({
  overrides: values,
  typed: numbers,
  exempt: v.boolean(),
  chosenPlace: v.nullable(text),
  lastScene: v.nullable(text),
  turn: v.nullable(v.object({ combat: text, round: finite })),
  pendingPosition: text,
});

const bodySchema = v.object({
  dead: v.boolean(),
  pausedAt: v.nullable(finite),
  conditions: values,
  switches: v.array(text),
  granted: v.array(v.object({ trait: text, source: text })),
  supply: v.record(text, text),
  timers: v.array(
    v.object({
      hazard: text,
      subject: text,
      lengthSeconds: v.pipe(finite, v.minValue(0)),
      dueAt: v.nullable(finite),
      leftSeconds: finite,
      prepaid: v.optional(v.boolean()),
    }),
  ),
  tallies: numbers,
  lists: v.record(text, v.array(values)),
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
  state: v.optional(v.record(text, v.unknown()), {}),
  rolls: v.optional(
    v.array(v.object({ id: text, kind: text, faces: v.array(face), desperate: v.boolean(), details: values })),
    [],
  ),
});

/** When, in which world and for whom it was written. A copy of an actor, or an unlinked token, starts with another's. */
export interface Origin {
  readonly at: number;
  readonly world: string;
  readonly actor: string;
}

const schema = v.object({
  origin: v.object({ at: finite, world: text, actor: text }),
  setup: setupSchema,
  body: bodySchema,
});

export type SavedPerson = v.InferOutput<typeof schema>;

export const decodePerson = (flag: unknown, name: string): SavedPerson => decodeFlag(schema, flag, name);

/** Where the host keeps injuries as items, only what we add to them is stored. */
export function storedPart(person: Person, setup: Setup, keepsInjuries: boolean): Omit<SavedPerson, "origin"> {
  const injuries = keepsInjuries
    ? person.injuries
        .filter((injury) => injury.cause !== null || injury.attempts.length > 0)
        .map((injury) => ({ ...injury, name: "", fatal: false, timeLimit: "", healTime: "", template: null }))
    : person.injuries;
  return { setup: v.parse(setupSchema, setup), body: v.parse(bodySchema, { ...person, injuries }) };
}

/** What a person with no flag has. */
export const NOTHING_STORED = storedPart(createPerson({ uuid: "", hp: 0, maxHp: 0 }), NO_SETUP, false);

export const encodePerson = (part: Omit<SavedPerson, "origin">, origin: Origin): string =>
  encodeFlag({ origin, ...part });
