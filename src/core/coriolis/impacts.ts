import { wholeNumber } from "../fields.js";
import { has, sourceOf, type Person } from "../person.js";
import { METRES } from "../quantity.js";
import { personal, type Rule } from "../rules.js";
import { attack, type Attack, wornArmor } from "./damage.js";
import { type Armor } from "../armor.js";
import { rolledInjury } from "./injuries.js";

declare module "../names.js" {
  interface Traits {
    hydrostaticGel: true;
  }
}

const GEL = "hydrostaticGel";

const padding = (person: Person): Armor[] => [
  ...wornArmor(person),
  { rating: has(person, GEL) ? 3 : 0, source: sourceOf(person, GEL) },
];

const alive = (person: Person) => !person.dead;

/** Falling and explosions, from the core rulebook. */
export const impacts: Rule = {
  actions: [
    {
      id: "fall",
      by: "gm",
      fields: [{ id: "metres", kind: "number", min: 0, max: 1_000, units: METRES }],
      available: alive,
      run: personal((person, step, input) => {
        const metres = Math.floor(Number(input.metres));
        const roll = step.dice.pool(Math.max(0, metres - 2));
        const critical = { rating: 3, deal: rolledInjury };
        const fall: Attack = { kind: "fell", words: { metres }, concerns: [person.uuid], roll, critical };
        return attack(person, { ...fall, armor: padding(person) }, step);
      }),
    },
    {
      id: "explosion",
      by: "gm",
      fields: [
        wholeNumber("blastPower", 1, 100, 6),
        { id: "blastRange", kind: "choice", options: ["close", "short"], initial: "close" },
        { id: "shrapnel", kind: "flag", initial: false },
      ],
      available: alive,
      run: personal((person, step, { blastPower, blastRange, shrapnel }) => {
        const power = Number(blastPower);
        const blast: Attack = {
          kind: "blasted",
          words: { power },
          concerns: [person.uuid],
          roll: step.dice.pool(Math.max(0, blastRange === "short" ? power - 6 : power)),
          weaponDamage: shrapnel ? 2 : 1,
          armor: padding(person),
          critical: { rating: shrapnel ? 1 : 2, deal: rolledInjury },
        };
        return attack(person, blast, step);
      }),
    },
  ],
  traits: [{ id: GEL, names: ["Hydrostatic gel"] }],
};
