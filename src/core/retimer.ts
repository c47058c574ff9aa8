import { rollerOf, seededDice } from "./dice.js";
import { alikeButForHpAndTimers, type Person } from "./person.js";
import { ask, retime } from "./retime.js";
import { hazardOf, type Hazard, type Step } from "./rules.js";
import { timerOf } from "./timers.js";

/** Fewer strikes than this do not repay finding out what the hazards look at. */
const STRIKES_BEFORE_WATCHING = 4;

/** The parts of a person, and of a step, that may be different after any strike. */
const ALWAYS_CHANGING = ["hp", "timers", "at", "dice", "report"];

/** A hazard, with the names of the parts of a person and of a step that it looks at. */
interface Reader {
  readonly hazard: Hazard;
  readonly parts: readonly string[];
}

/**
 * Asks each hazard once more, and notes what it reads. It draws no real die and reports nothing. Each hazard gets
 * proxies of its own, so that a helper which caches its answer by person is run again for the next one.
 */
function watchHazards(person: Person, step: Step): Reader[] {
  let parts: string[] = [];
  const noting = {
    get(target: object, part: string): unknown {
      parts.push(part);
      return Reflect.get(target, part);
    },
  };
  const dryRun = { ...step, dice: rollerOf(seededDice(0)), report: () => undefined };
  return step.rules.hazards.map((hazard) => {
    parts = [];
    ask(new Proxy<Person>(person, noting), person.timers, hazard, new Proxy<Step>(dryRun, noting));
    return { hazard, parts };
  });
}

/** A countdown's `holds` is asked only while it has a timer, so the hazards must be watched again once one starts. */
function startedCountdown(before: Person, after: Person, { rules }: Step): boolean {
  if (after.timers === before.timers) return false;
  return after.timers.some((timer) => !timerOf(before, timer.hazard, timer.subject) && !hazardOf(rules, timer)?.every);
}

/** The hazards that look at a part of the person that has changed since they were watched. The list only grows. */
class Concerns {
  hazards: readonly Hazard[];
  readonly #readers: readonly Reader[];
  readonly #changed = new Set(ALWAYS_CHANGING);
  #last: Person;

  /** `person` has just been retimed. */
  constructor(person: Person, step: Step) {
    this.#readers = watchHazards(person, step);
    this.#last = person;
    this.hazards = this.#concerned();
  }

  follow(person: Person): void {
    if (alikeButForHpAndTimers(this.#last, person)) return;
    const countBefore = this.#changed.size;
    let part: keyof Person;
    for (part in person) if (person[part] !== this.#last[part]) this.#changed.add(part);
    if (this.#changed.size > countBefore) this.hazards = this.#concerned();
    this.#last = person;
  }

  #concerned(): Hazard[] {
    const isConcerned = ({ parts }: Reader) => parts.some((part) => this.#changed.has(part));
    return this.#readers.filter(isConcerned).map(({ hazard }) => hazard);
  }
}

/**
 * Retimes one person after each of a run of strikes that start and stop no timer. The result is that of `retime`. A
 * hazard that had nothing to do has nothing to do until something that it looked at changes, so it is not asked.
 */
export class Retimer {
  #strikes = 0;
  #concerns: Concerns | undefined;

  retime(struck: Person, step: Step): Person {
    this.#concerns?.follow(struck);
    const person = retime(struck, step, this.#concerns?.hazards);
    if (person.dead || startedCountdown(struck, person, step)) {
      this.#strikes = 0;
      this.#concerns = undefined;
      return person;
    }
    if (person !== struck) this.#concerns?.follow(person);
    if (++this.#strikes === STRIKES_BEFORE_WATCHING) this.#concerns = new Concerns(person, step);
    return person;
  }
}
