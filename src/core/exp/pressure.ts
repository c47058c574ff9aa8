import * as v from "valibot";
import type { Happening } from "../events.js";
import { wholeNumber, type Values } from "../fields.js";
import { sourceOf, type Person } from "../person.js";
import { personal, type Rule, type Step } from "../rules.js";
import { ruleState } from "../state.js";
import { canRoll, DIE, roll, save } from "./checks.js";
import { isConscious, resistBlackout } from "./consciousness.js";
import { breakRest, hurt } from "./health.js";
import { airFrom, pressureOf, sealedBy } from "./persona.js";
import { openly } from "./reports.js";
import { ATMOSPHERES, exact, measure, round } from "./scale.js";
import { eachUnit, startUnits } from "./units.js";
import type { TextIn } from "../texts.js";

declare module "../names.js" {
  interface Conditions {
    pressure: number;
    pressureLimit: number;
    pressureDice: number;
  }
}

/** From harmless to worst. */
export const AIR_BANDS = ["normal", "hypoxia", "dysbaria", "anoxia", "ebullia"] as const;
export type Air = (typeof AIR_BANDS)[number];

const isWorse = (air: Air, than: Air) => AIR_BANDS.indexOf(air) > AIR_BANDS.indexOf(than);

/** Too little to live on. */
export const isAirless = (air: Air): boolean => isWorse(air, "dysbaria");

/** The band that she was last attacked for, or came into unharmed. */
export const airFelt = ruleState("airFelt", v.picklist(AIR_BANDS), "normal");

/** The d4 of a dysbaria attack's intensity. */
const ATTACK_DICE = { normal: 0, hypoxia: 0, dysbaria: 4, anoxia: 6, ebullia: 8 } as const;

const EXERTION = "exertion";
const OVERPRESSURE = "overpressure";

/** Ruling: the chapter's bands, with their gaps and overlaps closed. */
export function airAt(atm: number): Air {
  if (atm >= 0.7) return "normal";
  if (atm > 0.4) return "hypoxia";
  if (atm >= 0.12) return "dysbaria";
  return atm > 0.05 ? "anoxia" : "ebullia";
}

/** A mask makes up for thin air, but not for a lack of pressure. */
const lowShield = (person: Person, atm = pressureOf(person)) =>
  isWorse(airAt(atm), "hypoxia") ? sealedBy(person) : airFrom(person);
const highShield = (person: Person) => sourceOf(person, "pressureGear");

/** The band that reaches her. */
export const airOf = (person: Person): Air =>
  pressureOf(person) >= 1 || lowShield(person) ? "normal" : airAt(pressureOf(person));

/** She comes into the band around her with no attack. */
export const easeIn = (person: Person): Person => airFelt.set(person, airOf(person));

/** The chapter's 225 kg more at 1.5 ATM, in proportion. Ruling: it is not load. */
export const airWate = (person: Person): number => exact(450 * Math.max(0, pressureOf(person) - 1));

/** A d4 of damage for each point of intensity, halved by a save against toxin. */
export function dysbaria(person: Person, intensityDice: number, kind: TextIn<"event">, step: Step): Person {
  if (!canRoll(person, "con", "dysbaria", step)) return person;
  const { total: intensity, rolls } = roll(step, intensityDice, 4);
  step.report(person, { kind, words: { intensity }, rolls });
  const damage = roll(step, intensity, 4);
  const saved = save(person, "con", intensity, "toxin", step);
  const happening: Happening = { kind: saved ? "dysbariaHalved" : "dysbariaFull", rolls: damage.rolls };
  return hurt(person, saved ? round(damage.total / 2) : damage.total, happening, step);
}

/** Rulings: an attack on entering a worse band, and the same again on leaving anoxia or ebullia alive. */
function feel(person: Person, step: Step): Person {
  const was = airFelt.of(person);
  const now = airOf(person);
  const isBetter = isWorse(was, now);
  if (now === was || (isBetter && isAirless(now))) return person;
  // Entering the dysbaria band has its own rolls, which stand for those of a combat that she is in.
  const felt = easeIn(now === "dysbaria" ? startUnits(person, EXERTION, 1, step) : person);
  if (step.entryForgiven) return felt;
  if (isBetter) return isAirless(was) ? dysbaria(felt, ATTACK_DICE[was], "secondDysbaria", step) : felt;
  if (now === "hypoxia") return felt;
  const attacked = dysbaria(felt, ATTACK_DICE[now], "dysbaria", step);
  return now === "dysbaria" ? resistBlackout(attacked, DIE.hard, step) : attacked;
}

const isThin = (person: Person) => airOf(person) === "hypoxia" || airOf(person) === "dysbaria";

const exert = (person: Person, step: Step) =>
  resistBlackout(breakRest(person, step), airOf(person) === "hypoxia" ? DIE.normal : DIE.hard, step);

/** Ruling: the text has no numbers, so nothing happens until the referee gives the dice. */
const crushingDice = (person: Person) =>
  pressureOf(person) > Number(person.conditions.pressureLimit ?? 1) && !highShield(person)
    ? Number(person.conditions.pressureDice ?? 0)
    : 0;

function crush(person: Person, step: Step): Person {
  const { total, rolls } = roll(step, crushingDice(person), 6);
  const words = { atm: pressureOf(person) };
  return hurt(person, total, { kind: OVERPRESSURE, words, rolls, routine: OVERPRESSURE }, step);
}

export const pressure: Rule = {
  states: [airFelt],
  conditions: [
    {
      ...measure("pressure", 10_000, ATMOSPHERES),
      // Where places overlap, air too thin to breathe outranks any that is dense.
      severity: (atm) => (airAt(Number(atm)) !== "normal" ? 2 - Number(atm) : Math.abs(Number(atm) - 1) / 10_000),
      needs: (atm, person) => (airAt(Number(atm)) !== "normal" && !lowShield(person, Number(atm)) ? ["con"] : []),
      shield: (person) => (pressureOf(person) > 1 ? highShield(person) : lowShield(person)),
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
    { ...eachUnit(OVERPRESSURE, (person) => crushingDice(person) > 0, crush), inPassing: true },
  ],
  actions: [
    {
      id: "exert",
      by: "owner",
      available: (person) => isThin(person) && isConscious(person),
      run: personal((person, step) => exert(person, openly(step))),
    },
  ],
  badges: [
    { id: "thinAir", shown: isThin },
    { id: "vacuum", shown: (person) => airOf(person) === "ebullia" },
  ],
};

const isDense = ({ pressure }: Values) => Number(pressure) > 1;

/** The referee's own numbers for dense air. */
export const densePressure: Rule = {
  tellsOf: ["pressure"],
  conditions: [
    {
      ...measure("pressureLimit", 10_000, ATMOSPHERES),
      min: 1,
      tunes: ["pressure"],
      matters: isDense,
      severity: (atm) => (atm === 1 ? 0 : 1 / Number(atm)),
    },
    { ...wholeNumber("pressureDice", 0, 100), tunes: ["pressure"], matters: isDense, severity: Number },
  ],
};
