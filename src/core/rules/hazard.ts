import type { Revealing } from "../hiding.js";
import type { OpenRoll, Person } from "../person.js";
import type { TextIn } from "../texts.js";
import type { World } from "../world.js";
import type { Options, Step } from "./step.js";

/** A hazard's id names its label, `hazard.<id>`. Bookkeeping is `unlisted`: no list of clocks shows it. */
type Labelled =
  { readonly id: TextIn<"hazard">; readonly unlisted?: boolean } | { readonly id: string; readonly unlisted: true };

interface Timing extends Revealing {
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
  /** Other conditions that stop it or change its pace. Players do not see its clock on a scene that hides one. */
  readonly bearing?: readonly string[];
  /** So do the GM's own hazards that stop healing. */
  readonly heals?: boolean;
  /** A part-interval is kept while it does not apply. Going on from there is not a new beginning. */
  readonly carriesOver?: boolean;
  /** In combat it strikes at the start of the person's turn, and not on the clock. */
  readonly perTurn?: boolean;
  /** Whether one of its strikes left this roll open. Such a roll stands as rolled when the hazard is next due. */
  opened?(roll: OpenRoll): boolean;
  /** It counts down to death, and runs on for someone who is marked as dead or defeated. */
  readonly mortal?: boolean;
  begin?(person: Person, step: Step): Person;
  end?(person: Person, step: Step): Person;
  /** Sees the person after every change. Returns the same object when there is nothing to do. */
  notice?(person: Person, step: Step): Person;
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
    /** In a combat it strikes on entering too, and again on their turn. */
    readonly evenInCombat?: boolean;
    /** It strikes once for someone who crosses it in one move. */
    readonly inPassing?: boolean;
  };

/** A hazard whose strike can reach other people, vehicles and stocks. It adds, removes and reorders nobody. */
export type SpreadingHazard = Labelled &
  Timing & {
    spread(world: World, person: Person, step: Step, subject: string): World;
    readonly onEntering?: never;
    readonly evenInCombat?: never;
    readonly inPassing?: never;
  };

/** Says when it is next due, and what happens then. */
export type Hazard = PersonalHazard | SpreadingHazard;
