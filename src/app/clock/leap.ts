import { phaseAt } from "../../core/calendar.js";
import type { Person } from "../../core/person.js";
import { retime } from "../../core/retime.js";
import { shifted, shiftsFor } from "../../core/shifts.js";
import { postpone, putTimer, timerOf } from "../../core/timers.js";
import { findPerson } from "../../core/world.js";
import type { Draft } from "../world/draft.js";
import { placed } from "../exposure/exposure.js";
import { actorAt, setupOf, type Snapshot } from "../world/snapshot.js";
import { placesAround, shiftsAhead, weatherOf } from "../schedules/ahead.js";
import { same } from "../same.js";
import { lagOf, setClock, type Leap } from "../storage/clock.js";
import { circumstancesOf, countdownsOf, under, vesselsAround } from "./circumstances.js";
import { isHarmRunning } from "./steps.js";
import { journeysIn, withFuel, withJourneys } from "../exposure/journeys.js";
import { replacedReserves, reservesOf, withReserves, type Reserve } from "./leap-air.js";
import { milder } from "../presence/milder.js";
import { closeRolls, playStretch } from "./pass.js";
import { noteEvents } from "../schedules/play.js";

/** The snapshot with someone, or a vessel, put back in the places that were `around` them: a scene or the like, and its regions. */
function putBack(snapshot: Snapshot, uuid: string, around: readonly string[]): Snapshot {
  const actor = actorAt(snapshot, uuid);
  if (same(around, placesAround(snapshot, actor))) return snapshot;
  const [scene = "", ...others] = around;
  const behaviours = others.filter((each) => snapshot.places.get(each)?.scene === scene);
  const position = { x: 0, y: 0, elevation: 0 };
  const standIn = { uuid, name: "", actor: uuid, pattern: null, hidden: false, position, elevationMetres: 0 };
  const vehicles = snapshot.world.vehicles.map((vehicle) => ({
    ...vehicle,
    occupants: vehicle.occupants.filter((each) => each !== uuid),
  }));
  const vessel = snapshot.vessels.get(uuid);
  return {
    ...snapshot,
    vessels: vessel ? new Map(snapshot.vessels).set(uuid, { ...vessel, chosenPlace: scene }) : snapshot.vessels,
    actors: new Map(snapshot.actors).set(uuid, { ...actor, tokens: [{ ...standIn, scene, behaviours }] }),
    setups: new Map(snapshot.setups).set(uuid, { ...setupOf(snapshot, uuid), chosenPlace: scene }),
    world: { ...snapshot.world, vehicles },
  };
}

/** The snapshot with each vessel where the leap found it, and as open as it then was. */
function withVesselsOf(snapshot: Snapshot, { vessels = [] }: Leap): Snapshot {
  return vessels.reduce((each, { uuid, around, ...hull }) => {
    const vessel = each.vessels.get(uuid);
    if (!vessel) return each;
    return putBack({ ...each, vessels: new Map(each.vessels).set(uuid, { ...vessel, ...hull }) }, uuid, around);
  }, snapshot);
}

/** The nights and events of the leap, in the places where it found each person. */
function shiftsIn(now: Snapshot, leap: Leap) {
  const { people, seconds, worldTime } = leap;
  const snapshot = withVesselsOf(now, leap);
  const reached = people.filter(({ uuid, around }) => around && findPerson(snapshot.world, uuid));
  const asThen = reached.reduce((each, { uuid, around = [] }) => putBack(each, uuid, around), snapshot);
  const uuids = reached.map(({ uuid }) => uuid);
  return uuids.length ? shiftsFor(shiftsAhead(asThen, seconds, worldTime), uuids) : [];
}

/** The leap without the conditions that an Undo has since taken back. */
function withoutUndone(snapshot: Snapshot, { undermined: _, ...leap }: Leap): Leap {
  const atItsStart = { ...snapshot, phase: phaseAt(snapshot.calendar, leap.worldTime) };
  const people = leap.people.flatMap((then) => {
    const person = findPerson(snapshot.world, then.uuid);
    if (person?.pausedAt !== null) return [];
    const now = placed(atItsStart, person);
    const supply = Object.entries(then.supply).filter(([id, stock]) => now.supply[id] === stock);
    return {
      ...then,
      conditions: milder(snapshot.rules, then.conditions, now.conditions),
      granted: [...then.granted, ...now.granted.filter((each) => !then.granted.some((old) => same(old, each)))],
      switches: [...new Set([...then.switches, ...now.switches])],
      shelters: { ...circumstancesOf(snapshot.rules, now).shelters, ...then.shelters },
      supply: Object.fromEntries(supply),
    };
  });
  const underWay = journeysIn(snapshot.world).filter((uuid) => leap.underWay.includes(uuid));
  // Undo does not give back hull points that were lost after the leap.
  const wasHoled = (uuid: string) => leap.vessels?.some((then) => then.uuid === uuid && then.holed) === true;
  const vessels = vesselsAround(snapshot, people).map((now) => ({ ...now, holed: now.holed && wasHoled(now.uuid) }));
  return { ...leap, underWay, vessels, people };
}

