import { poolRoll } from "../events.js";
import { accept, openRollOf, withRoll } from "../open-rolls.js";
import type { Person } from "../person.js";
import type { Step } from "../rules.js";
import type { World } from "../world.js";
import { successes, testName } from "./skill-test.js";

/** Coriolis, core rulebook: every die but the sixes is rolled again, with `bonus` more after a preparatory prayer. */
export function pray(world: World, person: Person, bonus: number, step: Step, id?: string): World {
  const roll = openRollOf(person, id);
  const kept = roll.faces.filter((face) => face === 6);
  const prayed = { ...roll, faces: [...kept, ...step.dice.roll(roll.faces.length - kept.length + bonus, 6)] };
  const kind = successes(prayed) > 0 ? "prayerPassed" : "prayerFailed";
  step.report(person, {
    kind,
    words: { test: testName(roll.kind) },
    rolls: [poolRoll(prayed.faces)],
    concerns: [person.uuid],
  });
  return accept(world, withRoll(person, prayed), step, roll.id);
}
