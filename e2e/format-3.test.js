// Worlds saved in format 3. Every later version must open them, whole.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { activate, DAY, HOUR, MINUTE, openConsole } from "./console-support.js";
import { openJournal, takeNotices } from "./preparing-support.js";
import { expectText, openTable } from "./support/table.js";

const { coriolis, exp, plain } = JSON.parse(readFileSync("e2e/fixtures/format-3.json", "utf8"));

const statusesOf = (gm, name) => gm.run((name) => [...named(name).statuses], name);
const quantityOf = (gm, name, item) =>
  gm.run(([name, item]) => named(name).items.getName(item).system.quantity, [name, item]);

it("opens a Coriolis world with its spacewalk, seats, library, schedules, uncounted time and cards", async () => {
  const { gm, player1 } = await openTable({ saved: coriolis });
  expect((await gm.status("Nadira")).conditions).toEqual({ vacuum: true });
  expect((await gm.status("Crawler")).occupants).toHaveLength(1);
  expect((await gm.api("scheduleOf", "@Derelict")).events).toMatchObject([{ in: 20 * MINUTE, players: "hidden" }]);
  expect((await gm.api("scheduleOf", "party")).events).toMatchObject([{ in: 9 * HOUR, for: HOUR, every: DAY }]);
  expect(JSON.parse(await gm.api("exportLibrary"))).toMatchObject({
    hazards: [{ name: "Spores", penalty: 2, status: "poison", lasts: 3 * HOUR }, { name: "Fumes" }],
    supplies: [{ name: "Filters", items: ["Filter"] }],
    presets: [{ name: "Wreck" }],
  });
  await expectText(player1.cards, "The walls breathe.");
  await expectText((await openConsole(gm)).window, "10 min");
  expect(await gm.notices()).toEqual([]);
});

it("goes on with its open roll, its effect and its supplies", async () => {
  const { gm } = await openTable({ saved: coriolis });
  await gm.dice([6], 1);
  await gm.api("decide", "@Samira", "pray");
  await gm.api("expose", "@Samira", { vacuum: null });
  // The spores struck Tariq an hour in, and each of three uses a filter every two hours.
  await gm.api("passTime", 3 * HOUR - 1);
  expect([await statusesOf(gm, "Tariq"), await quantityOf(gm, "Nadira", "Filter")]).toEqual([["poison"], 17]);
  await gm.api("passTime", 1);
  expect([await statusesOf(gm, "Tariq"), (await gm.status("Samira")).hp]).toEqual([[], 7]);
});

it("opens an EXP world with a breath that is running out", async () => {
  const { gm } = await openTable({ world: "exp", saved: exp });
  // CON 12 struggles for 24 units and lives for 90 more. Ten had passed.
  expect(await gm.status("Brindle")).toMatchObject({ state: "ok", diesAt: 2 * (24 + 90) });
  expect(await gm.api("passTime", HOUR)).toEqual({ passed: 2 * 14 });
});

it("opens a world of the plain rule set, and can undo its day", async () => {
  const { gm } = await openTable({ world: "dnd5e", saved: plain });
  const numbers = async () => {
    const { hp, exhaustion } = await gm.run(() => named("Pim").system.attributes);
    return [hp.value, hp.temp, exhaustion, await quantityOf(gm, "Pim", "Rations")];
  };
  // Two strikes of 4 on 5 temporary hit points, a day's thirst and a ration.
  expect(await numbers()).toEqual([17, 0, 1, 2]);
  await gm.api("undo");
  await expect.poll(numbers).toEqual([20, 5, 0, 3]);
});

it("opens a world in which a hag is a bear, and undoes her own wounds and not the bear's", async () => {
  const saved = JSON.parse(readFileSync("e2e/fixtures/format-3-form.json", "utf8"));
  const { gm } = await openTable({ world: "dnd5e", saved });
  const hp = () => gm.run(() => hh().status(canvas.scene.tokens.contents[0]).hp);
  // An hour's hail took 2 of her 22, and the next 2 of the bear's 34.
  expect(await hp()).toBe(32);
  await gm.run(() => canvas.scene.tokens.contents[0].actor.revertOriginalForm());
  await gm.settled();
  await gm.api("undo");
  expect(await hp()).toBe(20);
  await gm.api("undo");
  expect(await hp()).toBe(22);
});

it("opens a prepared adventure at noon, whose buttons also work in a world that has only its scenes", async () => {
  const saved = JSON.parse(readFileSync("e2e/fixtures/format-3-prepared.json", "utf8"));
  const home = (await openTable({ saved })).gm;
  const exported = await home.run(() => JSON.stringify([game.journal.getName("Plot"), named("Deck"), named("Tomb")]));
  const away = (await openTable()).gm;
  await away.run(async (exported) => {
    const [entry, ...scenes] = JSON.parse(exported);
    await Scene.createDocuments(scenes);
    await JournalEntry.create(entry);
  }, exported);
  await away.api("passTime", 12 * HOUR);

  for (const [gm, hull] of [
    [home, "Orun"],
    [away, "Deck"],
  ]) {
    await activate(gm, "Tomb");
    // The storm is at 18:00, and the calm that was added after it at 06:00.
    expect((await gm.api("scheduleOf", "@Tomb")).events).toMatchObject([{ in: 6 * HOUR }, { in: 18 * HOUR }]);
    const journal = await openJournal(gm, "Plot");
    for (const label of ["Restore air", "The storm breaks", "Burst the pods"]) await journal.press(label);
    expect(await takeNotices(gm)).toEqual([`Done. ${hull}: Seal`, "Done. Tomb: Start Storm", "Done. Tomb: Spores"]);
  }
});
