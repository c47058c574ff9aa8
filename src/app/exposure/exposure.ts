import type { Value, Values } from "../../core/fields.js";
import { grantedBy } from "../../core/gear.js";
import { sourceOfRoll } from "../../core/open-rolls.js";
import { hiddenEffects } from "../../core/own/effects.js";
import type { Person } from "../../core/person.js";
import type { Refusal } from "../../core/refusal.js";
import { inForce, type Condition } from "../../core/rules.js";
import { isOwnSupply } from "../../core/supplies.js";
import { shelterTrait } from "../../core/vehicle.js";
import { sheltersNow } from "../../core/vehicles/journey.js";
import { vehicleOf, type Stock } from "../../core/world.js";
import type { ActorRecord } from "../ports.js";
import { inParty } from "../presence/party.js";
import { isAboardWithParty } from "../presence/standing.js";
import { areTogether, chainOf, whereabouts, type Whereabouts } from "../presence/whereabouts.js";
import type { Spot } from "../storage/where.js";
import { hiddenAround, hiddenIn, withoutHidden, withTuning } from "../presence/hidden.js";
import { lacking, runnable } from "../world/person.js";
import { PARTY, type Place } from "../world/places.js";
import { actorAt, conditionsNow, ownerOf, setupOf, vesselOfPlace, whereOf, type Snapshot } from "../world/snapshot.js";
import { isOpen, type Vessel } from "../world/vessel.js";
import { swimmingAt, waterAt } from "./surface.js";

export interface Source {
  /** Names its sentence, `source.<kind>`. */
  readonly kind: Place["kind"] | "outside" | "supplies" | "override";
  readonly name: string;
}

export interface Exposure extends Pick<Person, "supply" | "hidden" | "known"> {
  readonly conditions: Values;
  readonly sources: Readonly<Record<string, Source>>;
  readonly where: Whereabouts;
  readonly shelter: Person["granted"];
}

export interface Stated {
  readonly place: Place;
  readonly value: Value;
  /** It is what surrounds `place`, a vessel. */
  readonly isOutside?: boolean;
}

const worst = (condition: Condition, stated: readonly Stated[]): Stated | undefined =>
  stated.toSorted((a, b) => condition.severity(b.value) - condition.severity(a.value))[0];

/** What is said of one source of a condition holds for that source, or in a region that has no source of its own. */
const isOfSource = (
  snapshot: Snapshot,
  { ofSource, tunes = [] }: Condition,
  { place }: Stated,
  found: ReadonlyMap<string, Stated>,
) =>
  !ofSource ||
  tunes.some(
    (id) => found.get(id)?.place === place || (place.kind === "region" && !(id in conditionsNow(snapshot, place))),
  );

/**
 * What these spots of a place are like, by condition. A region's value replaces its scene's, harmless values included,
 * and a Safe one lets nothing else in. Among regions that overlap, and among several spots, the worst counts. A deck plan is like its vessel, which
 * has its own conditions and whatever gets in. `within` are the vessels that this one is already being asked about for.
 */
export function statedAt(
  snapshot: Snapshot,
  place: string,
  spots: readonly Spot[],
  within: readonly Vessel[] = [],
): Map<string, Stated> {
  const vessel = vesselOfPlace(snapshot, place);
  const gettingIn = vessel && !within.includes(vessel) ? throughHull(snapshot, vessel, within) : undefined;
  const { motion } = snapshot.rules;
  const layers = spots.map((spot) => {
    const { elevationMetres, behaviours } = spot;
    const surface = motion && waterAt(snapshot, motion, place, spot)?.top;
    return [vessel?.uuid ?? place, ...behaviours].flatMap((uuid) => {
      const around = snapshot.places.get(uuid);
      const now = around?.enabled ? conditionsNow(snapshot, around) : {};
      if (!around?.enabled || (!around.safe && !Object.keys(now).length)) return [];
      return {
        around,
        values: snapshot.rules.atDepth?.(now, (surface ?? around.topMetres ?? 0) - elevationMetres) ?? now,
      };
    });
  });
  const found = new Map<string, Stated>();
  if (!gettingIn?.size && layers.every((atSpot) => !atSpot.length)) return found;
  for (const condition of snapshot.rules.conditions) {
    const bySpot = layers.flatMap((atSpot) => {
      const stated = atSpot.flatMap(({ around, values: { [condition.id]: value } }) =>
        value === undefined ? [] : { place: around, value },
      );
      const ofRegions = stated.filter((each) => each.place.kind === "region");
      return ofRegions.length || atSpot.some(({ around }) => around.safe)
        ? ofRegions
        : stated.concat(gettingIn?.get(condition.id) ?? []);
    });
    const counting = worst(
      condition,
      bySpot.filter((each) => isOfSource(snapshot, condition, each, found)),
    );
    if (counting && condition.severity(counting.value) > 0) found.set(condition.id, counting);
  }
  return found;
}

