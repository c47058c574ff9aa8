import { LIMITS } from "../limits.js";
import { sourceOf, type Person } from "../person.js";
import { flagCondition, type Rule, type Step } from "../rules.js";
import { counter } from "../state.js";
import { MINUTE } from "../time.js";
import { attack } from "./damage.js";
import { GEAR_NAMES } from "./gear-names.js";
import { dyingOf, fatalInjury } from "./injuries.js";
import { airSupply } from "./suits.js";
import { TALENT_NAMES } from "./talent-names.js";

declare module "../names.js" {
  interface Conditions {
    underwater: boolean;
  }
  interface Traits {
    waterBreathing: true;
  }
}

export const turnsUnderWater = counter("turnsUnderWater");

const shield = (person: Person) => sourceOf(person, "waterBreathing") ?? airSupply(person);
const isDrowning = (person: Person) => person.conditions.underwater === true && !shield(person);
const critical = { rating: 2, deal: (person: Person, step: Step) => fatalInjury(person, "drowning", MINUTE, step) };

/** Core rulebook: two dice for each turn under water, with no armor, even while broken. */
export const drowning: Rule = {
  conditions: [{ ...flagCondition("underwater"), shield }],
  hazards: [
    {
      id: "drowning",
      harmful: true,
      perTurn: true,
      every: (person, options) => (isDrowning(person) ? options.turnSeconds : null),
      strike(person, step) {
        const turns = turnsUnderWater.of(person) + 1;
        const roll = step.dice.pool(Math.min(2 * turns, LIMITS.diceInRoll));
        return attack(
          turnsUnderWater.set(person, turns),
          { kind: "drowning", routine: "drowning", words: { turns }, roll, critical },
          step,
        );
      },
      foregone: (person) => person.hp <= 0 && dyingOf(person, "drowning") !== undefined,
      skip: (person, turns) => turnsUnderWater.set(person, turnsUnderWater.of(person) + turns),
      end: (person) => turnsUnderWater.set(person, 0),
    },
  ],
  states: [turnsUnderWater],
  traits: [{ id: "waterBreathing", names: [...TALENT_NAMES.waterBreathing, ...GEAR_NAMES.gills] }],
  badges: [{ id: "drowning", hazard: "drowning", shown: isDrowning }],
};
