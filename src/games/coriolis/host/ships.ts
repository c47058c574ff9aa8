import type { VesselFacts } from "../../../app/ports.js";
import { read, textAt, typeOf } from "../../../foundry/documents.js";

export function readShip(actor: Actor.Implementation): VesselFacts | undefined {
  if (typeOf(actor) !== "ship") return undefined;
  return {
    hull: read(actor, "system.hullPoints.value"),
    maxHull: read(actor, "system.hullPoints.max"),
    modules: actor.items
      .filter((item) => typeOf(item) === "shipModule")
      .map((item) => ({
        name: item.name,
        enabled: read(item, "system.enabled") === true,
        bonus: Number(read(item, "system.bonus")) || 0,
      })),
  };
}

export function postedTo(actor: Actor.Implementation): string | undefined {
  const id = textAt(actor, "system.bio.crewPosition.shipId");
  return id ? `Actor.${id}` : undefined;
}
