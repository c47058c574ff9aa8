// The GM can hide one condition from a person's player, and with it all that its rules report.
import type { Values } from "./fields.js";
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

/** Whether what it reports could give away one of these conditions. */
const tells = (person: Person, part: Revealing, ids: readonly string[]) =>
  ids.length > 0 && (part.causes?.(person) ?? part.tellsOf ?? []).some((id) => ids.includes(id));

/** The hidden conditions that players know nothing of, not even in another degree. */
export const unknownTo = ({ hidden, known }: Person): string[] => hidden.filter((id) => !(id in known));

/** Their conditions as they would be with nothing hidden. */
export const openConditions = ({
  conditions,
  hidden,
  known,
}: Pick<Person, "hidden" | "known"> & { conditions: Values }): Values => ({
  ...Object.fromEntries(Object.entries(conditions).filter(([id]) => !hidden.includes(id))),
  ...known,
});

/** A clock or a badge is shown as long as one of its causes is. */
export function isHiddenFrom(person: Person, part: Revealing = {}): boolean {
  const unknown = unknownTo(person);
  return tells(person, part, unknown) && (part.causes?.(person) ?? []).every((id) => unknown.includes(id));
}

/** It is of their body or their gear, such as their air, so players are shown it as it really is. */
export const isOwnPart = ({ evident, tellsOf }: Revealing = {}): boolean => evident === true || !tellsOf?.length;

/** The step for a part of the rules that is about to act on this person. */
export function stepFor(step: Step, person: Person, part: Revealing = {}): Step {
  if (!tells(person, part, person.hidden)) return step;
  return {
    ...step,
    options: { ...step.options, secret: true },
    report: (who, happening) => step.report(who, { ...happening, hidden: true }),
  };
}
