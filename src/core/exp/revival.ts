import { personal, type Rule } from "../rules.js";
import type { RuleState } from "../state.js";
import { driftOwed, driftSpeed } from "./drift.js";
import { damagedItems, savedWeapons } from "./equipment.js";
import { pointsLost, pstrGained } from "./persona.js";
import { openly } from "./reports.js";

const OUTLASTS_DEATH: readonly RuleState<unknown>[] = [
  pstrGained,
  pointsLost.pstr,
  savedWeapons,
  damagedItems,
  driftSpeed,
  driftOwed,
];

/** The revived keep their equipment, PSTR and drift. The rest of `states` is forgotten, so they meet their surroundings anew. */
export function revival(states: readonly RuleState<unknown>[]): Rule {
  const forgotten = states.filter((state) => !OUTLASTS_DEATH.includes(state)).map(({ id }) => id);
  return {
    actions: [
      {
        id: "revive",
        by: "gm",
        available: (person) => person.dead,
        run: personal((person, step) => {
          const hp = Math.max(1, person.hp);
          openly(step).report(person, { kind: "broughtBack", hp: hp - person.hp });
          const state = Object.fromEntries(Object.entries(person.state).filter(([id]) => !forgotten.includes(id)));
          return { ...person, dead: false, hp, state };
        }),
      },
    ],
  };
}
