import { wholeNumber, type Values } from "../fields.js";
import { sourceOf, tally, withTally, type Person } from "../person.js";
import { personal, type Rule, type Step } from "../rules.js";
import { canRoll, DIE, roll, save } from "./checks.js";
import { isConscious, resistBlackout } from "./consciousness.js";
import { breakRest, hurt } from "./health.js";
import { airFrom, pressureOf, sealedBy } from "./persona.js";
import { ATMOSPHERES, exact, measure, round } from "./scale.js";
import { eachUnit, startUnits } from "./units.js";

/** From harmless to worst. */
export const AIR = { normal: 0, hypoxia: 1, dysbaria: 2, anoxia: 3, ebullia: 4 } as const;

const FELT = "airFelt";
const EXERTION = "exertion";
const OVERPRESSURE = "overpressure";

/** By the rulings in docs/exp.md. */
export function airAt(atm: number): number {
  if (atm >= 0.7) return AIR.normal;
  if (atm > 0.4) return AIR.hypoxia;
  if (atm >= 0.12) return AIR.dysbaria;
  return atm > 0.05 ? AIR.anoxia : AIR.ebullia;
}

/** A mask makes up for thin air, but not for a lack of pressure. */
const lowShield = (person: Person, atm = pressureOf(person)) => (airAt(atm) > AIR.hypoxia ? sealedBy : airFrom)(person);
const highShield = (person: Person) => sourceOf(person, "pressureGear");

/** The band that reaches her. */
export const airOf = (person: Person): number =>
  pressureOf(person) >= 1 || lowShield(person) ? AIR.normal : airAt(pressureOf(person));

/** She comes into the band around her with no attack. */
export const easeIn = (person: Person): Person => withTally(person, FELT, airOf(person));

/** The chapter's 225 kg more at 1.5 ATM, in proportion. Ruling: it is not load. */
export const airWate = (person: Person): number => exact(450 * Math.max(0, pressureOf(person) - 1));

/** A d4 of damage for each point of intensity, halved by a save against toxin. */
export function dysbaria(person: Person, intensityDice: number, kind: string, step: Step): Person {
  if (!canRoll(person, "con", "dysbaria", step)) return person;
  const { total: intensity, rolls } = roll(step, intensityDice, 4);
  step.report(person, { kind, words: { intensity }, rolls });
  const damage = roll(step, intensity, 4);
  const saved = save(person, "con", intensity, "toxin", step);
  const happening = { kind: saved ? "dysbariaHalved" : "dysbariaFull", rolls: damage.rolls };
  return hurt(person, saved ? round(damage.total / 2) : damage.total, happening, step);
}

/** 4d4 in the dysbaria band, 6d4 in anoxia and 8d4 in ebullia. */
const attackOf = (person: Person, air: number, kind: string, step: Step) => dysbaria(person, 2 * air, kind, step);

/** Rulings: an attack on entering a worse band, and the same again on leaving anoxia or ebullia alive. */
function feel(person: Person, step: Step): Person {
  const [was, now] = [tally(person, FELT), airOf(person)];
  if (now === was || (now < was && now >= AIR.anoxia)) return person;
  // Entering the dysbaria band has its own rolls, which stand for those of a combat that she is in.
  const felt = easeIn(now === AIR.dysbaria ? startUnits(person, EXERTION, 1, step) : person);
  if (step.entryForgiven) return felt;
  if (now < was) return was >= AIR.anoxia ? attackOf(felt, was, "secondDysbaria", step) : felt;
  if (now < AIR.dysbaria) return felt;
  const attacked = attackOf(felt, now, "dysbaria", step);
  return now === AIR.dysbaria ? resistBlackout(attacked, DIE.hard, step) : attacked;
}

const isThin = (person: Person) => airOf(person) === AIR.hypoxia || airOf(person) === AIR.dysbaria;

const exert = (person: Person, step: Step) =>
  resistBlackout(breakRest(person, step), airOf(person) === AIR.hypoxia ? DIE.normal : DIE.hard, step);

/** Ruling: the text has no numbers, so nothing happens until the referee gives the dice. */
const crushingDice = (person: Person) =>
  pressureOf(person) > Number(person.conditions.pressureLimit ?? 1) && !highShield(person)
    ? Number(person.conditions.pressureDice ?? 0)
    : 0;

export const pressure: Rule = {
  conditions: [
    {
      ...measure("pressure", 10_000, ATMOSPHERES),
      // Where places overlap, air too thin to breathe outranks any that is dense.
      severity: (atm) => (airAt(Number(atm)) ? 2 - Number(atm) : Math.abs(Number(atm) - 1) / 10_000),
      needs: (atm, person) => (airAt(Number(atm)) && !lowShield(person, Number(atm)) ? ["con"] : []),
      shield: (person) => (pressureOf(person) > 1 ? highShield : lowShield)(person),
    },
  ],
  hazards: [
    {
      // Getting into combat is one exertion. The timer only remembers that it has been rolled for.
      ...eachUnit(
        EXERTION,
        (person) => person.inCombat && isThin(person),
        (person) => person,
      ),
      harmful: false,
      unlisted: true,
      notice: feel,
      begin: (person, step) => (step.entryForgiven ? person : exert(person, step)),
    },
    eachUnit(
      OVERPRESSURE,
      (person) => crushingDice(person) > 0,
      (person, step) => {
        const { total, rolls } = roll(step, crushingDice(person), 6);
        const words = { atm: pressureOf(person) };
        return hurt(person, total, { kind: OVERPRESSURE, words, rolls, routine: OVERPRESSURE }, step);
      },
    ),
  ],
  actions: [
    {
      id: "exert",
      by: "owner",
      available: (person) => isThin(person) && isConscious(person),
      run: personal(exert),
    },
  ],
  badges: [
    { id: "thinAir", shown: isThin },
    { id: "vacuum", shown: (person) => airOf(person) === AIR.ebullia },
  ],
};

const isDense = ({ pressure }: Values) => Number(pressure) > 1;

/** The referee's own numbers for dense air. */
export const densePressure: Rule = {
  conditions: [
    {
      ...measure("pressureLimit", 10_000, ATMOSPHERES),
      min: 1,
      matters: isDense,
      severity: (atm) => (atm === 1 ? 0 : 1 / Number(atm)),
    },
    { ...wholeNumber("pressureDice", 0, 100), matters: isDense, severity: Number },
  ],
};
