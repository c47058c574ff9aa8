import { expect, it } from "vitest";
import { openTable } from "./support/table.js";

async function runBatch(gm) {
  await expect.poll(() => gm.run(() => [...window.quench.batches.keys()])).toEqual(["harsh-horizon.foundry"]);
  await gm.settled();
  return gm.run(() => window.quench.runBatches());
}

const failures = (results) => results.filter(({ error }) => error);

it.each([
  ["coriolis", 13],
  ["coriolis", 14],
  ["exp", 13],
  ["exp", 14],
])("passes the Quench batch in the %s world on version %i, and leaves nothing behind", async (world, generation) => {
  const { gm, database } = await openTable({ world, more: `&quench&generation=${generation}` });
  await gm.settled();
  const before = await database();
  const results = await runBatch(gm);
  expect(failures(results)).toEqual([]);
  expect(results).toHaveLength(19);
  await gm.settled();
  expect(await database()).toEqual(before);
  expect(await gm.frame.locator(".application, .window-app").count()).toBe(0);
});

it("gives back the clock, the chat and what could be undone", async () => {
  const { gm, database } = await openTable({ more: "&quench" });
  await gm.api("passTime", 3600);
  const before = await database();
  expect(failures(await runBatch(gm))).toEqual([]);
  expect(await database()).toEqual(before);
  await gm.api("undo");
  expect(await gm.run(() => game.time.worldTime)).toBe(0);
});

it.each([
  ["a world with actors", "gm", ["Nadira"]],
  ["a player", "player1", []],
])("refuses %s, and writes nothing", async (_what, user, names) => {
  const table = await openTable({ more: "&quench" });
  for (const name of names) await table.gm.person(name);
  await table.gm.settled();
  const before = await table.writes();
  expect(await runBatch(table[user])).toEqual([
    { title: expect.stringContaining("before all"), error: expect.stringContaining("world with no actors") },
  ]);
  expect(await table.writes()).toEqual(before);
});

it("fetches the batch only where Quench is active", async () => {
  const { gm } = await openTable();
  const fetched = await gm.run(() =>
    performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname),
  );
  expect(fetched.filter((path) => /^\/modules\/.*\.js$/.test(path))).toEqual([
    "/modules/harsh-horizon/harsh-horizon.js",
  ]);
});
