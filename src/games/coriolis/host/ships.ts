import type { VesselFacts } from "../../../app/ports.js";
import { dataAt, flagsOf, read, textAt, typeOf } from "../../../foundry/documents.js";

export const isModule = (item: Item.Implementation): boolean => typeOf(item) === "shipModule";

export function readShip(actor: Actor.Implementation): VesselFacts | undefined {
  if (typeOf(actor) !== "ship") return undefined;
  return {
    hull: read(actor, "system.hullPoints.value"),
    maxHull: read(actor, "system.hullPoints.max"),
    modules: actor.items.filter(isModule).map((item) => ({
      name: item.name,
      enabled: read(item, "system.enabled") === true,
      switches: { ...dataAt(flagsOf(item), "traits") },
    })),
  };
}

export function postedTo(actor: Actor.Implementation): string | undefined {
  const id = textAt(actor, "system.bio.crewPosition.shipId");
  return id ? `Actor.${id}` : undefined;
}
