import { sixes } from "../dice.js";
import { poolRoll } from "../events.js";
import type { Values } from "../fields.js";
import { leaveOpen, newRollId } from "../open-rolls.js";
import type { OpenRoll, Person } from "../person.js";
import { Refusal, type Word } from "../refusal.js";
import type { Decision, Step } from "../rules.js";
import { withPerson, type World } from "../world.js";

/** The sixes that count. A desperate roll needs two to make one success. */
export const successes = ({ faces, desperate }: Pick<OpenRoll, "faces" | "desperate">): number =>
  Math.max(0, sixes(faces) - Number(desperate));

export const testName = (kind: string): Word => ({ key: `test.${kind}` });

/** Coriolis, core rulebook: at zero dice or fewer, two are rolled. */
export function rollTest(
  who: { readonly uuid: string; readonly rolls?: readonly OpenRoll[] },
  kind: string,
  pool: number,
  details: Values,
  step: Step,
): OpenRoll {
  const desperate = pool <= 0;
  const roll = {
    id: newRollId(who, kind, step),
    kind,
    faces: step.dice.roll(desperate ? 2 : pool, 6),
    desperate,
    details,
  };
  const words = { test: testName(kind), dice: roll.faces.length, modifier: Number(details.modifier ?? 0) };
  const outcome = successes(roll) > 0 ? "testPassed" : "testFailed";
  if (desperate) step.report(who, { kind: "desperate" });
  step.report(who, { kind: outcome, words, rolls: [poolRoll(roll.faces)], concerns: [who.uuid] });
  return roll;
}

/** Rolls a skill test. It takes effect at once unless a prayer could better it. */
export function attempt(
  world: World,
  person: Person,
  decision: Decision,
  pool: number,
  details: Values,
  step: Step,
): World {
  if (person.dead || person.hp <= 0) throw new Refusal("cannotAct", { name: person.name });
  const roll = rollTest(person, decision.id, pool, details, step);
  const open = decision.moreSixesHelp ? sixes(roll.faces) < roll.faces.length : successes(roll) === 0;
  if (open) return withPerson(world, leaveOpen(person, roll, step));
  return decision.resolve(withPerson(world, person), person, roll, step);
}