/** With the vacuum of open space, if the vessel is in it. */
function withSpace(snapshot: Snapshot, vessel: Vessel | undefined, stated: Map<string, Stated>): Map<string, Stated> {
  const place = vessel?.inSpace ? snapshot.places.get(vessel.uuid) : undefined;
  if (!place) return stated;
  const airless = Object.entries(snapshot.rules.airless);
  return new Map([...stated, ...airless.map(([id, value]) => [id, { place, value, isOutside: true }] as const)]);
}

/** What is outside a vessel, by condition. */
export function aroundVessel(snapshot: Snapshot, vessel: Vessel, within: readonly Vessel[] = []): Map<string, Stated> {
  const { place, spots } = whereabouts(snapshot, actorAt(snapshot, vessel.uuid));
  return withSpace(snapshot, vessel, statedAt(snapshot, place, spots, [...within, vessel]));
}

/** A whole hull keeps everything out, but gives no water or food where its place has none. */
function throughHull(snapshot: Snapshot, vessel: Vessel, within: readonly Vessel[]): Map<string, Stated> {
  const place = snapshot.places.get(vessel.uuid);
  const getsIn = (id: string) =>
    isOpen(vessel) || snapshot.rules.supplies.some((each) => each.lack === id && !isOwnSupply(each));
  const around = [...aroundVessel(snapshot, vessel, within)].filter(([id]) => getsIn(id));
  return new Map(around.map(([id, stated]) => [id, { ...stated, place: place ?? stated.place, isOutside: true }]));
}

/** The stocks within reach, nearest first: of what they are in, of the party's vehicles and ships beside them, and its own. */
function stocksFor(snapshot: Snapshot, actor: ActorRecord): Stock[] {
  const counted = snapshot.world.stocks.filter(({ amounts }) => Object.keys(amounts).length > 0);
  if (!counted.length) return counted;
  const isBeside = (uuid: string) => whereOf(snapshot, uuid).boarded && areTogether(snapshot, actor.uuid, uuid);
  const withParty = inParty(snapshot, actor) || isAboardWithParty(snapshot, actor);
  const shared = withParty ? [...counted.map(({ uuid }) => uuid).filter(isBeside), PARTY] : [];
  const holders = [...chainOf(snapshot, actor.uuid).filter((each) => each !== PARTY), ...shared];
  return [...new Set(holders)].flatMap((holder) => counted.filter(({ uuid }) => uuid === holder));
}

/** Counted stocks decide thirst and the like, in the place's stead; an override beats both. */
function surroundingsOf(snapshot: Snapshot, actor: ActorRecord): Omit<Exposure, "hidden" | "known"> {
  const where = whereabouts(snapshot, actor);
  const { overrides } = setupOf(snapshot, actor.uuid);
  const tether = snapshot.vessels.get(where.hull ?? "");
  const around = withSpace(snapshot, tether, statedAt(snapshot, where.place, where.spots));
  const stocks = stocksFor(snapshot, actor);
  const conditions: Record<string, Value> = {};
  const sources: Record<string, Source> = {};
  const supply: Record<string, string[]> = {};

  for (const { id, ofSource, tunes } of snapshot.rules.conditions) {
    const override = overrides[id];
    const kind = snapshot.rules.supplies.find(({ lack }) => lack === id)?.id ?? "";
    const counted = stocks.filter(({ amounts }) => kind in amounts);
    const stock = counted.find(({ amounts }) => amounts[kind]) ?? counted[0];
    const stated = ofSource && tunes?.some((each) => each in overrides) ? undefined : around.get(id);
    if (override !== undefined) {
      conditions[id] = override;
      sources[id] = { kind: "override", name: "" };
    } else if (stock) {
      if (stock.amounts[kind] === 0) conditions[id] = true;
      sources[id] = { kind: "supplies", name: snapshot.actors.get(stock.uuid)?.name ?? "" };
      supply[id] = counted.map(({ uuid }) => uuid);
    } else if (stated) {
      conditions[id] = stated.value;
      sources[id] = { kind: stated.isOutside ? "outside" : stated.place.kind, name: stated.place.name };
    }
  }

  const vehicle = vehicleOf(snapshot.world, actor.uuid);
  const shelters = vehicle ? sheltersNow(vehicle, snapshot.world.at) : [];
  const shelter = shelters.map((each) => ({ trait: shelterTrait(each), source: vehicle?.name ?? "" }));
  return { conditions, sources, where, shelter, supply };
}

