// The GM can hide one condition from a person's player, and with it all that its rules report.
import type { Person } from "./person.js";
import type { Step } from "./rules.js";

export interface Revealing {
  /** The conditions that it would give away. Unless it says, they are those of its rule. */
  readonly tellsOf?: readonly string[];
  /** Those of them that bring it about for this person, where any one of several can. */
  causes?(person: Person): readonly string[];
  /** It says nothing of the surroundings, so players see it even while those are kept from them. */
  readonly evident?: boolean;
}

/** Whether what it reports could name a condition that is hidden from this person. */
const mayTell = (person: Person, part: Revealing = {}): boolean =>
  person.hidden.length > 0 && (part.causes?.(person) ?? part.tellsOf ?? []).some((id) => person.hidden.includes(id));

/** A clock or a badge is shown as long as one of its causes is. */
export const isHiddenFrom = (person: Person, part: Revealing = {}): boolean =>
  mayTell(person, part) && (part.causes?.(person) ?? []).every((id) => person.hidden.includes(id));

/** The step for a part of the rules that is about to act on this person. */
export function stepFor(step: Step, person: Person, part: Revealing | undefined): Step {
  if (!mayTell(person, part)) return step;
  return {
    ...step,
    options: { ...step.options, secret: true },
    report: (who, happening) => step.report(who, { ...happening, hidden: true }),
  };
}
