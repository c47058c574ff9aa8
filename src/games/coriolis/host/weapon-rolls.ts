import type { WeaponRoll } from "../../../core/coriolis/hits.js";
import { readFeatures } from "../../../core/coriolis/weapon-features.js";
import { dataAt, textAt } from "../../../foundry/documents.js";

const NAME_LENGTH = 80;

/** An item's boxes may hold text, or nothing. */
const whole = (value: unknown) => Math.max(0, Math.trunc(Number(value)) || 0);

/** A prayer leaves the first result as it was, and writes the new one elsewhere. A ship's guns have rules of their own. */
export function readWeaponRoll(message: object): WeaponRoll | undefined {
  const prayed = dataAt(message, "flags.data.results");
  const results = "rollData" in prayed ? prayed : dataAt(message, "flags.yzecoriolis.results");
  const given = dataAt(results, "rollData");
  if (given.rollType !== "weapon" || "ship" in given) return undefined;
  return {
    weapon: textAt(given, "rollTitle").slice(0, NAME_LENGTH),
    // A desperate roll needs two sixes for its first success. The flag is spelt so.
    sixes: Math.max(0, whole(results.successes) - Number(results.desparationRoll === true)),
    damage: whole(given.damage),
    crit: whole(given.crit),
    blastPower: given.isExplosive === true ? whole(given.blastPower) : 0,
    ranged: given.skillKey !== "meleecombat",
    features: readFeatures(textAt(given, "features")),
  };
}
