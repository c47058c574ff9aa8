// Taking a hazard's status off an actor, as a cure or the token's HUD does, ends the effect that gave it.
import { readOne } from "../app/reading/read-snapshot.js";
import { END_EFFECT } from "../core/own/effects.js";
import { statusOfBadge } from "../core/own/ids.js";
import { Refusal } from "../core/refusal.js";
import { findPerson } from "../core/world.js";
import { badgeOf } from "./badges.js";
import { request } from "./connection.js";
import { OURS } from "./documents.js";
import { personUuid } from "./people.js";
import { table } from "./table.js";

async function cure(uuid: string, status: string): Promise<void> {
  const { world, rules, library } = readOne(table, uuid);
  const person = findPerson(world, uuid);
  const endable = (person && rules.actions.find(({ id }) => id === END_EFFECT)?.subjects?.(person)) ?? [];
  for (const { id } of library.hazards.filter((each) => each.status === status && endable.includes(each.id)))
    await request({ type: "act", targets: [uuid], action: END_EFFECT, subject: id });
}

export function registerCures(): void {
  Hooks.on("deleteActiveEffect", (effect, options) => {
    const status = statusOfBadge(badgeOf(effect) ?? "");
    if (status === undefined || OURS in options || !game.user.isActiveGM || !(effect.parent instanceof Actor)) return;
    cure(personUuid(effect.parent), status).catch((error: unknown) => {
      // Another window of this GM's may have been first.
      if (!(error instanceof Refusal)) throw error;
    });
  });
}
