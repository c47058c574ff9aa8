import { SUPPLIES } from "../../core/supplies.js";
import type { Value, Values } from "../../core/fields.js";
import type { Person } from "../../core/person.js";
import { isWrecked, shelterTrait } from "../../core/vehicle.js";
import { vehicleOf, type Stock } from "../../core/world.js";
import { PARTY, type Place } from "./places.js";
import type { ActorRecord } from "../ports.js";
import { isCrew, setupOf, type Snapshot } from "./snapshot.js";
import { whereabouts, type Whereabouts } from "./whereabouts.js";

export interface Source {
  /** Names its sentence, `source.<kind>`. */
  readonly kind: Place["kind"] | "supplies" | "override";
  readonly name: string;
}

export interface Exposure extends Pick<Person, "conditions" | "supply"> {
  readonly sources: Readonly<Record<string, Source>>;
  readonly where: Whereabouts;
  readonly shelter: Person["granted"];
}

function placesAround(snapshot: Snapshot, { place, tokens }: Whereabouts): [Place, Values][] {
  const spots = tokens.length ? tokens : [{ elevationMetres: 0, behaviours: [] }];
  return spots.flatMap(({ elevationMetres, behaviours }) =>
    [place ?? "", ...behaviours].flatMap((uuid): [Place, Values][] => {
      const around = snapshot.places.get(uuid);
      if (!around?.enabled) return [];
      const metresBelow = (around.topMetres ?? 0) - elevationMetres;
      return [[around, snapshot.rules.atDepth?.(around.conditions, metresBelow) ?? around.conditions]];
    }),
  );
}

/** The stocks within reach, nearest first: their vehicle's, and the party's for those who belong to it. */
function stocksFor(snapshot: Snapshot, actor: ActorRecord, where: Whereabouts): Stock[] {
  const inParty = isCrew(snapshot, actor) || where.place === PARTY;
  const holders = [vehicleOf(snapshot.world, actor.uuid)?.uuid, inParty && PARTY];
  return holders.flatMap((holder) => snapshot.world.stocks.filter(({ uuid }) => uuid === holder));
}

/**
 * What an actor is exposed to, worked out from the present alone. Of places the worst counts; a counted stock decides
 * thirst and hunger in their stead; an override on the actor beats them all.
 */
export function exposureOf(snapshot: Snapshot, actor: ActorRecord): Exposure {
  const where = whereabouts(snapshot, actor);
  const { overrides } = setupOf(snapshot, actor.uuid);
  const around = placesAround(snapshot, where);
  const stocks = stocksFor(snapshot, actor, where);
  const conditions: Record<string, Value> = {};
  const sources: Record<string, Source> = {};
  const supply: Record<string, string> = {};

  for (const condition of snapshot.rules.conditions) {
    const { id } = condition;
    const override = overrides[id];
    const kind = SUPPLIES.find(({ lack }) => lack === id)?.kind;
    const stock = kind && stocks.find((each) => each[kind] !== null);
    if (override !== undefined) {
      conditions[id] = override;
      sources[id] = { kind: "override", name: "" };
    } else if (stock) {
      if (stock[kind] === 0) conditions[id] = true;
      sources[id] = { kind: "supplies", name: snapshot.actors.get(stock.uuid)?.name ?? "" };
      supply[id] = stock.uuid;
    } else {
      let worst = 0;
      for (const [place, { [id]: value }] of around) {
        if (value === undefined || condition.severity(value) <= worst) continue;
        worst = condition.severity(value);
        conditions[id] = value;
        sources[id] = { kind: place.kind, name: place.name };
      }
    }
  }

  const vehicle = vehicleOf(snapshot.world, actor.uuid);
  const shelters = vehicle && !isWrecked(vehicle) ? vehicle.shelters : [];
  const shelter = shelters.map((each) => ({ trait: shelterTrait(each), source: vehicle?.name ?? "" }));
  return {
    conditions,
    sources,
    where,
    shelter,
    supply,
  };
}
