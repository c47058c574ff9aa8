import type { Person } from "../../core/person.js";
import { RATIONS, SUPPLIES } from "../../core/supplies.js";
import { DAY } from "../../core/time.js";
import { timerOf } from "../../core/timers.js";
import type { World } from "../../core/world.js";

/** One kind of supply, in the stock that a person draws it from. */
export interface Rations {
  readonly kind: (typeof SUPPLIES)[number]["kind"];
  readonly stock: string;
  readonly count: number;
  /** How many draw on it. */
  readonly mouths: number;
  /** When the last is used, in hazard time. Null if none is left, or none is being used. */
  readonly goneAt: number | null;
}

/** Each mouth takes a ration a day, at its own hour, so they take turns in the order of their next meals. */
function lastMeal(count: number, nextMeals: readonly number[]): number | null {
  const meal = nextMeals.toSorted((a, b) => a - b)[(count - 1) % nextMeals.length];
  return count < 1 || meal === undefined ? null : meal + Math.floor((count - 1) / nextMeals.length) * DAY;
}

/** When each of those who draw on a stock next does so. Whoever waits has no such clock, and takes nothing. */
export const mealsAt = (world: World, stock: string, lack: string): number[] =>
  world.people
    .filter(({ supply, pausedAt }) => supply[lack] === stock && pausedAt === null)
    .flatMap((each) => timerOf(each, RATIONS)?.dueAt ?? []);

/** Only supplies that are counted. */
export const rationsOf = (world: World, person: Person): Rations[] =>
  SUPPLIES.flatMap(({ kind, lack }) => {
    const stock = world.stocks.find(({ uuid }) => uuid === person.supply[lack]);
    const count = stock?.[kind] ?? null;
    if (!stock || count === null) return [];
    const nextMeals = mealsAt(world, stock.uuid, lack);
    return { kind, stock: stock.uuid, count, mouths: nextMeals.length, goneAt: lastMeal(count, nextMeals) };
  });
