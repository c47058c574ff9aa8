import fc from "fast-check";
import { expect, it } from "vitest";
import { Scene } from "../../../test/support/scene.js";
import { diceFrom, seededDice, seededUniform } from "../dice.js";
import { acceptAll } from "../open-rolls.js";
import { RULE_SETS } from "../rule-sets.js";
import { DAY, HOUR } from "../time.js";
import { advance } from "../timeline.js";
import { Paths } from "./paths.js";

const PEOPLE = {
  coriolis: { hp: 7, maxHp: 7, stats: { strength: 3, force: 2, armor: 2, radiation: 2 } },
  exp: { hp: 90, maxHp: 90, stats: { con: 12, pstr: 12, dex: 12, mstr: 12, level: 1, wate: 65, load: 0 } },
};

it.each([RULE_SETS.coriolis, RULE_SETS.exp])(
  "remembered steps end where the $id timeline does, given the same dice",
  (rules) => {
    const places = fc.array(fc.constantFrom(...Object.values(rules.presets)), { minLength: 1, maxLength: 2 });
    const defaults = Object.fromEntries(rules.stats.map(({ id, initial }) => [id, initial]));
    const property = fc.property(places, fc.constantFrom(20, HOUR, 3 * DAY), fc.nat(), (presets, seconds, seed) => {
      const person = {
        uuid: "a",
        ...PEOPLE[rules.id],
        stats: { ...defaults, ...PEOPLE[rules.id].stats },
        conditions: Object.assign({}, ...presets),
      };
      const { world, context } = new Scene(rules, [person], { dice: seededDice(seed) }).apply((start, step) =>
        acceptAll(start, "a", step),
      );
      const paths = new Paths(world, { watched: ["a"], mouths: [], scope: "nothing" }, context, seededUniform(seed));
      const dice = diceFrom(seededUniform(seed));
      for (let trial = 0; trial < 25; trial++) {
        let position = paths.start;
        let damage = 0;
        for (let at = 0; at <= seconds; at += position.seconds) {
          const move = paths.step(position, at);
          position = move.to;
          damage += move.toll.damage[0];
        }
        const real = advance(world, seconds, { ...context, dice });
        const [{ hp, dead }] = real.world.people;
        expect({ ...position.world.people[0], damage }).toMatchObject({
          hp,
          dead,
          damage: real.events.reduce((lost, event) => lost - Math.min(0, event.hp ?? 0), 0),
        });
      }
    });
    fc.assert(property, { seed: 4, numRuns: 60 });
  },
);
