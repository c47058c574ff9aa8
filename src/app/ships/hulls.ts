// Hull points are edited on the host's sheet, so their running out is noticed and not commanded.
import { aroundVessel } from "../exposure/exposure.js";
import { peopleAboard } from "../presence/whereabouts.js";
import type { Draft } from "../world/draft.js";
import type { Snapshot } from "../world/snapshot.js";

const changedHulls = ({ vessels }: Snapshot) => [...vessels.values()].filter((each) => each.holed !== each.knownHoled);

/** The snapshot with each hull as the table last heard of it. */
export function withKnownHulls(snapshot: Snapshot): Snapshot {
  const known = changedHulls(snapshot).map((each) => [each.uuid, { ...each, holed: each.knownHoled }] as const);
  return known.length ? { ...snapshot, vessels: new Map([...snapshot.vessels, ...known]) } : snapshot;
}

/** Tells the table of a hull that has given way, or holds again, with someone inside. */
export function noteHulls(draft: Draft, { silently = false } = {}): void {
  for (const vessel of changedHulls(draft.snapshot)) {
    draft.setVessel(vessel.uuid, { knownHoled: vessel.holed });

    if (silently || vessel.breached || !peopleAboard(draft.snapshot, vessel).length) continue;
    if (!vessel.holed) draft.step().report(vessel, { kind: "hullHolds" });
    else if (aroundVessel(draft.snapshot, vessel).size) draft.step().report(vessel, { kind: "holed" });
    else draft.step().report(vessel, { kind: "holedNowhere" });
  }
}
