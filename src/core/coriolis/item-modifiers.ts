import type { StatId, TraitId } from "../names.js";
import { has, sourceOf, type Modifier, type Person } from "../person.js";
import type { Pool, PoolPart } from "../pool.js";

/** The talents that these rules apply themselves, where they apply, with the stats that each bears on. */
const RULED_TALENTS: Readonly<Record<string, readonly string[]>> = {
  exoSpecialist: ["dexterity", "force"],
  fieldMedicurg: ["medicurgy"],
  rugged: ["armor"],
  resistant: ["armor"],
} satisfies Partial<Record<TraitId, readonly StatId[]>>;

/** Tables often write such a talent's bonus on its item too, and it must not count twice. */
const repeatsTalent = (person: Person, { name, stat }: Modifier) =>
  person.granted.some(({ trait, source }) => source === name && RULED_TALENTS[trait]?.includes(stat));

/** One part for each item, which may have several modifiers that bear on the same roll. */
function byItem(modifiers: readonly Modifier[]): Pool {
  const parts = new Map<string, PoolPart>();
  for (const { item, name, value, automatic } of modifiers) {
    const dice = (parts.get(item)?.dice ?? 0) + value;
    parts.set(item, { kind: "item", item, label: name, dice, leftOut: !automatic });
  }
  return [...parts.values()].filter(({ dice }) => dice !== 0);
}

/** What a person's items add to a skill or to armor. */
export const itemParts = (person: Person, stat: StatId): Pool =>
  byItem(person.modifiers.filter((each) => each.stat === stat && !each.onReroll && !repeatsTalent(person, each)));

/** What their items add to a prayer for that skill. */
export const prayerParts = (person: Person, skill: unknown): Pool =>
  byItem(person.modifiers.filter((each) => each.stat === skill && each.onReroll));

export const talentParts = (person: Person, talent: TraitId, dice: number): Pool =>
  has(person, talent) ? [{ kind: "talent", label: sourceOf(person, talent) ?? "", dice }] : [];

/** Takes away what an item gave, as the host will once the item is gone. */
export function withoutModifiersOf(person: Person, item: string): Person {
  const lost = person.modifiers.filter((each) => each.item === item);
  if (!lost.length) return person;
  const maxHp = lost.reduce((max, { stat, value }) => (stat === "maxHp" ? max - value : max), person.maxHp);
  const modifiers = person.modifiers.filter((each) => each.item !== item);
  return { ...person, modifiers, maxHp, hp: Math.min(person.hp, maxHp) };
}
