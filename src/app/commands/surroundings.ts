import * as v from "valibot";
import { isBlank, mergeFields, readNumber, wholeNumber, type Field } from "../../core/fields.js";
import { Refusal } from "../../core/refusal.js";
import { DAY } from "../../core/time.js";
import { replace } from "../../core/world.js";
import { lacking } from "../read/needs.js";
import { PARTY } from "../read/places.js";
import { isPartyMember } from "../read/standing.js";
import { peopleInPlay } from "../read/waiting.js";
import { whereabouts } from "../read/whereabouts.js";
import { requireRoom } from "../sync/admit.js";
import { castMember } from "./play.js";
import { RATION_UNITS } from "../../core/quantity.js";
import { inForce } from "../../core/rules.js";
import { command, requireGM, targets, titled } from "./command.js";
import type { Draft } from "../ledger/draft.js";
import { exposureOf } from "../read/exposure.js";
import { data } from "../storage/schemas.js";
import { same } from "../same.js";
import type { Data } from "../ports.js";
import { actorAt, personAt, setupOf, vehicleAt, type Snapshot } from "../read/snapshot.js";
import { ownerOf } from "../read/berth.js";

const SINCE = { id: "since", kind: "span", min: 0, max: 365 * DAY } as const satisfies Field;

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

function exposeOne(draft: Draft, uuid: string, conditions: Data, enabled: boolean | undefined): void {
  const { snapshot } = draft;
  const named = snapshot.places.get(uuid);
  if (named) {
    const place = ownerOf(snapshot, named);
    if (place.error) throw place.error;
    const merged = mergeFields(snapshot.rules.conditions, place.conditions, conditions, snapshot.options);
    draft.setPlace({
      ...place,
      conditions: merged,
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
  { targets, conditions: data, since: v.optional(v.unknown()), enabled: v.optional(v.boolean()) },
  (draft, input, sender) => {
    requireGM(sender);
    const sinceSeconds = isBlank(input.since) ? 0 : readNumber(SINCE, input.since, draft.snapshot.options);
    for (const uuid of input.targets) exposeOne(draft, uuid, input.conditions, input.enabled);
    if (sinceSeconds > 0 && !changesSomeone(draft.snapshot)) throw new Refusal("nothingToBackdate");
    requireRoom(draft);
    const nobodyThere = input.targets.includes(PARTY) && isPartyPlaceEmpty(draft.snapshot);
    return { title: titled("exposed"), sinceSeconds, nobodyThere, namesWaiting: true };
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
