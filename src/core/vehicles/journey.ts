// Ruling: fuel is a label unless it is counted, in hours under way.
import type { Person } from "../person.js";
import { Refusal } from "../refusal.js";
import type { Rule, Step } from "../rules.js";
import { startTimer, stopTimer, timerOf } from "../timers.js";
import { isWrecked, shelterTrait, type Shelter, type Vehicle } from "../vehicle.js";

export const FUEL = "fuel";

/** In seconds under way. Null where it is not counted. */
export function fuelLeft({ fuelSeconds, underWaySince, fuelRate }: Vehicle, at: number): number | null {
  const burnt = Math.max(0, at - (underWaySince ?? at)) * fuelRate;
  return fuelSeconds === null ? null : Math.max(0, fuelSeconds - burnt);
}

/** Why it cannot drive, if it cannot. It names a refusal. */
export function strandedBy(vehicle: Vehicle, at: number): "wrecked" | "stalled" | "outOfFuel" | undefined {
  if (isWrecked(vehicle)) return "wrecked";
  if (vehicle.stalled) return "stalled";
  return fuelLeft(vehicle, at) === 0 ? "outOfFuel" : undefined;
}

export function requireRunning(vehicle: Vehicle, at: number): void {
  const reason = strandedBy(vehicle, at);
  if (reason) throw new Refusal(reason, { vehicle: vehicle.name });
}

export const isUnderWay = (vehicle: Vehicle, at: number): boolean =>
  vehicle.underWaySince !== null && !strandedBy(vehicle, at);

export const parked = (vehicle: Vehicle, at: number): Vehicle =>
  vehicle.underWaySince === null ? vehicle : { ...vehicle, fuelSeconds: fuelLeft(vehicle, at), underWaySince: null };

export function setOut(vehicle: Vehicle, at: number): Vehicle {
  requireRunning(vehicle, at);
  return { ...vehicle, underWaySince: vehicle.underWaySince ?? at };
}

/** One that has run dry stays parked until it sets out again. */
export function refuelled(vehicle: Vehicle, fuelSeconds: number | null, at: number): Vehicle {
  const goesOn = isUnderWay(vehicle, at) && fuelSeconds !== 0;
  return { ...vehicle, fuelSeconds, underWaySince: goesOn ? at : null };
}

export function withFuelRate(vehicle: Vehicle, fuelRate: number, at: number): Vehicle {
  if (fuelRate === vehicle.fuelRate) return vehicle;
  const { underWaySince } = vehicle;
  return {
    ...vehicle,
    fuelRate,
    fuelSeconds: fuelLeft(vehicle, at),
    underWaySince: underWaySince === null ? null : Math.max(at, underWaySince),
  };
}

/** When its fuel runs out, if it is being used. */
export function dryAt(vehicle: Vehicle, at: number): number | null {
  const left = fuelLeft(vehicle, at);
  return left !== null && isUnderWay(vehicle, at) ? at + Math.ceil(left / vehicle.fuelRate) : null;
}

/** A wreck keeps nothing out, and one that cannot run has no heating. */
export function sheltersNow(vehicle: Vehicle, at: number): readonly Shelter[] {
  const reason = strandedBy(vehicle, at);
  if (reason === "wrecked") return [];
  return reason ? vehicle.shelters.filter((each) => each !== "cold") : vehicle.shelters;
}

/** Everyone aboard has a clock for the fuel, so that the timeline and the forecast meet its end like any other. */
export function withFuelClock(person: Person, vehicle: Vehicle | undefined, at: number): Person {
  const dueAt = vehicle && !person.dead && !person.sidelined ? dryAt(vehicle, at) : null;
  if (vehicle && dueAt !== null && timerOf(person, FUEL, vehicle.name)?.dueAt === dueAt) return person;
  const old = person.timers.find(({ hazard }) => hazard === FUEL);
  const without = old ? stopTimer(person, FUEL, old.subject) : person;
  return vehicle && dueAt !== null ? startTimer(without, FUEL, at, dueAt - at, vehicle.name) : without;
}

function runDry(person: Person, step: Step, vehicle: string): Person {
  step.report(person, { kind: "fuelOut", words: { vehicle }, stops: true, concerns: [person.uuid] });
  const heating = shelterTrait("cold");
  return { ...person, granted: person.granted.filter(({ trait, source }) => trait !== heating || source !== vehicle) };
}

export const fuel: Rule = {
  hazards: [{ id: FUEL, harmful: true, evident: true, bearing: ["fuelUse"], strike: runDry }],
};

/** Stands for the start of a journey that is held. The vehicle is still under way, and uses no fuel. */
const NOT_YET = Number.MAX_SAFE_INTEGER;

/** The vehicle with its journey held, or going on from now. */
export function withJourneyHeld(vehicle: Vehicle, isHeld: boolean, at: number): Vehicle {
  if (vehicle.underWaySince === null || isHeld === (vehicle.underWaySince === NOT_YET)) return vehicle;
  return { ...vehicle, fuelSeconds: fuelLeft(vehicle, at), underWaySince: isHeld ? NOT_YET : at };
}
