// The events of a place that is duplicated get the time that its original has left. Those of an import keep their own.
import { flagPath } from "../app/module-id.js";
import { flagsForCopy } from "../app/reading/copies.js";
import { table } from "./table.js";

type Copy = Scene.Implementation | Actor.Implementation | RegionDocument.Implementation;

interface Source {
  readonly regions?: Source[];
  readonly behaviors?: Source[];
}

const withParts = (source: Source): Source[] => [
  source,
  ...(source.regions ?? source.behaviors ?? []).flatMap(withParts),
];

function keepTimes(copy: Copy, original: unknown): void {
  if (typeof original !== "string") return;
  const { getProperty, setProperty } = foundry.utils;
  const flags = flagsForCopy(table, original);
  const source = copy.toObject() as Source;
  const running = withParts(source).filter((part) => flags.has(getProperty(part, flagPath("place"))));
  for (const part of running) setProperty(part, flagPath("place"), flags.get(getProperty(part, flagPath("place"))));
  if (running.length) copy.updateSource(source as object, {});
}

const onDuplicate = (copy: Copy) => keepTimes(copy, foundry.utils.getProperty(copy, "_stats.duplicateSource"));

export function registerCopies(): void {
  Hooks.on("preCreateScene", onDuplicate);
  Hooks.on("preCreateActor", onDuplicate);
  // A region that is pasted does not say where it is from.
  Hooks.on("preCreateRegion", (region) => keepTimes(region, region.parent?.uuid));
}
