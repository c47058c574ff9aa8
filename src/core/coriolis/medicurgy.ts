import { attempt, successes } from "./skill-test.js";
import type { Field, Values } from "../fields.js";
import { has, stat, type Injury, type Person } from "../person.js";
import { Refusal } from "../refusal.js";
import type { Action, Decision, Rule, Step } from "../rules.js";
import { putTimer, secondsLeft, stopTimer, timerOf, withTimeLeft } from "../timers.js";
import { findPerson, personIn, withPerson, type World } from "../world.js";
import { healingBlock } from "./healing-block.js";
import { DEATH, injuryName, injuryOf, MENDING, startMending, withInjury, withoutInjury } from "./injuries.js";
import { MODIFIER, poolOf } from "./skills.js";
import { inVacuum } from "./vacuum.js";
import { TALENT_NAMES } from "./talent-names.js";

/** Core rulebook. They do not stack. */
const EQUIPMENT: Readonly<Record<string, number>> = {
  improvised: -1,
  doctorsBag: 0,
  mDose: 1,
  medkit: 2,
  tDose: 2,
  medlab: 3,
  traumaKit: 3,
  traumaLab: 4,
};
const SELF_TREATMENT = -2;
const HALVED = "halved";

const FIELDS: readonly Field[] = [
  { id: "medic", kind: "person" },
  { id: "equipment", kind: "choice", options: Object.keys(EQUIPMENT), initial: "doctorsBag" },
  MODIFIER,
];

function requireHealing(patient: Person): void {
  const condition = healingBlock(patient);
  if (condition) throw new Refusal("healingBlocked", { name: patient.name, condition });
}

function treat(world: World, patient: Person, decision: Decision, bonus: number, input: Values, step: Step): World {
  const medic = personIn(world, String(input.medic));
  if (stat(medic, "medicurgy") < 1) throw new Refusal("noMedicurgy", { name: medic.name });
  const modifier = bonus + Number(input.modifier) + (medic.uuid === patient.uuid ? SELF_TREATMENT : 0);
  const details = { patient: patient.uuid, injury: input.subject ?? "", modifier };
  return attempt(world, medic, decision, poolOf(medic, "medicurgy") + modifier, details, step);
}

/** Each person gets one try at an injury, unless better equipment turns up. */
function treatInjury(world: World, patient: Person, decision: Decision, input: Values, step: Step): World {
  const injury = injuryOf(patient, input.subject);
  const medic = personIn(world, String(input.medic));
  const gear = (EQUIPMENT[String(input.equipment)] ?? 0) + Number(input.equipment === "traumaLab");
  if (injury.cause === "radiation" && gear <= 0) throw new Refusal("gearUselessForRadiation");
  if (injury.attempts.some((each) => each.kind === decision.id && each.medic === medic.uuid && each.bonus >= gear)) {
    throw new Refusal("alreadyTried", { name: medic.name, injury: injuryName(injury) });
  }
  const attempts = [...injury.attempts, { kind: decision.id, medic: medic.uuid, bonus: gear }];
  const talent = injury.fatal && has(medic, "fieldMedicurg") ? 2 : 0;
  return treat(
    withPerson(world, withInjury(patient, { ...injury, attempts })),
    patient,
    decision,
    gear + talent,
    input,
    step,
  );
}

/** The patient may have died or left while the medic thought about praying. */
function treatment(
  id: string,
  help: (patient: Person, sixes: number, injury: Injury | undefined, step: Step) => Person | undefined,
): Decision {
  return {
    id,
    resolve(world, medic, roll, step) {
      const patient = findPerson(world, String(roll.details.patient));
      const injury = patient?.injuries.find((each) => each.id === roll.details.injury);
      const helped = patient && !patient.dead && successes(roll) > 0 && help(patient, successes(roll), injury, step);
      if (!helped) step.report(medic, { kind: "treatmentFailed" });
      return helped ? withPerson(world, helped) : world;
    },
  };
}

const firstAid: Decision = {
  ...treatment("firstAid", (patient, sixes, _injury, step) => {
    if (patient.hp > 0 || healingBlock(patient)) return undefined;
    const hp = Math.min(patient.maxHp, sixes);
    step.report(patient, { kind: "firstAid", hp });
    return { ...patient, hp };
  }),
  moreSixesHelp: true,
};

const stabilise = treatment("stabilise", (patient, _sixes, injury, step) => {
  if (!injury) return undefined;
  step.report(patient, { kind: "stabilised", words: { injury: injuryName(injury) } });
  // A hazard's own injury has no healing time: nothing is left of it once the danger has passed.
  if (injury.cause !== null) return withoutInjury(patient, injury.id);
  return stopTimer(withInjury(patient, { ...injury, fatal: false }), DEATH, injury.id);
});

/** Coriolis, the medlab example. */
const shorten = treatment("shorten", (patient, _sixes, injury, step) => {
  const timer = injury && timerOf(patient, MENDING, injury.id);
  if (!timer) return undefined;
  const seconds = Math.ceil(secondsLeft(timer, step.at) / 2);
  step.report(patient, { kind: "shortened", words: { injury: injuryName(injury), time: { seconds } } });
  const attempts = [...injury.attempts, { kind: HALVED, medic: "", bonus: 0 }];
  return putTimer(withInjury(patient, { ...injury, attempts }), withTimeLeft(timer, step.at, seconds));
});

const byMedic = { by: { ownerOf: "medic" }, fields: FIELDS } satisfies Partial<Action>;
const alive = (person: Person) => !person.dead;
const blockNote = (person: Person) => healingBlock(person) && { key: "note.healingBlocked" };

export const medicurgy: Rule = {
  decisions: [firstAid, stabilise, shorten],
  actions: [
    {
      ...byMedic,
      id: "firstAid",
      note: blockNote,
      available: (person) => alive(person) && person.hp <= 0,
      run(world, patient, input, step) {
        requireHealing(patient);
        return treat(world, patient, firstAid, EQUIPMENT[String(input.equipment)] ?? 0, input, step);
      },
    },
    {
      ...byMedic,
      id: "stabilise",
      available: alive,
      subjects: (person) => person.injuries.filter((injury) => injury.fatal).map((injury) => injury.id),
      run(world, patient, input, step) {
        const airless = injuryOf(patient, input.subject).cause === "vacuum" && inVacuum(patient);
        if (airless) throw new Refusal("stillInVacuum", { name: patient.name });
        return treatInjury(world, patient, stabilise, input, step);
      },
    },
    {
      ...byMedic,
      id: "shorten",
      note: blockNote,
      available: alive,
      subjects: (person) =>
        person.injuries
          .filter((injury) => !injury.fatal && !injury.attempts.some((each) => each.kind === HALVED))
          .map((injury) => injury.id),
      run(world, patient, input, step) {
        requireHealing(patient);
        return treatInjury(world, startMending(patient, injuryOf(patient, input.subject), step), shorten, input, step);
      },
    },
  ],
  traits: [{ id: "fieldMedicurg", names: TALENT_NAMES.fieldMedicurg }],
};
