import type { Dice, Roller } from "./dice.js";
import type { Happening } from "./events.js";
import { offValue, type Field, type NumberField, type Value, type Values } from "./fields.js";
import type { Gear } from "./gear.js";
import type { ConditionId, Conditions, StatId, TraitId } from "./names.js";
import type { HazardKit } from "./own/kit.js";
import type { OpenRoll, Person, State, Timer } from "./person.js";
import type { Word, Words } from "./refusal.js";
import type { RuleState } from "./state.js";
import type { TextIn, TextKey } from "./texts.js";
import { withPerson, type World } from "./world.js";

export interface InjuryTable {
  /** 66 for tens and ones from two D6; otherwise the sides of one die. */
  readonly die: number;
  readonly rows: readonly {
    readonly from: number;
    readonly to: number;
    readonly name: string;
    readonly template: string | null;
  }[];
}

/** The table's choices. */
export interface Options {
  readonly turnSeconds: number;
  readonly naturalRecovery: boolean;
  /** Cold and radiation can deal a critical injury. */
  readonly hazardInjuries: boolean;
  readonly injuryTable: InjuryTable | null;
  /** As in a forecast, nobody will better a roll, so a rule need not leave it open. */
  readonly rollsStand?: boolean;
  /** The surroundings are hidden from players, so nothing that a rule leaves on a sheet may be named after them. */
  readonly secret?: boolean;
}

export interface Context {
  readonly rules: RuleSet;
  readonly options: Options;
  readonly dice: Dice;
  /** Tells the ids that are given out in this operation from those of any other. */
  readonly operation?: string;
}

/** One moment, as a rule sees it. */
export interface Step extends Context {
  readonly dice: Roller;
  readonly at: number;
  /** Just after an undo: people take on their surroundings without the effects of entering them. */
  readonly entryForgiven: boolean;
  report(who: { readonly uuid: string }, happening: Happening): void;
}

/** Something that a place or a GM can impose. Its id names its label, as for any field. */
export type Condition = Field & {
  readonly id: ConditionId;
  /** Zero for the harmless value. Of overlapping sources, the highest counts. */
  severity(value: Value): number;
  /** Stats that the rules will read. */
  readonly needs?: readonly StatId[] | ((value: Value, person: Person) => readonly StatId[]);
  /** Without those stats its rules skip a roll, and the rest of it still applies. Otherwise it is left out whole. */
  readonly copes?: boolean;
  /** What keeps it from this person, if anything does. */
  shield?(person: Person): Word | undefined;
  /** It only tunes another condition, and has no control until this holds. */
  matters?(conditions: Partial<Conditions>): boolean;
};

/** A hazard's id names its label, `hazard.<id>`. Bookkeeping is `unlisted`: no list of clocks shows it. */
type Labelled =
  { readonly id: TextIn<"hazard">; readonly unlisted?: boolean } | { readonly id: string; readonly unlisted: true };

interface Timing {
  /** Its strike is bad news, and counts as "the next harm". */
  readonly harmful?: boolean;
  /** Seconds between strikes, or null while it does not apply. Without this, it is a countdown that a rule starts. */
  every?(person: Person, options: Options): number | null;
  /** The first wait, where that differs from the rest. */
  first?(person: Person, step: Step): number;
  /** What its gauge counts as full, where a clock can begin part empty. */
  fullSeconds?(person: Person): number | undefined;
  /** While true, its timers stand still. */
  holds?(person: Person): boolean;
  /** A part-interval is kept while it does not apply. Going on from there is not a new beginning. */
  readonly carriesOver?: boolean;
  /** In combat it strikes at the start of the person's turn, and not on the clock. */
  readonly perTurn?: boolean;
  /**
   * What Undo does with a timer that ran out on the tick that it takes back. Unless told, one with `every` starts afresh,
   * and a countdown `stops` with the time that it had left until the table moves on. One that `resumes` just runs on.
   */
  readonly afterUndo?: "stops" | "resumes";
  /** It counts down to death, and runs on for someone who is marked as dead or defeated. */
  readonly mortal?: boolean;
  /** Its clock says nothing of the surroundings, so players see it even while those are kept from them. */
  readonly evident?: boolean;
  begin?(person: Person, step: Step): Person;
  end?(person: Person, step: Step): Person;
  /** Sees the person after every change. Returns the same object when there is nothing to do. */
  notice?(person: Person, step: Step): Person;
  /** Says how things stand with it, at the end of Pass time. */
  remark?(person: Person, step: Step): void;
  /** While true, no roll could change anything, and `skip` stands in for any number of strikes. */
  foregone?(person: Person, options: Options): boolean;
  skip?(person: Person, strikes: number, step: Step): Person;
}

/** A hazard that strikes one person, and can change nobody else. */
export type PersonalHazard = Labelled &
  Timing & {
    strike(person: Person, step: Step, subject: string): Person;
    /** Where this holds, it strikes at once for someone who enters it, unless it waits for their turn in a combat. */
    onEntering?(person: Person): boolean;
    /** It strikes once for someone who crosses it in one move. */
    readonly inPassing?: boolean;
  };

/** A hazard whose strike can reach other people, vehicles and stocks. It adds, removes and reorders nobody. */
export type SpreadingHazard = Labelled &
  Timing & {
    spread(world: World, person: Person, step: Step, subject: string): World;
    readonly onEntering?: never;
    readonly inPassing?: never;
  };

/** Says when it is next due, and what happens then. */
export type Hazard = PersonalHazard | SpreadingHazard;

