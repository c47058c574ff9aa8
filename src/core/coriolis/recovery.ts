import { withHp, type Person } from "../person.js";
import type { Options, Rule, Step } from "../rules.js";
import { HOUR } from "../time.js";
import { healingBlock, HEALS } from "./healing-block.js";
import { isDying } from "./injuries.js";
import type { TextIn } from "../texts.js";

const recovers = (person: Person, options: Options) => options.naturalRecovery && !healingBlock(person);

function regain(person: Person, kind: TextIn<"event">, step: Step): Person {
  step.report(person, { kind, hp: 1, routine: "recovery" });
  return withHp(person, Math.min(person.maxHp, Math.max(0, person.hp) + 1));
}

/** Core rulebook: the broken get up after D6 hours, then regain a hit point an hour. The dying wait for first aid. */
export const recovery: Rule = {
  hazards: [
    {
      id: "recovery",
      ...HEALS,
      evident: true,
      every: (person, options) =>
        person.hp > 0 && person.hp < person.maxHp && recovers(person, options) ? HOUR : null,
      strike: (person, step) => regain(person, "recovered", step),
    },
    {
      id: "gettingUp",
      ...HEALS,
      evident: true,
      every: (person, options) =>
        person.hp <= 0 && person.maxHp > 0 && !isDying(person) && recovers(person, options) ? HOUR : null,
      first: (_person, step) => step.dice.sum(1, 6).total * HOUR,
      strike: (person, step) => regain(person, "gotUp", step),
    },
  ],
};
