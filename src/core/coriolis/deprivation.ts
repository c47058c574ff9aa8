import { has, type Person } from "../person.js";
import { combine, flagCondition, personal, type Rule, type Step } from "../rules.js";
import { DAY, HOUR } from "../time.js";
import { restartTimer } from "../timers.js";
import { hurt } from "./damage.js";
import { fatalInjury, isDying } from "./injuries.js";
import { TALENT_NAMES } from "./talent-names.js";
import type { TextIn } from "../texts.js";

declare module "../names.js" {
  interface Traits {
    weatherproof: true;
  }
}

interface Deprivation {
  readonly id: "thirst" | "hunger";
  readonly seconds: number;
  readonly badge: TextIn<"badge">;
  readonly relief: TextIn<"action">;
}

/**
 * Ruling: breaking deals the injury, fatal in D6 days. It also falls on someone already broken, who could
 * otherwise neither get up nor die.
 */
function suffer(person: Person, id: Deprivation["id"], step: Step): Person {
  const after = hurt(person, 1, { kind: id, routine: id }, step);
  return after.hp <= 0 && (person.hp > 0 || !isDying(person)) ? fatalInjury(after, id, DAY, step) : after;
}

function need({ id, seconds, badge, relief }: Deprivation): Rule {
  const lacks = (person: Person) => person.conditions[id] === true;
  return {
    conditions: [flagCondition(id)],
    hazards: [
      {
        id,
        harmful: true,
        every: (person) => (lacks(person) ? seconds * (has(person, "weatherproof") ? 2 : 1) : null),
        strike: (person, step) => suffer(person, id, step),
        foregone: (person) => person.hp <= 0 && isDying(person),
      },
    ],
    actions: [
      {
        id: relief,
        by: "gm",
        available: (person) => lacks(person) && !person.dead,
        run: personal((person, step) => restartTimer(person, id, step.at)),
      },
    ],
    badges: [{ id: badge, hazard: id, shown: lacks }],
  };
}

/** Coriolis, Thirst and Hunger. Ruling: separate clocks, first due after a full interval. */
declare module "../names.js" {
  interface Conditions {
    thirst: boolean;
    hunger: boolean;
  }
}

export const deprivation: Rule = combine([
  {
    supplies: [
      { id: "water", lack: "thirst", badge: "dehydrated" },
      { id: "food", lack: "hunger", badge: "starving" },
    ],
  },
  need({ id: "thirst", seconds: 12 * HOUR, badge: "dehydrated", relief: "drank" }),
  need({ id: "hunger", seconds: 48 * HOUR, badge: "starving", relief: "ate" }),
  { traits: [{ id: "weatherproof", names: TALENT_NAMES.weatherproof }] },
]);
