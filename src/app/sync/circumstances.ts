// All that was around someone or protected them, which a leap keeps until the GM says whether it counts.
import type { Person } from "../../core/person.js";
import type { RuleSet } from "../../core/rules.js";
import type { Leap } from "../storage/clock.js";

type Circumstances = Omit<Leap["people"][number], "uuid" | "vehicle" | "around">;

const isShelter = (rules: RuleSet, id: string) => rules.states.some((state) => state.id === id && state.isShelter);

export const circumstancesOf = (rules: RuleSet, person: Person): Circumstances => ({
  conditions: person.conditions,
  supply: person.supply,
  granted: [...person.granted],
  switches: [...person.switches],
  shelters: Object.fromEntries(Object.entries(person.state).filter(([id]) => isShelter(rules, id))),
});

export function under(rules: RuleSet, person: Person, circumstances: Circumstances): Person {
  const { conditions, supply, granted, switches, shelters } = circumstances;
  const others = Object.entries(person.state).filter(([id]) => !isShelter(rules, id));
  return { ...person, conditions, supply, granted, switches, state: { ...Object.fromEntries(others), ...shelters } };
}
