// A card reports harm, a roll, a rescue, a shortage or something to decide. What is merely true is for the gauges.
import type { Event } from "../../core/events.js";
import { labelOf } from "../../core/fields.js";
import { hazardsById, inForce } from "../../core/rules.js";
import { findPerson } from "../../core/world.js";
import { same } from "../same.js";
import type { Draft } from "../world/draft.js";

const isHarmOrRoll = ({ hp = 0, rolls = [] }: Event) => hp < 0 || rolls.length > 0;

/** The labels of the conditions to which those whom the draft has struck are bare. */
function labelsOfHarm({ events, snapshot, before }: Draft) {
  const struck = new Set(events.filter(isHarmOrRoll).map(({ uuid }) => uuid));
  const people = [...struck].flatMap((uuid) =>
    [before, snapshot].flatMap(({ world }) => findPerson(world, uuid) ?? []),
  );
  return people.flatMap((person) =>
    inForce(snapshot.rules, person.conditions).flatMap((condition) =>
      condition.shield?.(person) ? [] : { uuid: person.uuid, label: labelOf(condition) },
    ),
  );
}

/** What protects someone is said once, and only beside the harm that the same hazard does to someone else. */
export function dropBareFacts(draft: Draft): void {
  const { events } = draft;
  if (!events.some(({ kind }) => kind === "shielded")) return;
  const harms = labelsOfHarm(draft);
  const said = new Set<string>();
  const kept = events.splice(0).filter(({ kind, uuid, words }) => {
    if (kind !== "shielded") return true;
    const key = JSON.stringify([uuid, words]);
    return (
      !said.has(key) && said.add(key) && harms.some((harm) => harm.uuid !== uuid && same(harm.label, words?.condition))
    );
  });
  for (const event of kept) events.push(event);
}

/** It has more to tell than rations that were used. */
export const earnsCard = ({ events, snapshot }: Draft): boolean =>
  events.some(
    ({ routine, hp, rolls }) =>
      routine === undefined || hp || rolls?.length || hazardsById(snapshot.rules).get(routine)?.hazard.harmful,
  );
