// What the schedules of the places in play have in store.
import { nextDawnOrDusk, phaseAt } from "../../core/calendar.js";
import { seededDice, sum } from "../../core/dice.js";
import type { Values } from "../../core/fields.js";
import { LIMITS } from "../../core/limits.js";
import type { Person } from "../../core/person.js";
import { Refusal } from "../../core/refusal.js";
import { followsSun, isScheduled, turningsAfter, type Turning } from "../../core/schedule.js";
import type { Shift } from "../../core/shifts.js";
import { placed } from "../exposure/exposure.js";
import { statesHarm } from "../presence/running.js";
import { peopleInPlay } from "../presence/standing.js";
import { placesAround } from "../presence/whereabouts.js";
import { Draft } from "../world/draft.js";
import type { Place } from "../world/places.js";
import { actorAt, type Moment, type Snapshot } from "../world/snapshot.js";
import { keepHours } from "./running.js";

export interface SchedulesInPlay {
  /** The places whose timed events are running, and those with a schedule that someone in play is in. */
  readonly places: readonly Place[];
  /** Those of them that someone in play is in, and who that is. */
  readonly occupied: readonly Place[];
  readonly people: readonly Person[];
  /** Dawn and dusk change something for one of these people. */
  readonly followsSun: boolean;
}

export function schedulesInPlay(snapshot: Snapshot): SchedulesInPlay {
  const scheduled = [...snapshot.places.values()].filter(({ enabled, schedule }) => enabled && isScheduled(schedule));
  const reached = new Set<Place>();
  const people = (scheduled.length ? peopleInPlay(snapshot) : []).filter(({ uuid, dead }) => {
    const around = dead ? [] : placesAround(snapshot, actorAt(snapshot, uuid));
    const theirs = scheduled.filter((place) => around.includes(place.uuid));
    for (const place of theirs) reached.add(place);
    return theirs.length > 0;
  });
  const occupied = [...reached];
  return {
    places: scheduled.filter((place) => reached.has(place) || snapshot.runningSince.has(place.uuid)),
    occupied,
    people,
    followsSun: occupied.some(({ schedule }) => followsSun(schedule)),
  };
}

/** Someone in play will be in harm's way without anyone lifting a finger. */
export const isHarmScheduled = (snapshot: Snapshot): boolean =>
  schedulesInPlay(snapshot).occupied.some((place) => statesHarm(snapshot, place));

/** The next beginning or end of each of a place's running events after `at`, in hazard time. */
export function turningsAhead({ runningSince, world }: Snapshot, place: Place, at = world.at): Turning[] {
  const since = runningSince.get(place.uuid)?.at;
  if (since === undefined) return [];
  return turningsAfter(place, at - since).map((turning) => ({ ...turning, at: turning.at + since }));
}

/** The first change after `now`. Both of its times are Infinity if there is none. */
export function nextChange(snapshot: Snapshot, schedules: SchedulesInPlay, now: Moment): Moment {
  const { calendar } = snapshot;
  const at = Math.min(
    ...schedules.places.flatMap((place) => turningsAhead(snapshot, place, now.at).map((each) => each.at)),
  );
  const event = { at, worldTime: now.worldTime + (at - now.at) };
  const worldTime = schedules.followsSun ? nextDawnOrDusk(calendar, now.worldTime) : Infinity;
  return event.worldTime <= worldTime ? event : { at: now.at + (worldTime - now.worldTime), worldTime };
}

/** Each dawn, dusk and repeat is a look at everyone, so a span with too many of them is refused before any is played. */
export function requireFewChanges({ calendar, world }: Snapshot, schedules: SchedulesInPlay, seconds: number): void {
  const { least, most, timesPeople } = LIMITS.dawnsAndDusks;
  const limit = Math.max(least, Math.min(most, Math.floor(timesPeople / world.people.length)));
  const repeats = schedules.places.flatMap(({ schedule }) =>
    schedule.events.flatMap(({ every, byHand }) => (every && !byHand ? every : [])),
  );
  const periods = [...repeats, ...(schedules.followsSun ? [calendar.daySeconds] : [])];
  if (sum(periods.map((period) => (2 * seconds) / period)) > limit) throw new Refusal("tooManyEvents", { limit });
}

export const difference = (was: Values, is: Values): Shift["people"][string] =>
  Object.fromEntries(
    Object.keys({ ...was, ...is }).flatMap((id) => (was[id] === is[id] ? [] : [[id, is[id] ?? null]])),
  );

/** How people's surroundings will change over a span that starts at `worldTime`, if nobody moves. */
export function shiftsAhead(snapshot: Snapshot, seconds: number): Shift[] {
  const draft = new Draft(snapshot, seededDice(0));
  const schedules = schedulesInPlay(snapshot);
  requireFewChanges(snapshot, schedules, seconds);
  const conditionsThen = ({ at, worldTime }: Moment) => {
    draft.change({ phase: phaseAt(snapshot.calendar, worldTime), world: { ...snapshot.world, at } });
    keepHours(draft, worldTime);
    return schedules.people.map((person) => placed(draft.snapshot, person).conditions);
  };
  const changeAfter = (moment: Moment) => {
    const places = schedules.places.map((place) => draft.snapshot.places.get(place.uuid) ?? place);
    return nextChange(draft.snapshot, { ...schedules, places }, moment);
  };
  const start = { at: snapshot.world.at, worldTime: snapshot.worldTime };
  const shifts: Shift[] = [];
  let before = conditionsThen(start);
  let moment = changeAfter(start);
  while (moment.at <= start.at + seconds) {
    const after = conditionsThen(moment);
    const people = schedules.people.flatMap(({ uuid }, index) => {
      const changed = difference(before[index] ?? {}, after[index] ?? {});
      return Object.keys(changed).length ? [[uuid, changed] as const] : [];
    });
    if (people.length) shifts.push({ after: moment.at - start.at, people: Object.fromEntries(people) });
    before = after;
    moment = changeAfter(moment);
  }
  return shifts;
}

/** The world time before which no tick brings a change. */
export function calmUntil(snapshot: Snapshot): number {
  const { world, worldTime } = snapshot;
  return nextChange(snapshot, schedulesInPlay(snapshot), { at: world.at, worldTime }).worldTime;
}
