import { labelOf, type Values } from "./fields.js";
import type { Gear } from "./gear.js";
import type { Conditions, StatId, Stats, TraitId } from "./names.js";
import { Refusal, type Word } from "./refusal.js";
import { wordFor } from "./texts.js";

export type State = "ok" | "broken" | "unconscious" | "dead";

export interface Timer {
  readonly hazard: string;
  /** Tells apart several timers of one hazard, such as one for each injury. Otherwise empty. */
  readonly subject: string;
  readonly lengthSeconds: number;
  /** Null while it is held; `leftSeconds` then says how far it had to go. */
  readonly dueAt: number | null;
  readonly leftSeconds: number;
  /** It struck on entering. If a combat begins before it is next due, that strike counts for the first round. */
  readonly prepaid?: boolean;
}

/** A trait that comes from an item or a vehicle, with that thing's name. */
export interface Granted {
  readonly trait: string;
  readonly source: string;
}

export interface Injury {
  readonly id: string;
  /** The hazard that dealt it, or null for one from the host's sheet or a roll table. */
  readonly cause: string | null;
  readonly name: string;
  readonly fatal: boolean;
  /** As written on the host's item, such as "2D6 days". */
  readonly timeLimit: string;
  readonly healTime: string;
  /** A document to copy when the host's item is made. */
  readonly template: string | null;
  /** It was put on the sheet while a GM was at the table. */
  readonly addedInPlay?: boolean;
  readonly attempts: readonly { readonly kind: string; readonly medic: string; readonly bonus: number }[];
}

/** What an item adds to a test, to armor or to the maximum of hit points. */
export interface Modifier {
  /** The item's id and name. */
  readonly item: string;
  readonly name: string;
  /** The stat that it bears on, or `maxHp`. */
  readonly stat: string;
  readonly value: number;
  /** It adds dice only when the roll is made again. */
  readonly onReroll: boolean;
  /** It comes of an injury, a talent or something equipped, and counts without being asked for. */
  readonly automatic: boolean;
}

/** A test that is not yet final. */
export interface OpenRoll {
  readonly id: string;
  /** The id of its decision. */
  readonly kind: string;
  readonly faces: readonly number[];
  /** Rolled at zero dice or fewer, so that it takes two sixes. */
  readonly desperate: boolean;
  readonly details: Values;
  /** Once it is final: the time that has counted for them since it was made. */
  readonly waitedSeconds?: number;
}

/** One shape serves both games, so that the timeline, storage and cards need not know any hazard. */
export interface Person {
  readonly uuid: string;
  readonly name: string;
  readonly isPlayer: boolean;
  readonly hp: number;
  readonly maxHp: number;
  readonly dead: boolean;
  readonly stats: Readonly<Partial<Stats>>;
  readonly conditions: Readonly<Partial<Conditions>>;
  /** The conditions that something hidden brings, changes or lifts. */
  readonly hidden: readonly string[];
  /** What those would be without it, where they would have them at all. Players know of that much. */
  readonly known: Readonly<Partial<Conditions>>;
  /** Traits switched on by hand. */
  readonly switches: readonly string[];
  readonly granted: readonly Granted[];
  readonly gear: readonly Gear[];
  readonly timers: readonly Timer[];
  /** What the rules remember, by the id of a `RuleState`. */
  readonly state: Readonly<Record<string, unknown>>;
  readonly injuries: readonly Injury[];
  readonly modifiers: readonly Modifier[];
  /** Oldest first. */
  readonly rolls: readonly OpenRoll[];
  /** By condition, the stocks whose running out would begin it, the nearest first. */
  readonly supply: Readonly<Record<string, readonly string[]>>;
  /** In a started combat, per-turn hazards wait for the person's turn. */
  readonly inCombat: boolean;
  /** A player answers for them, so the clock leaves their rolls open. */
  readonly attended: boolean;
  /** Marked as dead or defeated. Only their death clocks run, and in a combat their turn's harm. */
  readonly sidelined: boolean;
  /** Since when time has stood still for them, or null. */
  readonly pausedAt: number | null;
}

export function createPerson(given: Pick<Person, "uuid" | "hp" | "maxHp"> & Partial<Person>): Person {
  return {
    name: given.uuid,
    isPlayer: false,
    dead: false,
    stats: {},
    conditions: {},
    hidden: [],
    known: {},
    switches: [],
    granted: [],
    gear: [],
    timers: [],
    injuries: [],
    state: {},
    modifiers: [],
    rolls: [],
    supply: {},
    inCombat: false,
    attended: false,
    sidelined: false,
    pausedAt: null,
    ...given,
  };
}

export const withHp = (person: Person, hp: number): Person => ({ ...person, hp });

export const withStats = (person: Person, changed: Partial<Stats>): Person => ({
  ...person,
  stats: { ...person.stats, ...changed },
});

export const missingStat = (person: Pick<Person, "name">, id: string): Refusal =>
  new Refusal("missingStat", { name: person.name, field: labelOf({ id }), id });

export function stat(person: Person, id: StatId): number {
  const value = person.stats[id];
  if (value === undefined) throw missingStat(person, id);
  return value;
}

export const has = (person: Person, trait: TraitId): boolean =>
  person.switches.includes(trait) || (person.granted.length > 0 && person.granted.some((each) => each.trait === trait));

/** The name of the first of these traits that the person has: the item's or vehicle's own, where there is one. */
export function sourceOf(person: Person, ...traits: readonly TraitId[]): Word | undefined {
  if (person.switches.length + person.granted.length === 0) return undefined;
  const trait = traits.find((each) => has(person, each));
  if (trait === undefined) return undefined;
  return person.granted.find((each) => each.trait === trait)?.source ?? wordFor(`trait.${trait}`);
}

export function withSwitch(person: Person, trait: TraitId, on: boolean): Person {
  const others = person.switches.filter((each) => each !== trait);
  return { ...person, switches: on ? [...others, trait].sort() : others };
}

/** Stands for the name of an injury that a hidden hazard has dealt. */
export const UNEXPLAINED = "?";

/** One that a hazard of the game's has dealt goes by that, until it is given a name. */
export function injuryName({ name, cause }: Injury): Word {
  if (name === UNEXPLAINED || (!name && cause?.startsWith("own-"))) return wordFor("injury.unexplained");
  return name || cause === null ? name : wordFor(`injury.${cause}`);
}
