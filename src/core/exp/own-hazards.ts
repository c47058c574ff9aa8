import { wholeNumber, type Values } from "../fields.js";
import { afflict } from "../own/effects.js";
import { isHarmless, rollHarm } from "../own/harm.js";
import { strikeLine, type Clause, type HazardKit, type Strike } from "../own/kit.js";
import { simpleRule, type SimpleHazard } from "../own/simple.js";
import type { Person } from "../person.js";
import type { Rule, Step } from "../rules.js";
import { HOUR, MINUTE } from "../time.js";
import { attributeRoll, DIE, save } from "./checks.js";
import { hurt } from "./health.js";
import { ATTRIBUTES, type Attribute } from "./persona.js";

/** EXP core rules: CON against toxins, MSTR against psionics. */
const SAVES = [
  { check: "toxin", attribute: "con" },
  { check: "psionic", attribute: "mstr" },
] as const;

const saveOf = ({ test }: Values) => SAVES.find(({ check }) => check === test);
const attributeOf = ({ test }: Values) => ATTRIBUTES.find((id) => id === test);
const dieOf = ({ difficulty }: Values) => DIE[difficulty as keyof typeof DIE];

function avoids(person: Person, strike: Strike, step: Step): boolean {
  const saving = saveOf(strike);
  if (saving) return save(person, saving.attribute, Number(strike.intensity), saving.check, step, "resisting");
  const attribute = attributeOf(strike);
  return attribute !== undefined && attributeRoll(person, attribute, dieOf(strike), attribute, step, "resisting");
}

function describe(settings: Values): Clause[] {
  const check = saveOf(settings)?.check;
  if (check)
    return [{ key: "save", words: { test: { key: `check.${check}` }, intensity: Number(settings.intensity) } }];
  const attribute = attributeOf(settings);
  return attribute ? [{ key: "roll", words: { test: { key: `check.${attribute}` }, sides: dieOf(settings) } }] : [];
}

const PROTECTIONS = ["vacuumSuit", "breathingGear", "pressureGear", "fireproof", "aquarian", "alien", "robot"] as const;

/** Armor in EXP makes a persona harder to hit and takes no damage off, so it has no setting here. */
export const hazardKit: HazardKit = {
  fields: [
    {
      id: "test",
      kind: "choice",
      options: ["none", ...ATTRIBUTES, ...SAVES.map(({ check }) => check)],
      initial: "none",
    },
    {
      id: "difficulty",
      kind: "choice",
      options: Object.keys(DIE),
      initial: "normal",
      matters: (settings) => attributeOf(settings) !== undefined,
    },
    { ...wholeNumber("intensity", 0, 100, 5), matters: (settings) => saveOf(settings) !== undefined },
  ],
  protections: PROTECTIONS,
  examples: [
    {
      id: "heat",
      icon: "heat",
      every: 2 * HOUR,
      damage: "1d4",
      test: "con",
      stopsHealing: true,
      protectedBy: ["vacuumSuit", "fireproof", "coldShelter"],
    },
    {
      id: "toxicAir",
      icon: "toxic",
      every: 10 * MINUTE,
      damage: "1d4",
      grows: true,
      test: "toxin",
      protectedBy: ["vacuumSuit", "breathingGear", "robot", "vacuumShelter"],
      items: ["Gas mask", "Filter mask"],
    },
    {
      id: "dustStorm",
      icon: "dust",
      every: 30 * MINUTE,
      onEntering: true,
      damage: "1d3",
      protectedBy: ["vacuumSuit", "coldShelter", "vacuumShelter"],
    },
  ],
  typical: { hp: 30, stats: { con: 11, pstr: 11, dex: 11, mstr: 11, level: 1, wate: 70, load: 0, allowanceFactor: 1 } },
  needs(settings) {
    const attribute = saveOf(settings)?.attribute ?? attributeOf(settings);
    return attribute ? [attribute] : [];
  },
  hasTest: ({ test }) => test !== "none",
  strike(person, strike, step) {
    if (avoids(person, strike, step)) {
      step.report(person, strikeLine("ownAvoided", strike));
      return person;
    }
    if (isHarmless(strike)) return afflict(person, strike, step);
    const { points, rolls } = rollHarm(strike, step);
    return afflict(hurt(person, points, { ...strikeLine("ownHarm", strike), rolls }, step), strike, step);
  },
  describe,
};

/** An attribute roll, a save, or neither. */
type Terms =
  | { readonly test: Attribute; readonly difficulty?: keyof typeof DIE; readonly intensity?: never }
  | { readonly test: (typeof SAVES)[number]["check"]; readonly intensity?: number; readonly difficulty?: never }
  | { readonly test?: never; readonly intensity?: never; readonly difficulty?: never };

/** The whole rule of a hazard that does harm every so often, unless a roll or a save is passed. */
export const simpleHazard = (hazard: SimpleHazard<(typeof PROTECTIONS)[number]> & Terms): Rule =>
  simpleRule(hazardKit, hazard);
