import * as v from "valibot";
import { labelOf, mergeFields, named, wholeNumber } from "../../core/fields.js";
import type { Person } from "../../core/person.js";
import { DAY_UNITS, RATION_UNITS } from "../../core/quantity.js";
import { Refusal } from "../../core/refusal.js";
import type { Supply } from "../../core/rules.js";
import { amountIn, clockOf, stocksLeft } from "../../core/supplies.js";
import { DAY } from "../../core/time.js";
import { timerOf } from "../../core/timers.js";
import { replace, type Stock, type World } from "../../core/world.js";
import { partyOf } from "../presence/party.js";
import { data, type Data } from "../storage/schemas.js";
import { command, requireGM, titled } from "../world/command.js";
import { actorAt, setupOf, type Snapshot } from "../world/snapshot.js";

/** One kind of supply, in all the stocks within a person's reach. */
export interface Rations {
  readonly supply: Supply;
  /** Those that have any left, or else the nearest. */
  readonly stocks: readonly string[];
  readonly count: number;
  /** When the last is used, in hazard time. Null if none is left, or none is being used. */
  readonly goneAt: number | null;
}

/** Someone who draws on a supply, and when they next do. */
interface Mouth {
  readonly reach: readonly string[];
  at: number;
}

/** Whoever waits has no such clock, and takes nothing. */
const mouthsOf = (world: World, supply: Supply): Mouth[] =>
  world.people.flatMap((person) => {
    const at = person.pausedAt === null ? (timerOf(person, clockOf(supply))?.dueAt ?? null) : null;
    return at === null ? [] : { reach: stocksLeft(world, person, supply).map(({ uuid }) => uuid), at };
  });

/** How many take their next ration from this stock. */
export const mouthsAt = (world: World, stock: string, supply: Supply): number =>
  mouthsOf(world, supply).filter(({ reach }) => reach[0] === stock).length;

/** When the last of these stocks is used. It goes from one stock's end to the next, at which its users turn to others. */
function lastMeal(world: World, supply: Supply, stocks: readonly string[]): number | null {
  const { id, every = DAY } = supply;
  const left = new Map(world.stocks.map(({ uuid, amounts }) => [uuid, amounts[id] ?? 0]));
  const mouths = mouthsOf(world, supply);
  let end = null;
  while (stocks.some((uuid) => left.get(uuid))) {
    mouths.sort((a, b) => a.at - b.at);
    // Each takes one each interval, at their own hour, so they take turns in the order of their next meals.
    const draws = [...left].map(([uuid, count]) => {
      const users = mouths.filter(({ reach }) => reach.find((each) => left.get(each)) === uuid);
      const mealAt = (meal: number) =>
        (users[meal % users.length]?.at ?? Infinity) + Math.floor(meal / (users.length || 1)) * every;
      return { uuid, count, users, end: mealAt(count - 1) };
    });
    end = Math.min(...draws.map((draw) => draw.end));
    if (end === Infinity) return null;
    for (const { uuid, count, users } of draws) {
      for (const [turn, mouth] of users.entries()) {
        const share = Math.ceil((count - turn) / users.length);
        const meals = Math.max(0, Math.min(share, Math.floor((end - mouth.at) / every + 1e-9) + 1));
        mouth.at += meals * every;
        left.set(uuid, (left.get(uuid) ?? 0) - meals);
      }
    }
  }
  return end;
}

/** Only supplies that are counted. */
export const rationsOf = ({ world, rules }: Snapshot, person: Person): Rations[] =>
  rules.supplies.flatMap((supply) => {
    const [nearest] = person.supply[supply.lack] ?? [];
    if (nearest === undefined) return [];
    const left = stocksLeft(world, person, supply);
    const stocks = left.length ? left.map(({ uuid }) => uuid) : [nearest];
    return { supply, stocks, count: amountIn(left, supply), goneAt: lastMeal(world, supply, stocks) };
  });

/** Lays typed amounts over `old`. A bare number is rations, and days are those of the living party. */
export function readAmounts(snapshot: Snapshot, old: Stock["amounts"], typed: Data): Stock["amounts"] {
  const mouths = partyOf(snapshot).filter(({ uuid, dead }) => !dead && !setupOf(snapshot, uuid).exempt).length;
  const fields = snapshot.rules.supplies.map(({ id, label, every = DAY }) => {
    const days = Object.entries(mouths ? DAY_UNITS : {}).map(
      ([unit, size]) => [unit, (size * mouths * DAY) / every] as const,
    );
    return {
      ...wholeNumber(id, 0, 1_000_000),
      label,
      relative: true,
      units: { ...RATION_UNITS, ...Object.fromEntries(days) },
    };
  });
  return mergeFields(fields, old, typed) as Stock["amounts"];
}

/** A blank stops counting that supply. */
export const stock = command({ target: v.string(), supplies: data }, (draft, { target, supplies }, sender) => {
  requireGM(sender);
  const old = draft.world.stocks.find((each) => each.uuid === target);
  if (!old) throw new Refusal("notAVehicle", { name: actorAt(draft.snapshot, target).name });
  const carried = draft.snapshot.rules.supplies.find(
    ({ id }) => old.onSheets?.includes(id) && named(Object.keys(supplies), id),
  );
  if (carried) throw new Refusal("countedFromSheets", { field: labelOf(carried), id: carried.id });
  const amounts = readAmounts(draft.snapshot, old.amounts, supplies);
  draft.world = { ...draft.world, stocks: replace(draft.world.stocks, { ...old, amounts }) };
  return { title: titled("stocked") };
});
