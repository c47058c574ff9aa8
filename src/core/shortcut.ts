import type { Person } from "./person.js";
import { retime, retimeAskingFirst } from "./retime.js";
import type { Hazard, Step } from "./rules.js";

type Part = keyof Person;

/** The parts of a person that the hazard reads to say whether it runs. */
function partsRead(hazard: Hazard, person: Person, step: Step): Part[] {
  const parts: Part[] = [];
  const observed = new Proxy(person, {
    get(_person, part: Part) {
      parts.push(part);
      return person[part];
    },
  });
  hazard.every?.(observed, step.options);
  hazard.holds?.(observed);
  return parts;
}

interface Observation {
  /** The hazards that must be asked after every strike. */
  readonly alert: readonly Hazard[];
  /** All that the other hazards have read. */
  readonly read: readonly { readonly part: Part; readonly value: unknown }[];
}

function observe(person: Person, step: Step): Observation {
  const alert: Hazard[] = [];
  const read = new Set<Part>();
  for (const hazard of step.rules.hazards) {
    const parts = partsRead(hazard, person, step);
    if (hazard.notice || parts.includes("hp") || parts.includes("timers")) alert.push(hazard);
    else parts.forEach((part) => read.add(part));
  }
  return { alert, read: [...read].map((part) => ({ part, value: person[part] })) };
}

function stillHolds({ read }: Observation, person: Person): boolean {
  for (const { part, value } of read) if (person[part] !== value) return false;
  return true;
}

const isActive = (person: Person) => !person.dead && !person.sidelined && person.pausedAt === null;

/** Observing costs about as much as asking every hazard this many times. */
const STRIKES_BEFORE_OBSERVING = 4;

/**
 * Retimes one person after strike upon strike. Most strikes change only hit points, and most hazards never look at
 * those. This watches what each hazard reads, and does not ask it again while that stays the same. The result is
 * always that of `retime`.
 */
export class Shortcut {
  /** The last result. The observation, if there is one, holds for it. */
  #rested: Person | undefined;
  #observation: Observation | undefined;
  #strikesUnobserved = 0;

  /** `rewound` is `before` with a repeating timer started again, and `struck` is what its strike made of that. */
  retime(before: Person, rewound: Person, struck: Person, step: Step): Person {
    if (before !== this.#rested) this.#forget();
    else if (!this.#observation && isActive(before) && ++this.#strikesUnobserved >= STRIKES_BEFORE_OBSERVING) {
      this.#observation = observe(before, step);
    }
    const observation = this.#observation;
    const quiet =
      observation &&
      (struck === rewound ||
        (struck.timers === rewound.timers &&
          struck.inCombat === before.inCombat &&
          isActive(struck) &&
          stillHolds(observation, struck)));
    const rested = quiet ? retimeAskingFirst(observation.alert, struck, step) : retime(struck, step);
    const checked = quiet && rested === struck;
    if (observation && !checked && !(isActive(rested) && stillHolds(observation, rested))) this.#forget();
    this.#rested = rested;
    return rested;
  }

  #forget(): void {
    this.#observation = undefined;
    this.#strikesUnobserved = 0;
  }
}
