import { injuryName, withHp, type Injury, type OpenRoll, type Person } from "../person.js";
import { Refusal, type Word } from "../refusal.js";
import type { Action, Step } from "../rules.js";
import { secondsLeft, timerOf } from "../timers.js";
import { findPerson, withPerson, type World } from "../world.js";
import { healingBlock } from "./healing-block.js";
import { withInjury } from "./injuries.js";
import { dropClock, MENDING, saysNone, TIME_LIMIT, withHealingLeft } from "./injury-clocks.js";
import { mendIfTimed } from "./injury-timing.js";
import { canAct, comesToNothing, sidesOf, successes, type SkillTest } from "./skill-test.js";
import { inVacuum } from "./vacuum.js";

const HALVED = "halved";

interface Success {
  readonly patient: Person;
  readonly injury: Injury | undefined;
  readonly sixes: number;
}

interface Effect {
  /** What stands in its way. It is asked before the roll, and again when the roll is final. */
  obstacle(patient: Person, injury: Injury | undefined): Refusal | undefined;
  /** There is still something to treat. */
  isNeeded(patient: Person, injury: Injury | undefined): boolean;
  /** The patient afterwards. */
  help(success: Success, step: Step): Person;
}

export type Treatment = SkillTest & Pick<Effect, "obstacle"> & Pick<Action, "id">;

function treatment(id: Action["id"], effect: Effect): Treatment {
  function caseOf(world: World, medic: Person, { details }: OpenRoll): Omit<Success, "sixes"> | undefined {
    const patient = findPerson(world, String(details.patient));
    const injury = patient?.injuries.find((each) => each.id === details.injury);
    const isPossible = patient && !patient.dead && canAct(medic) && !effect.obstacle(patient, injury);
    return isPossible && effect.isNeeded(patient, injury) ? { patient, injury } : undefined;
  }
  return {
    ...effect,
    id,
    skill: "medicurgy",
    matters: (world, medic, roll) => caseOf(world, medic, roll) !== undefined,
    resolve(world, medic, roll, step) {
      const treated = caseOf(world, medic, roll);
      if (!treated) return comesToNothing(world, medic, roll, step);
      const sixes = successes(roll);
      const after = sixes > 0 ? withPerson(world, effect.help({ ...treated, sixes }, step)) : world;
      // The medic learns this much, even of a patient whose injuries are kept from them.
      step.report(medic, { kind: sixes > 0 ? "treatmentWorked" : "treatmentFailed", concerns: sidesOf(medic, roll) });
      return after;
    },
  };
}

function noHealing(patient: Person): Refusal | undefined {
  const condition = healingBlock(patient);
  return condition === undefined ? undefined : new Refusal("healingBlocked", { name: patient.name, condition });
}

/** The reason is a `condition`, and so is kept from a player who may not know the surroundings. */
export const cannotHelp = ({ name }: Person, condition: Word): Refusal =>
  new Refusal("cannotHelp", { name, condition });

const noAir = (patient: Person) => (inVacuum(patient) ? cannotHelp(patient, { key: "reason.needsAir" }) : undefined);

export const mayShorten = (injury: Injury): boolean =>
  !injury.fatal &&
  injury.cause === null &&
  !saysNone(injury.healTime) &&
  !injury.attempts.some(({ kind }) => kind === HALVED);

export const firstAid: Treatment = {
  ...treatment("firstAid", {
    obstacle: (patient) => noHealing(patient) ?? noAir(patient),
    isNeeded: (patient) => patient.hp <= 0,
    help({ patient, sixes }, step) {
      const hp = Math.min(patient.maxHp, sixes);
      step.report(patient, { kind: patient.sidelined ? "firstAidMarked" : "firstAid", hp, concerns: [patient.uuid] });
      return withHp(patient, hp);
    },
  }),
  moreSixesHelp: true,
};

export const stabilise = treatment("stabilise", {
  obstacle: (patient, injury) => (injury?.cause === "vacuum" ? noAir(patient) : undefined),
  isNeeded: (_patient, injury) => injury?.fatal === true,
  help({ patient, injury }, step) {
    if (!injury) return patient;
    step.report(patient, { kind: "stabilised", words: { injury: injuryName(injury) }, concerns: [patient.uuid] });
    const safe = { ...injury, fatal: false };
    return mendIfTimed(dropClock(withInjury(patient, safe), injury.id, TIME_LIMIT), safe, step);
  },
});

/** Coriolis, the medlab example. */
export const shorten = treatment("shorten", {
  obstacle: noHealing,
  isNeeded: (patient, injury) => injury !== undefined && mayShorten(injury) && !!timerOf(patient, MENDING, injury.id),
  help({ patient, injury }, step) {
    const timer = injury && timerOf(patient, MENDING, injury.id);
    if (!timer) return patient;
    const seconds = Math.ceil(secondsLeft(timer, step.at) / 2);
    step.report(patient, {
      kind: "shortened",
      words: { injury: injuryName(injury), time: { seconds } },
      concerns: [patient.uuid],
    });
    const attempts = [...injury.attempts, { kind: HALVED, medic: "", bonus: 0 }];
    return withHealingLeft(withInjury(patient, { ...injury, attempts }), injury.id, step, seconds);
  },
});
