// The GM's word on who is in play, and where.
import * as v from "valibot";
import { readField } from "../../core/fields.js";
import { Refusal } from "../../core/refusal.js";
import type { Draft } from "../world/draft.js";
import { actorAt, personAt, type Snapshot } from "../world/snapshot.js";
import { inParty, isPartyByDefault } from "./standing.js";
import { peopleInPlay, waitingInHazard } from "../exposure/admit.js";
import { whereabouts } from "./whereabouts.js";
import { requireRoom } from "../exposure/admit.js";
import { command, requireGM, targets, titled } from "../world/command.js";
import type { TextIn } from "../../core/texts.js";

const flag = (id: TextIn<"field">, given: unknown) => readField({ id, kind: "flag" }, given) === true;

/** A pattern is no person. */
export function castMember(snapshot: Snapshot, uuid: string) {
  const { name } = personAt(snapshot, uuid);
  const actor = actorAt(snapshot, uuid);
  if (actor.isPattern) throw new Refusal("pattern", { name });
  return actor;
}

/** A scene, a vessel or the party's place. */
export function requirePlace({ places }: Snapshot, uuid: string) {
  const place = places.get(uuid);
  if (!place || place.kind === "region") throw new Refusal("unknownPlace");
  return place;
}

function setParty(draft: Draft, uuid: string, member: boolean): void {
  const byDefault = isPartyByDefault(draft.snapshot, castMember(draft.snapshot, uuid));
  draft.setUp(uuid, { party: member === byDefault ? null : member });
}

/** Without targets, it is about all who wait in a hazard. */
export const include = command({ targets: v.optional(targets), included: v.unknown() }, (draft, input, sender) => {
  requireGM(sender);
  const included = flag("included", input.included);
  for (const uuid of input.targets ?? waitingInHazard(draft.snapshot).map((person) => person.uuid)) {
    const actor = castMember(draft.snapshot, uuid);
    if (!included || isPartyByDefault(draft.snapshot, actor)) setParty(draft, uuid, included);
    draft.setUp(uuid, { included: included && !inParty(draft.snapshot, actor), joinedScene: null });
  }
  requireRoom(draft);
  return { title: titled(included ? "included" : "letWait") };
});

export const party = command({ targets, member: v.unknown() }, (draft, input, sender) => {
  requireGM(sender);
  const member = flag("member", input.member);
  for (const uuid of input.targets) {
    setParty(draft, uuid, member);
    draft.setUp(uuid, { included: false });
  }
  requireRoom(draft);
  return { title: titled("partyChanged") };
});

/** Those whom their tokens put there anyway go on following their tokens. */
export const moveParty = command({ place: v.string() }, (draft, input, sender) => {
  requireGM(sender);
  const { snapshot } = draft;
  const place = requirePlace(snapshot, input.place);
  const members = peopleInPlay(snapshot)
    .map(({ uuid }) => actorAt(snapshot, uuid))
    .filter((actor) => inParty(snapshot, actor));
  if (!members.length) throw new Refusal("noParty");
  for (const actor of members) {
    draft.setUp(actor.uuid, { chosenPlace: null, berth: null, leftAt: null, exposedOn: null, leftBehind: null });
    if (whereabouts(draft.snapshot, actor).place !== place.uuid)
      draft.setUp(actor.uuid, { chosenPlace: place.uuid, stayed: false });
  }
  return { title: titled("partyMoved") };
});

export const keepRunning = command({ scene: v.string(), keep: v.unknown() }, (draft, input, sender) => {
  requireGM(sender);
  const place = requirePlace(draft.snapshot, input.scene);
  if (place.kind !== "scene") throw new Refusal("unknownPlace");
  if (place.error) throw place.error;
  const keep = flag("keep", input.keep);
  draft.setPlace({ ...place, keepRunning: keep });
  return { title: titled(keep ? "keptRunning" : "stoppedRunning") };
});
