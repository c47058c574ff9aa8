import { has, sourceOf, type Person } from "../person.js";
import type { Word } from "../refusal.js";
import { personal, type Rule, type Step } from "../rules.js";
import { marker } from "../state.js";
import { HOUR } from "../time.js";
import { startTimer, stopTimer, timerOf } from "../timers.js";
import { shelterTrait } from "../vehicle.js";

declare module "../names.js" {
  interface Traits {
    vacuumSuit: true;
    thermostatic: true;
    divingGear: true;
  }
}

export const VACUUM_SUIT = "vacuumSuit";
export const THERMOSTATIC = "thermostatic";
const OXYGEN = "oxygen";

export const outOfAir = marker("outOfAir");

const EXOS = [
  "Exo shell",
  "Reinforced exo shell",
  "Armored exo",
  "Armoured exo",
  "Battle exo",
  "Loader exo",
  "Exo loader",
];

/** From the Coriolis core rulebook. */
function hoursOfAir(person: Person): number {
  if (has(person, VACUUM_SUIT)) return 8;
  return has(person, "divingGear") && !person.conditions.vacuum ? 2 : 0;
}

/** The sealed vehicle that they are in. */
export const cabin = (person: Person): Word | undefined => sourceOf(person, shelterTrait("vacuum"));

const needsAir = (person: Person) =>
  !cabin(person) &&
  (person.conditions.vacuum === true || (person.conditions.underwater === true && !has(person, "waterBreathing")));

const onTank = (person: Person) => needsAir(person) && hoursOfAir(person) > 0 && !outOfAir.of(person);

const tankUsed = (person: Person) => outOfAir.of(person) || timerOf(person, OXYGEN) !== undefined;

/** What the person breathes from, where there is no air. */
export const airSupply = (person: Person): Word | undefined =>
  cabin(person) ?? (onTank(person) ? sourceOf(person, VACUUM_SUIT, "divingGear") : undefined);

export const refill = (person: Person): Person => outOfAir.set(stopTimer(person, OXYGEN), false);

/** Ruling: the last breath lasts a turn. The clock of vacuum is started here, so that no test is made on entering it. */
function runOut(person: Person, step: Step): Person {
  step.report(person, { kind: "outOfAir", stops: true, concerns: [person.uuid] });
  const empty = outOfAir.set(stopTimer(person, OXYGEN), true);
  return person.conditions.vacuum ? startTimer(empty, "vacuum", step.at, step.options.turnSeconds) : empty;
}

/** The book gives no rule for refilling. Ruling: an hour in breathable air does it. */
export const suits: Rule = {
  hazards: [
    {
      id: OXYGEN,
      harmful: true,
      carriesOver: true,
      every: (person) => (onTank(person) ? hoursOfAir(person) * HOUR : null),
      strike: runOut,
    },
    {
      id: "refill",
      every: (person) => (tankUsed(person) && !needsAir(person) ? HOUR : null),
      strike: refill,
    },
  ],
  actions: [{ id: "refill", by: "gm", available: tankUsed, run: personal(refill) }],
  states: [outOfAir],
  traits: [
    { id: VACUUM_SUIT, names: [...EXOS, "Vacuum suit"] },
    { id: THERMOSTATIC, names: [...EXOS, "Thermostatic suit"] },
    { id: "divingGear", names: ["Diving gear"] },
  ],
  badges: [{ id: "oxygen", hazard: OXYGEN, shown: onTank }],
};
