// Worlds saved by the first release. Every later version must open them, whole.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { expectText, openTable } from "./support/table.js";

const { coriolis, exp } = JSON.parse(readFileSync("e2e/fixtures/format-1.json", "utf8"));
const [MINUTE, DAY] = [60, 86_400];

it("opens a Coriolis world with its doses, clocks, places, seats, supplies, cards and pending roll", async () => {
  const { gm, player1 } = await openTable({ saved: coriolis });
  expect(await gm.status("Nadira")).toMatchObject({ radiation: { total: 3, permanent: 1 } });
  expect(await gm.status("Tariq")).toMatchObject({ state: "broken", conditions: { thirst: true }, diesAt: 4 * DAY });
  expect((await gm.status("Sentry")).conditions).toEqual({ radiation: "strong", cold: DAY });
  expect(await gm.status("Crawler")).toMatchObject({ hp: 25, occupants: { length: 1 } });
  await expectText(await player1.environment("Nadira"), "Thermostatic suit Parka");
  await expectText(player1.cards, "Critical injury: Collapse from thirst. Dies in 3 d");

  await gm.dice([6, 1, 1]);
  await player1.click("Pray", player1.cards.last());
  await expect.poll(() => gm.status("Samira")).toMatchObject({ hp: 7, pending: null });
  await gm.api("expose", "@Samira", { vacuum: null });
  // The sentry was saved 40 minutes into the hour.
  await gm.advance(20 * MINUTE);
  expect((await gm.status("Sentry")).radiation.total).toBe(1);
  await gm.advance(DAY);
  // Of nine rations, Nadira in the crawler and Samira beside it take one each. Tariq is set to go thirsty.
  expect(await gm.run(() => named("Crawler").system.supplies.water)).toBe(7);
  expect(await gm.notices()).toEqual([]);
});

it("holds the running clock of someone on a map that is not active, and goes on with it there", async () => {
  const saved = structuredClone(coriolis);
  saved.Scene[0].active = false;
  const { gm } = await openTable({ users: "gm", saved });
  await gm.dice([]);
  await gm.api("expose", "@Samira", { vacuum: null });
  await gm.advance(30 * MINUTE);
  expect(await gm.status("Sentry")).toMatchObject({ inPlay: false, radiation: { total: 0 } });
  await gm.api("keepRunning", "@Deck");
  await gm.advance(20 * MINUTE - 1);
  expect(await gm.status("Sentry")).toMatchObject({ inPlay: true, radiation: { total: 0 } });
  await gm.advance(1);
  expect((await gm.status("Sentry")).radiation.total).toBe(1);
});

it("drops a region's harmless values, which meant nothing, so that its scene's still count", async () => {
  const saved = structuredClone(coriolis);
  const [deck] = saved.Scene;
  const conditions = { radiation: "weak", thirst: true };
  deck.flags["harsh-horizon"].place = JSON.stringify({ format: 1, conditions });
  Object.assign(deck.regions[0].behaviors[0].system.conditions, { radiation: "none", thirst: false, cold: "1 h" });
  const { gm } = await openTable({ users: "gm", saved });
  expect((await gm.status("Sentry")).conditions).toEqual({ ...conditions, cold: 60 * MINUTE });
});

it("can undo what was done before a Coriolis world was saved", async () => {
  const { gm } = await openTable({ saved: coriolis });
  await gm.api("undo");
  await gm.api("undo");
  expect([(await gm.status("Samira")).pending, await gm.run(() => game.time.worldTime)]).toEqual([null, DAY]);
});

it("opens an EXP world with its stats and a breath that is running out", async () => {
  const { gm } = await openTable({ world: "exp", saved: exp });
  // CON 12 struggles for 24 units and lives for 90 more. Ten had passed.
  expect(await gm.status("Brindle")).toMatchObject({
    state: "ok",
    encumbrance: "overEncumbered",
    diesAt: 2 * (24 + 90),
  });
  expect(await gm.api("passTime", DAY)).toEqual({ passed: 2 * 14 });
});
