import type { Person } from "../person.js";
import type { Rule, Step } from "../rules.js";
import { marker } from "../state.js";
import { stopTimer } from "../timers.js";
import { attributeRoll, canRoll, roll, rollUnder } from "./checks.js";
import { attribute, isAnthro, knows } from "./persona.js";
import { openly } from "./reports.js";
import { lookUp } from "./scale.js";
import { countdown, hasTimer, startUnits } from "./units.js";

const SHOCK = "shock";
const BLACKOUT = "blackout";
/** The countdown to death of someone who has passed out for want of air. */
export const SUFFOCATION = "suffocation";
/** She has failed against gravity, and stays unconscious for as long as it lasts. */
export const pinned = marker("pinned");

export const isConscious = (person: Person): boolean =>
  !person.dead &&
  person.hp > 0 &&
  !pinned.of(person) &&
  !person.timers.some(({ hazard }) => hazard === SHOCK || hazard === BLACKOUT || hazard === SUFFOCATION);

/** Low gravity sickness, and its short form that comes of a spin. */
export const NAUSEA = "nausea";
export const SPIN = "spin";

/** Awake, and not incapacitated by sickness. */
export const isAble = (person: Person): boolean =>
  isConscious(person) && !hasTimer(person, NAUSEA) && !hasTimer(person, SPIN);

export function comeRound(person: Person, step: Step): Person {
  if (isConscious(person)) openly(step).report(person, { kind: "cameRound" });
  return person;
}

// prettier-ignore
const RECOVERY_UNITS = [[1, 20], [2, 18], [3, 16], [5, 14], [7, 12], [9, 10], [12, 9], [15, 8], [17, 7], [19, 6], [21, 5], [22, 4], [23, 3], [24, 2], [25, 1]] as const;

const stayInShock = (person: Person, step: Step) =>
  startUnits(person, SHOCK, lookUp(RECOVERY_UNITS, attribute(person, "con")), step);

/** EXP core rules: an anthro who loses more than half of her hit points at once may pass out. Call it after the loss. */
export function systemShock(person: Person, damage: number, step: Step): Person {
  if (damage <= person.hp || !isAnthro(person) || !isConscious(person)) return person;
  if (!canRoll(person, "con", SHOCK, step)) return person;
  if (rollUnder(person, SHOCK, 100, 3 * person.hp + attribute(person, "con"), openly(step))) return person;
  openly(step).report(person, { kind: "passedOut" });
  return stayInShock(person, step);
}

function tryToWake(person: Person, step: Step): Person {
  const target = 5 * person.hp + attribute(person, "con");
  const { total, rolls } = roll(step, 1, 100);
  const woke = total <= target;
  const kind = woke ? "shockOver" : "stillInShock";
  openly(step).report(person, { kind, words: { target }, rolls, routine: woke ? undefined : SHOCK });
  return woke ? person : stayInShock(person, step);
}

/** Hypoxia: a failed CON roll is a blackout of 1d20 units. */
export function resistBlackout(person: Person, sides: number, step: Step): Person {
  if (!isConscious(person) || !canRoll(person, "con", "hypoxia", step)) return person;
  if (attributeRoll(person, "con", sides, "hypoxia", step)) return person;
  const { total: units, rolls } = roll(step, 1, 20);
  openly(step).report(person, { kind: "blackedOut", words: { units }, rolls });
  return startUnits(person, BLACKOUT, units, step);
}

export const consciousness: Rule = {
  states: [pinned],
  hazards: [
    {
      ...countdown(SHOCK, tryToWake),
      evident: true,
      // At 0 hit points or less she stays unconscious, so there is no roll to wake.
      notice: (person) =>
        hasTimer(person, SHOCK) && (person.hp <= 0 || !knows(person, "con")) ? stopTimer(person, SHOCK) : person,
    },
    { ...countdown(BLACKOUT, comeRound), evident: true },
  ],
  badges: [{ id: "unconscious", hazard: BLACKOUT, evident: true, shown: (person) => !isConscious(person) }],
};
