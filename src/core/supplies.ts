import { sum } from "./dice.js";
import type { Happening } from "./events.js";
import { byId } from "./names.js";
import { isPart, partId } from "./own/ids.js";
import type { Person } from "./person.js";
import type { Hazard, Rule, Step, Supply } from "./rules.js";
import { unchecked, type TextIn } from "./texts.js";
import { DAY } from "./time.js";
import { stopTimer, timerOf } from "./timers.js";
import { replace, type Stock, type World } from "./world.js";

/** The clock of a game's supplies, which are all used once a day. Each of the GM's own has one to itself. */
export const RATIONS = "rations";

export const isRations = (hazard: string): boolean => hazard === RATIONS || isPart(hazard, "use");

export const isOwnSupply = ({ label }: Supply): boolean => label !== undefined;

export const clockOf = (supply: Supply): string => (isOwnSupply(supply) ? partId(supply.id, "use") : RATIONS);

/** The kind of event that says that one has been used. */
export const used = (supply: Supply): Happening["kind"] =>
  unchecked(isOwnSupply(supply) ? clockOf(supply) : `${supply.id}Used`);

/** The kind of event that says that a supply has run out. */
export const emptied = (supply: Supply): Happening["kind"] =>
  unchecked(isOwnSupply(supply) ? partId(supply.id, "out") : `${supply.id}Out`);

export const unsupplied = (person: Person): Person => ({
  ...person,
  timers: person.timers.filter(({ hazard }) => !isRations(hazard)),
  supply: {},
});

export const isSupplied = ({ supply }: Pick<Person, "supply">): boolean => Object.keys(supply).length > 0;

const usesAny = ({ supply, conditions }: Person, supplies: readonly Supply[]) =>
  supplies.some(({ lack }) => lack in supply && !byId(conditions, lack));

/** The name is in the line's words, so that the card still reads once the supply has been deleted. */
const nameIn = ({ label }: Supply) => label !== undefined && { hazardName: label };

/** The stocks within a person's reach that have any of a supply left, the nearest first. */
export const stocksLeft = ({ stocks }: World, person: Person, { id, lack }: Supply): Stock[] =>
  (person.supply[lack] ?? []).flatMap((uuid) => stocks.filter((stock) => stock.uuid === uuid && stock.amounts[id]));

export const amountIn = (stocks: readonly Stock[], { id }: Supply): number =>
  sum(stocks.map(({ amounts }) => amounts[id] ?? 0));

function goWithout(person: Person, supply: Supply, step: Step): Person {
  const clock = clockOf(supply);
  // Whoever has always waited is within reach of the stock, but has no clock for it.
  if (!timerOf(person, clock) || person.pausedAt !== null) return person;
  step.report(person, { kind: emptied(supply), words: nameIn(supply) || undefined, stops: true });
  const lacking = { ...person, conditions: { ...person.conditions, [supply.lack]: true } };
  const sameClock = step.rules.supplies.filter((each) => clockOf(each) === clock);
  // Their day ends with the last ration. A ration that was due and not there is not owed when the stock is filled.
  return usesAny(lacking, sameClock) ? lacking : stopTimer(lacking, clock);
}

function useOne(world: World, person: Person, supply: Supply, step: Step): World {
  const stocks = stocksLeft(world, person, supply);
  const [stock] = stocks;
  if (!stock) return world;
  const offSheet = stock.onSheets?.includes(supply.id) && { offSheet: 1 };
  step.report(person, {
    kind: used(supply),
    routine: unchecked<TextIn<"hazard">>(used(supply)),
    words: { left: amountIn(stocks, supply) - 1, ...nameIn(supply), ...offSheet },
  });
  const left = amountIn([stock], supply) - 1;
  const after = {
    ...world,
    stocks: replace(world.stocks, { ...stock, amounts: { ...stock.amounts, [supply.id]: left } }),
  };
  const hasRunOut = (each: Person) =>
    each.supply[supply.lack]?.includes(stock.uuid) && !stocksLeft(after, each, supply).length;
  if (left) return after;
  return { ...after, people: world.people.map((each) => (hasRunOut(each) ? goWithout(each, supply, step) : each)) };
}

const useEach = (world: World, person: Person, supplies: readonly Supply[], step: Step) =>
  supplies.reduce((now, supply) => useOne(now, person, supply, step), world);

/** Each person uses one of each of these at the end of each interval. */
export const rationsClock = (id: string, supplies: readonly Supply[], seconds: number): Hazard => ({
  id: unchecked(id),
  carriesOver: true,
  every: (person) => (usesAny(person, supplies) ? seconds : null),
  spread: (world, person, step) => useEach(world, person, supplies, step),
});

export const rations: Rule = {
  hazards: [
    {
      id: RATIONS,
      carriesOver: true,
      every: ({ supply, conditions }) => (Object.keys(supply).some((lack) => !byId(conditions, lack)) ? DAY : null),
      spread: (world, person, step) => useEach(world, person, step.rules.supplies, step),
    },
  ],
};
