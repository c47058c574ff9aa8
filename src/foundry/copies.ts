// The events of a place that is duplicated get the time that its original has left. Those of an import keep their own.
import { flagPath } from "../app/module-id.js";
import { flagsForCopy } from "../app/reading/copies.js";
import { table } from "./table.js";

type Copy = Scene.Implementation | Actor.Implementation | RegionDocument.Implementation;

interface Source {
  readonly _id?: string;
  readonly regions?: Source[];
  readonly behaviors?: Source[];
}

const PLACE = flagPath("place");

/** The parts of a document's data that say what a place is like, each with its UUID. */
export function placesIn(uuid: string, source: Source): [string, Source][] {
  const kind = source.regions ? "Region" : "RegionBehavior";
  const parts = (source.regions ?? source.behaviors ?? []).flatMap((part) =>
    placesIn(`${uuid}.${kind}.${part._id}`, part),
  );
  return foundry.utils.getProperty(source, PLACE) ? [[uuid, source], ...parts] : parts;
}

function keepTimes(copy: Copy, original?: string): void {
  const source = copy.toObject() as Source;
  const places = placesIn("", source);
  if (!places.length) return;
  const flags = flagsForCopy(table, original);
  for (const [, part] of places) {
    const flag = foundry.utils.getProperty(part, PLACE);
    foundry.utils.setProperty(part, PLACE, flags.get(flag) ?? flag);
  }
  copy.updateSource(source, {});
}

function onDuplicate(copy: Copy): void {
  const original = foundry.utils.getProperty(copy, "_stats.duplicateSource");
  if (typeof original === "string") keepTimes(copy, original);
}

export function registerCopies(): void {
  Hooks.on("preCreateScene", onDuplicate);
  Hooks.on("preCreateActor", onDuplicate);
  // A region that is pasted does not say where it is from.
  Hooks.on("preCreateRegion", (region) => keepTimes(region));
}
