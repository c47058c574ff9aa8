import * as v from "valibot";
import { has, sourceOf, type Person } from "../person.js";
import { personal, type Rule, type Step } from "../rules.js";
import { counter, ruleState } from "../state.js";
import { stopTimer } from "../timers.js";
import { roll } from "./checks.js";
import { hurt } from "./health.js";
import { isAlive, isRobot, pressureOf, waterOver } from "./persona.js";
import { airAt } from "./pressure.js";
import { announce, countdown, eachUnit, startUnits } from "./units.js";
import type { TextIn } from "../texts.js";

declare module "../names.js" {
  interface Conditions {
    fire: Fire;
  }
  interface Traits {
    fireproof: true;
    unclothed: true;
  }
}

/** From harmless to worst. */
const FIRES = ["none", "common", "accelerated"] as const;
type Fire = (typeof FIRES)[number];

const FLAMES = "flames";
const ALIGHT = "alight";
/** A clock that only shows how long she will be alight. */
const BURNS_OUT = "burnsOut";

/** The units for which she will go on burning. */
export const alightUnits = counter("alightUnits");
/** The worst flames that she has entered, and that have yet to strike her. */
export const flamesOwed = ruleState("flamesOwed", v.picklist(FIRES), "none");

const shield = (person: Person) => sourceOf(person, "fireproof") ?? waterOver(person);
const severity = (kind: unknown) => Math.max(0, FIRES.indexOf(kind as Fire));
const fireAround = (person: Person): Fire => person.conditions.fire ?? "none";
const inFlames = (person: Person) => fireAround(person) !== "none" && !shield(person);
const isAlight = (person: Person) => alightUnits.of(person) > 0;
const canBurn = (person: Person) => !isRobot(person) && !shield(person) && airAt(pressureOf(person)) !== "ebullia";

const alightFor = (person: Person, units: number, step: Step) =>
  alightUnits.set(units ? startUnits(person, BURNS_OUT, units, step) : stopTimer(person, BURNS_OUT), units);

/** Rulings: the damage is the chance of catching fire, for 1d10 units. A common fire needs clothes. */
function burn(person: Person, flames: Fire, kind: TextIn<"event">, step: Step): Person {
  const accelerated = flames === "accelerated";
  const { total: chance, rolls } = roll(step, accelerated ? 6 : 3, 10);
  const burnt = hurt(flamesOwed.set(person, "none"), chance, { kind, rolls, routine: FLAMES }, step);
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
  const owed = flamesOwed.of(person);
  const spared = owed === "none" || step.entryForgiven || has(person, "fireproof");
  return spared ? flamesOwed.set(person, "none") : burn(person, owed, "ranThrough", step);
}

/** Flames that grow worse before they have struck are owed at their worst. */
function noticeFlames(person: Person): Person {
  const owed = flamesOwed.of(person);
  const isWorse = owed !== "none" && severity(fireAround(person)) > severity(owed);
  return isWorse ? flamesOwed.set(person, fireAround(person)) : person;
}

const douse = (person: Person, step: Step) => alightFor(announce("doused")(person, step), 0, step);

function burnOn(person: Person, step: Step): Person {
  const { total, rolls } = roll(step, 2, 10);
  const units = alightUnits.of(person) - 1;
  const burnt = hurt(person, total, { kind: "burningOn", words: { units }, rolls, routine: ALIGHT }, step);
  return units || burnt.dead ? alightFor(burnt, units, step) : douse(burnt, step);
}

export const fire: Rule = {
  states: [alightUnits, flamesOwed],
  conditions: [{ id: "fire", kind: "choice", options: FIRES, severity, shield }],
  hazards: [
    countdown(BURNS_OUT, (person) => person),
    {
      ...eachUnit(ALIGHT, isAlight, burnOn),
      notice: (person, step) => (isAlight(person) && !canBurn(person) ? douse(person, step) : person),
    },
    {
      ...eachUnit(FLAMES, inFlames, (person, step) => burn(person, fireAround(person), "burned", step)),
      begin: (person, step) => (step.entryForgiven ? person : flamesOwed.set(person, fireAround(person))),
      bearing: ["depth"],
      notice: noticeFlames,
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
