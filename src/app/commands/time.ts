import * as v from "valibot";
import { readNumber, type Field } from "../../core/fields.js";
import { LIMITS } from "../../core/limits.js";
import { Refusal } from "../../core/refusal.js";
import { hasTurnHazard, reasonToStop } from "../../core/timeline.js";
import { applyExposure, lackingHere, reportShields } from "../sync/apply-exposure.js";
import { command, requireGM, titled } from "./command.js";
import type { Draft } from "../ledger/draft.js";
import { questionOf } from "../sync/catch-up.js";
import { acceptPending } from "../sync/turns.js";

export const SPAN = { id: "seconds", kind: "span", min: 0, max: LIMITS.spanSeconds } as const satisfies Field;

/** Moving on lets every pending roll stand, and that may itself be the reason to stop. */
function closeRolls(draft: Draft): void {
  acceptPending(draft, () => true);
  applyExposure(draft);
  const { rules, world } = draft.before;
  draft.world.people.forEach(
    (person, seat) => (draft.stop ??= reasonToStop(rules, world.people[seat] ?? person, person, [])),
  );
}

export const passTime = command({ seconds: v.optional(v.unknown()) }, (draft, input, sender) => {
  requireGM(sender);
  const seconds = readNumber(SPAN, input.seconds);
  if (draft.snapshot.clock.leap) throw new Refusal("leapUnanswered");
  const { from } = draft;
  if (seconds > 0) {
    closeRolls(draft);
    const step = draft.step();
    for (const person of draft.world.people) {
      reportShields(person, step);
      const missing = person.pausedAt === null && lackingHere(draft.snapshot, person);
      if (missing) step.report(person, { kind: "passedOver", words: missing.words });
      if (person.inCombat && hasTurnHazard(step.rules, person)) step.report(person, { kind: "waitsForTurn" });
    }
    if (!draft.stop) draft.advance(from + seconds, { stopFor: ({ isPlayer }) => isPlayer });
  }
  const passed = draft.stop ? draft.world.at - from : seconds;
  draft.change({ worldTime: draft.snapshot.worldTime + passed });
  return {
    title: titled("passed", { time: { seconds: passed } }),
    result: { passed },
    alwaysCard: true,
    leftSeconds: seconds - passed,
  };
});

const ANSWERS = { apply: "leap", ignore: "leap", resume: "rewind", keep: "rewind" } as const;

export const answer = command(
  { choice: v.picklist(["apply", "ignore", "resume", "keep"]) },
  (draft, { choice }, sender) => {
    requireGM(sender);
    const { clock } = draft.snapshot;
    const question = questionOf(draft.snapshot);
    if (question?.kind !== ANSWERS[choice]) throw new Refusal("noQuestion");
    const { seconds } = question;
    const shift = { apply: 0, ignore: -seconds, resume: seconds, keep: 0 }[choice];
    draft.change({ clock: { ...clock, offset: clock.offset + shift, leap: null, rewoundFrom: null } });
    draft.advance(draft.snapshot.worldTime + draft.snapshot.clock.offset);
    return { title: titled(choice, { time: { seconds } }), alwaysCard: choice === "apply" };
  },
);
