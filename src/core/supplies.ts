import type { Person } from "./person.js";
import type { Rule, Step } from "./rules.js";
import { DAY } from "./time.js";
import { stopTimer } from "./timers.js";
import { replace, type Stock, type World } from "./world.js";

declare module "./names.js" {
  interface Conditions {
    thirst: boolean;
    hunger: boolean;
  }
}

/** Each kind of supply, with the condition that begins when it runs out. */
export const SUPPLIES = [
  { kind: "water", lack: "thirst", emptied: "waterOut" },
  { kind: "food", lack: "hunger", emptied: "foodOut" },
] as const;

export const RATIONS = "rations";

export const unsupplied = (person: Person): Person => ({ ...stopTimer(person, RATIONS), supply: {} });

export const isSupplied = ({ supply }: Pick<Person, "supply">): boolean => SUPPLIES.some(({ lack }) => lack in supply);

const usesRations = ({ supply, conditions }: Person) =>
  SUPPLIES.some(({ lack }) => lack in supply && !conditions[lack]);

function goWithout(person: Person, stock: Stock, { lack, emptied }: (typeof SUPPLIES)[number], step: Step): Person {
  if (person.supply[lack] !== stock.uuid || person.dead || person.pausedAt !== null) return person;
  step.report(person, { kind: emptied, stops: true });
  const lacking = { ...person, conditions: { ...person.conditions, [lack]: true } };
  // Their day ends with the last ration. A ration that was due and not there is not owed when the stock is filled.
  return usesRations(lacking) ? lacking : stopTimer(lacking, RATIONS);
}

/** Each person uses a day's ration at the end of each day. */
function useRation(world: World, person: Person, step: Step): World {
  for (const supply of SUPPLIES) {
    const stock = world.stocks.find((each) => each.uuid === person.supply[supply.lack]);
    const days = stock?.[supply.kind];
    if (!stock || !days) continue;
    step.report(person, { kind: `${supply.kind}Used`, routine: `${supply.kind}Used`, words: { left: days - 1 } });
    const people = days > 1 ? world.people : world.people.map((each) => goWithout(each, stock, supply, step));
    world = { ...world, people, stocks: replace(world.stocks, { ...stock, [supply.kind]: days - 1 }) };
  }
  return world;
}

export const supplies: Rule = {
  hazards: [
    {
      id: RATIONS,
      carriesOver: true,
      every: (person) => (usesRations(person) ? DAY : null),
      spread: useRation,
    },
  ],
};
