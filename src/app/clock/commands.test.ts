import { expect, it } from "vitest";
import { ANN, expose, pass } from "../../../test/support/campaign.js";
import { openWorld } from "../../../test/support/memory/cast.js";
import { DAY, HOUR } from "../../core/time.js";

it("keeps a timer's progress while the world runs the other rule set, and charges nothing for that time", async () => {
  const { gm, network, moveClock } = await openWorld();
  async function run(rules) {
    network.settings.rules = rules;
    for (const window of network.windows) window.relay.writer.changed();
    await network.quiet();
  }
  await gm.do(expose(ANN, { thirst: true }));
  await moveClock(11 * HOUR);
  await run("exp");
  await gm.do(pass(2 * DAY));
  await run("coriolis");
  await moveClock(HOUR - 1);
  expect(gm.status(ANN).hp).toBe(7);
  await moveClock(1);
  expect(gm.status(ANN).hp).toBe(6);
});

it("logs an exception in a command with its stack, changes nothing, and goes on", async () => {
  const { gm, network } = await openWorld();
  const { dice } = network;
  await gm.do(expose(ANN, { radiation: "strong" }));
  network.dice = {
    roll: function brokenDice() {
      throw new TypeError("no dice");
    },
  };
  await expect(gm.do(pass(HOUR))).rejects.toMatchObject({ code: "unexpected" });
  expect(network.errors.map(({ stack }) => stack)).toEqual([expect.stringContaining("brokenDice")]);
  network.dice = dice;
  await gm.do(pass(HOUR));
  expect([gm.status(ANN).radiation.total, network.documents.time]).toEqual([1, HOUR]);
});
