import { expect, it } from "vitest";
import { ANN, cardsOf, counted, expose, pass, tick, UNDO } from "../../../test/support/campaign.js";
import { openWorld, vehicle } from "../../../test/support/memory/cast.js";
import { forecast } from "../../core/forecast.js";
import { DAY, HOUR, MINUTE } from "../../core/time.js";
import { readSnapshot } from "../reading/read-snapshot.js";

const CRAWLER = "Actor.crawler";
const journey = (changes) => ({ type: "journey", vehicle: CRAWLER, changes });
const DRIVE = { type: "coriolis.drive", vehicle: CRAWLER };

/** Ann drives over an ice world with five hours of fuel. Each hour without heating brings one roll for cold. */
async function underWay() {
  const world = await openWorld({ [CRAWLER]: vehicle("Crawler", 25) });
  const dice = (world.network.dice = counted(1));
  await world.gm.do({ type: "board", vehicle: CRAWLER, targets: [ANN], driver: true });
  await world.gm.do(expose("party", { cold: HOUR }));
  await world.gm.do(journey({ fuelHours: "5 h" }));
  await world.ann.do(journey({ underWay: true }));
  return { ...world, fuel: () => world.gm.status(CRAWLER).fuelHours, rolls: () => dice.rolled.length };
}

it("stops Pass time when the fuel runs out, and then neither drives nor heats", async () => {
  const { gm, ann, network, fuel, rolls } = await underWay();
  expect(await gm.do(pass(DAY))).toEqual({ passed: 5 * HOUR });
  expect([fuel(), rolls(), cardsOf(network).at(-1).stop.reason]).toEqual([0, 0, "fuelOut"]);
  for (const command of [DRIVE, journey({ underWay: true })])
    await expect(ann.do(command)).rejects.toMatchObject({ code: "outOfFuel" });
  await gm.do(pass(2 * HOUR));
  expect(rolls()).toBe(2);

  await gm.do(journey({ fuelHours: "+90 min" }));
  await gm.do(pass(2 * HOUR));
  expect([rolls(), gm.status(CRAWLER)]).toMatchObject([2, { fuelHours: 1.5, underWay: false }]);
});

it.each([
  [1, 8 * HOUR],
  [16, 30 * MINUTE],
  [96, 5 * MINUTE],
])("comes to the same in %i steps of %i seconds", async (times, seconds) => {
  const world = await underWay();
  await tick(world, times, seconds);
  expect([world.fuel(), world.rolls()]).toEqual([0, 3]);
});

it("uses fuel only under way, and gives it back with Undo", async () => {
  const { gm, ann, fuel } = await underWay();
  await gm.do(pass(2 * HOUR));
  await ann.do(journey({ underWay: false }));
  await gm.do(pass(DAY));
  expect(fuel()).toBe(3);
  await ann.do(journey({ underWay: true }));
  await gm.do(pass(DAY));
  await gm.do(UNDO);
  expect(gm.status(CRAWLER)).toMatchObject({ fuelHours: 3, underWay: true });
  expect(await gm.do(pass(DAY))).toEqual({ passed: 3 * HOUR });
});

it("has its last fuel again when the tick that used it up is undone, and uses none while the clocks are paused", async () => {
  const world = await underWay();
  const { gm, rolls } = world;
  await gm.do(pass(5 * HOUR - 36));
  await tick(world, 1, MINUTE);
  expect(world.fuel()).toBe(0);
  await gm.do(UNDO);
  await tick(world, 24, 5 * MINUTE);
  expect([rolls(), gm.status(CRAWLER)]).toMatchObject([0, { fuelHours: 0.01, underWay: true }]);
  await gm.do(UNDO);
  expect(gm.status(CRAWLER)).toMatchObject({ fuelHours: 5, underWay: true });
  await gm.do(UNDO);
  expect(gm.status(CRAWLER)).toMatchObject({ fuelHours: 5, underWay: false });
});

it.each([
  ["the last one gets out", ({ ann }) => ann.do({ type: "leave", target: ANN })],
  ["it stalls", ({ gm }) => gm.do(journey({ stalled: true }))],
  ["it is wrecked", ({ edit }) => edit(CRAWLER, { "system.hp.value": 0 })],
])("is parked when %s", async (_when, stop) => {
  const world = await underWay();
  await world.gm.do(pass(HOUR));
  await stop(world);
  await world.gm.do(pass(2 * HOUR));
  expect([world.fuel(), world.rolls()]).toEqual([4, 2]);
});

it("cannot drive while it is stalled, and its driver may not mend or fill it", async () => {
  const { gm, ann } = await underWay();
  await gm.do(journey({ stalled: true }));
  await expect(ann.do(DRIVE)).rejects.toMatchObject({ code: "stalled" });
  for (const changes of [{ stalled: false }, { fuelHours: 99 }])
    await expect(ann.do(journey(changes))).rejects.toMatchObject({ code: "notOwner" });
});

it("burns fuel for a leap only if the GM applies it", async () => {
  const { gm, moveClock, fuel } = await underWay();
  await gm.do(journey({ fuelHours: "50 days" }));
  await moveClock(40 * DAY);
  expect(fuel()).toBe(50 * 24);
  await gm.do({ type: "answer", choice: "apply" });
  expect(fuel()).toBe(10 * 24);
});

it("forecasts the cold that follows: one roll of six dice in the sixth hour", async () => {
  const { gm } = await underWay();
  const { world, rules, options } = readSnapshot(gm.table);
  const damageIn = (seconds) => forecast(world, seconds, { rules, options })[0].expectedDamage;
  expect(damageIn(5 * HOUR)).toBe(0);
  expect(damageIn(6 * HOUR)).toBeCloseTo(1, 1);
});

it("goes on for ever where fuel is not counted, as in a world of format 1", async () => {
  const { gm, rolls } = await underWay();
  await gm.do(journey({ fuelHours: "" }));
  expect([await gm.do(pass(9 * DAY)), rolls()]).toEqual([{ passed: 9 * DAY }, 0]);
});
