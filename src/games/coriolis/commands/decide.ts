import * as v from "valibot";
import { pray } from "../../../core/coriolis/prayer.js";
import { accept, openRollOf } from "../../../core/open-rolls.js";
import { readFields, wholeNumber, type Field } from "../../../core/fields.js";
import type { Person } from "../../../core/person.js";
import { Refusal } from "../../../core/refusal.js";
import { command, requireOwner, targets, titled } from "../../../app/world/command.js";
import type { Draft } from "../../../app/world/draft.js";
import type { UserRecord } from "../../../app/ports.js";
import { personAt } from "../../../app/world/snapshot.js";

const FIELDS: readonly Field[] = [
  { id: "choice", kind: "choice", options: ["pray", "accept"] },
  wholeNumber("bonus", 0, 2, 0),
];

const pointsOf = (user: UserRecord) => Number(user.stats.darkness?.value ?? 0);

/** Core rulebook: a character's prayer gives the GM a Darkness Point, and an NPC's costs one. */
export function moveDarkness(draft: Draft, person: Person, sender: UserRecord, change: 1 | -1): void {
  const { users } = draft.snapshot;
  const holder = users.find((user) => (change > 0 ? user.id === sender.id : pointsOf(user) > 0));
  if (sender.stats.darkness && !holder) throw new Refusal("noDarkness", { name: person.name });
  const moved = (user: UserRecord) => {
    const { darkness } = user.stats;
    return darkness
      ? { ...user, stats: { ...user.stats, darkness: { ...darkness, value: pointsOf(user) + change } } }
      : user;
  };
  draft.change({ users: users.map((user) => (user === holder ? moved(user) : user)) });
  draft.step().report(person, { kind: change > 0 ? "darknessGained" : "darknessSpent", concerns: [person.uuid] });
}

/** Answers the open roll with the id `roll`, or without one, the oldest of each target. */
export const decide = command(
  {
    targets,
    roll: v.optional(v.string()),
    choice: v.optional(v.unknown()),
    bonus: v.optional(v.unknown()),
    items: v.optional(v.record(v.string(), v.boolean())),
  },
  (draft, input, sender) => {
    const { choice, bonus } = readFields(FIELDS, { choice: input.choice, bonus: input.bonus });
    for (const uuid of input.targets) {
      requireOwner(draft.snapshot, uuid, sender);
      const person = personAt(draft.snapshot, uuid);
      if (input.roll !== undefined && !person.rolls.some(({ id }) => id === input.roll))
        throw new Refusal("rollClosed");
      const { id } = openRollOf(person, input.roll);
      if (choice === "pray") moveDarkness(draft, person, sender, person.isPlayer ? 1 : -1);
      const step = draft.step();
      draft.world =
        choice === "pray"
          ? pray(draft.world, person, Number(bonus), step, id, input.items)
          : accept(draft.world, person, step, id);
    }
    return { title: titled(choice === "pray" ? "prayed" : "accepted"), answers: [] };
  },
);
