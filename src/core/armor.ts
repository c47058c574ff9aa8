import type { Roll } from "./events.js";
import type { Word } from "./refusal.js";
import type { Step } from "./rules.js";

export interface Armor {
  readonly rating: number;
  readonly source: Word | undefined;
}

/** Coriolis, core rulebook: each six on the armor dice removes a point. No armor is rolled once nothing is left. */
export function soak(damage: number, armor: readonly Armor[], step: Step): { damage: number; rolls: Roll[] } {
  const rolls: Roll[] = [];
  for (const { rating, source } of armor) {
    if (damage === 0 || rating <= 0) continue;
    const { sixes, shown } = step.dice.pool(rating);
    rolls.push({ label: "armor", source, sides: shown.sides, faces: shown.faces, pool: shown.pool });
    damage = Math.max(0, damage - sixes);
  }
  return { damage, rolls };
}

/** Armor that counts so much more or less. A loss comes off the outermost layers first. */
export function changedBy(armor: readonly Armor[], change: number): Armor[] {
  if (change >= 0) return [...armor, { rating: change, source: undefined }];
  return armor.map(({ rating, source }) => {
    const lost = Math.min(rating, -change);
    change += lost;
    return { rating: rating - lost, source };
  });
}
