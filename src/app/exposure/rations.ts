import * as v from "valibot";
import { labelOf, mergeFields, named, wholeNumber } from "../../core/fields.js";
import type { Person } from "../../core/person.js";
import { DAY_UNITS, RATION_UNITS } from "../../core/quantity.js";
import { Refusal } from "../../core/refusal.js";
import type { Supply } from "../../core/rules.js";
import { clockOf } from "../../core/supplies.js";
import { DAY } from "../../core/time.js";
import { timerOf } from "../../core/timers.js";
import { replace, type Stock, type World } from "../../core/world.js";
import { partyOf } from "../presence/party.js";
import { data, type Data } from "../storage/schemas.js";
import { command, requireGM, titled } from "../world/command.js";
import { actorAt, setupOf, type Snapshot } from "../world/snapshot.js";

/** One kind of supply, in the stock that a person draws it from. */
export interface Rations {
  readonly supply: Supply;
  readonly stock: string;
  readonly count: number;
  /** How many draw on it. */
  readonly mouths: number;
  /** When the last is used, in hazard time. Null if none is left, or none is being used. */
  readonly goneAt: number | null;
}

/** Each mouth takes one each interval, at its own hour, so they take turns in the order of their next meals. */
function lastMeal({ every = DAY }: Supply, count: number, nextMeals: readonly number[]): number | null {
  const meal = nextMeals.toSorted((a, b) => a - b)[(count - 1) % nextMeals.length];
  return count < 1 || meal === undefined ? null : meal + Math.floor((count - 1) / nextMeals.length) * every;
}

/** When each of those who draw on a stock next does so. Whoever waits has no such clock, and takes nothing. */
export const mealsAt = (world: World, stock: string, kind: Supply): number[] =>
  world.people
    .filter(({ supply, pausedAt }) => supply[kind.lack] === stock && pausedAt === null)
    .flatMap((each) => timerOf(each, clockOf(kind))?.dueAt ?? []);

/** Only supplies that are counted. */
export const rationsOf = ({ world, rules }: Snapshot, person: Person): Rations[] =>
  rules.supplies.flatMap((supply) => {
    const stock = world.stocks.find(({ uuid }) => uuid === person.supply[supply.lack]);
    const count = stock?.amounts[supply.id];
    if (!stock || count === undefined) return [];
    const nextMeals = mealsAt(world, stock.uuid, supply);
    return { supply, stock: stock.uuid, count, mouths: nextMeals.length, goneAt: lastMeal(supply, count, nextMeals) };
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
