import { describe, expect, it } from "vitest";
import { play, RESTLESS } from "../../test/support/coriolis.js";
import { always } from "../../test/support/scene.js";
import { forecast } from "./forecast.js";
import { DAY, HOUR, MINUTE } from "./time.js";

const outlooks = ({ world, context }, seconds) => forecast(world, seconds, context);

/** The exact chance of at least `least` sixes on `dice` dice. */
function atLeast(least, dice) {
  let below = 0;
  let term = (5 / 6) ** dice;
  for (let sixes = 0; sixes < least; sixes++) {
    below += term;
    term *= (dice - sixes) / (sixes + 1) / 5;
  }
  return 1 - below;
}

const expectWithinTwoPoints = (chance, exact) => expect(Math.abs(chance - exact)).toBeLessThan(0.02);

describe("the forecast", () => {
  it.each([3, 6, 8, 9, 10, 12])("is within 2 points of the binomial for %i minutes in a reactor core", (minutes) => {
    const crew = [4, 5, 6, 7, 8, 9].map((hp) => ({
      uuid: `hp${hp}`,
      hp,
      maxHp: hp,
      conditions: { radiation: "extreme" },
    }));
    outlooks(play(crew), minutes * MINUTE).forEach(({ brokenChance }, index) =>
      expectWithinTwoPoints(brokenChance, atLeast(crew[index].hp, (minutes * (minutes + 1)) / 2)),
    );
  });

  it("is within 2 points for six people over 30 days of cold with no recovery", () => {
    const crew = [26, 28, 29, 30, 31, 34].map((hp) => ({ uuid: `hp${hp}`, hp, maxHp: hp, conditions: { cold: DAY } }));
    outlooks(play(crew, RESTLESS), 30 * DAY).forEach(({ brokenChance }, index) =>
      expectWithinTwoPoints(brokenChance, atLeast(crew[index].hp, 180)),
    );
  });

  it("expects 13 damage from the 78 dice of twelve minutes", () => {
    const [{ expectedDamage }] = outlooks(
      play({ hp: 60, maxHp: 60, conditions: { radiation: "extreme" } }),
      12 * MINUTE,
    );
    expect(expectedDamage).toBeCloseTo(13, 0);
  });

  it("charts the chance over the span", () => {
    const [{ curve }] = outlooks(play({ conditions: { radiation: "extreme" } }), 12 * MINUTE);
    [0, 6, 8, 10].forEach((minutes) =>
      expectWithinTwoPoints(curve[2 * minutes], atLeast(7, (minutes * (minutes + 1)) / 2)),
    );
  });

  it("gives the chance of death: broken by thirst at 12 hours, and dead within three days on half of a D6", () => {
    const [{ brokenChance, deathChance }] = outlooks(
      play({ hp: 1, conditions: { thirst: true } }),
      3 * DAY + 12 * HOUR,
    );
    expect(brokenChance).toBe(1);
    expectWithinTwoPoints(deathChance, 0.5);
  });

  it("is exact where no dice fall, and says when supplies run out", () => {
    const supply = { thirst: ["party"] };
    const scene = play([{ supply }, { uuid: "b", supply }], { stocks: [{ uuid: "party", amounts: { water: 6 } }] });
    expect(outlooks(scene, 5 * DAY)[1]).toMatchObject({
      brokenChance: 0,
      expectedDamage: 4,
      margin: 0,
      firsts: { waterOut: 3 * DAY },
    });
  });

  it("leaves more water for the rest when one of the party dies early", () => {
    // Two would drink six days' water in three. One dies within minutes, so it lasts the other six.
    const supply = { thirst: ["party"] };
    const doomed = { uuid: "b", supply, hp: 0, conditions: { vacuum: true } };
    const scene = play([{ supply }, doomed], { dice: always(1), stocks: [{ uuid: "party", amounts: { water: 6 } }] });
    expect(outlooks(scene, 7 * DAY)[0].expectedDamage).toBe(2);
  });

  it("plays a combatant's turns: two Force tests on three dice and two", () => {
    const [{ brokenChance }] = outlooks(play({ inCombat: true, conditions: { vacuum: true } }), 30);
    expectWithinTwoPoints(brokenChance, 1 - atLeast(1, 3) * atLeast(1, 2));
  });

  it("refuses a span in which too much would happen", () => {
    const scene = play({ hp: 1e6, maxHp: 1e6, conditions: { cold: 60 } }, { dice: always(1) });
    expect(() => outlooks(scene, 365 * DAY)).toThrow("tooMuchToForecast");
  });
});
