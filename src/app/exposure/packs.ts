// Supplies that are counted from items on the party's sheets, in place of a typed stock.
import type { Event } from "../../core/events.js";
import type { Supply } from "../../core/rules.js";
import { used } from "../../core/supplies.js";
import type { Stock } from "../../core/world.js";
import type { ItemRecord } from "../ports.js";
import { partyOf } from "../presence/party.js";
import { plainName } from "../world/gear.js";
import { PARTY } from "../world/places.js";
import { actorAt, type Snapshot } from "../world/snapshot.js";

/** Items of one supply on one sheet. */
export interface Pack extends NonNullable<ItemRecord["count"]>, Pick<ItemRecord, "id" | "name"> {
  readonly owner: string;
}

export const isOnSheets = ({ items = [] }: Supply): boolean => items.length > 0;

/** "Ration" and "Rations (1 day)" are one name, as are "Torch" and "Torches". */
export const stemOf = (name: string): string => plainName(name).replace(/ies$/, "y").replace(/e?s?$/, "");

export function packsOf(snapshot: Snapshot, { items = [] }: Supply): Pack[] {
  const names = items.map(stemOf);
  return (names.length ? partyOf(snapshot) : []).flatMap(({ uuid: owner }) =>
    actorAt(snapshot, owner).items.flatMap(({ id, name, count }) =>
      count && names.includes(stemOf(name)) ? { ...count, id, name, owner } : [],
    ),
  );
}

/** The party's stock as it is stored. What was typed for a supply is kept while that is counted from the sheets. */
export function typedAmounts({ world, head }: Snapshot): Stock["amounts"] {
  const { amounts = {}, onSheets = [] } = world.stocks.find(({ uuid }) => uuid === PARTY) ?? {};
  const kept = Object.entries(head.shared.party.supplies).filter(([id]) => onSheets.includes(id));
  return Object.fromEntries([...Object.entries(amounts).filter(([id]) => !onSheets.includes(id)), ...kept]);
}

/** With the party's stock as its sheets now have it. */
export function withPacksCounted(snapshot: Snapshot): Snapshot {
  const { world, rules } = snapshot;
  const supplies = rules.supplies.filter(isOnSheets);
  if (!supplies.length && !world.stocks.some(({ onSheets }) => onSheets)) return snapshot;
  const counts = supplies.map(
    (supply) => [supply.id, packsOf(snapshot, supply).reduce((total, { value }) => total + value, 0)] as const,
  );
  const stock = {
    uuid: PARTY,
    amounts: { ...typedAmounts(snapshot), ...Object.fromEntries(counts) },
    onSheets: supplies.map(({ id }) => id),
  };
  return { ...snapshot, world: { ...world, stocks: world.stocks.map((each) => (each.uuid === PARTY ? stock : each)) } };
}

/** The packs that these events have drawn on, with what is left. Each uses their own, and then the fullest. */
export function packsUsed(snapshot: Snapshot, events: readonly Event[]): { pack: Pack; left: number }[] {
  return snapshot.rules.supplies.filter(isOnSheets).flatMap((supply) => {
    const packs = packsOf(snapshot, supply).map((pack) => ({ pack, left: pack.value }));
    for (const { uuid } of events.filter(({ kind, words }) => kind === used(supply) && words?.offSheet)) {
      const open = packs.filter(({ left }) => left > 0);
      const taken = open.find(({ pack }) => pack.owner === uuid) ?? open.toSorted((a, b) => b.left - a.left)[0];
      if (taken) taken.left--;
    }
    return packs.filter(({ pack, left }) => left < pack.value);
  });
}
