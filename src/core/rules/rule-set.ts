import type { NumberField, Values } from "../fields.js";
import type { Gear } from "../gear.js";
import type { Conditions } from "../names.js";
import type { HazardKit } from "../own/kit.js";
import type { Person, State, Timer } from "../person.js";
import type { Word } from "../refusal.js";
import type { Hazard } from "./hazard.js";
import type { Badge, Rule } from "./rule.js";
import type { Options, Step } from "./step.js";

/** Where someone is, for a rule about what stays behind when they move on. */
export interface Site {
  readonly place: string | null;
  readonly vehicle: string | null;
  /** Their vehicle is on a journey, which takes them away even where the place stays the same. */
  readonly isUnderWay: boolean;
  /** A change of scene may be all that put them there, and the GM may only be showing a picture. */
  readonly isOffstage: boolean;
  /** A change of scene took them out of a hazard, and the GM has yet to say whether they are still there. */
  readonly isInQuestion: boolean;
  /** It has just turned out that they never left that hazard. */
  readonly neverLeft: boolean;
}

export interface RuleSet extends Required<Rule> {
  readonly id: string;
  readonly turnSeconds: number;
  readonly stats: readonly NumberField[];
  /** Ready-made places, by the name of their label, `preset.<id>`. */
  readonly presets: Readonly<Record<string, Partial<Conditions>>>;
  /** Without this, the GM cannot make hazards of their own. */
  readonly hazardKit?: HazardKit;
  /** By id, the names of the hazards, traits and badges that come of the GM's own hazards. */
  readonly ownNames?: ReadonlyMap<string, string>;
  /** What those of them that change at dusk are like by night, given how long a night is. */
  readonly presetNights?: Readonly<Record<string, (nightSeconds: number) => Partial<Conditions>>>;
  /** What venting a place does to it. Empty in a game that has no vacuum. */
  readonly airless: Partial<Conditions>;
  /** The conditions that mark a place as open country or under water, where Vent is not offered. */
  readonly outdoors?: readonly string[];
  state(person: Person): State;
  diesAt(person: Person, at: number, options: Options): number | null;
  /** What the macro API's `status` adds for this game. With `secret`, nothing that gives the surroundings away. */
  status(person: Person, viewing?: { readonly secret: boolean }): Readonly<Record<string, unknown>>;
  /** The `state` of a person who was saved in format 1, which kept numbers and lists by name. */
  fromFormat1?(
    tallies: Readonly<Record<string, number>>,
    lists: Readonly<Record<string, readonly Values[]>>,
    timers: readonly Pick<Timer, "hazard" | "subject">[],
  ): Person["state"];
  /** The hazard whose timer, one for each injury, runs until that has healed. */
  readonly mending?: string;
  /** Told where someone in play is, each time that they take on their surroundings. */
  located?(person: Person, site: Site, step: Step): Person;
  /** What is written on an item, where that is more than its `notes`. */
  gearNotes?(person: Person, item: Gear, at: number): Values;
  /** The radiation that the person has taken in, where the game counts it. */
  dose?(person: Person): number;
  /** The condition that keeps hit points from rising, if one does. */
  healingBlock?(person: Person): Word | undefined;
  /** A place's conditions for someone this far below its top, or below ground level where it has none. */
  atDepth?(conditions: Values, metresBelow: number): Values;
}

/** A hazard, with its place in the order of striking. */
export interface RankedHazard {
  readonly hazard: Hazard;
  readonly rank: number;
}

const indexes = new WeakMap<RuleSet, ReadonlyMap<string, RankedHazard>>();

export function hazardsById(rules: RuleSet): ReadonlyMap<string, RankedHazard> {
  let index = indexes.get(rules);
  if (!index) {
    index = new Map(rules.hazards.map((hazard, rank) => [hazard.id, { hazard, rank }]));
    indexes.set(rules, index);
  }
  return index;
}

/** Nothing for the timer of an add-on that is switched off. */
export const hazardOf = (rules: RuleSet, timer: Timer): Hazard | undefined =>
  hazardsById(rules).get(timer.hazard)?.hazard;

export const defaultOptions = (rules: RuleSet): Options => ({
  turnSeconds: rules.turnSeconds,
  naturalRecovery: true,
  hazardInjuries: true,
  injuryTable: null,
});

export const shownBadges = (rules: RuleSet, person: Person): Badge[] =>
  rules.badges.filter((badge) => (person.dead ? badge.id === "dead" : badge.shown(person)));
