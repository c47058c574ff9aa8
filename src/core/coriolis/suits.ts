import * as v from "valibot";
import { has, sourceOf, type Person } from "../person.js";
import { Refusal, type Word } from "../refusal.js";
import { personal, type Action, type Rule, type Step } from "../rules.js";
import { ruleState } from "../state.js";
import { DAY, HOUR } from "../time.js";
import { startTimer, stopTimer } from "../timers.js";
import { shelterTrait } from "../vehicle.js";
import { tentOf } from "./camp.js";
import { GEAR_NAMES } from "./gear-names.js";
import { hasNote } from "./stacks.js";
import {
  airIn,
  capacityOf,
  clockOn,
  openTank,
  ownTanks,
  OXYGEN,
  storedAir,
  tanksOf,
  VACUUM_SUIT,
  withAir,
  type Tank,
} from "./tanks.js";

declare module "../names.js" {
  interface Traits {
    thermostatic: true;
  }
}

export const THERMOSTATIC = "thermostatic";

/** Format 1 kept the air on the person: a clock, or word that it had run out. It goes to their suit when they are next seen. */
export const oldAir = ruleState("oldAir", v.picklist(["none", "running", "empty"]), "none");

/** By tank, the air that it had before format 2 refilled it in a place where its wearer never was. */
export const airOwed = ruleState<Record<string, number>>("airOwed", v.record(v.string(), v.number()), {});

/** The sealed vehicle or tent that they are in. */
export const cabin = (person: Person): Word | undefined => sourceOf(person, shelterTrait("vacuum")) ?? tentOf(person);

const needsAir = (person: Person) =>
  (person.conditions.vacuum === true || (person.conditions.underwater === true && !has(person, "waterBreathing"))) &&
  !cabin(person);

/** The tank that they breathe from. They stay on one until it is empty or taken off. */
function drawnFrom(person: Person): Tank | undefined {
  if (!needsAir(person) || oldAir.of(person) === "empty") return undefined;
  const usable = tanksOf(person).filter(
    (tank) => tank.worn && storedAir(tank) > 0 && (tank.kind === VACUUM_SUIT || !person.conditions.vacuum),
  );
  return usable.find(({ id }) => id === openTank.of(person)) ?? usable[0];
}

/** What the person breathes from, where there is no air. */
export const airSupply = (person: Person): Word | undefined => cabin(person) ?? drawnFrom(person)?.name;

/** The one that is meant where none is named. */
const mainTank = (person: Person): Tank | undefined =>
  drawnFrom(person) ?? tanksOf(person).find(({ worn }) => worn) ?? tanksOf(person)[0];

function claimOldAir(before: Person): Person {
  const air = oldAir.of(before);
  if (air === "none") return before;
  const tank = mainTank(before);
  const person = oldAir.set(before, "none");
  if (!tank) return stopTimer(person, OXYGEN);
  const claimed = openTank.set(person, tank.id);
  return air === "empty" ? withAir(claimed, tank, 0) : claimed;
}

function claimAirOwed(person: Person): Person {
  if (!(airOwed.id in person.state)) return person;
  const restored = (each: Person, tank: Tank) => {
    const air = airOwed.of(person)[tank.id];
    return air === undefined ? each : withAir(each, tank, air);
  };
  return tanksOf(person).reduce(restored, airOwed.set(person, {}));
}

/** Each tank that is no longer breathed from keeps what it has left. */
function shutIdleTanks(before: Person, step: Step): Person {
  let person = claimAirOwed(claimOldAir(before));
  if (!openTank.of(person) && !person.gear.some((item) => hasNote(item, "emptyAt"))) return person;
  const drawn = drawnFrom(person);
  for (const tank of tanksOf(person)) {
    const isIdle = clockOn(person, tank) ? tank.id !== drawn?.id : "emptyAt" in tank.notes;
    if (isIdle) person = withAir(person, tank, airIn(person, tank, step.at));
  }
  // The tank is gone, and its air with it.
  const open = openTank.of(person);
  return open && open !== drawn?.id ? openTank.set(stopTimer(person, OXYGEN), "") : person;
}

