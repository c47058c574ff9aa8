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
  /** How many draw on any of them. */
  readonly mouths: number;
  /** When the last is used, in hazard time. Null if none is left, or none is being used. */
  readonly goneAt: number | null;
}

/** Each mouth takes one each interval, at its own hour, so they take turns in the order of their next meals. */
function lastMeal({ every = DAY }: Supply, count: number, nextMeals: readonly number[]): number | null {
  const meal = nextMeals.toSorted((a, b) => a - b)[(count - 1) % nextMeals.length];
  return count < 1 || meal === undefined ? null : meal + Math.floor((count - 1) / nextMeals.length) * every;
}

/** When each of these next takes a ration. Whoever waits has no such clock, and takes nothing. */
const mealsOf = (people: readonly Person[], supply: Supply): number[] =>
  people.flatMap((person) => (person.pausedAt === null ? (timerOf(person, clockOf(supply))?.dueAt ?? []) : []));

/** How many take their next ration from this stock. */
export function mouthsAt(world: World, stock: string, supply: Supply): number {
  const drawing = world.people.filter((person) => stocksLeft(world, person, supply)[0]?.uuid === stock);
  return mealsOf(drawing, supply).length;
}

/** Only supplies that are counted. */
export const rationsOf = ({ world, rules }: Snapshot, person: Person): Rations[] =>
  rules.supplies.flatMap((supply) => {
    const [nearest] = person.supply[supply.lack] ?? [];
    if (nearest === undefined) return [];
    const left = stocksLeft(world, person, supply);
    const stocks = left.length ? left.map(({ uuid }) => uuid) : [nearest];
    const sharing = world.people.filter((each) => each.supply[supply.lack]?.some((uuid) => stocks.includes(uuid)));
    const [count, meals] = [amountIn(left, supply), mealsOf(sharing, supply)];
    return { supply, stocks, count, mouths: meals.length, goneAt: lastMeal(supply, count, meals) };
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
