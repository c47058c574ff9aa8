import type { Granted } from "../../core/person.js";
import type { RuleSet, Trait } from "../../core/rules.js";
import type { ItemRecord } from "../ports.js";

/** "Exo Shell", "exoshell" and "Exo-shell (worn)" are one name. */
const plain = (name: string) =>
  name
    .normalize("NFKD")
    .replace(/\(.*?\)/g, "")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();

const byName = new WeakMap<RuleSet, Map<string, Trait[]>>();

/** The traits that an item has by its name or its features, before our switches have their say. */
export function recognised(rules: RuleSet, item: Pick<ItemRecord, "name" | "features">): Trait[] {
  let known = byName.get(rules);
  if (!known) {
    byName.set(rules, (known = new Map<string, Trait[]>()));
    for (const trait of rules.traits) {
      for (const name of (trait.names ?? []).map(plain)) known.set(name, [...(known.get(name) ?? []), trait]);
    }
  }
  return [item.name, ...item.features].flatMap((name) => known.get(plain(name)) ?? []);
}

export function grantedBy(rules: RuleSet, items: readonly ItemRecord[]): Granted[] {
  return items
    .filter((item) => item.inUse)
    .flatMap((item) => {
      const named = recognised(rules, item);
      return rules.traits
        .filter((trait) => item.switches[trait.id] ?? named.includes(trait))
        .map((trait) => ({ trait: trait.id, source: item.name }));
    });
}