/** Ruling: the last breath lasts a turn. The clock of vacuum is started here, so that no test is made on entering it. */
function lastBreath(person: Person, step: Step): Person {
  if (drawnFrom(person)) return person;
  step.report(person, { kind: "outOfAir", stops: true, concerns: [person.uuid] });
  return person.conditions.vacuum ? startTimer(person, "vacuum", step.at, step.options.turnSeconds) : person;
}

function runOut(before: Person, step: Step): Person {
  const person = claimOldAir(before);
  const tank = tanksOf(person).find(({ id }) => id === openTank.of(person));
  return tank ? lastBreath(withAir(person, tank, 0), step) : person;
}

/** The GM's word on a tank. */
function fill(person: Person, tank: Tank, air: number, { holed }: { holed: boolean }, step: Step): Person {
  const filled = withAir(person, tank, air, { holed });
  return air === 0 && clockOn(person, tank) ? lastBreath(filled, step) : filled;
}

const isUsed = (person: Person, tank: Tank) =>
  storedAir(tank) < capacityOf(tank) || tank.notes.holed === true || clockOn(person, tank) !== undefined;

const refillsByItself = (tank: Tank) => storedAir(tank) < capacityOf(tank) && !tank.notes.holed;

const refilled = (person: Person, tank: Tank) => withAir(person, tank, capacityOf(tank));

const hasNotes = (person: Person) => ownTanks.id in person.state || person.gear.some((item) => hasNote(item, "air"));

const refill: Action = {
  id: "refill",
  by: "gm",
  available: (person) => tanksOf(person).some((tank) => isUsed(person, tank)),
  run: personal((person, step) =>
    tanksOf(person)
      .filter((tank) => isUsed(person, tank))
      .reduce((each, tank) => fill(each, tank, capacityOf(tank), { holed: false }, step), person),
  ),
};

export const setAir: Action = {
  id: "setAir",
  by: "gm",
  unlisted: true,
  fields: [
    { id: "air", kind: "span", min: 0, max: 30 * DAY },
    { id: "holed", kind: "flag", initial: true },
  ],
  available: (person) => tanksOf(person).length > 0,
  run: personal((person, step, { air, holed, subject }) => {
    const tank = subject ? tanksOf(person).find(({ id }) => id === subject) : mainTank(person);
    if (!tank) throw new Refusal("noSuchTank", { name: person.name });
    return fill(person, tank, Math.ceil(Number(air)), { holed: holed === true }, step);
  }),
};

/** The book gives no rule for refilling. Ruling: an hour in breathable air does it, unless the suit is holed. */
export const suits: Rule = {
  hazards: [
    {
      id: OXYGEN,
      harmful: true,

      notice: shutIdleTanks,
      every(person) {
        const tank = drawnFrom(person);
        // A clock keeps its length. The air noted on the item falls while the clock is held, and must not change its pace.
        return tank ? (clockOn(person, tank)?.lengthSeconds ?? storedAir(tank)) : null;
      },
      fullSeconds(person) {
        const tank = drawnFrom(person);
        return tank && capacityOf(tank);
      },
      begin: (person) => openTank.set(person, drawnFrom(person)?.id ?? ""),
      strike: runOut,
    },
    {
      id: "refill",
      every: (person) => (hasNotes(person) && !needsAir(person) && tanksOf(person).some(refillsByItself) ? HOUR : null),
      strike: (person) => tanksOf(person).filter(refillsByItself).reduce(refilled, person),
    },
  ],
  actions: [refill, setAir],
  states: [oldAir, airOwed, ownTanks, openTank],
  traits: [
    { id: VACUUM_SUIT, names: [...GEAR_NAMES.exos, ...GEAR_NAMES.vacuumSuit] },
    { id: THERMOSTATIC, names: [...GEAR_NAMES.exos, ...GEAR_NAMES.thermostatic] },
    { id: "divingGear", names: GEAR_NAMES.divingGear },
  ],
  badges: [{ id: "oxygen", hazard: OXYGEN, shown: (person) => drawnFrom(person) !== undefined }],
};
