import { LIMITS } from "../limits.js";
import { sourceOf, tally, withTally, type Person } from "../person.js";
import { flagCondition, type Rule, type Step } from "../rules.js";
import { MINUTE } from "../time.js";
import { attack } from "./damage.js";
import { dyingOf, fatalInjury } from "./injuries.js";
import { airSupply } from "./suits.js";
import { TALENT_NAMES } from "./talent-names.js";

const TURNS = "turnsUnderWater";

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
      during: ["underwater"],
      ignoresHp: true,
      every: (person, options) => (isDrowning(person) ? options.turnSeconds : null),
      strike(person, step) {
        const turns = tally(person, TURNS) + 1;
        const faces = step.dice.roll(Math.min(2 * turns, LIMITS.diceInRoll), 6);
        return attack(
          withTally(person, TURNS, turns),
          { kind: "drowning", routine: "drowning", words: { turns }, faces, critical },
          step,
        );
      },
      foregone: (person) => person.hp <= 0 && dyingOf(person, "drowning") !== undefined,
      skip: (person, turns) => withTally(person, TURNS, tally(person, TURNS) + turns),
      end: (person) => withTally(person, TURNS, 0),
    },
  ],
  traits: [{ id: "waterBreathing", names: [...TALENT_NAMES.waterBreathing, "Artificial gills"] }],
  badges: [{ id: "drowning", hazard: "drowning", shown: isDrowning }],
};
