// What a step of the world's clock does to hazard time.
import type { Person } from "../../core/person.js";
import type { RuleSet } from "../../core/rules.js";
import { isSupplied } from "../../core/supplies.js";
import { hazardOf } from "../../core/timeline.js";
import { firstDueAt } from "../../core/timers.js";
import type { World } from "../../core/world.js";
import { vehicleOf } from "../../core/world.js";
import type { Draft } from "../world/draft.js";
import { TICK_SECONDS } from "./questions.js";
import { hazardTime, lagOf, setClock, type Leap } from "../storage/clock.js";
import { circumstancesOf, countdownsOf, vesselsAround } from "./circumstances.js";
import { journeysIn } from "../exposure/journeys.js";
import { reservesOf } from "./leap-air.js";
import { forgetLastMaps } from "../presence/last-maps.js";
import { closeRolls, playSpan } from "./pass.js";
import { actorAt } from "../world/snapshot.js";
import { calmUntil, isHarmScheduled, placesAround, weatherOf } from "../schedules/ahead.js";
import { jumpTo, playThrough } from "../schedules/play.js";

export interface ClockStep {
  /**
   * A `tick` is a run of short steps, or the tracker's. Time before this window opened is `unseen` if no GM's window
   * saw it, and `unrecorded` if there is no telling: ticks with nothing due are not written down.
   */
  readonly kind: "tick" | "skip" | "unseen" | "unrecorded";
  readonly worldTime: number;
}

export const nextDueAt = (world: World): number =>
  world.people.reduce((first, person) => Math.min(first, firstDueAt(person)), Infinity);

const isRunning = (person: Person) => person.pausedAt === null && person.timers.length > 0;

function inHarmsWay(rules: RuleSet, person: Person): boolean {
  const harms = person.timers.some((timer) => {
    const hazard = hazardOf(rules, timer);
    return hazard?.harmful && (timer.dueAt !== null || hazard.perTurn);
  });
  return isRunning(person) && (harms || isSupplied(person));
}

export const isHarmRunning = ({ snapshot, world }: Draft) =>
  world.people.some((person) => inHarmsWay(snapshot.rules, person)) || isHarmScheduled(snapshot);

/** Putting the clock back takes leaps back first, from the newest, if it goes back past the time counted since. */
function takeBack(leaps: readonly Leap[], shownAt: number, seconds: number): { leaps: Leap[]; rest: number } {
  const newest = leaps.at(-1);
  if (!newest || seconds <= Math.max(0, shownAt - newest.at)) return { leaps: [...leaps], rest: seconds };
  const older = leaps.slice(0, -1);
  const left = newest.seconds - seconds;
  if (left > TICK_SECONDS) return { leaps: [...older, { ...newest, seconds: left }], rest: 0 };
  return takeBack(older, shownAt, Math.max(0, -left));
}

/** Hazard time never goes back. While harm is running it waits for the clock, so that no time is charged twice. */
function rewind(draft: Draft, from: number, to: number): void {
  const { clock } = draft.snapshot;
  const { leaps, rest } = takeBack(clock.leaps, from + clock.offset, from - to);
  const lag = isHarmRunning(draft) ? lagOf(clock, from) + rest : 0;
  const keepWaiting = clock.keepWaiting && lagOf(clock, from) > 0 && from - to <= TICK_SECONDS;
  draft.change({ clock: setClock({ ...clock, leaps, keepWaiting }, to, draft.world.at, lag) });
}

/** Once the harm that was running at a rewind has ended, there is nothing left to wait for. */
export function stopWaitingIfSafe(draft: Draft): void {
  const { clock, worldTime, world } = draft.snapshot;
  if (lagOf(clock, worldTime) > 0 && !isHarmRunning(draft))
    draft.change({ clock: setClock(clock, worldTime, world.at, 0) });
}

/** The harmless reading: the span does not count, unless the GM says that it does. */
function setAside(draft: Draft, kind: Leap["kind"], to: number, seconds: number): void {
  const { snapshot } = draft;
  const { clock } = snapshot;
  const underSchedule = weatherOf(snapshot).people;
  const people = draft.world.people
    .filter((person) => isRunning(person) || underSchedule.includes(person))
    .map((person) => {
      const { uuid } = person;
      const around = underSchedule.includes(person) ? placesAround(snapshot, actorAt(snapshot, uuid)) : undefined;
      const vehicle = vehicleOf(draft.world, uuid)?.uuid;
      const countdowns = countdownsOf(snapshot.rules, person);
      const reserves = reservesOf(snapshot.rules, person, draft.world.at);
      return { uuid, ...circumstancesOf(snapshot.rules, person), vehicle, around, countdowns, reserves };
    });
  const found = { underWay: journeysIn(draft.world), vessels: vesselsAround(snapshot, people), people };
  const leaps = [...clock.leaps, { kind, seconds, at: draft.world.at, worldTime: to - seconds, ...found }];
  draft.change({ clock: setClock({ ...clock, leaps }, to, draft.world.at, 0) });
}

function stepClock(draft: Draft, from: number, { kind, worldTime }: ClockStep, { askAnyway = false }): void {
  if (worldTime < from) return rewind(draft, from, worldTime);
  const { clock, leapSeconds } = draft.snapshot;
  const until = hazardTime(clock, worldTime);
  const seconds = until - draft.world.at;
  if (seconds <= 0) return;

  const isLong = seconds > TICK_SECONDS;
  const isDue = () => nextDueAt(draft.world) <= until || calmUntil({ ...draft.snapshot, worldTime: from }) <= worldTime;
  const isUnseen = kind === "unseen" || (kind === "unrecorded" && isDue());
  const isLeap = kind === "skip" && seconds > leapSeconds;
  if (isLeap) forgetLastMaps(draft);
  if (askAnyway || (isLong && (isUnseen || isLeap) && isHarmRunning(draft)))
    return setAside(draft, isUnseen ? "unseen" : "leap", worldTime, seconds);
  const end = { at: until, worldTime };
  if (kind !== "skip" || !isLong) return playThrough(draft, end, (at) => draft.advance(at));
  closeRolls(draft);
  playSpan(draft, end);
}

/** With `askAnyway`, any time that has passed is put to the GM. Day and night follow the clock, whatever counts. */
export function moveClock(draft: Draft, from: number, step: ClockStep, options: { askAnyway?: boolean }): void {
  stepClock(draft, from, step, options);
  jumpTo(draft, step.worldTime);
}
