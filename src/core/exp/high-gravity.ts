import { wholeNumber, type Values } from "../fields.js";
import type { Person } from "../person.js";
import { unitNames } from "../quantity.js";
import type { Rule, Step } from "../rules.js";
import { stopTimer } from "../timers.js";
import { attributeRoll, canRoll, DIE, roll } from "./checks.js";
import { comeRound, isConscious, pinned } from "./consciousness.js";
import { burdenOf, hasBurden } from "./encumbrance.js";
import { hurt } from "./health.js";
import { gravityOf, isRobot, knows, lasting, pstrGained } from "./persona.js";
import { openly } from "./reports.js";
import { measure, MONTH, round } from "./scale.js";
import { announce, eachUnit, hasTimer } from "./units.js";

declare module "../names.js" {
  interface Conditions {
    gravity: number;
    trainingMonths: number;
    trainingCap: number;
  }
}

const STRAIN = "strain";
const SQUASH = "squash";
const TRAINING = "training";
const VACATION = "vacation";
const MONTHS_A_POINT = 12;

/** Rulings: from 8 G, an impossible CON roll each unit. */
const strains = (person: Person) => gravityOf(person) >= 8 && !isRobot(person);

/** Someone with no CON is refused from 8 to 10 G. Above that she takes the damage, and the card names the missed roll. */
const mustStrain = (person: Person) =>
  strains(person) && isConscious(person) && (knows(person, "con") || gravityOf(person) > 10);

function strain(person: Person, step: Step): Person {
  if (!canRoll(person, "con", STRAIN, step, "noCon")) return person;
  if (attributeRoll(person, "con", DIE.impossible, STRAIN, step, STRAIN)) return person;
  openly(step).report(person, { kind: "passedOut" });
  step.report(person, { kind: "pinned" });
  return pinned.set(person, true);
}

/** Ruling: above 10 G, a d6 for every G. */
function squash(person: Person, step: Step): Person {
  const gravity = gravityOf(person);
  const { total, rolls } = roll(step, round(gravity), 6);
  return hurt(person, total, { kind: "squashed", words: { gravity }, rolls, routine: SQUASH }, step);
}

/** Ruling: her own body must leave her over-encumbered, no more and no less. */
const trains = (person: Person) =>
  gravityOf(person) > 1 &&
  !isRobot(person) &&
  hasBurden(person) &&
  lasting(person, "pstr") < (person.conditions.trainingCap || Infinity) &&
  burdenOf(person, 0, lasting(person, "pstr")).band === "overEncumbered";

const isHeavy = ({ gravity }: Values) => Number(gravity) > 1;

export const highGravity: Rule = {
  conditions: [
    {
      ...measure("gravity", 1_000, { g: 1, gs: 1 }),
      severity: (gravity) => Math.abs(Number(gravity) - 1),
      copes: true,
      // Above 10 G the damage needs no CON.
      needs: (gravity, person) => (Number(gravity) >= 8 && Number(gravity) <= 10 && !isRobot(person) ? ["con"] : []),
    },
    // The text leaves a clinic's pace and a cap to the referee.
    {
      ...measure("trainingMonths", MONTHS_A_POINT, unitNames(1, "mo month months")),
      tunes: ["gravity"],
      matters: isHeavy,
      severity: Number,
    },
    { ...wholeNumber("trainingCap", 0, 100), tunes: ["gravity"], matters: isHeavy, severity: Number },
  ],
  hazards: [
    {
      ...eachUnit(STRAIN, mustStrain, strain),
      notice: (person, step) =>
        pinned.of(person) && !strains(person) ? comeRound(pinned.set(person, false), step) : person,
    },
    // Less than a unit of it is survived, so crossing it costs nothing.
    eachUnit(SQUASH, (person) => gravityOf(person) > 10, squash),
    {
      id: TRAINING,
      carriesOver: true,
      every: (person) => (trains(person) ? (person.conditions.trainingMonths || MONTHS_A_POINT) * MONTH : null),
      strike(person, step) {
        const stronger = pstrGained.set(person, pstrGained.of(person) + 1);
        step.report(person, { kind: "trained", words: { value: lasting(stronger, "pstr") } });
        return stronger;
      },
    },
    {
      // Ruling: a month away forfeits the year's training, and a shorter break only pauses it.
      id: VACATION,
      unlisted: true,
      every: (person) => (hasTimer(person, TRAINING) && !trains(person) ? MONTH : null),
      strike: (person, step) => stopTimer(announce("trainingLost")(person, step), TRAINING),
    },
  ],
  badges: [{ id: "heavy", hazard: SQUASH, shown: (person) => gravityOf(person) > 1 }],
};
