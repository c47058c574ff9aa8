import type { Field, Values } from "../fields.js";
import { stat, type Injury, type Person } from "../person.js";
import type { Pool, TestAction } from "../pool.js";
import { Refusal } from "../refusal.js";
import type { Action, Rule, Step } from "../rules.js";
import { personIn, withPerson, type World } from "../world.js";
import { injuryOf, withInjury } from "./injuries.js";
import { withHealingLeft } from "./injury-clocks.js";
import { startMending } from "./injury-timing.js";
import { talentParts } from "./item-modifiers.js";
import { attempt } from "./skill-test.js";
import { poolOf, situation, TEST_FIELDS, typedModifier } from "./skills.js";
import { TALENT_NAMES } from "./talent-names.js";
import { cannotHelp, firstAid, mayShorten, shorten, stabilise, type Treatment } from "./treatments.js";

declare module "../names.js" {
  interface Traits {
    fieldMedicurg: true;
  }
}

/** Core rulebook. They do not stack. */
export const EQUIPMENT = {
  improvised: -1,
  doctorsBag: 0,
  mDose: 1,
  medkit: 2,
  tDose: 2,
  medlab: 3,
  traumaKit: 3,
  traumaLab: 4,
};
export type Equipment = keyof typeof EQUIPMENT;
const SELF_TREATMENT = -2;

export const EQUIPMENT_FIELD: Field = {
  id: "equipment",
  kind: "choice",
  options: Object.keys(EQUIPMENT),
  initial: "doctorsBag",
};

const FIELDS: readonly Field[] = [{ id: "medic", kind: "person" }, EQUIPMENT_FIELD, ...TEST_FIELDS];

/** Core rulebook: a trauma lab gives one more for a critical injury. */
const gearBonus = ({ equipment }: Values, injury: Injury | undefined) =>
  (EQUIPMENT[equipment as Equipment] ?? 0) + (injury && equipment === "traumaLab" ? 1 : 0);

const injuryMeant = (patient: Person, treatment: Treatment, input: Values) =>
  treatment === firstAid ? undefined : injuryOf(patient, input.subject);

export function treatmentPool(medic: Person, patient: Person, injury: Injury | undefined, input: Values): Pool {
  return poolOf(
    medic,
    "medicurgy",
    situation("equipment", gearBonus(input, injury)),
    situation("selfTreatment", medic.uuid === patient.uuid ? SELF_TREATMENT : 0),
    typedModifier(input),
    ...(injury?.fatal ? talentParts(medic, "fieldMedicurg", 2) : []),
  );
}

/** Each person gets one try at an injury, unless better equipment turns up. */
function withTry(patient: Person, injury: Injury, medic: Person, kind: string, bonus: number): Injury {
  if (injury.cause === "radiation" && bonus <= 0) throw cannotHelp(patient, { key: "reason.needsBetterGear" });
  if (injury.attempts.some((each) => each.kind === kind && each.medic === medic.uuid && each.bonus >= bonus)) {
    throw new Refusal("triedBefore", { name: medic.name });
  }
  return { ...injury, attempts: [...injury.attempts, { kind, medic: medic.uuid, bonus }] };
}

function treat(world: World, patient: Person, treatment: Treatment, input: Values, step: Step): World {
  const medic = personIn(world, String(input.medic));
  const injury = injuryMeant(patient, treatment, input);
  const obstacle = treatment.obstacle(patient, injury);
  if (obstacle) throw obstacle;
  if (stat(medic, "medicurgy") < 1) throw new Refusal("noMedicurgy", { name: medic.name });
  if (injury) {
    const noted = withInjury(patient, withTry(patient, injury, medic, treatment.id, gearBonus(input, injury)));
    const tried = withHealingLeft(noted, injury.id, step);
    world = withPerson(world, treatment === shorten ? startMending(tried, injury, step) : tried);
  }
  const equipment = { key: `option.equipment.${input.equipment as Equipment}` } as const;
  step.report(patient, { kind: "treated", words: { equipment }, concerns: [medic.uuid, patient.uuid] });
  const details = { patient: patient.uuid, injury: injury?.id ?? "" };
  const given = { pool: treatmentPool(medic, patient, injury, input), input, details, others: [patient.uuid] };
  // The medic may be the patient, who has just changed.
  return attempt(world, personIn(world, medic.uuid), treatment, given, step);
}

const action = (treatment: Treatment, parts: Partial<Action>): TestAction => ({
  id: treatment.id,
  by: { ownerOf: "medic" },
  evident: true,
  fields: FIELDS,
  available: (person) => !person.dead,
  pool: (world, patient, input) =>
    treatmentPool(personIn(world, String(input.medic)), patient, injuryMeant(patient, treatment, input), input),
  run: (world, patient, input, step) => treat(world, patient, treatment, input, step),
  ...parts,
});

export const medicurgy: Rule = {
  decisions: [firstAid, stabilise, shorten],
  actions: [
    action(firstAid, { available: (person) => !person.dead && person.hp <= 0 }),
    action(stabilise, { subjects: (person) => person.injuries.filter(({ fatal }) => fatal).map(({ id }) => id) }),
    action(shorten, { subjects: (person) => person.injuries.filter(mayShorten).map(({ id }) => id) }),
  ],
  traits: [{ id: "fieldMedicurg", names: TALENT_NAMES.fieldMedicurg }],
};
