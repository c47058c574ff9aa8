import { describe, expect, it } from "vitest";
import { ANN, askedOf, expose, UNDO } from "../../../test/support/campaign.js";
import { actor, openWorld } from "../../../test/support/memory/cast.js";
import { always } from "../../../test/support/scene.js";
import { DAY } from "../../core/time.js";

const APPLY = { type: "answer", choice: "apply" };

/** Runs the commands, and then the clock leaps 40 days. */
async function leapAfter(...commands) {
  const world = await openWorld({ [ANN]: actor("Ann", { hp: 200, owners: ["ann"] }) });
  world.network.dice = always(1);
  for (const command of commands) await world.gm.do(command);
  await world.moveClock(40 * DAY);
  expect(askedOf(world.gm)).toMatchObject([{ kind: "leap" }]);
  return world;
}

describe("a leap that waits for the GM", () => {
  it.each([
    ["thirst", expose(ANN, { thirst: true })],
    ["a stock of water", { type: "stock", target: "party", supplies: { water: 1 } }],
  ])("is no longer asked about once %s is undone", async (_, command) => {
    const { gm } = await leapAfter(command);
    await gm.do(UNDO);
    expect(askedOf(gm)).toEqual([]);
    await expect(gm.do(APPLY)).rejects.toMatchObject({ code: "noQuestion" });
  });

  it("deals only the harm that was not undone", async () => {
    const { gm } = await leapAfter(
      expose(ANN, { hunger: true, radiation: "weak" }),
      expose(ANN, { thirst: true, radiation: "strong" }),
    );
    await gm.do(UNDO);
    await gm.do(APPLY);
    // Hunger takes a point in two days, and Weak radiation gives one a day.
    expect(gm.status(ANN)).toMatchObject({ hp: 180, radiation: { total: 40 } });
  });

  it("keeps its harm when what is undone came after it", async () => {
    const { gm } = await leapAfter(expose(ANN, { thirst: true }));
    await gm.do(expose(ANN, { thirst: null }));
    await gm.do(expose(ANN, { radiation: "weak" }));
    await gm.do(UNDO);
    await gm.do(APPLY);
    expect(gm.status(ANN).hp).toBe(120);
  });
});
