import type { Field, Values } from "../fields.js";
import type { Revealing } from "../hiding.js";
import type { StatId, TraitId } from "../names.js";
import type { OpenRoll, Person } from "../person.js";
import type { Word, Words } from "../refusal.js";
import type { RuleState } from "../state.js";
import type { TextIn, TextKey } from "../texts.js";
import { withPerson, type World } from "../world.js";
import type { Condition } from "./condition.js";
import type { Hazard } from "./hazard.js";
import type { Step } from "./step.js";

/** A button on the panel. Its id names its label, `action.<id>`. */
export interface Action extends Revealing {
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

/** The `run` of an action that touches only its own person. */
export const personal =
  (change: (person: Person, step: Step, input: Values) => Person): Action["run"] =>
  (world, person, input, step) =>
    withPerson(world, change(person, step, input));

/** What a skill test leads to once it is final. Its id is the `kind` of the pending roll. */
export interface Decision extends Revealing {
  readonly id: string;
  /** Extra sixes count, so that even a success is worth a prayer. */
  readonly moreSixesHelp?: boolean;
  /** The roll and its outcome are undone together. */
  readonly undoneWhole?: boolean;
  /** It is one side of a contest. No calendar closes it, whoever rolled it, and it is closed when they leave play. */
  readonly opposed?: boolean;
  /** False once no result could change anything. The roll is then accepted at once. */
  matters?(world: World, person: Person, roll: OpenRoll): boolean;
  resolve(world: World, person: Person, roll: OpenRoll, step: Step): World;
}

/** Gear, a talent or training. Its id names its label, `trait.<id>`. */
export interface Trait {
  readonly id: TraitId & TextIn<"trait">;
  /** Items of these names grant it, whatever their case or spacing. */
  readonly names?: readonly string[];
}

/** A word on the strip and an icon on the token: `badge.<id>` and `icons/<id>.svg`. */
export interface Badge extends Revealing {
  readonly id: TextIn<"badge">;
  /** The path of its picture, for one that is not ours. */
  readonly icon?: string;
  /** The hazard whose time it shows. */
  readonly hazard?: string;
  shown(person: Person): boolean;
}

/**
 * Something that is counted in a stock, one for each person and day. Its id names its label, `field.<id>`, and its
 * events, `<id>Used` and `<id>Out`. A game that has any also lists `rations` among its rules.
 */
export interface Supply {
  readonly id: TextIn<"field">;
  /** Only for one of the GM's own: its name, and the seconds in which a person uses one. */
  readonly label?: string;
  readonly every?: number;
  /** With any names here, the party's stock is the items of those names on its sheets. */
  readonly items?: readonly string[];
  /** The condition that begins when it runs out, and the badge whose picture its gauge has. */
  readonly lack: string;
  readonly badge: string;
}

/** A number besides hit points that hazards change. Its id names its column in the forecast, `meter.<id>`. */
export interface Meter {
  readonly id: TextIn<"meter">;
  /** The class of its icon in Font Awesome. */
  readonly icon: string;
  readonly worse: "higher" | "lower";
  /** Most people have none, so it is left off People at 0, as is any that counts up. */
  readonly isRare?: boolean;
  /** The stat that it is kept in, if it is. */
  readonly stat?: StatId;
  /** Nothing for someone who has no such number. */
  of(person: Person): number | undefined;
  /** In more words than its name and number. */
  reading?(person: Person): { readonly key: TextKey; readonly words: Words } | undefined;
}
/** What one file of rules brings. */
export interface Rule extends Revealing {
  readonly conditions?: readonly Condition[];
  readonly hazards?: readonly Hazard[];
  readonly actions?: readonly Action[];
  readonly decisions?: readonly Decision[];
  readonly traits?: readonly Trait[];
  readonly badges?: readonly Badge[];
  readonly states?: readonly RuleState<unknown>[];
  readonly supplies?: readonly Supply[];
  readonly meters?: readonly Meter[];
}

export type RuleParts = Required<Omit<Rule, keyof Revealing>>;

/** Gives all hazards the same optional parts in the same order, which JavaScript engines read several times faster. */
function alikeInShape(hazards: readonly Hazard[]): Hazard[] {
  const parts = hazards
    .flatMap((hazard) => Object.keys(hazard))
    .filter((part) => part !== "strike" && part !== "spread");
  return hazards.map((hazard) => Object.assign(Object.fromEntries(parts.map((part) => [part, undefined])), hazard));
}

/** The order of `rules` is the order in which hazards due at the same moment strike. */
export function combine(rules: readonly Rule[]): RuleParts {
  const parts = <Part extends Revealing>(of: (rule: Rule) => readonly Part[] | undefined) =>
    rules.flatMap((rule) => {
      const { conditions = [], tellsOf = conditions.map(({ id }) => id) } = rule;
      return (of(rule) ?? []).map((part) => (part.tellsOf ? part : { ...part, tellsOf }));
    });
  return {
    conditions: rules.flatMap((rule) => rule.conditions ?? []),
    hazards: alikeInShape(parts((rule) => rule.hazards)),
    actions: parts((rule) => rule.actions),
    decisions: parts((rule) => rule.decisions),
    traits: rules.flatMap((rule) => rule.traits ?? []),
    badges: parts((rule) => rule.badges),
    states: rules.flatMap((rule) => rule.states ?? []),
    supplies: rules.flatMap((rule) => rule.supplies ?? []),
    meters: rules.flatMap((rule) => rule.meters ?? []),
  };
}

/** Its number, unless they have none, or it stands at 0 as most do. */
export function shownValue(meter: Meter, person: Person): number | undefined {
  const value = meter.of(person);
  return value === 0 && (meter.worse === "higher" || meter.isRare) ? undefined : value;
}
