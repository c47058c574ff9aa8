import * as v from "valibot";
import { isBlank, mergeFields, readNumber, wholeNumber, type Field } from "../../core/fields.js";
import { Refusal } from "../../core/refusal.js";
import { DAY } from "../../core/time.js";
import { replace } from "../../core/world.js";
import { lacking } from "../world/needs.js";
import { PARTY, type Place } from "../world/places.js";
import { isPartyMember } from "../presence/standing.js";
import { peopleInPlay } from "../exposure/admit.js";
import { whereabouts } from "../presence/whereabouts.js";
import { requireRoom } from "../exposure/admit.js";
import { castMember } from "../presence/commands.js";
import { RATION_UNITS } from "../../core/quantity.js";
import { inForce } from "../../core/rules.js";
import { overruled } from "../../core/schedule.js";
import { command, requireGM, targets, titled } from "../world/command.js";
import type { Draft } from "../world/draft.js";
import { exposureOf } from "../exposure/exposure.js";
import { data } from "../storage/schemas.js";
import { same } from "../same.js";
import type { Data } from "../ports.js";
import { actorAt, personAt, setupOf, vehicleAt, type Snapshot } from "../world/snapshot.js";
import { ownerOf } from "../presence/berth.js";
import { secondsSince } from "../../core/quantity/time-of-day.js";
import { planSchema, type Plan } from "../storage/place.js";
import { withLayer, withPlan } from "../schedules/commands.js";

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

interface Exposing {
  readonly conditions: Data;
  readonly enabled?: boolean;
  /** "day", "night" or an event's id: the conditions are then those of that part of a place's schedule. */
  readonly when?: string;
  /** Replaces a place's schedule. */
  readonly plan?: Plan;
  /** The conditions hold from this moment, whatever the schedule has laid over them. */
  readonly atOnce?: boolean;
}

export function exposed(snapshot: Snapshot, place: Place, { conditions, when, plan, atOnce }: Exposing): Place {
  const planned = plan ? withPlan(snapshot, place, plan) : place;
  if (when !== undefined) return withLayer(snapshot, planned, when, conditions);
  return {
    ...(atOnce ? overruled(planned, conditions, snapshot.world.at, snapshot.phase) : planned),
    conditions: mergeFields(snapshot.rules.conditions, place.conditions, conditions, snapshot.options),
  };
}

function exposeOne(draft: Draft, uuid: string, input: Exposing): void {
  const { snapshot } = draft;
  const { conditions, enabled, when } = input;
  const named = snapshot.places.get(uuid);
  if (!named && when !== undefined) throw new Refusal("notAPlace");
  if (named) {
    const place = ownerOf(snapshot, named);
    if (place.error) throw place.error;
    draft.setPlace({
      ...exposed(snapshot, place, input),
      enabled: place.kind === "region" ? (enabled ?? place.enabled) : true,
    });
  } else if (actorAt(snapshot, uuid).kind === "vehicle") {
    const { name, occupants } = vehicleAt(snapshot, uuid);
    if (!occupants.length) throw new Refusal("nobodyAboard", { name });
    for (const occupant of occupants) exposePerson(draft, occupant, conditions);
  } else exposePerson(draft, uuid, conditions);
}

const changesSomeone = (snapshot: Snapshot) =>
  snapshot.world.people.some(
    ({ uuid, conditions }) => !same(conditions, exposureOf(snapshot, actorAt(snapshot, uuid)).conditions),
  );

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
    when: v.optional(v.string()),
    plan: v.optional(planSchema),
    atOnce: v.optional(v.boolean()),
  },
  (draft, input, sender) => {
    requireGM(sender);
    const sinceSeconds = readSince(draft.snapshot, input.since);
    for (const uuid of input.targets) exposeOne(draft, uuid, input);
    if (sinceSeconds > 0 && !changesSomeone(draft.snapshot)) throw new Refusal("nothingToBackdate");
    requireRoom(draft);
    const nobodyThere = input.targets.includes(PARTY) && isPartyPlaceEmpty(draft.snapshot);
    return {
      title: titled(input.when === undefined ? "exposed" : "scheduled"),
      sinceSeconds,
      nobodyThere,
      namesWaiting: true,
    };
  },
);

const STOCK_FIELDS = (["water", "food"] as const).map((id) => ({
  ...wholeNumber(id, 0, 1_000_000),
  relative: true,
  units: RATION_UNITS,
}));

/** A blank stops counting that supply. */
export const stock = command({ target: v.string(), supplies: data }, (draft, { target, supplies }, sender) => {
  requireGM(sender);
  const old = draft.world.stocks.find((each) => each.uuid === target);
  if (!old) throw new Refusal("notAVehicle", { name: actorAt(draft.snapshot, target).name });
  const { water = null, food = null } = mergeFields(
    STOCK_FIELDS,
    { ...(old.water !== null && { water: old.water }), ...(old.food !== null && { food: old.food }) },
    supplies,
  );
  const days = (value: unknown) => (typeof value === "number" ? value : null);
  draft.world = {
    ...draft.world,
    stocks: replace(draft.world.stocks, { uuid: target, water: days(water), food: days(food) }),
  };
  return { title: titled("stocked") };
});

export const keepSecret = command({ secret: v.boolean() }, (draft, { secret }, sender) => {
  requireGM(sender);
  draft.change({ secret });
  return { title: titled(secret ? "secretOn" : "secretOff") };
});
