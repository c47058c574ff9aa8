import { sourceOf, type Person } from "../person.js";
import type { Rule, Step } from "../rules.js";
import { DAY, HOUR } from "../time.js";
import { shelterTrait } from "../vehicle.js";
import { campOf } from "./camp.js";
import { attack, naturalArmor } from "./damage.js";
import { dyingOf, fatalInjury } from "./injuries.js";
import { THERMOSTATIC } from "./suits.js";

declare module "../names.js" {
  interface Conditions {
    cold: number;
  }
}

const shield = (person: Person) => sourceOf(person, shelterTrait("cold"), THERMOSTATIC) ?? campOf(person);

function interval(person: Person): number | null {
  const seconds = person.conditions.cold ?? 0;
  return seconds > 0 && !shield(person) ? Math.ceil(seconds) : null;
}

const critical = { rating: 1, deal: (person: Person, step: Step) => fatalInjury(person, "cold", HOUR, step) };

/** Coriolis, Cold: six dice at an interval that the GM picks. Core rulebook: worn armor does not help. */
export const cold: Rule = {
  conditions: [
    {
      id: "cold",
      kind: "span",
      min: 0,
      max: 365 * DAY,
      suggestions: [0, DAY, 6 * HOUR, HOUR],
      severity: (seconds) => (seconds ? 1 / Number(seconds) : 0),
      shield,
    },
  ],
  hazards: [
    {
      id: "cold",
      harmful: true,
      carriesOver: true,
      every: interval,
      strike: (person, step) =>
        attack(
          person,
          {
            kind: "cold",
            routine: "cold",
            roll: step.dice.pool(6),
            armor: [naturalArmor(person)],
            critical: step.options.hazardInjuries ? critical : undefined,
          },
          step,
        ),
      foregone: (person, options) =>
        person.hp <= 0 && (!options.hazardInjuries || dyingOf(person, "cold") !== undefined),
    },
  ],
  badges: [{ id: "cold", hazard: "cold", shown: (person) => interval(person) !== null }],
};
