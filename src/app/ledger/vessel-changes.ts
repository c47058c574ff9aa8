import * as v from "valibot";
import { flagPath } from "../module-id.js";
import type { Table } from "../ports.js";
import type { Snapshot } from "../read/snapshot.js";
import { same } from "../same.js";
import { encodeFlag } from "../storage/format.js";
import { vesselSchema } from "../storage/vessel.js";
import type { Change } from "./changes.js";

const savedIn = ({ vessels, world }: Snapshot, uuid: string) =>
  v.parse(vesselSchema, { ...vessels.get(uuid), ...world.stocks.find((stock) => stock.uuid === uuid) });

export function vesselChanges(table: Table, before: Snapshot, after: Snapshot): Change[] {
  const path = flagPath("vessel");
  return [...after.vessels.values()].flatMap(({ uuid, name }): Change | [] => {
    const saved = savedIn(after, uuid);
    if (same(savedIn(before, uuid), saved)) return [];
    const stored = table.valueAt(uuid, path) ?? null;
    return { kind: "field", uuid, name, path, label: null, before: stored, after: encodeFlag(saved) };
  });
}
