import { doseOf } from "../../../core/coriolis/radiation.js";
import { Refusal } from "../../../core/refusal.js";
import { findPerson } from "../../../core/world.js";
import type { Snapshot } from "../../../app/read/snapshot.js";

/** An edit to the host's sheet that the rules object to. */
export interface Objection {
  readonly path: string;
  /** What is written in its place. */
  readonly value: number;
  readonly reason: Refusal;
}

/** `proposed` gives the value that an edit would write at a path, if it writes one. */
export function objections(
  snapshot: Snapshot,
  uuid: string,
  proposed: (path: string) => unknown,
  isGM: boolean,
): Objection[] {
  const actor = snapshot.actors.get(uuid);
  const person = findPerson(snapshot.world, uuid);
  if (!actor || !person) return [];
  const { name } = person;
  const found: Objection[] = [];

  const hp = Number(proposed(actor.hp.path) ?? person.hp);
  const condition = person.pausedAt === null && hp > person.hp && snapshot.rules.healingBlock?.(person);
  if (condition) {
    const reason = new Refusal(isGM ? "healingOverridden" : "healingBlocked", { name, condition });
    found.push({ path: actor.hp.path, value: isGM ? hp : person.hp, reason });
  }

  const path = actor.stats.radiation?.path;
  if (!path) return found;
  const { total, permanent } = doseOf(person);
  if (Number(proposed(path) ?? permanent) < permanent) {
    found.push({ path, value: total, reason: new Refusal("permanentPoints", { name, permanent }) });
  }
  return found;
}
