import type { Happening } from "./events.js";
import { byId } from "./names.js";
import type { Person } from "./person.js";
import type { Rule, Step, Supply } from "./rules.js";
import { unchecked, type TextIn } from "./texts.js";
import { DAY } from "./time.js";
import { stopTimer, timerOf } from "./timers.js";
import { replace, type Stock, type World } from "./world.js";

export const RATIONS = "rations";

/** The kind of event that says that a supply has run out. */
export const emptied = ({ id }: Supply): Happening["kind"] => unchecked(`${id}Out`);

export const unsupplied = (person: Person): Person => ({ ...stopTimer(person, RATIONS), supply: {} });

export const isSupplied = ({ supply }: Pick<Person, "supply">): boolean => Object.keys(supply).length > 0;

function usesRations({ supply, conditions }: Person): boolean {
  for (const lack in supply) if (!byId(conditions, lack)) return true;
  return false;
}

function goWithout(person: Person, stock: Stock, supply: Supply, step: Step): Person {
  // Whoever has always waited is within reach of the stock, but has no clock for it.
  const draws = person.supply[supply.lack] === stock.uuid && timerOf(person, RATIONS) && person.pausedAt === null;
  if (!draws) return person;
  step.report(person, { kind: emptied(supply), stops: true });
  const lacking = { ...person, conditions: { ...person.conditions, [supply.lack]: true } };
  // Their day ends with the last ration. A ration that was due and not there is not owed when the stock is filled.
  return usesRations(lacking) ? lacking : stopTimer(lacking, RATIONS);
}

/** Each person uses a day's ration at the end of each day. */
function useRation(world: World, person: Person, step: Step): World {
  for (const supply of step.rules.supplies) {
    const stock = world.stocks.find((each) => each.uuid === person.supply[supply.lack]);
    const days = stock?.amounts[supply.id];
    if (!stock || !days) continue;
    const used = `${supply.id}Used`;
    step.report(person, {
      kind: unchecked(used),
      routine: unchecked<TextIn<"hazard">>(used),
      words: { left: days - 1 },
    });
    const people = days > 1 ? world.people : world.people.map((each) => goWithout(each, stock, supply, step));
    const amounts = { ...stock.amounts, [supply.id]: days - 1 };
    world = { ...world, people, stocks: replace(world.stocks, { ...stock, amounts }) };
  }
  return world;
}

export const rations: Rule = {
  hazards: [
    { id: RATIONS, carriesOver: true, every: (person) => (usesRations(person) ? DAY : null), spread: useRation },
  ],
};
