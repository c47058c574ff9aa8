// The GM can hide one condition from a person's player, and with it all that its rules report.
import type { Person } from "./person.js";
import type { Step } from "./rules.js";

export interface Revealing {
  /** The conditions that it would give away. Unless it says, they are those of its rule. */
  readonly tellsOf?: readonly string[];
  /** It says nothing of the surroundings, so players see it even while those are kept from them. */
  readonly evident?: boolean;
}

export const isHiddenFrom = ({ hidden }: Person, { tellsOf }: Revealing = {}): boolean =>
  hidden.length > 0 && hidden.some((id) => tellsOf?.includes(id));

/** The step for a part of the rules that is about to act on this person. */
export function stepFor(step: Step, person: Person, part: Revealing | undefined): Step {
  if (!isHiddenFrom(person, part)) return step;
  return {
    ...step,
    options: { ...step.options, secret: true },
    report: (who, happening) => step.report(who, { ...happening, hidden: true }),
  };
}