/** A button on the panel. Its id names its label, `action.<id>`. */
export interface Action {
  readonly id: TextIn<"action">;
  /** Who may press it: the GM alone, or also the owner of the actor, or of the person in the named field. */
  readonly by: "gm" | "owner" | { readonly ownerOf: string };
  /** Also offered on the newest card. */
  readonly urgent?: boolean;
  /** Asked for in a dialog first. */
  readonly fields?: readonly Field[];
  /** What that dialog starts with. */
  prefill?(person: Person, subject?: string): Values;
  /** A sentence at the top of that dialog. */
  note?(person: Person): Word | undefined;
  /** One button for each of these, in place of a single one. The choice arrives as `input.subject`. */
  subjects?(person: Person): readonly string[];
  /** Puts it to the GM as a question, in the console, for as long as this gives a sentence. */
  question?(person: Person, subject?: string): { readonly key: TextKey; readonly words?: Words } | undefined;
  /** What a subject's buttons stand beside. Without this, an injury's name or the subject itself. */
  subjectName?(person: Person, subject: string): Word;
  /** Its game draws its buttons, so the panel does not. */
  readonly unlisted?: boolean;
  available?(person: Person): boolean;
  run(world: World, person: Person, input: Values, step: Step, press?: { readonly byGM: boolean }): World;
}

/** What a skill test leads to once it is final. Its id is the `kind` of the pending roll. */
export interface Decision {
  readonly id: string;
  /** Extra sixes count, so that even a success is worth a prayer. */
  readonly moreSixesHelp?: boolean;
  /** The roll and its outcome are undone together. */
  readonly undoneWhole?: boolean;
  resolve(world: World, person: Person, roll: OpenRoll, step: Step): World;
}

/** Gear, a talent or training. Its id names its label, `trait.<id>`. */
export interface Trait {
  readonly id: TraitId & TextIn<"trait">;
  /** Items of these names grant it, whatever their case or spacing. */
  readonly names?: readonly string[];
}

/** A word on the strip and an icon on the token: `badge.<id>` and `icons/<id>.svg`. */
export interface Badge {
  readonly id: TextIn<"badge">;
  /** The path of its picture, for one that is not ours. */
  readonly icon?: string;
  /** The hazard whose time it shows. */
  readonly hazard?: string;
  /** It says nothing of the surroundings, so players see it even while those are kept from them. */
  readonly evident?: boolean;
  shown(person: Person): boolean;
}

/** What one file of rules brings. */
export interface Rule {
  readonly conditions?: readonly Condition[];
  readonly hazards?: readonly Hazard[];
  readonly actions?: readonly Action[];
  readonly decisions?: readonly Decision[];
  readonly traits?: readonly Trait[];
  readonly badges?: readonly Badge[];
  readonly states?: readonly RuleState<unknown>[];
}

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

/** Gives all hazards the same optional parts in the same order, which JavaScript engines read several times faster. */
function alikeInShape(hazards: readonly Hazard[]): Hazard[] {
  const parts = hazards
    .flatMap((hazard) => Object.keys(hazard))
    .filter((part) => part !== "strike" && part !== "spread");
  return hazards.map((hazard) => Object.assign(Object.fromEntries(parts.map((part) => [part, undefined])), hazard));
}

/** The order of `rules` is the order in which hazards due at the same moment strike. */
export function combine(rules: readonly Rule[]): Required<Rule> {
  return {
    conditions: rules.flatMap((rule) => rule.conditions ?? []),
    hazards: alikeInShape(rules.flatMap((rule) => rule.hazards ?? [])),
    actions: rules.flatMap((rule) => rule.actions ?? []),
    decisions: rules.flatMap((rule) => rule.decisions ?? []),
    traits: rules.flatMap((rule) => rule.traits ?? []),
    badges: rules.flatMap((rule) => rule.badges ?? []),
    states: rules.flatMap((rule) => rule.states ?? []),
  };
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

/** The `run` of an action that touches only its own person. */
export const personal =
  (change: (person: Person, step: Step, input: Values) => Person): Action["run"] =>
  (world, person, input, step) =>
    withPerson(world, change(person, step, input));

export const flagCondition = (id: ConditionId & TextIn<"field">): Condition => ({ id, kind: "flag", severity: Number });

/** The value at which a condition does nothing. A number that is harmless at neither 0 nor 1 gives it as `initial`. */
export const harmlessValue = (condition: Condition): Value => offValue(condition) ?? condition.initial ?? 0;

/** The conditions that are not at their harmless value. */
export const inForce = (rules: RuleSet, conditions: Values): Condition[] =>
  rules.conditions.filter((condition) => {
    const value = conditions[condition.id];
    return value !== undefined && condition.severity(value) > 0;
  });

export const hasVacuum = (rules: RuleSet): boolean => Object.keys(rules.airless).length > 0;

export const isAirless = (rules: RuleSet, conditions: Values): boolean =>
  hasVacuum(rules) && Object.entries(rules.airless).every(([id, value]) => conditions[id] === value);

/** The conditions that are worth a control, for any of these people or places. */
export const adjustable = (rules: RuleSet, ...all: readonly Values[]): Condition[] =>
  rules.conditions.filter((condition) =>
    all.some((conditions) => condition.id in conditions || (condition.matters?.(conditions) ?? true)),
  );

export const shownBadges = (rules: RuleSet, person: Person): Badge[] =>
  rules.badges.filter((badge) => (person.dead ? badge.id === "dead" : badge.shown(person)));
