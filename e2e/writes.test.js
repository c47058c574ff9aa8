// Hosts and other modules that refuse, clamp or alter what the module writes.
import { expect, it } from "vitest";
import { createScene, DAY, HOUR, MINUTE, squareOf, textOf } from "./console-support.js";
import { ones, openExp, persona } from "./exp-support.js";
import { expectText, openTable } from "./support/table.js";

/** With no input, writes stop: further looks at the world write nothing. */
async function expectStill({ gm, writes }) {
  await gm.settled();
  const { length } = await writes();
  for (let look = 0; look < 5; look++) await gm.settled();
  expect((await writes()).slice(length)).toEqual([]);
}

async function thirsty(options) {
  const table = await openTable({ users: "gm", ...options });
  for (const name of ["Nadira", "Tariq"]) await table.gm.person(name);
  await table.gm.api("expose", "party", { thirst: true });
  return table;
}

const hitPoints = (gm) => gm.run(() => game.actors.map(({ system }) => system.hitPoints.value));
const effects = (gm) => gm.run(() => named("Nadira").effects.size);

it("stops writing when a hook refuses every actor, says so once, and goes on when it stops", async () => {
  const table = await thirsty();
  const { gm, refuse } = table;
  await refuse("Actor");
  await gm.advance(DAY);
  await expectStill(table);
  for (let tick = 0; tick < 3; tick++) await gm.advance(MINUTE);
  await expectStill(table);
  expect(await hitPoints(gm)).toEqual([7, 7]);
  expect(await textOf(gm.cards)).not.toContain("→");
  expect(await gm.cards.count()).toBeLessThanOrEqual(1);
  expect(await gm.notices()).toEqual(
    ["Nadira", "Tariq"].map((name) => expect.stringContaining(`refuses Harsh Horizon's changes to ${name}`)),
  );
  await refuse();
  await gm.api("passTime", DAY);
  expect(await hitPoints(gm)).toEqual([5, 5]);
});

it("deals harm where a hook refuses icons, and makes one of an icon that a hook adds a status to", async () => {
  const table = await openTable({ users: "gm" });
  const { gm, refuse } = table;
  await gm.person("Nadira");
  await refuse("ActiveEffect");
  await gm.api("expose", "@Nadira", { thirst: true });
  for (let half = 0; half < 2; half++) await gm.advance(12 * HOUR);
  await expectStill(table);
  expect([await hitPoints(gm), await effects(gm), await gm.cards.count()]).toEqual([[5], 0, 2]);
  expect(await gm.notices()).toEqual([expect.stringContaining("refused a token icon")]);

  await refuse();
  await gm.run(() =>
    Hooks.on(
      "preCreateActiveEffect",
      (effect) => void effect.updateSource({ statuses: [...effect.statuses, "prone"] }),
    ),
  );
  await gm.api("expose", "@Nadira", { thirst: null, hunger: true });
  await expectStill(table);
  expect(await gm.run(() => named("Nadira").effects.map(({ statuses }) => [...statuses]))).toEqual([
    ["harsh-horizon-starving", "prone"],
  ]);
  await gm.api("expose", "@Nadira", { hunger: null });
  expect(await effects(gm)).toBe(0);
});

it("hurts the others when version 14 cancels a batch for one refusal, and reports only that", async () => {
  const table = await thirsty({ more: "&generation=14" });
  const { gm } = table;
  await gm.run(() => Hooks.on("preUpdateActor", ({ name }) => name !== "Nadira"));
  await gm.api("passTime", DAY);
  await expectStill(table);
  expect(await hitPoints(gm)).toEqual([7, 5]);
  await expectText(gm.cards, "Tariq HP 7 → 5");
  expect(await textOf(gm.cards)).not.toContain("Nadira HP");
  await gm.api("undo");
  expect(await hitPoints(gm)).toEqual([7, 7]);
});

it("keeps the hit points below zero where the host stops at 0, through coma, death and Undo", async () => {
  const table = await openExp(13, { users: "gm", more: "&clamp" });
  const { gm } = table;
  const onSheet = () => gm.run(() => named("Brindle").system.health.value);
  await persona(gm, "Brindle", { hp: 20, owner: null });
  await ones(gm);
  await gm.api("act", "@Brindle", "wound", { hps: 25 });
  await expect.poll(() => textOf(gm.cards.last())).toMatch(/HP 20 → [-−]5/);
  expect([await gm.status("Brindle"), await onSheet()]).toMatchObject([{ hp: -5, state: "unconscious" }, 0]);

  // She loses one a minute, and dies at minus half of 20.
  expect(await gm.api("passTime", HOUR)).toEqual({ passed: 5 * MINUTE });
  expect(await gm.status("Brindle")).toMatchObject({ hp: -10, state: "dead" });
  await gm.api("undo");
  expect(await gm.status("Brindle")).toMatchObject({ hp: -5, state: "unconscious" });
  await gm.api("undo");
  expect([await gm.status("Brindle"), await onSheet()]).toMatchObject([{ hp: 20, state: "ok" }, 20]);
  await expectStill(table);
  expect(await gm.notices()).toEqual([]);
});

it("moves a drifting token that a wall stopped back by only as far as it went", async () => {
  const { gm } = await openExp(14, { users: "gm" });
  await persona(gm, "Brindle", { owner: null });
  await createScene(gm, "Hold", {
    grid: { size: 50, distance: 2, units: "m" },
    walls: [{ c: [400, 0, 400, 600] }],
    tokens: [["Brindle", 6, 2]],
  });
  await ones(gm);
  await gm.api("expose", "@Brindle", { gravity: 0 });
  await gm.api("act", "@Brindle", "pushOff", { bearing: 90 });
  await gm.api("passTime", 2);

  await expect.poll(() => squareOf(gm, "Brindle")).toEqual([7, 2]);
  await gm.api("undo");
  expect(await squareOf(gm, "Brindle")).toEqual([6, 2]);
});

it("passes someone out when the card says, on a host whose rounds are 6 seconds", async () => {
  const { gm } = await openExp(13, { users: "gm", more: "&round=6" });
  await persona(gm, "Brindle", { owner: null });
  await gm.fight("Brindle");
  await ones(gm);
  await gm.api("expose", "@Brindle", { pressure: 0 });
  await expectText(gm.cards.last(), "Units until they pass out: 3.");
  expect((await gm.status("Brindle")).diesAt).toBe((3 + 12) * 6);

  // CON 12 stays awake for three units of vacuum and dies twelve later, and a unit is a round.
  const states = [];
  for (let round = 0; round < 3; round++) {
    await gm.track("nextRound");
    states.push((await gm.status("Brindle")).state);
  }
  expect(states).toEqual(["ok", "ok", "unconscious"]);
  expect(await gm.run(() => game.time.worldTime)).toBe(3 * 6);
});
