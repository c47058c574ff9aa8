import { personAt } from "../world/snapshot.js";
import { resumeStopped } from "./pass.js";
import { command, requireGM, targets, titled } from "../world/command.js";

/** The GM's word that the clocks which Undo has stopped go on. */
export const resumeClocks = command({ targets }, (draft, input, sender) => {
  requireGM(sender);
  const people = input.targets.map((uuid) => personAt(draft.snapshot, uuid));
  resumeStopped(draft, people);
  return { title: titled("clocksResumed") };
});
