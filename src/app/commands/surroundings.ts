import * as v from "valibot";
import { isBlank, mergeFields, readNoteText, readNumber, type Field } from "../../core/fields.js";
import { secondsSince } from "../../core/quantity/time-of-day.js";
import { Refusal } from "../../core/refusal.js";
import { inForce } from "../../core/rules.js";
import { isScheduled } from "../../core/schedule.js";
import { DAY } from "../../core/time.js";
import { requireRoom } from "../exposure/admit.js";
import { exposureOf } from "../exposure/exposure.js";
import { adopt } from "../library/carried.js";
import { isPartyMember } from "../presence/party.js";
import { heldOn } from "../presence/running.js";
import { peopleInPlay } from "../presence/standing.js";
import { whereabouts } from "../presence/whereabouts.js";
import { same } from "../same.js";
import { exposed, type Exposing } from "../schedules/commands.js";
import { planSchema } from "../storage/place.js";
import { data, type Data } from "../storage/schemas.js";
import { actorsWithData, command, requireGM, targets, titled } from "../world/command.js";
import type { Draft } from "../world/draft.js";
import { lacking } from "../world/person.js";
import { PARTY } from "../world/places.js";
import { actorAt, castMember, personAt, setupOf, vehicleAt, type Snapshot } from "../world/snapshot.js";

const SINCE = { id: "since", kind: "span", min: 0, max: 365 * DAY } as const satisfies Field;

/** How long ago, from a length of time or a time of day. */
export const readSince = (snapshot: Snapshot, typed: unknown): number =>
  isBlank(typed) ? 0 : (secondsSince(SINCE, typed, snapshot) ?? readNumber(SINCE, typed, snapshot.options));

function exposePerson(draft: Draft, uuid: string, conditions: Data): void {
  const { snapshot } = draft;
  const person = personAt(snapshot, uuid);
  const { rules, options } = snapshot;
  castMember(snapshot, uuid);
  const given = mergeFields(rules.conditions, {}, conditions, options);
  const missing = lacking(rules, person, given);
  if (missing) throw missing;
  draft.setUp(uuid, {
    overrides: mergeFields(rules.conditions, setupOf(snapshot, uuid).overrides, conditions, options),
  });
  if (inForce(rules, given).length && !isPartyMember(snapshot, uuid)) draft.setUp(uuid, { included: true });
}

function exposeOne(draft: Draft, uuid: string, input: Exposing): void {
  const { snapshot } = draft;
  const { conditions, when } = input;
  const named = snapshot.places.get(uuid);
  if (!named && when !== undefined) throw new Refusal("notAPlace");
  if (!named && Object.keys(input.hidden ?? {}).length) throw new Refusal("unknownPlace");
  if (named) draft.setPlace(exposed(snapshot, draft.openPlace(uuid), input));
  else if (actorAt(snapshot, uuid).kind === "vehicle") {
    const { name, occupants } = vehicleAt(snapshot, uuid);
    if (!occupants.length) throw new Refusal("nobodyAboard", { name });
    for (const occupant of occupants) exposePerson(draft, occupant, conditions);
  } else exposePerson(draft, uuid, conditions);
}

const changesSomeone = (snapshot: Snapshot) =>
  snapshot.world.people.some(({ uuid, conditions }) => {
    const actor = actorAt(snapshot, uuid);
    return !heldOn(snapshot, actor) && !same(conditions, exposureOf(snapshot, actor).conditions);
  });

/** The party's place is harmful, and everyone is somewhere else. */
export const isPartyPlaceEmpty = (snapshot: Snapshot): boolean =>
  inForce(snapshot.rules, snapshot.places.get(PARTY)?.conditions ?? {}).length > 0 &&
  !peopleInPlay(snapshot).some(({ uuid }) => whereabouts(snapshot, actorAt(snapshot, uuid)).place === PARTY);

/** Targets are people, vehicles (for all aboard), vessels, scenes, region behaviours or the party's place. */
export const expose = command(
  {
    targets,
    conditions: data,
    since: v.optional(v.unknown()),
    enabled: v.optional(v.boolean()),
    replaces: v.optional(v.boolean()),
    safe: v.optional(v.boolean()),
    hidden: v.optional(data),
    /** The definitions of hazards that it needs, for a world that may lack them. */
    hazards: v.optional(v.array(data), []),
    when: v.optional(v.string()),
    plan: v.optional(planSchema),
    atOnce: v.optional(v.boolean()),
  },
  (draft, input, sender) => {
    requireGM(sender);
    const sinceSeconds = readSince(draft.snapshot, input.since);
    if (sinceSeconds > 0 && input.plan && isScheduled(input.plan)) throw new Refusal("backdatedSchedule");
    adopt(draft, input.hazards);
    for (const uuid of input.targets) exposeOne(draft, uuid, input);
    if (sinceSeconds > 0 && !changesSomeone(draft.snapshot)) throw new Refusal("nothingToBackdate");
    requireRoom(draft);
    if (input.targets.includes(PARTY) && isPartyPlaceEmpty(draft.snapshot)) draft.asks.add("nobodyThere");
    return {
      title: titled(input.when === undefined ? "exposed" : "scheduled"),
      sinceSeconds,
      namesWaiting: true,
    };
  },
);

export const notes = command({ place: v.string(), notes: v.unknown() }, (draft, input, sender) => {
  requireGM(sender);
  const place = draft.openPlace(input.place);
  draft.setPlace({ ...place, notes: readNoteText(input.notes) });
  return { title: titled("notesChanged"), subject: place.name };
});

const setSecret = command({ secret: v.boolean() }, (draft, { secret }, sender) => {
  requireGM(sender);
  draft.change({ secret });
  return { title: titled(secret ? "secretOn" : "secretOff") };
});

/** Those who are held on old maps have icons too. */
export const keepSecret = { ...setSecret, alsoReads: actorsWithData };
