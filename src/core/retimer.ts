import { rollerOf, seededDice } from "./dice.js";
import { alikeButForHpAndTimers, type Person } from "./person.js";
import { ask, retime } from "./retime.js";
import type { Hazard, Step } from "./rules.js";

/** Fewer strikes than this do not repay finding out what the hazards look at. */
const STRIKES_BEFORE_WATCHING = 4;

/** The parts of a person, and of a step, that may be different after any strike. */
const ALWAYS_CHANGING = ["hp", "timers", "at", "dice", "report"];

/** A hazard, with the names of the parts of a person and of a step that it looks at. */
interface Reader {
  readonly hazard: Hazard;
  readonly parts: readonly string[];
}

/** Asks each hazard once more, about a person who notes what is read. It draws no real die and reports nothing. */
function watchHazards(person: Person, step: Step): Reader[] {
  let parts: string[] = [];
  const noting = {
    get(target: object, part: string): unknown {
      parts.push(part);
      return Reflect.get(target, part);
    },
  };
  const watchedPerson = new Proxy<Person>(person, noting);
  const watchedStep = new Proxy<Step>({ ...step, dice: rollerOf(seededDice(0)), report: () => undefined }, noting);
  return step.rules.hazards.map((hazard) => {
    parts = [];
    ask(watchedPerson, hazard, watchedStep);
    return { hazard, parts };
  });
}

/** Which hazards a person's changes concern. One that is concerned once stays so. */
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
    const known = this.#changed.size;
    let part: keyof Person;
    for (part in person) if (person[part] !== this.#last[part]) this.#changed.add(part);
    if (this.#changed.size > known) this.hazards = this.#concerned();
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
    if (person !== struck) this.#concerns?.follow(person);
    if (++this.#strikes === STRIKES_BEFORE_WATCHING) this.#concerns = new Concerns(person, step);
    return person;
  }
}
