import { has, sourceOf, tally, withTally, type Person } from "../person.js";
import { personal, type Rule, type Step } from "../rules.js";
import { roll } from "./checks.js";
import { hurt } from "./health.js";
import { isAlive, isRobot, isSubmerged } from "./persona.js";
import { announce, eachUnit } from "./units.js";

const KINDS = ["none", "common", "accelerated"];
const FLAMES = "flames";
/** A hazard, and the tally of the units that it has left. */
const ALIGHT = "alight";

const shield = (person: Person) => sourceOf(person, "fireproof");
const severity = (kind: unknown) => Math.max(0, KINDS.indexOf(String(kind)));
const inFlames = (person: Person) => severity(person.conditions.fire) > 0 && !shield(person);
const isAlight = (person: Person) => tally(person, ALIGHT) > 0;
const canBurn = (person: Person) => !isSubmerged(person) && !isRobot(person) && !shield(person);

/** Rulings E47 and E48: the damage is the chance of catching fire, for 1d10 units. A common fire needs clothes. */
function burn(person: Person, step: Step): Person {
  const accelerated = person.conditions.fire === "accelerated";
  const { total: chance, rolls } = roll(step, accelerated ? 6 : 3, 10);
  const burnt = hurt(person, chance, { kind: "burned", rolls, routine: FLAMES }, step);
  if (burnt.dead || isAlight(burnt) || !canBurn(burnt) || (!accelerated && has(burnt, "unclothed"))) return burnt;
  const risk = roll(step, 1, 100);
  if (risk.total > chance) {
    step.report(person, { kind: "notAlight", words: { chance }, rolls: risk.rolls, routine: "catching" });
    return burnt;
  }
  const { total: units, rolls: lasts } = roll(step, 1, 10);
  step.report(person, { kind: "caughtFire", words: { chance, units }, rolls: [...risk.rolls, ...lasts] });
  return withTally(burnt, ALIGHT, units);
}

const douse = (person: Person, step: Step) => withTally(announce("doused")(person, step), ALIGHT, 0);

function burnOn(person: Person, step: Step): Person {
  const { total, rolls } = roll(step, 2, 10);
  const units = tally(person, ALIGHT) - 1;
  const burnt = hurt(person, total, { kind: "burningOn", words: { units }, rolls, routine: ALIGHT }, step);
  return units || burnt.dead ? withTally(burnt, ALIGHT, units) : douse(burnt, step);
}

export const fire: Rule = {
  conditions: [{ id: "fire", kind: "choice", options: KINDS, severity, shield }],
  hazards: [
    {
      ...eachUnit(ALIGHT, isAlight, burnOn),
      notice: (person, step) => (isAlight(person) && !canBurn(person) ? douse(person, step) : person),
    },
    eachUnit(FLAMES, inFlames, burn),
  ],
  actions: [
    {
      id: "douse",
      by: "gm",
      urgent: true,
      available: (person) => isAlive(person) && isAlight(person),
      run: personal(douse),
    },
  ],
  traits: [{ id: "fireproof", names: ["Fire suit", "Fireproof suit"] }, { id: "unclothed" }],
  badges: [{ id: "burning", shown: (person) => inFlames(person) || isAlight(person) }],
};
