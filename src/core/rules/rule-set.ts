import type { NumberField, Values } from "../fields.js";
import type { Gear } from "../gear.js";
import type { Conditions } from "../names.js";
import type { HazardKit } from "../own/kit.js";
import type { Person, State, Timer } from "../person.js";
import type { Word } from "../refusal.js";
import type { Vehicle, VehicleModel } from "../vehicle.js";
import type { Hazard } from "./hazard.js";
import type { Badge, RuleParts } from "./rule.js";
import type { Options, Step } from "./step.js";

/** For a game in which people make camp. */
export interface Camping {
  isCamped(person: Person): boolean;
  /** For someone in a camp who goes somewhere else. */
  leave(person: Person, step: Step): Person;
}

/** Where in water someone's token is. */
export interface Swimming {
  readonly place: string;
  readonly isAtSurface: boolean;
  /** Its elevation in metres. */
  readonly height?: number;
}

/** For a game in which people drift or sink. Their tokens are moved for them, a turn's way at a time. */
export interface Motion {
  isMoving(person: Person): boolean;
  /** They have been set drifting, whether or not they still can. */
  hasCourse(person: Person): boolean;
  /** They go on so for this many turns, with no clock of their own to count them. Turns of a combat have a `step`. */
  coast(person: Person, turns: number, step?: Step): Person;
  /** In metres: how far their token has yet to go east and south, and how far under the surface it belongs. */
  owed(person: Person, step: Step): { readonly x: number; readonly y: number; readonly below?: number };
  /** Their token has gone that way, or as far as a wall or the bottom. */
  moved(person: Person, stopped: { readonly byWall: boolean; readonly atBottom?: number }, step: Step): Person;
  /** They are in a vehicle, and go nowhere by themselves. */
  seated?(person: Person, step: Step): Person;
  /** The least that anyone is under the surface in such a place, in metres. */
  leastBelow(conditions: Values): number;
  /** Their token is at the very top of a region with these conditions. Whether they are in its water all the same. */
  swimsIn?(person: Person, conditions: Values): boolean;
  /** They have new surroundings, in water or not. Whoever has come up there stays afloat. */
  floating?(person: Person, here: Swimming | undefined): Person;
}

export interface Stat extends NumberField {
  /** Nobody types it: someone whose sheet lacks it has none. */
  readonly sheetOnly?: boolean;
  /** Where the sheet has it, as a GM has named that. Without this, the host or the GM's mapping says. */
  readonly path?: string;
}

export interface RuleSet extends RuleParts {
  readonly id: string;
  readonly turnSeconds: number;
  readonly stats: readonly Stat[];
  /** Ready-made places, by the name of their label, `preset.<id>`. */
  readonly presets: Readonly<Record<string, Partial<Conditions>>>;
  /** Ready-made vehicles, by the name of their label, `model.<id>`, and of their picture. */
  readonly vehicleModels?: Readonly<Record<string, VehicleModel>>;
  /** Without this, the GM cannot make hazards of their own. */
  readonly hazardKit?: HazardKit;
  /** The hazards, supplies and presets that a world's library starts with, as a file has them. */
  starter?(): Readonly<Record<"hazards" | "supplies" | "presets", readonly object[]>>;
  /** A vehicle's Movement Rate is in the units of the scene that it is on, and not in metres. */
  readonly inSceneUnits?: boolean;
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
  /** The same for format 2. `isBack` says that they are put back in a place that it had only guessed them to have left. */
  fromFormat2?(body: Pick<Person, "state" | "timers" | "rolls" | "dead">, isBack: boolean): Partial<Person>;
  /** The hazard whose timer, one for each injury, runs until that has healed. */
  readonly mending?: string;
  readonly camping?: Camping;
  readonly motion?: Motion;
  /** The numbers that its vehicles have beyond those of every game. */
  readonly vehicleStats?: readonly NumberField[];
  /** How fast a vehicle uses fuel in these conditions, and whether it is too heavy to move. */
  toil?(vehicle: Vehicle, conditions: Values): { readonly fuelRate: number; readonly isOverloaded: boolean };
  /** What is written on an item, where that is more than its `notes`. */
  gearNotes?(person: Person, item: Gear, at: number): Values;

  /** The condition that keeps hit points from rising, if one does. */
  healingBlock?(person: Person): Word | undefined;
  /** An injury has been added to them whose clock would start, were they in play. */
  hasNewInjury?(person: Person): boolean;
  /** Someone who has been waiting in these conditions comes into play. They have not just arrived in them. */
  atHome?(person: Person, conditions: Values): Person;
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
