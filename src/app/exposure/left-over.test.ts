import { expect, it } from "vitest";
import { ANN, expose, pass, UNDO } from "../../../test/support/campaign.js";
import { outdoors, PARTY, schedule } from "../../../test/support/weather.js";
import { DAY, HOUR } from "../../core/time.js";
import { longPaused } from "./apply.js";
import { personAt } from "../world/snapshot.js";

async function outInTheCold() {
  const world = await outdoors();
  await world.gm.do(schedule(PARTY, { in: 0, for: HOUR, conditions: { cold: 6 * HOUR } }));
  return { ...world, dropped: () => longPaused(world.snapshot(), personAt(world.snapshot(), ANN)) };
}

it("counts a day from the end of the hazard, though that fell inside a longer span", async () => {
  const { gm, dropped } = await outInTheCold();
  await gm.do(pass(DAY + HOUR - 1));
  expect(dropped()).toEqual([]);
  await gm.do(pass(1));
  expect(dropped()).toEqual(["cold"]);
  await gm.do(UNDO);
  expect(dropped()).toEqual([]);
});

it("starts afresh once the hazard has been met again", async () => {
  const { gm, dropped } = await outInTheCold();
  await gm.do(pass(3 * DAY));
  await gm.do(expose(PARTY, { cold: 6 * HOUR }));
  expect(dropped()).toEqual([]);
  await gm.do(expose(PARTY, { cold: null }));
  expect(dropped()).toEqual([]);
});
