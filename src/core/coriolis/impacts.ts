import type { Armor } from "../armor.js";
import { wholeNumber, type Field } from "../fields.js";
import { has, sourceOf, type Person } from "../person.js";
import { METRES } from "../quantity.js";
import { personal, type Rule, type Step } from "../rules.js";
import { POINTS } from "../vehicles/hull.js";
import { withPerson } from "../world.js";
import { armorAround, attack, wornArmor, type Attack } from "./damage.js";
import { GEAR_NAMES } from "./gear-names.js";
import { rolledInjury } from "./injuries.js";
import { damagePerson } from "./vehicles/impact.js";

declare module "../names.js" {
  interface Traits {
    hydrostaticGel: true;
  }
}

const GEL = "hydrostaticGel";

const gel = (person: Person): Armor => ({ rating: has(person, GEL) ? 3 : 0, source: sourceOf(person, GEL) });

export const BLAST_RANGE: Field = { id: "blastRange", kind: "choice", options: ["close", "short"], initial: "close" };

export interface Blast {
  readonly power: number;
  readonly range: string;
  readonly weaponDamage: number;
  readonly critRating: number;
}

export const blastDice = ({ power, range }: Blast): number => Math.max(0, range === "short" ? power - 6 : power);

/** `others` are told how it went. */
export function explode(
  person: Person,
  blast: Blast,
  armor: readonly Armor[],
  step: Step,
  others: readonly string[] = [],
): Person {
  return attack(
    person,
    {
      kind: "blasted",
      words: { power: blast.power },
      concerns: [person.uuid, ...others],
      roll: step.dice.pool(blastDice(blast)),
      weaponDamage: blast.weaponDamage,
      armor: [...armor, gel(person)],
      critical: { rating: blast.critRating, deal: rolledInjury },
    },
    step,
  );
}

const alive = (person: Person) => !person.dead;

/** Blows, falling and explosions, from the core rulebook. */
export const impacts: Rule = {
  actions: [
    {
      id: "wound",
      evident: true,
      by: "owner",
      fields: [POINTS],
      note: () => ({ key: "note.takeDamage" }),
      available: alive,
      run: (world, person, { points }, step) =>
        damagePerson(world, person, { kind: "hit", points: Number(points) }, step),
    },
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
        return attack(person, { ...fall, armor: [...wornArmor(person), gel(person)] }, step);
      }),
    },
    {
      id: "explosion",
      by: "gm",
      fields: [wholeNumber("blastPower", 1, 100, 6), BLAST_RANGE, { id: "shrapnel", kind: "flag", initial: false }],
      available: alive,
      run(world, person, { blastPower, blastRange, shrapnel }, step) {
        const harm = shrapnel ? { weaponDamage: 2, critRating: 1 } : { weaponDamage: 1, critRating: 2 };
        const blast = { power: Number(blastPower), range: String(blastRange), ...harm };
        return withPerson(world, explode(person, blast, armorAround(world, person), step));
      },
    },
  ],
  traits: [{ id: GEL, names: GEAR_NAMES.gel }],
};
