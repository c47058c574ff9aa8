import * as v from "valibot";
import { labelOf, readField, readNumber, type Field } from "../../core/fields.js";
import { LIMITS } from "../../core/limits.js";
import type { Person } from "../../core/person.js";
import { parseSpan, rollSpan } from "../../core/quantity.js";
import { Refusal } from "../../core/refusal.js";
import { hazardOf, reasonToStop } from "../../core/timeline.js";
import type { Draft } from "../world/draft.js";
import type { Table } from "../ports.js";
import { lackingHere } from "../exposure/exposure.js";
import { questionsOf } from "./questions.js";
import { namedIn } from "../reading/scope.js";
import { setupOf } from "../world/snapshot.js";
import { isPartyMember } from "../presence/standing.js";
import { peopleInPlay } from "../exposure/admit.js";
import { lagOf, setClock } from "../storage/clock.js";
import { readHead } from "../storage/ledger.js";
import { applyExposure, reportShields } from "../exposure/apply.js";
import { closeRolls, playSpan } from "./pass.js";
import { command, requireGM, titled } from "../world/command.js";
import { secondsUntil } from "../../core/quantity/time-of-day.js";
import type { Snapshot } from "../world/snapshot.js";
import { applyLeaps } from "./leap.js";

export const SPAN = { id: "seconds", kind: "span", min: 0, max: LIMITS.spanSeconds } as const satisfies Field;

/** A length of time, or "until 18:00". */
export const readSpanAhead = (snapshot: Snapshot, typed: unknown): number =>
  secondsUntil(SPAN, typed, snapshot) ?? readNumber(SPAN, typed, snapshot.options);

/** Typed text may have dice in it, such as "1d6 hours". */
function spanOf(draft: Draft, typed: unknown) {
  const { options } = draft.snapshot;
  const until = secondsUntil(SPAN, typed, draft.snapshot);
  if (until !== undefined) return { seconds: until, rolls: [] };
  if (typeof typed !== "string" || typed.length > LIMITS.textLength)
    return { seconds: readNumber(SPAN, typed), rolls: [] };
  const about = { field: labelOf(SPAN), id: SPAN.id, value: typed.slice(0, 40) };
  const { seconds, rolls } = rollSpan(parseSpan(typed, about, options), draft.step().dice);
  return { seconds: readNumber(SPAN, seconds), rolls };
}

function pass(draft: Draft, seconds: number): void {
  const { rules } = draft.snapshot;
  const stopFor = ({ uuid }: Person) => isPartyMember(draft.snapshot, uuid);
  const { people } = draft.world;
  // A roll that stands may itself be the reason to stop.
  closeRolls(draft);
  draft.world.people.forEach((person, index) => {
    if (stopFor(person)) draft.stop ??= reasonToStop(rules, people[index] ?? person, person, []);
  });
  const step = draft.step();
  for (const person of peopleInPlay(draft.snapshot)) {
    reportShields(person, step);
    const missing = lackingHere(draft.snapshot, person);
    if (missing) step.report(person, { kind: "passedOver", words: missing.words });
  }
  const until = { at: draft.world.at + seconds, worldTime: draft.snapshot.worldTime + seconds };
  if (!draft.stop) playSpan(draft, until, { stopFor });
  const end = draft.step();
  for (const person of peopleInPlay(draft.snapshot))
    for (const timer of person.timers) hazardOf(rules, timer)?.remark?.(person, end);
}

export const passTime = command({ seconds: v.optional(v.unknown()) }, (draft, input, sender) => {
  requireGM(sender);
  const { seconds, rolls } = spanOf(draft, input.seconds);
  const { clock, worldTime, world } = draft.snapshot;
  if (seconds > 0) pass(draft, seconds);
  const passed = draft.stop ? draft.world.at - world.at : seconds;
  const lag = lagOf(clock, worldTime);
  draft.clockStep = passed;
  draft.change({
    worldTime: worldTime + passed,
    clock: lag ? setClock(clock, worldTime + passed, draft.world.at, lag) : clock,
  });
  return {
    title: titled("passed", { time: { seconds: passed } }),
    result: { passed },
    rolls,
    alwaysCard: seconds > 0,
    namesWaiting: true,
    leftSeconds: seconds - passed,
  };
});

const ANSWERS = {
  apply: ["leap", "unseen"],
  ignore: ["leap", "unseen"],
  resume: ["rewind"],
  keep: ["rewind"],
  stay: ["stillThere"],
  gone: ["stillThere"],
};
const CHOICE = { id: "choice", kind: "choice", options: Object.keys(ANSWERS) } as const satisfies Field;

/** `scene` says which "Still there?" is meant, where there are several. */
const answerQuestion = command({ choice: v.unknown(), scene: v.optional(v.string()) }, (draft, input, sender) => {
  requireGM(sender);
  const choice = readField(CHOICE, input.choice) as keyof typeof ANSWERS;
  const { snapshot } = draft;
  const { clock, worldTime, world } = snapshot;
  // Hazards that were left to wait can still be resumed.
  const question = questionsOf({ ...snapshot, clock: { ...clock, keepWaiting: false } }).find(
    (each) => ANSWERS[choice].includes(each.kind) && (!("scene" in each) || (input.scene ?? each.scene) === each.scene),
  );
  if (!question) throw new Refusal("noQuestion");

  if (question.kind === "stillThere") {
    const stayed = choice === "stay";
    const chosenPlace = stayed ? question.scene : null;
    const stayedDuring = stayed ? snapshot.board.scenes.find(({ active }) => active)?.uuid : undefined;
    for (const uuid of question.people) draft.setUp(uuid, { leftBehind: null, chosenPlace, stayed, stayedDuring });
    if (stayed) return { title: titled("stay") };
    // Leaving a hazard can have effects of its own, as EXP's vacuum has. They are owed however late the answer.
    for (const uuid of question.people) {
      const { kept } = setupOf(snapshot, uuid);
      draft.setUp(uuid, { kept: kept && { ...kept, at: world.at, movedOn: false } });
    }
    applyExposure(draft);
    return { title: titled("hazards"), quiet: !draft.events.length };
  }
  const title = titled(choice as Exclude<typeof choice, "gone">, { time: { seconds: question.seconds } });
  if (question.kind === "rewind") {
    draft.change({
      clock: choice === "keep" ? { ...clock, keepWaiting: true } : setClock(clock, worldTime, world.at, 0),
    });
    return { title, quiet: true };
  }
  if (choice === "apply") applyLeaps(draft);
  draft.change({ clock: { ...draft.snapshot.clock, leaps: [] } });
  return { title, alwaysCard: choice === "apply" };
});

/** A leap is played in the places and vehicles where it found people, and on their stocks, which may have left play since. */
const placesOfLeaps = (table: Table) =>
  readHead(table).shared.clock.leaps.flatMap(({ underWay, people }) =>
    namedIn([underWay, people.map(({ vehicle, around, supply }) => [vehicle, around, supply])]),
  );

export const answer = { ...answerQuestion, alsoReads: placesOfLeaps };