/**
 * What an actor is exposed to. A condition is hidden unless it would be just the same without the hidden sources. The
 * GM's word on a person goes by the eye of their place.
 */
export function exposureOf(snapshot: Snapshot, actor: ActorRecord): Exposure {
  const found = surroundingsOf(snapshot, actor);
  const { conditions, sources, where } = found;
  const everywhere = hiddenIn(snapshot, []);
  const around = hiddenAround(snapshot, actor).filter((id) => id in conditions || !everywhere.includes(id));
  if (!around.length) return { ...found, hidden: around, known: {} };
  const place = snapshot.places.get(where.place);
  const byEye = withTuning(snapshot, place ? ownerOf(snapshot, place).hidden : []);
  const open = Object.entries(surroundingsOf(withoutHidden(snapshot), actor).conditions).filter(
    ([id]) => !everywhere.includes(id) && !(sources[id]?.kind === "override" && byEye.includes(id)),
  );
  const changed = around.filter((id) => open.find(([each]) => each === id)?.[1] !== conditions[id]);
  const tuned = snapshot.rules.conditions.flatMap(({ id, tunes = [] }) => (changed.includes(id) ? tunes : []));
  const hidden = [...new Set([...changed, ...tuned.filter((id) => id in conditions)])];
  return { ...found, hidden, known: Object.fromEntries(open.filter(([id]) => hidden.includes(id))) };
}

const OF_SCENE: readonly (Source["kind"] | undefined)[] = ["scene", "region", "vessel", "outside"];

/** The harmful conditions that come from their scene, its regions or their vessel. */
export const fromScene = ({ rules }: Snapshot, { conditions, sources }: Exposure): Condition[] =>
  inForce(rules, conditions).filter(({ id }) => OF_SCENE.includes(sources[id]?.kind));

/** The hidden hazards that are gone, and stay hidden: for a roll that they have left open, or until a pause is over. */
function outlasting({ rules }: Snapshot, person: Person, conditions: Values): string[] {
  const rolledFor = person.rolls.flatMap((roll) => sourceOfRoll(rules, roll)?.tellsOf ?? []);
  const isHeld = person.pausedAt !== null && person.timers.length > 0;
  return person.hidden.filter((id) => (isHeld || rolledFor.includes(id)) && !(id in conditions));
}

/** The person with the conditions, supplies and protection that they have here. Their clocks are not touched. */
export function placed(snapshot: Snapshot, person: Person, exposure?: Exposure): Person {
  const actor = actorAt(snapshot, person.uuid);
  const { conditions, hidden, known, supply, shelter, where } = exposure ?? exposureOf(snapshot, actor);
  const granted = [...shelter, ...grantedBy(person.gear)];
  const equipped = {
    ...person,
    hidden: [
      ...new Set([...hidden, ...outlasting(snapshot, person, conditions), ...hiddenEffects(person, conditions)]),
    ],
    known,
    supply,
    granted,
  };
  const here = { ...equipped, conditions: runnable(snapshot.rules, equipped, conditions) };
  const { motion } = snapshot.rules;
  if (!motion?.floating) return here;
  const isInWater = motion.leastBelow(conditions) > 0;
  return motion.floating(here, isInWater ? swimmingAt(snapshot, motion, actor.uuid, where) : undefined);
}

/** A stat for want of which some of the person's surroundings are passed over. */
export const lackingHere = (snapshot: Snapshot, person: Person): Refusal | undefined =>
  person.dead
    ? undefined
    : lacking(snapshot.rules, person, exposureOf(snapshot, actorAt(snapshot, person.uuid)).conditions);