/** After an Undo, the leaps that came after what was undone lose the harm that it had brought. With none left, nothing is asked. */
export function reviseLeaps(draft: Draft): void {
  const { snapshot } = draft;
  const leaps = snapshot.clock.leaps.flatMap((leap) => {
    if (!leap.undermined) return leap;
    return isHarmRunning(draft) ? withoutUndone(snapshot, leap) : [];
  });
  draft.change({ clock: { ...snapshot.clock, leaps } });
}

/** A countdown that began after the leap, such as the death clock of a later wound, loses no time in it. */
function withLaterPutOff(person: Person, atAnswer: Snapshot, leap: Leap): Person {
  const then = leap.people.find(({ uuid }) => uuid === person.uuid)?.countdowns;
  const now = findPerson(atAnswer.world, person.uuid);
  if (!then || !now) return person;
  const later = countdownsOf(atAnswer.rules, now).filter((each) => !then.some((old) => same(old, each)));
  for (const { hazard, subject } of later) {
    const timer = timerOf(person, hazard, subject);
    if (timer && timer.dueAt !== null) person = putTimer(person, { ...timer, dueAt: timer.dueAt + leap.seconds });
  }
  return person;
}

/**
 * Plays a span that was set aside, for those whose clocks were running then and in the circumstances that they had.
 * Hazard time moves on by it, so that the timed events within it are spent.
 */
function applyLeap(draft: Draft, leap: Leap, atAnswer: Snapshot): void {
  closeRolls(draft);
  const { snapshot } = draft;
  const { rules, world, clock, worldTime } = snapshot;
  const worldThen = withJourneys(world, leap.underWay);
  const earlier = atAnswer.clock.leaps.slice(0, atAnswer.clock.leaps.indexOf(leap));
  /** By person, the reserves of today that the leap must leave alone. */
  const untouched = new Map<string, Reserve[]>();
  const asThen = world.people.flatMap((person) => {
    const then = leap.people.find(({ uuid }) => uuid === person.uuid);
    if (!then || person.pausedAt !== null) return [];
    const vehicle = worldThen.vehicles.find(({ uuid }) => uuid === then.vehicle);
    const back = under(rules, withLaterPutOff(person, atAnswer, leap), then);
    const timed = retime(withFuel(rules, back, vehicle, world.at), draft.forgivingStep());
    const present = reservesOf(rules, timed, world.at);
    const replaced = replacedReserves(person.uuid, present, leap, earlier);
    if (replaced.length) untouched.set(person.uuid, present);
    return withReserves(timed, replaced, world.at);
  });
  draft.world = { ...worldThen, people: asThen };
  for (const { after, people } of shiftsIn(snapshot, leap)) {
    playStretch(draft, world.at + after);
    draft.world = shifted(draft.world, people, draft.step());
  }
  playStretch(draft, world.at + leap.seconds);
  noteEvents(draft, weatherOf(snapshot), world.at);

  const played = new Map(
    draft.world.people.map((person) => [
      person.uuid,
      withReserves(person, untouched.get(person.uuid) ?? [], draft.world.at),
    ]),
  );
  const asNow = world.people.map((person) => {
    const after = played.get(person.uuid);
    if (after) return retime(under(rules, after, circumstancesOf(rules, person)), draft.forgivingStep());
    return person.pausedAt === null && person.timers.length ? postpone(person, leap.seconds) : person;
  });
  draft.change({
    world: { ...withJourneys(draft.world, journeysIn(world)), people: asNow },
    clock: setClock(clock, worldTime, draft.world.at, lagOf(clock, worldTime)),
  });
}

/** Plays all that wait, oldest first. A countdown that one of them starts runs on through the next. */
export function applyLeaps(draft: Draft): void {
  closeRolls(draft);
  const atAnswer = draft.snapshot;
  for (const leap of atAnswer.clock.leaps) applyLeap(draft, leap, atAnswer);
}
