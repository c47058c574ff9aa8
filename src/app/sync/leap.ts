import { phaseAt } from "../../core/calendar.js";
import { retime } from "../../core/retime.js";
import { shifted, shiftsFor } from "../../core/shifts.js";
import { postpone } from "../../core/timers.js";
import { findPerson } from "../../core/world.js";
import type { Draft } from "../ledger/draft.js";
import { placed } from "../read/exposure.js";
import { actorAt, setupOf, type Snapshot } from "../read/snapshot.js";
import { placesAround, shiftsAhead, weatherOf } from "../read/weather.js";
import { same } from "../same.js";
import { lagOf, setClock, type Leap } from "../storage/clock.js";
import { circumstancesOf, under } from "./circumstances.js";
import { isHarmRunning } from "./clock.js";
import { journeysIn, withFuel, withJourneys } from "./journeys.js";
import { milder } from "./milder.js";
import { closeRolls, playStretch } from "./span.js";
import { noteEvents } from "./weather.js";

/** The snapshot with someone put back in the places that were `around` them: a scene or the like, and its regions. */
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
  return {
    ...snapshot,
    actors: new Map(snapshot.actors).set(uuid, { ...actor, tokens: [{ ...standIn, scene, behaviours }] }),
    setups: new Map(snapshot.setups).set(uuid, { ...setupOf(snapshot, uuid), chosenPlace: scene }),
    world: { ...snapshot.world, vehicles },
  };
}

/** The nights and events of the leap, in the places where it found each person. */
function shiftsIn(snapshot: Snapshot, { people, seconds, worldTime }: Leap) {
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
  return { ...leap, underWay, people };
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

/**
 * Plays a span that was set aside, for those whose clocks were running then and in the circumstances that they had.
 * Hazard time moves on by it, so that the timed events within it are spent.
 */
export function applyLeap(draft: Draft, leap: Leap): void {
  closeRolls(draft);
  const { snapshot } = draft;
  const { rules, world, clock, worldTime } = snapshot;
  const worldThen = withJourneys(world, leap.underWay);
  const asThen = world.people.flatMap((person) => {
    const then = leap.people.find(({ uuid }) => uuid === person.uuid);
    if (!then || person.pausedAt !== null) return [];
    const vehicle = worldThen.vehicles.find(({ uuid }) => uuid === then.vehicle);
    return retime(withFuel(rules, under(rules, person, then), vehicle, world.at), draft.forgivingStep());
  });
  draft.world = { ...worldThen, people: asThen };
  for (const { after, people } of shiftsIn(snapshot, leap)) {
    playStretch(draft, world.at + after);
    draft.world = shifted(draft.world, people, draft.step());
  }
  playStretch(draft, world.at + leap.seconds);
  noteEvents(draft, weatherOf(snapshot), world.at);

  const played = new Map(draft.world.people.map((person) => [person.uuid, person]));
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
