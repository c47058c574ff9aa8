// What keeps a persona who is awake from moving or attacking.
import type { Person } from "../person.js";
import { personal, type Rule, type Step } from "../rules.js";
import { marker } from "../state.js";
import { isAble, isConscious } from "./consciousness.js";
import { isDrifting, isWeightless } from "./drift.js";
import { BANDS, burdenOf, hasBurden } from "./encumbrance.js";
import { openly } from "./reports.js";
import { announce, countdown, hasTimer, startUnits } from "./units.js";

const SURPRISED = "surprised";

/** She has pulled herself along, and has no foothold. */
export const onHandholds = marker("onHandholds");

export const isSurprised = (person: Person): boolean => hasTimer(person, SURPRISED);

/** EXP core rules: the over-encumbered react a unit late, and those who can only lift not at all. */
function ambush(person: Person, step: Step): Person {
  const { band } = burdenOf(person);
  const isLate = BANDS[band].pace < 1;
  openly(step).report(person, { kind: band === "liftOnly" ? "cannotReact" : isLate ? "reactsLate" : "reacts" });
  // It runs out as the turn after her next begins.
  return isLate ? startUnits(person, SURPRISED, 2, step) : person;
}

export const readiness: Rule = {
  states: [onHandholds],
  hazards: [
    {
      ...countdown(SURPRISED, (person) => person),
      evident: true,
      notice: (person) => (isWeightless(person) && !isDrifting(person) ? person : onHandholds.set(person, false)),
    },
  ],
  actions: [
    { id: "ambush", by: "gm", available: (person) => isConscious(person) && hasBurden(person), run: personal(ambush) },
    {
      id: "gainFoothold",
      evident: true,
      by: "owner",
      urgent: true,
      available: (person) => onHandholds.of(person) && isAble(person),
      run: personal((person, step) => onHandholds.set(announce("foothold")(person, openly(step)), false)),
    },
  ],
};
