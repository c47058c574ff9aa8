import fc from "fast-check";
import { expect, it } from "vitest";
import { Scene } from "../../../test/support/scene.js";
import { seededDice } from "../dice.js";
import { forecast } from "../forecast.js";
import { RULE_SETS } from "../rule-sets.js";
import { defaultOptions } from "../rules.js";
import { HOUR } from "../time.js";
import { withOwnHazards } from "./compile.js";
import { readDefinition } from "./definition.js";
import { effects } from "./effects.js";
import { oddsOf } from "./odds.js";

const PLAYS = 400;

const settingOf = (field) => {
  if (field.isPath) return fc.constantFrom(-1, 0, 2);
  if (field.id === "against") return fc.option(fc.integer({ min: 5, max: 18 }));
  if (field.kind === "flag") return fc.boolean();
  if (field.kind === "choice") return fc.constantFrom(...field.options);
  const number = fc.integer({ min: Math.max(field.min, -3), max: 4 });
  return field.optional ? fc.option(number) : number;
};

const harms = fc.oneof(
  fc.record({ pool: fc.integer({ min: 1, max: 8 }) }),
  fc.record({ damage: fc.constantFrom(1, 2, "1d3", "1d6-2", "2d4", "3d6-8") }),
);

const definitions = (rules, id) =>
  fc
    .tuple(
      fc.record({
        every: fc.constantFrom("turn", 7, 600, 2 * HOUR),
        onEntering: fc.boolean(),
        grows: fc.boolean(),
        stopsHealing: fc.boolean(),
        status: fc.option(fc.constant("blind"), { freq: 2 }),
        lasts: fc.option(fc.constantFrom(5, 900), { freq: 2 }),
        ...Object.fromEntries(rules.hazardKit.fields.map((field) => [field.id, settingOf(field)])),
      }),
      harms,
    )
    .map(([settings, harm]) => readDefinition(rules, { id, name: id, ...settings, ...harm }));

/** Time is passed as at the table: it stops at each roll that could be prayed for, and the roll is accepted. */
function playOnce(start, seconds, dice) {
  const scene = new Scene(start.context.rules, [], { dice });
  scene.world = start.world;
  let down = scene.state !== "ok";
  let affected = effects.of(scene.person).length > 0;
  const note = (person) => {
    down ||= scene.context.rules.state(person) !== "ok";
    affected ||= effects.of(person).length > 0;
  };
  do {
    while (scene.person.rolls.length) note(scene.accept().person);
    scene.pass(seconds - scene.world.at, { stopFor: () => true, changed: note });
  } while (scene.world.at < seconds || scene.person.rolls.length);
  const damage = scene.events.reduce((lost, { hp = 0 }) => lost - Math.min(0, hp), 0);
  return {
    brokenChance: Number(down),
    effectChance: Number(affected),
    deathChance: Number(scene.person.dead),
    expectedDamage: damage,
  };
}

it.each(Object.values(RULE_SETS))(
  "the forecast of random $id hazards is what repeated play comes to",
  (builtIn) => {
    const { stats } = builtIn.hazardKit.typical;
    const pair = fc.tuple(definitions(builtIn, "first"), fc.option(definitions(builtIn, "second"), { freq: 2 }));
    let uncertain = 0;
    const property = fc.property(pair, fc.integer({ min: 1, max: 8 }), fc.nat(), (given, strikes, seed) => {
      const own = given.filter(Boolean);
      const conditions = Object.fromEntries(own.map(({ id }) => [id, true]));
      const person = { uuid: "a", hp: 7, maxHp: 7, stats: { ...stats, armor: 2 }, conditions };
      const start = new Scene(withOwnHazards(builtIn, own), [person], { dice: seededDice(seed) });
      const seconds = strikes * Math.min(...own.map(({ every }) => (every === "turn" ? builtIn.turnSeconds : every)));
      const [outlook] = forecast(start.world, seconds, start.context);

      const dice = seededDice(seed + 1);
      const plays = Array.from({ length: PLAYS }, () => playOnce(start, seconds, dice));
      for (const figure of ["brokenChance", "deathChance", "effectChance", "expectedDamage"]) {
        const mean = plays.reduce((total, play) => total + play[figure], 0) / PLAYS;
        const variance = plays.reduce((total, play) => total + (play[figure] - mean) ** 2, 0) / PLAYS;
        // Four standard errors, and a little for what is too rare to have come up.
        expect(Math.abs(outlook[figure] - mean), figure).toBeLessThan(4 * Math.sqrt(variance / PLAYS) + 0.02);
      }
      uncertain += Number(outlook.brokenChance > 0.05 && outlook.brokenChance < 0.95);
    });
    fc.assert(property, { seed: 12, numRuns: 25, endOnFailure: true });
    expect(uncertain).toBeGreaterThan(3);
  },
  60_000,
);

it("the form's odds count the strike on entering, and a test that fails at the last moment", () => {
  const rules = RULE_SETS.coriolis;
  const given = { id: "a", name: "A", every: HOUR, damage: 6, test: "force", onEntering: true };
  const working = oddsOf(readDefinition(rules, given), rules.hazardKit.typical, {
    rules,
    options: defaultOptions(rules),
  });
  let next = working.next();
  while (!next.done) next = working.next();
  // Strength 3 and Force 1 pass unless all four dice miss, and there are two tests.
  expect(Math.abs(next.value.steps[0].chance - (1 - (1 - (5 / 6) ** 4) ** 2))).toBeLessThan(0.02);
});
