import { attempt, successes } from "./skill-test.js";
import { wholeNumber } from "../fields.js";
import { LIMITS } from "../limits.js";
import { tally, withTally, type Person } from "../person.js";
import { personal, type Decision, type Rule, type Step } from "../rules.js";
import { findPerson, personIn, withPerson } from "../world.js";
import { attack, naturalArmor, wornArmor } from "./damage.js";
import { dyingOf, fatalInjury } from "./injuries.js";
import { MODIFIER, poolOf } from "./skills.js";

const LAST_POOL = "fireDice";
const ALIGHT = "alight";

const flames = (person: Person) => Number(person.conditions.flames ?? 0);
const isAlight = (person: Person) => tally(person, ALIGHT) > 0;
const burns = (person: Person) => flames(person) > 0 || isAlight(person);

/** Core rulebook: the GM's dice, then one more each turn. Any damage sets the clothes alight, and the rolls follow. */
function burn(person: Person, step: Step): Person {
  const pool = Math.min(Math.max(flames(person), tally(person, LAST_POOL) + 1), LIMITS.diceInRoll);
  const critical = { rating: 1, deal: (victim: Person) => fatalInjury(victim, "fire", step.options.turnSeconds, step) };
  const armor = [wornArmor(person), naturalArmor(person)];
  const after = attack(
    withTally(person, LAST_POOL, pool),
    { kind: "burned", routine: "flames", faces: step.dice.roll(pool, 6), armor, critical },
    step,
  );
  if (isAlight(after) || (after.hp === person.hp && after.injuries === person.injuries)) return after;
  step.report(person, { kind: "alight" });
  return withTally(after, ALIGHT, 1);
}

function douse(person: Person, step: Step): Person {
  step.report(person, { kind: "doused" });
  return withTally(person, ALIGHT, 0);
}

const smother: Decision = {
  id: "smother",
  resolve(world, _helper, roll, step) {
    const victim = findPerson(world, String(roll.details.victim));
    return victim && successes(roll) > 0 ? withPerson(world, douse(victim, step)) : world;
  },
};

const stillAlight = (person: Person) => isAlight(person) && !person.dead;

export const fire: Rule = {
  conditions: [{ ...wholeNumber("flames", 0, 100), severity: Number }],
  hazards: [
    {
      id: "flames",
      harmful: true,
      perTurn: true,
      inPassing: true,
      ignoresHp: true,
      every: (person, options) => (burns(person) ? options.turnSeconds : null),
      strike: burn,
      foregone: (person) => person.hp <= 0 && dyingOf(person, "fire") !== undefined,
      end: (person) => withTally(person, LAST_POOL, 0),
    },
  ],
  decisions: [smother],
  actions: [
    {
      id: "smother",
      by: { ownerOf: "helper" },
      urgent: true,
      fields: [{ id: "helper", kind: "person" }, MODIFIER],
      available: stillAlight,
      run(world, victim, input, step) {
        const helper = personIn(world, String(input.helper));
        const modifier = Number(input.modifier);
        return attempt(
          world,
          helper,
          smother,
          poolOf(helper, "dexterity") + modifier,
          { victim: victim.uuid, modifier },
          step,
        );
      },
    },
    { id: "douse", by: "gm", available: stillAlight, run: personal(douse) },
  ],
  badges: [{ id: "burning", hazard: "flames", shown: burns }],
};
