import { describe, expect, it } from "vitest";
import { expose, pass } from "../../../test/support/campaign.js";
import { during, outdoors, PARTY, schedule } from "../../../test/support/weather.js";
import { forecast } from "../../core/forecast.js";
import { DAY, HOUR, MINUTE } from "../../core/time.js";
import { shiftsAhead } from "./ahead.js";

function outlook(world, seconds) {
  const snapshot = world.snapshot();
  return forecast(snapshot.world, seconds, { ...snapshot, shifts: shiftsAhead(snapshot, seconds) })[0];
}

describe("the forecast", () => {
  it("counts the rolls of each night and of a storm, and no others", async () => {
    const world = await outdoors();
    await world.gm.do(pass("until dawn"));
    await world.gm.do(during("night", PARTY, { cold: 8 * HOUR }));
    await world.gm.do(schedule(PARTY, { in: DAY, for: 5 * HOUR, conditions: { cold: HOUR } }));
    // Four nights make six rolls and the storm five, of six dice each: a point a roll on average.
    const { expectedDamage, expectedHp } = outlook(world, 4 * DAY);
    expect(expectedDamage).toBeCloseTo(11, 0);
    expect(expectedHp).toBeCloseTo(500 - expectedDamage);
  });

  it("leaves thirst to the supplies, whatever the schedule says", async () => {
    const world = await outdoors();
    await world.gm.do({ type: "stock", target: PARTY, supplies: { water: 2 } });
    await world.gm.do(during("night", PARTY, { thirst: false, radiation: "none" }));
    await world.gm.do(during("day", PARTY, { thirst: true }));
    expect(outlook(world, 4 * DAY)).toMatchObject({ expectedDamage: 4, firsts: { waterOut: 2 * DAY } });
  });

  it("says that a reactor leaves someone dying, and with what dose", async () => {
    const world = await outdoors({ hp: 7, options: {} });
    await world.gm.do(schedule(PARTY, { in: 10 * MINUTE, conditions: { radiation: "extreme" } }));
    expect(outlook(world, 10 * MINUTE)).toMatchObject({ expectedHp: 7, meters: { dose: 0 }, fatalChance: 0 });
    // Extreme radiation is a point a minute.
    const { expectedHp, meters, fatalChance, deathChance } = outlook(world, 70 * MINUTE);
    expect([expectedHp, meters.dose, deathChance]).toEqual([0, 60, 0]);
    expect(fatalChance).toBeGreaterThan(0.99);
  });

  it("takes in the effects of entering, under EXP too", async () => {
    const world = await outdoors({ rules: "exp", hp: 30 });
    await world.gm.do(expose(PARTY, { gravity: 1 }));
    await world.gm.do(schedule(PARTY, { in: HOUR, conditions: { pressure: 0 } }));
    expect(outlook(world, HOUR - 1)).toMatchObject({ deathChance: 0, expectedHp: 30, meters: {} });
    expect(outlook(world, 2 * HOUR).deathChance).toBe(1);
  });
});
