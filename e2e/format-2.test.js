// Worlds saved in format 2, an hour after their start. Every later version must open them, whole.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { HOUR } from "./console-support.js";
import { expectText, openTable } from "./support/table.js";

const { coriolis, exp } = JSON.parse(readFileSync("e2e/fixtures/format-2.json", "utf8"));

it("opens a Coriolis world with its doses, injuries, ship, journey, library, schedule and cards", async () => {
  const { gm, player1 } = await openTable({ saved: coriolis });
  expect(await gm.status("Tariq")).toMatchObject({ hp: 7, radiation: { total: 3, permanent: 1 } });
  expect((await gm.status("Leila")).diesAt).toBe(72 * HOUR);
  expect((await gm.status("Nadira")).conditions).toEqual({ vacuum: true });
  expect(await gm.status("Crawler")).toMatchObject({ fuelHours: 9, underWay: true, occupants: { length: 1 } });
  expect((await gm.api("scheduleOf", "party")).events).toEqual([
    { name: "Flare", in: 4 * HOUR, for: 2 * HOUR, conditions: { radiation: "strong" } },
  ]);
  expect(JSON.parse(await gm.api("exportLibrary"))).toMatchObject({
    hazards: [{ name: "Spores" }],
    presets: [{ name: "Flare season" }],
  });
  await expectText(player1.cards, "Goes outside Narzalus, into vacuum.");
  expect(await gm.notices()).toEqual([]);
});

it("goes on with its open roll and its clocks", async () => {
  const { gm, player1 } = await openTable({ saved: coriolis });
  await gm.dice([6, 1, 1]);
  await player1.click("Pray", player1.cards.last());
  await expect.poll(() => gm.status("Samira")).toMatchObject({ hp: 7, pending: null });
  await gm.api("expose", "@Samira", { vacuum: null });
  // The spores strike every 2 hours, and Nadira went outside with air for 3.
  await gm.api("passTime", HOUR);
  expect((await gm.status("Tariq")).hp).toBe(6);
  expect(await gm.api("passTime", 2 * HOUR)).toEqual({ passed: HOUR });
  await expectText(player1.cards.last(), "Nadira has run out of air");
});

it("can undo what was done before it was saved", async () => {
  const { gm } = await openTable({ saved: coriolis });
  await gm.api("undo");
  await gm.api("undo");
  expect([(await gm.status("Samira")).pending, await gm.run(() => game.time.worldTime)]).toEqual([null, 0]);
});

it("opens an EXP world with a breath that is running out", async () => {
  const { gm } = await openTable({ world: "exp", saved: exp });
  // CON 12 struggles for 24 units and lives for 90 more. Ten had passed.
  expect(await gm.status("Brindle")).toMatchObject({ state: "ok", diesAt: 2 * (24 + 90) });
  expect(await gm.api("passTime", HOUR)).toEqual({ passed: 2 * 14 });
});
