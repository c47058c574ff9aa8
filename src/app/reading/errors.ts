import { LIMITS } from "../../core/limits.js";
import { Refusal } from "../../core/refusal.js";
import { inForce } from "../../core/rules.js";
import { waitingInHazard } from "../exposure/admit.js";
import { exposureOf, lackingHere } from "../exposure/exposure.js";
import { adoptionError } from "../library/carried.js";
import { peopleInPlay, standingOf } from "../presence/standing.js";
import { LIBRARY } from "../storage/library.js";
import type { Snapshot } from "../world/snapshot.js";

/** What keeps the module from following someone or somewhere that it should, by UUID. */
export function readErrorsOf(snapshot: Snapshot): Map<string, Refusal> {
  const errors = new Map<string, Refusal>();
  for (const [uuid, error] of snapshot.readErrors) {
    const actor = snapshot.actors.get(uuid);
    // A sheet that is not filled in yet is no trouble until something would happen to it.
    const matters =
      error.code !== "missingStat" ||
      (actor &&
        standingOf(snapshot, actor) !== "markedDead" &&
        inForce(snapshot.rules, exposureOf(snapshot, actor).conditions).length);
    if (matters) errors.set(uuid, error);
  }
  if (snapshot.library.error) errors.set(LIBRARY, snapshot.library.error);
  for (const place of snapshot.places.values()) {
    const error = place.error ?? adoptionError(snapshot, place);
    if (error) errors.set(place.uuid, error);
  }

  const inPlay = peopleInPlay(snapshot);
  for (const person of inPlay) {
    const missing = lackingHere(snapshot, person);
    if (missing) errors.set(person.uuid, missing);
  }
  const waiting = snapshot.world.people.length > LIMITS.people ? waitingInHazard(snapshot).length : 0;
  if (waiting > 0 && waiting + inPlay.length > LIMITS.people)
    errors.set("limit", new Refusal("tooManyPeople", { limit: LIMITS.people }));
  return errors;
}
