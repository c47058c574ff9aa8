// Compiled against the packed `harsh-horizon/core`. Each marked line must fail, and every other must pass.
import { byId, createPerson, flagCondition, has, stat, type Rule, type Values } from "harsh-horizon/core";

declare module "harsh-horizon/core" {
  interface Conditions {
    spores: boolean;
  }
  interface Stats {
    stamina: number;
  }
  interface Traits {
    filterMask: true;
  }
}

const stored: Values = { vacuum: true };
const person = createPerson({ uuid: "a", hp: 7, maxHp: 7, conditions: stored, stats: { stamina: 3 } });

export const right = [
  person.conditions.radiation === "weak",
  person.conditions.vacuum === true,
  person.conditions.gravity === 0,
  person.conditions.spores === true,
  stat(person, "strength") + stat(person, "con") + stat(person, "stamina"),
  has(person, "vacuumSuit") && has(person, "filterMask"),
  byId(person.conditions, String(stored.id)),
  { conditions: [flagCondition("spores")], traits: [{ id: "filterMask" }] } satisfies Rule,
];

export const wrong = [
  // @ts-expect-error A misspelt condition.
  person.conditions.radaition,
  // @ts-expect-error A value of the wrong kind.
  person.conditions.vacuum === "banana",
  // @ts-expect-error Not one of its levels.
  person.conditions.radiation === "mild",
  // @ts-expect-error A misspelt stat.
  stat(person, "strenght"),
  // @ts-expect-error A misspelt trait.
  has(person, "vacumSuit"),
  // @ts-expect-error A misspelt condition.
  createPerson({ uuid: "b", hp: 7, maxHp: 7, conditions: { thrist: true } }),
  // @ts-expect-error A condition that no rule has declared.
  { conditions: [{ id: "spors", kind: "flag", severity: Number }] } satisfies Rule,
  // @ts-expect-error A trait that no rule has declared.
  { traits: [{ id: "filterMsak" }] } satisfies Rule,
];
