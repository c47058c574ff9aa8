import { expect, it } from "vitest";
import { openConsole } from "./console-support.js";
import { expectCount, expectText, openTable } from "./support/table.js";

const filled = (sheet, bar) => sheet.locator(`.${bar}-bar .bar-segment.on`);
const darkness = (user) =>
  user.run(() =>
    game.users.contents.reduce((sum, each) => sum + (each.flags.yzecoriolis?.darknessPoints.value ?? 0), 0),
  );

it("irradiates and dehydrates from the sheet, for GM and player alike, and undoes it", async () => {
  const { gm, gm2, player1 } = await openTable({ users: "gm,gm2,player1" });
  await gm.person("Nadira", { owner: "player1" });
  const sheet = await gm.environment("Nadira");
  const playerSheet = await player1.environment("Nadira");
  await gm.click("Strong", sheet);
  await sheet.getByRole("switch", { name: "Dehydrated" }).click();
  await expectText(playerSheet.locator(".hh-strip"), "Irradiated 1 h Dehydrated 12 h");

  // One six among the 78 dice of twelve points, and one point of thirst.
  await gm.dice([1, 6]);
  await gm2.click("+12 h");
  for (const view of [sheet, playerSheet]) {
    await expectCount(filled(view, "hp"), 5);
    await expectCount(filled(view, "radiation"), 10);
    await expectText(view.locator(".radiation-bar .bar-value"), "12");
  }
  for (const user of [gm, gm2, player1]) {
    await expectText(user.cards, "Nadira HP 7 → 5 Dose 0 → 12 Radiation Point × 12 −1 HP Thirst × 1 −1 HP");
    expect(await user.cards.count()).toBe(1);
  }
  expect(await player1.cards.getByRole("button", { name: "Undo" }).count()).toBe(0);
  await gm.screenshot("sheet-gm");
  await player1.screenshot("sheet-player");

  await gm2.click("Undo", gm2.cards);
  await expectCount(filled(playerSheet, "hp"), 7);
  await expectCount(filled(playerSheet, "radiation"), 0);
  await expectText(gm.cards, "UNDONE");
  await expectCount(player1.cards, 0);
  await expectText(playerSheet.locator(".hh-strip"), "Irradiated 1 h Dehydrated 12 h");
});

it("plays a combat in vacuum through prayer to a suit, and to death", async () => {
  const { gm, player1 } = await openTable();
  await gm.person("Nadira", {
    owner: "player1",
    force: 1,
    dexterity: 2,
    items: [{ name: "Exo shell", type: "armor" }],
  });
  await gm.person("Tariq", { owner: "player1" });
  await gm.click("Combat");
  await gm.click("Begin combat");
  for (const name of ["Nadira", "Tariq"]) {
    const sheet = await gm.environment(name);
    await sheet.getByRole("switch", { name: "Vacuum" }).click();
    await expectText(sheet.locator(".hh-strip"), "Vacuum on their turn");
    await gm.click("Close", sheet);
  }
  const card = player1.cards.last();

  await gm.dice([]);
  await gm.click("Combat");
  await gm.click("Next turn");
  await expectText(card, "Tariq Force test against vacuum (+0): failure. 1 1 1");
  expect(await gm.status("Tariq")).toMatchObject({ hp: 7, state: "ok" });
  await player1.screenshot("prayer");
  await gm.dice([1, 1, 1, 2]);
  await player1.click("Pray", card);
  await expectText(card, "Dies in 2 min");
  expect(await gm.status("Tariq")).toMatchObject({ hp: 0, state: "broken", diesAt: 120 });

  await gm.click("Next turn");
  await expectText(card, "Nadira Force test against vacuum (+0): failure. 1 1 1 1");
  await gm.dice([1, 6, 1, 1, /* Agility 4 + Dexterity 2 */ 1, 1, 1, 1, 1, 6]);
  await player1.click("Pray", card);
  await player1.click("Get into a suit", card);
  await expectText(card, "Sealed in a suit.");
  expect(await darkness(gm)).toBe(2);

  await gm.click("End combat");
  const sheet = await player1.environment("Tariq");
  await expectText(sheet.locator(".hh-strip"), "Dying 1 min 50 s");
  await player1.screenshot("dying");
  // The calendar cannot take him through his last minutes. The GM can.
  await gm.click("+1 h");
  await expectText(gm.cards.last(), "Uncounted time: 1 h.");
  expect(await gm.status("Tariq")).toMatchObject({ state: "broken" });
  await gm.click("Pass it", gm.cards.last());
  await expectText(card, "Dead: Vacuum exposure.");
  expect(await gm.status("Tariq")).toMatchObject({ state: "dead" });
  expect(await gm.status("Nadira")).toMatchObject({ state: "ok", hp: 7 });

  await gm.click("Undo", gm.cards.last());
  const gmSheet = await gm.environment("Tariq");
  await gm.click("Rescued", gmSheet);
  await expect.poll(() => gm.status("Tariq")).toMatchObject({ state: "broken", diesAt: null });
});

it("has moved the clock by each round once a macro has awaited settled()", async () => {
  const { gm, gm2 } = await openTable({ users: "gm,gm2" });
  await gm.person("Nadira");
  await gm.fight("Nadira");
  const nextRound = async () => {
    await game.combat.nextRound();
    await hh().settled();
    return game.time.worldTime;
  };
  expect([await gm.run(nextRound), await gm2.run(nextRound), await gm.run(nextRound)]).toEqual([10, 20, 30]);
});

it("irradiates a spacewalker through her suit near a dying star, until the GM switches that off", async () => {
  const { gm, player1 } = await openTable();
  const suit = { name: "Exo shell", type: "gear", system: { equipped: true } };
  await gm.person("Nadira", { owner: "player1", items: [suit] });
  await gm.dice([]);
  const desk = await openConsole(gm);
  const place = await desk.edit("The party's place");
  await desk.press("Near a dying star", place);
  await expectText(player1.frame.locator(".hh-gauges"), "Irradiated");
  // Strong radiation is a point an hour.
  await desk.pass("3 h");
  expect(await gm.status("Nadira")).toMatchObject({ state: "ok", radiation: { total: 3 } });
  await desk.flip("Gets through suits", place);
  await desk.pass("3 h");
  expect(await gm.status("Nadira")).toMatchObject({ conditions: { radiation: "strong" }, radiation: { total: 3 } });
});
