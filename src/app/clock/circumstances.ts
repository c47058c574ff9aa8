// All that was around someone or protected them, which a leap keeps until the GM says whether it counts.
import type { Person, Timer } from "../../core/person.js";
import type { RuleSet } from "../../core/rules.js";
import { hazardOf } from "../../core/timeline.js";
import { actorAt, type Snapshot } from "../world/snapshot.js";
import { placesAround } from "../schedules/ahead.js";
import type { Leap } from "../storage/clock.js";

type Circumstances = Omit<Leap["people"][number], "uuid" | "vehicle" | "around" | "countdowns" | "reserves">;

const isShelter = (rules: RuleSet, id: string) => rules.states.some((state) => state.id === id && state.isShelter);

export const circumstancesOf = (rules: RuleSet, person: Person): Circumstances => ({
  conditions: person.conditions,
  supply: person.supply,
  granted: [...person.granted],
  switches: [...person.switches],
  shelters: Object.fromEntries(Object.entries(person.state).filter(([id]) => isShelter(rules, id))),
});

export const countdownsOf = (rules: RuleSet, { timers }: Person): Pick<Timer, "hazard" | "subject">[] =>
  timers.filter((timer) => !hazardOf(rules, timer)?.every).map(({ hazard, subject }) => ({ hazard, subject }));

/** The vessels that are around any of these people, as they are now. */
export const vesselsAround = (snapshot: Snapshot, people: Leap["people"]): NonNullable<Leap["vessels"]> =>
  [...snapshot.vessels.values()]
    .filter(({ uuid }) => people.some(({ around }) => around?.includes(uuid)))
    .map(({ uuid, breached, holed }) => {
      return { uuid, breached, holed, around: placesAround(snapshot, actorAt(snapshot, uuid)) };
    });

export function under(rules: RuleSet, person: Person, circumstances: Circumstances): Person {
  const { conditions, supply, granted, switches, shelters } = circumstances;
  const others = Object.entries(person.state).filter(([id]) => !isShelter(rules, id));
  return { ...person, conditions, supply, granted, switches, state: { ...Object.fromEntries(others), ...shelters } };
}
