// A change of scene ends a hazard, but the GM may only be showing a picture. While they are asked, what it ended is kept,
// and neither leaving the hazard nor coming back to it has any effect of its own.
import type { Person } from "../../core/person.js";
import { retime } from "../../core/retime.js";
import { hazardOf, inForce, type Step } from "../../core/rules.js";
import { isScheduled } from "../../core/schedule.js";
import { DAY } from "../../core/time.js";
import { hasTurnHazard } from "../../core/timeline.js";
import { held, isStopped, putTimer, secondsLeft, timerOf } from "../../core/timers.js";
import type { Draft } from "../world/draft.js";
import { vesselOfPlace } from "./berth.js";
import { actorAt, setupOf, type Snapshot } from "../world/snapshot.js";
import { whereabouts } from "./whereabouts.js";
import { same } from "../same.js";
import type { Setup } from "../storage/person.js";
import { milder } from "./milder.js";

type Kept = NonNullable<Setup["kept"]>;

const isRecent = (kept: Kept, at: number) => !kept.movedOn && at - kept.at < DAY;

/** They are back on the scene that they were taken from, by the GM's word or because it was only a picture. */
export const neverLeft = ({ kept, stayed }: Setup, place: string | null, at: number): boolean =>
  kept !== null && kept.scene === place && (stayed || isRecent(kept, at));

/** What going from `inside` to `outside` has ended or changed. */
function keep(draft: Draft, scene: string, inside: Person, outside: Person): Kept {
  const step = draft.forgivingStep();
  // A clock that can begin part empty, such as a suit's air, is put away and taken out again by its own rule.
  const hazards = step.rules.hazards.filter((hazard) => hazard.fullSeconds !== undefined);
  const { timers, state } = retime(inside, { ...step, rules: { ...step.rules, hazards } });
  const changed = Object.keys({ ...state, ...outside.state }).filter((id) => !same(state[id], outside.state[id]));
  return {
    scene,
    at: step.at,
    movedOn: false,
    timers: timers.filter((each) => !timerOf(outside, each.hazard, each.subject)).map((each) => held(each, step.at)),
    stopped: inside.timers.filter((each) => isStopped(each) && !timerOf(outside, each.hazard, each.subject)),
    states: changed.map((id) => ({ id, inside: state[id], outside: outside.state[id] })),
  };
}

/** After a `brief` absence all is as it was. After a longer one, a slow clock goes on unless a whole interval has gone by. */
function takeUp(kept: Kept, person: Person, { rules, at }: Step, { brief }: { brief: boolean }): Person {
  // A rule's states and its fast clocks only make sense together.
  const isWhole = brief && kept.states.every(({ id, outside }) => same(person.state[id], outside));
  for (const timer of kept.timers) {
    const hazard = hazardOf(rules, timer);
    const goesOn = hazard?.every && !hazard.perTurn ? brief || at - kept.at < timer.lengthSeconds : hazard && isWhole;
    if (goesOn && !timerOf(person, timer.hazard, timer.subject)) person = putTimer(person, timer);
  }
  const states = kept.states.filter(({ id }) => isWhole && rules.states.some((each) => each.id === id));
  const state = Object.entries({
    ...person.state,
    ...Object.fromEntries(states.map(({ id, inside }) => [id, inside])),
  });
  return { ...person, state: Object.fromEntries(state.filter(([, value]) => value !== undefined)) };
}

/** A clock that Undo had stopped still stands, even if its rule has started it anew with the time that it had left. */
function stoppedAgain({ stopped }: Kept, person: Person, { at }: Step): Person {
  for (const { hazard, subject, leftSeconds } of stopped) {
    const timer = timerOf(person, hazard, subject);
    if (timer && secondsLeft(timer, at) === leftSeconds)
      person = putTimer(person, { ...held(timer, at), stopped: true });
  }
  return person;
}

/**
 * Keeps the clocks that a change of scene ends, and gives them back once the GM has answered. `before` is the person as
 * they were. `person` has the conditions of `place`, and has not been retimed yet. The clocks come back even if the
 * answer is that they are gone, so that leaving the hazard then has its usual effects.
 */
export function acrossScenes(draft: Draft, before: Person, person: Person, place: string | null, step: Step): Person {
  const setup = setupOf(draft.snapshot, person.uuid);
  const { leftBehind, kept } = setup;
  if (leftBehind === (kept?.scene ?? null)) return person;
  draft.setUp(person.uuid, { kept: null });
  if (leftBehind) {
    const eased = { ...person, conditions: milder(step.rules, before.conditions, person.conditions) };
    const outside = retime(eased, { ...step, entryForgiven: true });
    draft.setUp(person.uuid, { kept: keep(draft, leftBehind, eased, outside) });
    person = { ...outside, conditions: person.conditions };
  }
  if (!kept || person.dead || (leftBehind && kept.scene !== place)) return person;
  const back = takeUp(kept, person, step, { brief: neverLeft(setup, place, step.at) || isRecent(kept, step.at) });
  return stoppedAgain(kept, retime(back, step), step);
}

/** The table has passed or skipped time, so the other scene was more than a picture. */
export function noteMovedOn(draft: Draft): void {
  for (const [uuid, { kept }] of draft.snapshot.setups)
    if (kept && !kept.movedOn) draft.setUp(uuid, { kept: { ...kept, movedOn: true, stopped: [] } });
}

/** Nothing on the scene could hurt anyone, so there is nothing left to ask. That is only known while it is read. */
export function isKnownSafe(snapshot: Snapshot, scene: string): boolean {
  if (!snapshot.board.contents.has(scene) || vesselOfPlace(snapshot, scene)) return false;
  return [...snapshot.places.values()]
    .filter((place) => place.enabled && (place.uuid === scene || place.scene === scene))
    .every(({ conditions, schedule }) => !isScheduled(schedule) && !inForce(snapshot.rules, conditions).length);
}

/** Harm waits for their turn in a combat on that scene, and would strike on every tick once the combat stops counting. */
export function isHarmedInFight(snapshot: Snapshot, person: Person, scene: string | null): boolean {
  const { turn, turnsElsewhere } = actorAt(snapshot, person.uuid);
  const isThere = [turn, ...turnsElsewhere].some((each) => each?.scenes.includes(scene ?? ""));
  return isThere && hasTurnHazard(snapshot.rules, person);
}

/**
 * Those who stayed on a scene follow their tokens again once it is active and their tokens put them there anyway. So they
 * do when play moves on to a further map with their token, and then the GM is asked again.
 */
export function endStays(draft: Draft): void {
  const { actors, places } = draft.snapshot;
  for (const actor of actors.values()) {
    const { stayed, chosenPlace, stayedDuring } = setupOf(draft.snapshot, actor.uuid);
    if (!stayed) continue;
    draft.setUp(actor.uuid, { chosenPlace: null, stayed: false });
    const { place } = whereabouts(draft.snapshot, actor);
    const isOver = places.get(place ?? "")?.isActiveScene && (place === chosenPlace || place !== stayedDuring);
    draft.setUp(actor.uuid, isOver ? { exposedOn: chosenPlace, stayedDuring: undefined } : { chosenPlace, stayed });
  }
}
