import { has, sourceOf, tally, withTally, type Person } from "../person.js";
import { personal, type Rule, type Step } from "../rules.js";
import { stopTimer } from "../timers.js";
import { roll } from "./checks.js";
import { hurt } from "./health.js";
import { isAlive, isRobot, pressureOf, waterOver } from "./persona.js";
import { AIR, airAt } from "./pressure.js";
import { announce, countdown, eachUnit, startUnits } from "./units.js";

const KINDS = ["none", "common", "accelerated"];
const FLAMES = "flames";
/** A hazard, and the tally of the units that it has left. */
const ALIGHT = "alight";
/** A clock that only shows those units. */
const BURNS_OUT = "burnsOut";
/** A tally: the severity of flames that she has entered, and that have yet to strike. */
const UNBURNT = "unburnt";

const shield = (person: Person) => sourceOf(person, "fireproof") ?? waterOver(person);
const severity = (kind: unknown) => Math.max(0, KINDS.indexOf(String(kind)));
const heatOf = (person: Person) => severity(person.conditions.fire);
const inFlames = (person: Person) => heatOf(person) > 0 && !shield(person);
const isAlight = (person: Person) => tally(person, ALIGHT) > 0;
const canBurn = (person: Person) => !isRobot(person) && !shield(person) && airAt(pressureOf(person)) < AIR.ebullia;

const alightFor = (person: Person, units: number, step: Step) =>
  withTally(units ? startUnits(person, BURNS_OUT, units, step) : stopTimer(person, BURNS_OUT), ALIGHT, units);

/** Rulings: the damage is the chance of catching fire, for 1d10 units. A common fire needs clothes. */
function burn(person: Person, heat: number, kind: string, step: Step): Person {
  const accelerated = heat > 1;
  const { total: chance, rolls } = roll(step, accelerated ? 6 : 3, 10);
  const burnt = hurt(withTally(person, UNBURNT, 0), chance, { kind, rolls, routine: FLAMES }, step);
  if (burnt.dead || isAlight(burnt) || !canBurn(burnt) || (!accelerated && has(burnt, "unclothed"))) return burnt;
  const risk = roll(step, 1, 100);
  if (risk.total > chance) {
    step.report(person, { kind: "notAlight", words: { chance }, rolls: risk.rolls, routine: "catching" });
    return burnt;
  }
  const { total: units, rolls: lasts } = roll(step, 1, 10);
  step.report(person, { kind: "caughtFire", words: { chance, units }, rolls: [...risk.rolls, ...lasts] });
  return alightFor(burnt, units, step);
}

/** The chapter's run through a wall of flame: a stay of less than a unit counts as one. */
function leave(person: Person, step: Step): Person {
  const heat = tally(person, UNBURNT);
  const spared = !heat || step.entryForgiven || has(person, "fireproof");
  return spared ? withTally(person, UNBURNT, 0) : burn(person, heat, "ranThrough", step);
}

const douse = (person: Person, step: Step) => alightFor(announce("doused")(person, step), 0, step);

function burnOn(person: Person, step: Step): Person {
  const { total, rolls } = roll(step, 2, 10);
  const units = tally(person, ALIGHT) - 1;
  const burnt = hurt(person, total, { kind: "burningOn", words: { units }, rolls, routine: ALIGHT }, step);
  return units || burnt.dead ? alightFor(burnt, units, step) : douse(burnt, step);
}

export const fire: Rule = {
  conditions: [{ id: "fire", kind: "choice", options: KINDS, severity, shield }],
  hazards: [
    countdown(BURNS_OUT, (person) => person),
    {
      ...eachUnit(ALIGHT, isAlight, burnOn),
      notice: (person, step) => (isAlight(person) && !canBurn(person) ? douse(person, step) : person),
    },
    {
      ...eachUnit(FLAMES, inFlames, (person, step) => burn(person, heatOf(person), "burned", step)),
      begin: (person, step) => (step.entryForgiven ? person : withTally(person, UNBURNT, heatOf(person))),
      notice: (person) =>
        tally(person, UNBURNT) ? withTally(person, UNBURNT, Math.max(tally(person, UNBURNT), heatOf(person))) : person,
      end: leave,
    },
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
  badges: [{ id: "burning", hazard: BURNS_OUT, shown: (person) => inFlames(person) || isAlight(person) }],
};
