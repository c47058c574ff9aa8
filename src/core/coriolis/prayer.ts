import { poolRoll } from "../events.js";
import { accept, openRollOf, withRoll } from "../open-rolls.js";
import type { Person } from "../person.js";
import { diceIn, withTicks, type Ticks } from "../pool.js";
import { Refusal } from "../refusal.js";
import type { Step } from "../rules.js";
import type { World } from "../world.js";
import { prayerParts } from "./item-modifiers.js";
import { reportParts, sidesOf, successes, testName } from "./skill-test.js";

/**
 * Core rulebook: every die but the sixes is rolled again, with `bonus` more after a preparatory prayer, and any that
 * the person's items give.
 */
export function pray(world: World, person: Person, bonus: number, step: Step, id?: string, ticks: Ticks = {}): World {
  const roll = openRollOf(person, id);
  if (!roll.faces.length) throw new Refusal("nothingRolled", { name: person.name });
  const parts = withTicks(prayerParts(person, roll.details.skill), ticks);
  const kept = roll.faces.filter((face) => face === 6);
  const { shown } = step.dice.pool(Math.max(0, roll.faces.length - kept.length + bonus + diceIn(parts)));
  const prayed = { ...roll, faces: [...kept, ...shown.faces] };
  reportParts(person, parts, step);
  step.report(person, {
    kind: successes(prayed) > 0 ? "prayerPassed" : "prayerFailed",
    words: { test: testName(roll.kind, step.options) },
    rolls: [poolRoll(prayed.faces)],
    concerns: sidesOf(person, roll),
  });
  return accept(world, withRoll(person, prayed), step, roll.id);
}
