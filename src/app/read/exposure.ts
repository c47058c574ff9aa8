import type { Value, Values } from "../../core/fields.js";
import { grantedBy } from "../../core/gear.js";
import type { Person } from "../../core/person.js";
import type { Refusal } from "../../core/refusal.js";
import { inForce, type Condition } from "../../core/rules.js";
import { SUPPLIES } from "../../core/supplies.js";
import { isWrecked, shelterTrait } from "../../core/vehicle.js";
import { vehicleOf, type Stock } from "../../core/world.js";
import type { ActorRecord } from "../ports.js";
import { lacking, runnable } from "./needs.js";
import { PARTY, type Place } from "./places.js";
import { actorAt, setupOf, type Snapshot } from "./snapshot.js";
import { inParty, isAboardWithParty } from "./standing.js";
import { whereabouts, type Spot, type Whereabouts } from "./whereabouts.js";

export interface Source {
  /** Names its sentence, `source.<kind>`. */
  readonly kind: Place["kind"] | "supplies" | "override";
  readonly name: string;
}

export interface Exposure extends Pick<Person, "supply"> {
  readonly conditions: Values;
  readonly sources: Readonly<Record<string, Source>>;
  readonly where: Whereabouts;
  readonly shelter: Person["granted"];
}

interface Stated {
  readonly place: Place;
  readonly value: Value;
}

const worst = (condition: Condition, stated: readonly Stated[]): Stated | undefined =>
  stated.toSorted((a, b) => condition.severity(b.value) - condition.severity(a.value))[0];

/**
 * What these spots of a place are like, by condition. A region's value replaces its scene's, harmless values included.
 * Among regions that overlap, and among several spots, the worst counts.
 */
export function statedAt(snapshot: Snapshot, place: string | null, spots: readonly Spot[]): Map<string, Stated> {
  const layers = spots.map(({ elevationMetres, behaviours }) =>
    [place ?? "", ...behaviours].flatMap((uuid) => {
      const around = snapshot.places.get(uuid);
      if (!around?.enabled || !Object.keys(around.conditions).length) return [];
      const metresBelow = (around.topMetres ?? 0) - elevationMetres;
      return { around, values: snapshot.rules.atDepth?.(around.conditions, metresBelow) ?? around.conditions };
    }),
  );
  const found = new Map<string, Stated>();
  if (layers.every((atSpot) => !atSpot.length)) return found;
  for (const condition of snapshot.rules.conditions) {
    const bySpot = layers.flatMap((atSpot) => {
      const stated = atSpot.flatMap(({ around, values: { [condition.id]: value } }) =>
        value === undefined ? [] : { place: around, value },
      );
      const ofRegions = stated.filter((each) => each.place.kind === "region");
      return ofRegions.length ? ofRegions : stated;
    });
    const counting = worst(condition, bySpot);
    if (counting && condition.severity(counting.value) > 0) found.set(condition.id, counting);
  }
  return found;
}

/** The stocks within reach, nearest first: their vehicle's, and the party's for the party and those aboard with it. */
function stocksFor(snapshot: Snapshot, actor: ActorRecord): Stock[] {
  const withParty = inParty(snapshot, actor) || isAboardWithParty(snapshot, actor);
  const holders = [vehicleOf(snapshot.world, actor.uuid)?.uuid, withParty && PARTY];
  return holders.flatMap((holder) => snapshot.world.stocks.filter(({ uuid }) => uuid === holder));
}

/** What an actor is exposed to. A counted stock decides thirst and hunger in the place's stead; an override beats both. */
export function exposureOf(snapshot: Snapshot, actor: ActorRecord): Exposure {
  const where = whereabouts(snapshot, actor);
  const { overrides } = setupOf(snapshot, actor.uuid);
  const around = statedAt(snapshot, where.place, where.spots);
  const stocks = stocksFor(snapshot, actor);
  const conditions: Record<string, Value> = {};
  const sources: Record<string, Source> = {};
  const supply: Record<string, string> = {};

  for (const { id } of snapshot.rules.conditions) {
    const override = overrides[id];
    const kind = SUPPLIES.find(({ lack }) => lack === id)?.kind;
    const stock = kind && stocks.find((each) => each[kind] !== null);
    const stated = around.get(id);
    if (override !== undefined) {
      conditions[id] = override;
      sources[id] = { kind: "override", name: "" };
    } else if (stock) {
      if (stock[kind] === 0) conditions[id] = true;
      sources[id] = { kind: "supplies", name: snapshot.actors.get(stock.uuid)?.name ?? "" };
      supply[id] = stock.uuid;
    } else if (stated) {
      conditions[id] = stated.value;
      sources[id] = { kind: stated.place.kind, name: stated.place.name };
    }
  }

  const vehicle = vehicleOf(snapshot.world, actor.uuid);
  const shelters = vehicle && !isWrecked(vehicle) ? vehicle.shelters : [];
  const shelter = shelters.map((each) => ({ trait: shelterTrait(each), source: vehicle?.name ?? "" }));
  return { conditions, sources, where, shelter, supply };
}

/** The harmful conditions that come from their scene or its regions. */
export const fromScene = ({ rules }: Snapshot, { conditions, sources }: Exposure): Condition[] =>
  inForce(rules, conditions).filter(({ id }) => sources[id]?.kind === "scene" || sources[id]?.kind === "region");

/** The person with the conditions, supplies and protection that they have here. Their clocks are not touched. */
export function placed(snapshot: Snapshot, person: Person, exposure?: Exposure): Person {
  const actor = actorAt(snapshot, person.uuid);
  const { conditions, supply, shelter } = exposure ?? exposureOf(snapshot, actor);
  const equipped = { ...person, supply, granted: [...shelter, ...grantedBy(person.gear)] };
  return { ...equipped, conditions: runnable(snapshot.rules, equipped, conditions) };
}

/** A stat for want of which some of the person's surroundings are passed over. */
export const lackingHere = (snapshot: Snapshot, person: Person): Refusal | undefined =>
  person.dead
    ? undefined
    : lacking(snapshot.rules, person, exposureOf(snapshot, actorAt(snapshot, person.uuid)).conditions);
