// Which rolls have been applied to a target, and which wait for the GM. It is kept on the target, because a message's
// author can rewrite all that is on the message.
import * as v from "valibot";
import type { Draft } from "../../../app/world/draft.js";
import { flagPath } from "../../../app/module-id.js";
import type { SheetRecord, Table } from "../../../app/ports.js";

const ROLLS_KEPT = 200;

const claimSchema = v.object({
  id: v.string(),
  message: v.string(),
  /** The id of the user who asked. */
  by: v.string(),
  /** The roll and the choices, as they were asked for. Each is JSON. Without them, the GM is asked anew. */
  seen: v.optional(v.string(), ""),
  input: v.optional(v.string(), "{}"),
});
const recordSchema = v.object({ applied: v.array(v.string()), claims: v.array(claimSchema) });
const storedSchema = v.pipe(v.string(), v.parseJson(), recordSchema);

export type Claim = v.InferOutput<typeof claimSchema>;
type HitRecord = v.InferOutput<typeof recordSchema>;

export function hitsOn(actor: Pick<SheetRecord, "flags"> | undefined): HitRecord {
  const stored = v.safeParse(storedSchema, actor?.flags.hits);
  return stored.success ? stored.output : { applied: [], claims: [] };
}

/** Those on whom a hit waits for the GM, wherever they are. */
export const claimedTargets = (table: Table): string[] =>
  table.directory().flatMap((listing) => (listing.flags.hits && hitsOn(listing).claims.length ? listing.uuid : []));

/** Whatever becomes of a roll ends any earlier claim for it. */
export function noteHit(draft: Draft, target: string, message: string, outcome: "applied" | "dismissed" | Claim): void {
  const old = hitsOn(draft.snapshot.actors.get(target));
  const others = old.claims.filter((claim) => claim.message !== message);
  const record: HitRecord = {
    applied: [...old.applied, ...(outcome === "applied" ? [message] : [])].slice(-ROLLS_KEPT),
    claims: [...others, ...(typeof outcome === "object" ? [outcome] : [])].slice(-ROLLS_KEPT),
  };
  draft.writes.push({ uuid: target, path: flagPath("hits"), value: JSON.stringify(record), label: null });
}
