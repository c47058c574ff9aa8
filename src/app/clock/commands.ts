import * as v from "valibot";
import { labelOf, readField, readNumber, type Field } from "../../core/fields.js";
import { LIMITS } from "../../core/limits.js";
import { parseSpan, rollSpan } from "../../core/quantity.js";
import { secondsUntil } from "../../core/quantity/time-of-day.js";
import { Refusal } from "../../core/refusal.js";
import { admitEndangered } from "../exposure/admit.js";
import { applyExposure } from "../exposure/apply.js";
import { keepScenesRunning } from "../presence/commands.js";
import { leaveIdleScenes } from "../presence/moves.js";
import { heldParty } from "../presence/standing.js";
import { jumpTo } from "../schedules/play.js";
import { keepHours } from "../schedules/running.js";
import type { Entry, Head } from "../storage/ledger.js";
import { command, requireGM, titled, type Outcome } from "../world/command.js";
import type { Draft } from "../world/draft.js";
import { clockNow, type Snapshot } from "../world/snapshot.js";
import { pass } from "./pass.js";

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

/** The newest entry in which the GM passed time. A button that goes on from there names it. */
export const lastPass = ({ history }: Head): Entry | undefined =>
  history.findLast(({ asked, title }) => asked && ["passed", "apply"].includes(title.key));

/** `scene` is one on which some of the party are held. Without it, all such scenes are meant. */
function answerHeld(draft: Draft, choice: "stay" | "gone", scene?: string): void {
  const scenes = [...heldParty(draft.snapshot).keys()].filter((each) => (scene ?? each) === each);
  if (!scenes.length) throw new Refusal("noQuestion");
  if (choice === "gone") return leaveIdleScenes(draft, (each) => scenes.includes(each));
  keepScenesRunning(draft, scenes, true);
}

const passing = {
  /** What `lastPass` was when the button was drawn, so that two presses of it do not pass the time twice. */
  after: v.optional(v.string()),
  /** The scenes on which the party is held are kept running first. */
  stay: v.optional(v.boolean()),
  /** The tests against hazards of the GM's own stand as rolled, and stop nothing. */
  accept: v.optional(v.boolean()),
};

function prepare(draft: Draft, { after, stay, accept }: { after?: string; stay?: boolean; accept?: boolean }): void {
  if (after !== undefined && after !== (lastPass(draft.snapshot.head)?.id ?? "")) throw new Refusal("alreadyPassed");
  if (accept) draft.change({ options: { ...draft.snapshot.options, rollsStand: true } });
  if (!stay) return;
  const previous = draft.snapshot;
  if (heldParty(previous).size) answerHeld(draft, "stay");
  admitEndangered(draft, previous);
  applyExposure(draft);
}

export const passTime = command({ ...passing, seconds: v.optional(v.unknown()) }, (draft, input, sender) => {
  requireGM(sender);
  const { seconds, rolls } = spanOf(draft, input.seconds);
  const { worldTime } = draft.snapshot;
  prepare(draft, input);
  const passed = seconds > 0 ? pass(draft, seconds, worldTime + seconds) : 0;
  draft.clockStep = passed;
  draft.setClock(worldTime + passed);
  return {
    title: titled("passed", { time: { seconds: passed } }),
    result: { passed },
    rolls,

    namesWaiting: true,
    leftSeconds: seconds - passed,
  };
});

/** Passing it is Pass time without moving the calendar. What is left after a stop stays uncounted. */
function answerUncounted(draft: Draft, choice: "apply" | "ignore"): Outcome {
  const { worldTime } = draft.snapshot;
  const { uncounted } = clockNow(draft.snapshot);
  if (uncounted <= 0) throw new Refusal("noQuestion");
  // An event whose date lies in time that is dismissed waits for the next day.
  keepHours(draft, worldTime);
  const seconds = choice === "apply" ? pass(draft, uncounted, worldTime) : uncounted;
  draft.uncounted -= seconds;
  draft.setClock(worldTime, { uncounted: uncounted - seconds });
  jumpTo(draft, worldTime);
  const title = titled(choice, { time: { seconds } });
  if (choice === "ignore") return { title };
  if (seconds < uncounted) draft.asks.add("uncounted");
  return { title, result: { passed: seconds }, namesWaiting: true };
}

function answerWaiting(draft: Draft, choice: "resume" | "keep"): Outcome {
  const { clock, worldTime } = draft.snapshot;
  const { lag } = clockNow(draft.snapshot);
  if (lag <= 0 && !(clock.paused && choice === "resume")) throw new Refusal("noQuestion");
  draft.change({ clock: choice === "keep" ? { ...clock, keepWaiting: true } : { ...clock, paused: false } });
  if (choice === "resume") draft.setClock(worldTime, { lag: 0 });
  return { title: titled(choice), quiet: true };
}

const CHOICES = ["apply", "ignore", "resume", "keep", "stay", "gone"] as const;

export const answer = command(
  { ...passing, choice: v.unknown(), scene: v.optional(v.string()) },
  (draft, input, sender) => {
    requireGM(sender);
    const choice = readField(
      { id: "choice", kind: "choice", options: CHOICES },
      input.choice,
    ) as (typeof CHOICES)[number];
    prepare(draft, input);
    if (choice === "apply" || choice === "ignore") return answerUncounted(draft, choice);
    if (choice === "resume" || choice === "keep") return answerWaiting(draft, choice);
    answerHeld(draft, choice, input.scene);
    return { title: titled(choice === "stay" ? "keptRunning" : "left") };
  },
);
