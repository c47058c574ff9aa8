// What a step of the world's clock that we did not make does to hazard time. Only the tracker and Pass time take
// a party member through sudden danger: any other step stops where that begins.
import type { Person } from "../../core/person.js";
import { hazardOf, type Hazard } from "../../core/rules.js";
import { isRations } from "../../core/supplies.js";
import { HOUR, MINUTE } from "../../core/time.js";
import { isInSuddenDanger } from "../../core/timeline.js";
import { firstDueAt } from "../../core/timers.js";
import type { World } from "../../core/world.js";
import { nextMoveAt } from "../exposure/motion.js";
import { isPartyMember, partyOf } from "../presence/party.js";
import { standingOf } from "../presence/standing.js";
import { calmUntil, isHarmScheduled, schedulesInPlay } from "../schedules/ahead.js";
import { jumpTo, playThrough } from "../schedules/play.js";
import { nextStoringAt, settleSchedules } from "../schedules/running.js";
import { Draft } from "../world/draft.js";
import { actorAt, clockNow, onWorldClock, type Snapshot } from "../world/snapshot.js";

export interface ClockStep {
  /**
   * The `tracker` makes a step for each round, and anyone else an `outside` one. Time before this window opened is
   * `unseen` if no GM's window saw it, and `unrecorded` if there is no telling: steps with nothing due are not stored.
   */
  readonly kind: "outside" | "tracker" | "unseen" | "unrecorded";
  readonly worldTime: number;
}

/** Uncounted time, or a rewind, of more than this is worth a card. */
export const NOTICE_SECONDS = 5 * MINUTE;

/** A step of this length is taken for someone's decision: it gets a card, and an entry in History, of its own. */
export const LONG_STEP_SECONDS = HOUR;

export const nextDueAt = (world: World): number =>
  world.people.reduce((first, person) => Math.min(first, firstDueAt(person)), Infinity);

/** Whether anyone has a clock that time would bring closer, and of a hazard that passes `only`. */
const hasClocks = ({ world, rules }: Snapshot, only: (hazard: Hazard) => boolean | undefined) =>
  world.people.some(
    ({ pausedAt, timers }) =>
      pausedAt === null &&
      timers.some((timer) => {
        const hazard = hazardOf(rules, timer);
        return hazard && (timer.dueAt !== null || hazard.perTurn) && only(hazard);
      }),
  );

const isHarmRunning = (snapshot: Snapshot) =>
  hasClocks(snapshot, ({ harmful, id }) => harmful || isRations(id)) || isHarmScheduled(snapshot);

/** In a world where time would change nothing, there is nothing to ask about. */
const doesTimeMatter = (snapshot: Snapshot) =>
  hasClocks(snapshot, () => true) || schedulesInPlay(snapshot).places.length > 0;

const mustStop = (snapshot: Snapshot) =>
  snapshot.clock.paused || isWholePartyHeld(snapshot) || urgentPeople(snapshot).length > 0;

/** Says for the outside steps to come whether they count. */
export const settleStop = (draft: Draft): void =>
  draft.setClock(draft.snapshot.worldTime, { stopped: mustStop(draft.snapshot) });

/** After a rewind, hazards wait only for as long as any harm is running. */
export function settleClock(draft: Draft): void {
  settleStop(draft);
  const { snapshot } = draft;
  if (clockNow(snapshot).lag && !isHarmRunning(snapshot)) draft.setClock(snapshot.worldTime, { lag: 0 });
}

/** Hazard time never goes back. A rewind that reaches the uncounted time takes that back, and for the rest hazards wait. */
function rewind(draft: Draft, { kind, worldTime }: ClockStep): void {
  const { snapshot } = draft;
  const { at, lag, uncounted, uncountedAt } = clockNow(snapshot);
  const seconds = snapshot.worldTime - worldTime;
  const taken = kind !== "tracker" && seconds > at - uncountedAt ? Math.min(uncounted, seconds) : 0;
  const waits = isHarmRunning(snapshot) ? lag + seconds - taken : 0;
  const isNews = snapshot.clock.keepWaiting ? seconds - taken > NOTICE_SECONDS : lag <= NOTICE_SECONDS;
  draft.setClock(worldTime, { lag: waits, uncounted: uncounted - taken });
  if (!isNews || waits <= NOTICE_SECONDS) return;
  draft.change({ clock: { ...draft.snapshot.clock, keepWaiting: false } });
  draft.asks.add("rewind");
}

