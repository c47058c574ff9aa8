// A change of scene ends a hazard, but the GM may only be showing a picture. Its clocks are kept while they are asked.
import type { Person } from "../../core/person.js";
import type { Step } from "../../core/rules.js";
import { hazardOf } from "../../core/timeline.js";
import { putTimer, secondsLeft, timerOf, withTimeLeft } from "../../core/timers.js";
import type { Draft } from "../ledger/draft.js";
import { setupOf } from "../read/snapshot.js";
import { whereabouts } from "../read/whereabouts.js";
import type { Setup } from "../storage/setup.js";

type Kept = NonNullable<Setup["keptClocks"]>;

/** The clocks of slow harm that leaving `scene` has ended. */
function keepClocks(scene: string, before: Person, after: Person, { rules, at }: Step): Kept {
  const ended = before.timers.filter((timer) => {
    const hazard = hazardOf(rules, timer);
    return hazard?.harmful && hazard.every && !hazard.perTurn && !timerOf(after, timer.hazard);
  });
  return { scene, at, leftSeconds: Object.fromEntries(ended.map((timer) => [timer.hazard, secondsLeft(timer, at)])) };
}

/** A clock that begins again goes on from where it was, unless they have been away for a whole interval. */
function takeUpClocks(kept: Kept, person: Person, { at }: Step): Person {
  for (const timer of person.timers) {
    const left = kept.leftSeconds[timer.hazard] ?? Infinity;
    if (left < secondsLeft(timer, at) && at - kept.at < timer.lengthSeconds)
      person = putTimer(person, withTimeLeft(timer, at, left));
  }
  return person;
}

/** For someone who has just taken on the conditions of `place`, and was `before` until then. */
export function withKeptClocks(draft: Draft, before: Person, after: Person, place: string | null): Person {
  const { leftBehind, keptClocks: kept } = setupOf(draft.snapshot, after.uuid);
  if (leftBehind === (kept?.scene ?? null)) return after;
  const step = draft.step();
  draft.setUp(after.uuid, { keptClocks: leftBehind ? keepClocks(leftBehind, before, after, step) : null });
  return kept?.scene === place ? takeUpClocks(kept, after, step) : after;
}

/** Those who stayed on a scene follow their tokens again once it is active and their tokens put them there anyway. */
export function endStays(draft: Draft): void {
  const { actors, places } = draft.snapshot;
  for (const actor of actors.values()) {
    const { stayed, chosenPlace } = setupOf(draft.snapshot, actor.uuid);
    if (!stayed || !places.get(chosenPlace ?? "")?.isActiveScene) continue;
    draft.setUp(actor.uuid, { chosenPlace: null, stayed: false });
    if (whereabouts(draft.snapshot, actor).place !== chosenPlace) draft.setUp(actor.uuid, { chosenPlace, stayed });
  }
}
