import { describe, expect, it } from "vitest";
import { hurt, playWith } from "../../../test/support/add-on.js";
import { crew } from "../../../test/support/coriolis.js";
import { Scene } from "../../../test/support/scene.js";
import { coriolis } from "../coriolis/index.js";
import { seededDice } from "../dice.js";
import { forecast } from "../forecast.js";
import { leaveOpen } from "../open-rolls.js";
import { combine } from "../rules.js";
import { counter } from "../state.js";
import { rations } from "../supplies.js";
import { DAY, HOUR } from "../time.js";
import { advance } from "../timeline.js";
import { personIn, withPerson } from "../world.js";

const outlooks = ({ world, context }, seconds) => forecast(world, seconds, context);
const hourly = (strike) => ({ hazards: [{ id: "spores", every: () => HOUR, strike }] });
const expectNear = (chance, exact) => expect(Math.abs(chance - exact)).toBeLessThan(0.02);

function inCoriolis(rule, hp) {
  const rules = { ...coriolis, ...combine([coriolis, rule]) };
  return new Scene(rules, [crew({ hp, maxHp: hp })], { options: { naturalRecovery: false } });
}

describe("the forecast reads a roll as its rule does", () => {
  it("by its sum: 160 of the 216 throws of 3d6 come to 9 or more", () => {
    const rule = hourly((person, step) => hurt(person, step.dice.sum(3, 6).total, step));
    const [{ brokenChance, expectedDamage }] = outlooks(inCoriolis(rule, 9), HOUR);
    expectNear(brokenChance, 160 / 216);
    expect(expectedDamage).toBeCloseTo(10.5, 0);
  });

  it("by its single faces: five dice show no pair in 720 of 7,776 throws", () => {
    const rule = hourly((person, step) => hurt(person, new Set(step.dice.roll(5, 6)).size === 5 ? 9 : 0, step));
    expectNear(outlooks(inCoriolis(rule, 9), HOUR)[0].brokenChance, 720 / 7776);
  });

  it("by the order of many faces: the first of twenty beats the last in 15 of 36 throws", () => {
    const rule = hourly((person, step) => {
      const faces = step.dice.roll(20, 6);
      return hurt(person, faces[0] > faces[19] ? 10 : 0, step);
    });
    expectNear(outlooks(playWith(rule), HOUR)[0].brokenChance, 15 / 36);
  });

  it("and agrees with plain repeated play where all three are mixed", () => {
    const rule = hourly((person, step) => {
      const { dice } = step;
      return hurt(person, Math.max(0, dice.sum(3, 4).total - Math.max(...dice.roll(3, 6)) - dice.pool(4).sixes), step);
    });
    const scene = playWith(rule);
    const context = { ...scene.context, dice: seededDice(5) };
    const plays = Array.from({ length: 10_000 }, () => advance(scene.world, 4 * HOUR, context).world.people[0]);
    const [{ brokenChance, margin }] = outlooks(scene, 4 * HOUR);
    expect(Math.abs(brokenChance - plays.filter(({ hp }) => hp <= 0).length / plays.length)).toBeLessThan(
      0.01 + margin,
    );
  });
});

describe("the forecast follows a rule that", () => {
  it("reads the time of day", () => {
    const byNight = hourly((person, step) => (step.at % DAY > 18 * HOUR ? hurt(person, 1, step) : person));
    // From noon until noon two days on: 19:00 to 23:00, twice.
    expect(outlooks(playWith(byNight, {}, { at: 12 * HOUR }), 2 * DAY)[0].expectedDamage).toBe(10);
  });

  it("stores a time", () => {
    const last = counter("lastBite");
    const rule = hourly((person, step) =>
      step.at - last.of(person) >= 5 * HOUR ? last.set(hurt(person, 1, step), step.at) : person,
    );
    const scene = playWith(rule, { state: { lastBite: 9 * DAY } }, { at: 9 * DAY });
    expect(outlooks(scene, DAY)[0].expectedDamage).toBe(4);
  });

  it("reads the world's time, and counts in a vehicle", () => {
    function spread(world, person, step) {
      const [vehicle] = world.vehicles;
      if (vehicle.hp === 0) return withPerson(world, hurt(person, 1, step));
      return world.at > 2 * HOUR ? { ...world, vehicles: [{ ...vehicle, hp: vehicle.hp - 1 }] } : world;
    }
    const scene = playWith({ hazards: [{ id: "rust", every: () => HOUR, spread }] }, {}, { vehicles: [{ hp: 3 }] });
    expect(outlooks(scene, 9 * HOUR)[0].expectedDamage).toBe(4);
  });

  const cough = (world, step) => withPerson(world, hurt(personIn(world, "b"), 10 * step.dice.pool(1).sixes, step));
  const ifIll = (person) => (person.conditions.ill ? HOUR : null);
  const ILL_AND_WELL = [{ conditions: { ill: true } }, {}];
  const decisions = [{ id: "cough", resolve: (world, _person, _roll, step) => cough(world, step) }];
  const roll = { id: "r", kind: "cough", faces: [1], desperate: false, details: {} };

  it("spreads to others", () => {
    const hazards = [{ id: "ill", every: ifIll, spread: (world, _person, step) => cough(world, step) }];
    const [ill, well] = outlooks(playWith({ hazards }, ILL_AND_WELL), 2 * HOUR);
    expect(ill.brokenChance).toBe(0);
    expectNear(well.brokenChance, 11 / 36);
  });

  it("opens a roll that bears on others", () => {
    const hazards = [{ id: "ill", every: ifIll, strike: (person, step) => leaveOpen(person, roll, step) }];
    expectNear(outlooks(playWith({ hazards, decisions }, ILL_AND_WELL), 1.5 * HOUR)[1].brokenChance, 1 / 6);
  });

  it("has left such a roll open already", () => {
    const scene = playWith({ decisions }, [{ attended: true }, {}]);
    scene.apply((world, step) => withPerson(world, leaveOpen(world.people[0], roll, step)));
    expectNear(outlooks(scene, 1)[1].brokenChance, 1 / 6);
  });

  it("strikes everyone and needs a stat, while they share supplies", () => {
    const rule = combine([
      rations,
      { supplies: [{ id: "water", lack: "thirst" }] },
      hourly((person, step) => hurt(person, person.stats.frailty, step)),
    ]);
    const people = [1, 2].map((frailty) => ({ hp: 500, stats: { frailty }, supply: { thirst: ["party"] } }));
    const scene = playWith(rule, people, { stocks: [{ uuid: "party", amounts: { water: 4 } }] });
    expect(outlooks(scene, 3 * DAY)).toMatchObject([
      { expectedDamage: 72, firsts: { waterOut: 2 * DAY } },
      { expectedDamage: 144, firsts: { waterOut: 2 * DAY } },
    ]);
  });
});

it.each([{ pausedAt: 0 }, { sidelined: true }])("the forecast gives no harm and no rations to %j", (parts) => {
  const rule = combine([
    rations,
    { supplies: [{ id: "water", lack: "thirst" }] },
    hourly((person, step) => hurt(person, 1, step)),
  ]);
  const supply = { thirst: ["party"] };
  const scene = playWith(rule, [{ supply }, { supply }], { stocks: [{ uuid: "party", amounts: { water: 4 } }] });
  expect(outlooks(scene.set(parts), 5 * DAY)).toMatchObject([
    { expectedDamage: 0 },
    { expectedDamage: 120, firsts: { waterOut: 4 * DAY } },
  ]);
});