/** Whether any of a step of so many seconds is played. */
function counts(snapshot: Snapshot, { kind, worldTime }: ClockStep, seconds: number): boolean {
  if (kind === "tracker") return !snapshot.clock.paused;
  // Every window has been showing this time as uncounted, whatever the one that plays it would have said.
  if (snapshot.clock.stopped || mustStop(snapshot)) return false;
  if (!doesTimeMatter(snapshot)) return true;
  if (kind === "unrecorded")
    return nextDueAt(snapshot.world) > snapshot.world.at + seconds && calmUntil(snapshot) > worldTime;
  return kind === "outside" && seconds <= snapshot.leapSeconds;
}

function goForward(draft: Draft, step: ClockStep, { setAside = false }): void {
  const { snapshot } = draft;
  const { lag, uncounted } = clockNow(snapshot);
  const moved = step.worldTime - snapshot.worldTime;
  const seconds = Math.max(0, moved - lag);
  const reported = draft.events.length;
  settleSchedules(draft);
  if (seconds > 0 && !setAside && counts(snapshot, step, seconds)) {
    const deadline = (person: Person, at: number) => urgentAt(draft.snapshot, person, at);
    const end = { at: snapshot.world.at + seconds, worldTime: step.worldTime };
    playThrough(draft, end, (until) => draft.advance(until, step.kind === "tracker" ? {} : { deadline }));
  }
  const rest = snapshot.world.at + seconds - draft.world.at;
  const grown = rest > 0 && { uncounted: uncounted + rest, uncountedAt: draft.world.at };
  draft.setClock(step.worldTime, { lag: Math.max(0, lag - moved), ...grown });
  if (draft.events.length > reported) {
    draft.isOutsideStep = true;
    draft.uncounted += rest;
  }
  const isFirst = uncounted <= NOTICE_SECONDS && uncounted + rest > NOTICE_SECONDS;
  if (isFirst || (rest > 0 && moved >= LONG_STEP_SECONDS && uncounted + rest > NOTICE_SECONDS))
    draft.asks.add("uncounted");
}

/** With `setAside`, none of it counts. Day and night follow the clock, whatever counts. */
export function moveClock(draft: Draft, step: ClockStep, options: { setAside?: boolean }): void {
  if (step.worldTime < draft.snapshot.worldTime) rewind(draft, step);
  if (step.worldTime > draft.snapshot.worldTime) goForward(draft, step, options);
  jumpTo(draft, step.worldTime);
}

/** The world time before which a calendar's short steps need no look at anyone. */
export function quietUntil(snapshot: Snapshot): number {
  const { world, worldTime } = snapshot;
  const { stopped, uncounted } = clockNow(snapshot);
  const urgent = world.people.reduce((first, each) => Math.min(first, urgentAt(snapshot, each, world.at)), Infinity);
  const untilCard = uncounted <= NOTICE_SECONDS ? worldTime + NOTICE_SECONDS - uncounted : Infinity;
  const next = Math.min(urgent, nextDueAt(world), nextMoveAt(snapshot), nextStoringAt(snapshot));
  return Math.min(calmUntil(snapshot), stopped ? untilCard : onWorldClock(snapshot, next));
}

/** So close to death, someone is urgent. */
const LAST_SECONDS = 10 * MINUTE;

/** When a person becomes urgent, if they stay as they now are. Infinity if they will not. */
export function urgentAt(snapshot: Snapshot, person: Person, at: number): number {
  if (person.dead || person.pausedAt !== null || !isPartyMember(snapshot, person.uuid)) return Infinity;
  if (isInSuddenDanger(person, snapshot)) return at;
  return (snapshot.rules.diesAt(person, at, snapshot.options) ?? Infinity) - LAST_SECONDS;
}

export const urgentPeople = (snapshot: Snapshot): Person[] =>
  snapshot.world.people.filter((person) => urgentAt(snapshot, person, snapshot.world.at) <= snapshot.world.at);

/** The exempt and the dead do not count. */
export function isWholePartyHeld(snapshot: Snapshot): boolean {
  const standings = partyOf(snapshot)
    .filter(({ dead }) => !dead)
    .map(({ uuid }) => standingOf(snapshot, actorAt(snapshot, uuid)));
  return standings.includes("held") && !standings.includes("party");
}
