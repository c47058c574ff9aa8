// A ram and the defence against it are two rolls, and each may be prayed for. The defence carries the ram's details, and
// the id of its roll as `ram`. Whichever is final first leaves its sixes on the other, which then applies the ram.
import type { Values } from "../../fields.js";
import { LAPSE, leaveOpen, newRollId, withRoll } from "../../open-rolls.js";
import type { OpenRoll, Person } from "../../person.js";
import type { Pool } from "../../pool.js";
import { Refusal } from "../../refusal.js";
import type { Decision, Step } from "../../rules.js";
import { stopTimer } from "../../timers.js";
import { findPerson, personIn, withPerson, type World } from "../../world.js";
import { attempt, canAct, sidesOf, successes, type SkillTest } from "../skill-test.js";
import { poolOf, typedModifier } from "../skills.js";
import { canStillLand, impact } from "./impact.js";
import { requireAble } from "./pilot.js";

/** Names one ram: its driver, and the id of their roll. */
export interface RamId {
  readonly by: string;
  readonly ram: string;
}

export const RAM = "ram";

/** A defence that was saved in format 1 names only the driver. */
export const isAgainst = (details: Values, { by, ram }: RamId): boolean =>
  details.by === by && (details.ram ?? ram) === ram;

export const withDetails = (world: World, person: Person, roll: OpenRoll, details: Values): World =>
  withPerson(world, withRoll(person, { ...roll, details: { ...roll.details, ...details } }));

/** Adds to the details of the ram that a defence is against, if its roll is still open. */
function noteOnRam(world: World, defence: Values, details: Values): World {
  const driver = findPerson(world, String(defence.by));
  const roll = driver?.rolls.find(({ id, kind }) => kind === RAM && isAgainst(defence, { by: driver.uuid, ram: id }));
  return driver && roll && !("hits" in defence) ? withDetails(world, driver, roll, details) : world;
}

export const defending: SkillTest = {
  id: "defence",
  skill: "meleecombat",
  moreSixesHelp: true,
  undoneWhole: true,
  opposed: true,
  matters: canStillLand,
  resolve(world, target, roll, step) {
    const parries = canAct(target) ? successes(roll) : 0;
    if ("hits" in roll.details) return impact(world, { ...roll.details, parries }, step);
    return noteOnRam(world, roll.details, { parries });
  },
};

/**
 * The target has said that they defend, and has not rolled yet. It is an open roll with no dice, so the ram waits for
 * it, and it ends as any open roll does.
 */
export const declaredDefence: Decision = {
  id: "declaredDefence",
  undoneWhole: true,
  opposed: true,
  matters: canStillLand,
  resolve(world, target, roll, step) {
    step.report(target, { kind: "noDefence", concerns: sidesOf(target, roll) });
    return "hits" in roll.details
      ? impact(world, roll.details, step)
      : noteOnRam(world, roll.details, { defended: false });
  },
};

const declarationsOf = (person: Person) => person.rolls.filter(({ kind }) => kind === declaredDefence.id);

export const declarationAgainst = (person: Person, id: RamId): OpenRoll | undefined =>
  declarationsOf(person).find(({ details }) => isAgainst(details, id));

export const idOfRam = ({ by, ram }: Values): RamId => ({ by: String(by), ram: String(ram) });

/** The details of each ram that the person can still roll a defence against. Those that they have declared come first. */
export function ramsAt(world: World, person: Person): Values[] {
  const open = world.people.flatMap(({ rolls }) =>
    rolls
      .filter(({ kind, details }) => kind === RAM && details.target === person.uuid)
      .filter(({ details }) => !details.defended && !("parries" in details))
      .map(({ id, details }) => ({ ...details, ram: id })),
  );
  return [...declarationsOf(person).map(({ details }) => details), ...open];
}

/** That ram, or without an id, the first. */
export function ramAt(world: World, person: Person, id?: RamId): Values {
  const ram = ramsAt(world, person).find((each) => !id || isAgainst(each, id));
  if (!ram) throw new Refusal("nothingToDefend", { name: person.name });
  return ram;
}

export function declareDefence(world: World, person: Person, ram: Values, step: Step): World {
  requireAble(person);
  if (declarationAgainst(person, idOfRam(ram))) return world;
  const kind = declaredDefence.id;
  const roll = { id: newRollId(person, kind, step), kind, faces: [], desperate: false, details: ram };
  step.report(person, { kind: "willDefend", concerns: sidesOf(person, roll) });
  return noteOnRam(withPerson(world, leaveOpen(person, roll, step)), ram, { defended: true });
}

export const defencePool = (person: Person, input: Values): Pool => poolOf(person, "meleecombat", typedModifier(input));

/** Core rulebook: a test of melee combat, each six of which cancels one of the ram's. */
export function defend(world: World, person: Person, ram: Values, input: Values, step: Step): World {
  requireAble(person);
  step.report(person, { kind: "defends", concerns: sidesOf(person, { details: ram }) });
  const declaration = declarationAgainst(person, idOfRam(ram));
  const marked = noteOnRam(world, ram, { defended: true });
  let target = personIn(marked, person.uuid);
  if (declaration)
    target = {
      ...stopTimer(target, LAPSE, declaration.id),
      rolls: target.rolls.filter((each) => each !== declaration),
    };
  return attempt(marked, target, defending, { pool: defencePool(person, input), input, details: ram }, step);
}
