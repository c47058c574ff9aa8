import { has, sourceOf, tally, withTally, type Person } from "../person.js";
import type { Word } from "../refusal.js";
import { personal, type Rule } from "../rules.js";
import { HOUR } from "../time.js";
import { stopTimer, timerOf } from "../timers.js";
import { shelterTrait } from "../vehicle.js";

export const VACUUM_SUIT = "vacuumSuit";
export const THERMOSTATIC = "thermostatic";
const OXYGEN = "oxygen";
const OUT_OF_AIR = "outOfAir";

const EXOS = ["Exo shell", "Reinforced exo shell", "Armored exo", "Armoured exo", "Battle exo", "Loader exo"];

/** From the Coriolis core rulebook. */
function hoursOfAir(person: Person): number {
  if (has(person, VACUUM_SUIT)) return 8;
  return has(person, "divingGear") && !person.conditions.vacuum ? 2 : 0;
}

const cabin = (person: Person) => sourceOf(person, shelterTrait("vacuum"));

const needsAir = (person: Person) =>
  !cabin(person) &&
  (person.conditions.vacuum === true || (person.conditions.underwater === true && !has(person, "waterBreathing")));

const onTank = (person: Person) => needsAir(person) && hoursOfAir(person) > 0 && !tally(person, OUT_OF_AIR);

const tankUsed = (person: Person) => tally(person, OUT_OF_AIR) > 0 || timerOf(person, OXYGEN) !== undefined;

/** What the person breathes from, where there is no air. */
export const airSupply = (person: Person): Word | undefined =>
  cabin(person) ?? (onTank(person) ? sourceOf(person, VACUUM_SUIT, "divingGear") : undefined);

export const refill = (person: Person): Person => withTally(stopTimer(person, OXYGEN), OUT_OF_AIR, 0);

/** The book gives no rule for refilling. Ruling: an hour in breathable air does it. */
export const suits: Rule = {
  hazards: [
    {
      id: OXYGEN,
      harmful: true,
      carriesOver: true,
      during: ["vacuum", "underwater"],
      ignoresHp: true,
      every: (person) => (onTank(person) ? hoursOfAir(person) * HOUR : null),
      strike(person, step) {
        step.report(person, { kind: "outOfAir" });
        return withTally(stopTimer(person, OXYGEN), OUT_OF_AIR, 1);
      },
    },
    {
      id: "refill",
      ignoresHp: true,
      every: (person) => (tankUsed(person) && !needsAir(person) ? HOUR : null),
      strike: refill,
    },
  ],
  actions: [{ id: "refill", by: "gm", available: tankUsed, run: personal(refill) }],
  traits: [
    { id: VACUUM_SUIT, names: [...EXOS, "Vacuum suit"] },
    { id: THERMOSTATIC, names: [...EXOS, "Thermostatic suit"] },
    { id: "divingGear", names: ["Diving gear"] },
  ],
  badges: [{ id: "oxygen", hazard: OXYGEN, shown: onTank }],
};
