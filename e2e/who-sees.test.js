// What a player is told, and what is kept from them.
import { expect, it } from "vitest";
import { createScene, HOUR, openConsole, textOf, token } from "./console-support.js";
import { ones, openExp, openPanel, persona } from "./exp-support.js";
import { expectCount, expectText, openTable } from "./support/table.js";

/** Nadira is the player's and the raider is the GM's. Whoever is named drives a grav bike. */
async function street(driver) {
  const table = await openTable();
  const { gm } = table;
  await gm.person("Nadira", { owner: "player1", pilot: 2 });
  await gm.person("Raider", { type: "npc", pilot: 2 });
  await gm.run(async () => void (await hh().createVehicle("gravBike")));
  await gm.api("board", "@Grav bike", `@${driver}`, { driver: true });
  return table;
}

it("tells a player how each ram ends, whoever drives, and sends their prayer to Dice So Nice", async () => {
  const { gm, player1 } = await street("Raider");
  const card = player1.cards.last();
  await player1.run(() => {
    const shown = [];
    game.dice3d = { shown, show: ({ throws }) => shown.push(throws[0].dice.map(({ result }) => result)) };
  });
  await gm.dice([]);
  await gm.api("ram", "@Grav bike", "@Nadira");
  await gm.api("decide", "@Raider", "accept");
  await expectText(card, "The ram misses.");

  await gm.dice([6]);
  await gm.api("ram", "@Grav bike", "@Nadira");
  await player1.click("Defend…", card);
  await gm.dice([1, 2, 3]);
  await player1.click("Defend", player1.window("Defend: Nadira"));
  await card.getByRole("button", { name: "Pray" }).waitFor();
  await gm.dice([6, 5, 4]);
  await player1.click("Pray", card);
  await gm.api("decide", "@Raider", "accept");
  await expectText(card, "The defence cancels every six");
  expect((await player1.run(() => game.dice3d.shown)).slice(-2)).toEqual([
    [1, 2, 3],
    [6, 5, 4],
  ]);
  expect(await textOf(player1.cards)).not.toContain("Raider");

  // Her prayer gave the GM the Darkness Point that the raider's defence costs.
  await gm.api("leave", "@Raider");
  await gm.api("board", "@Grav bike", "@Nadira", { driver: true });
  await gm.dice([6, ...Array(7).fill(1), 6, 6, 6]);
  await gm.api("ram", "@Grav bike", "@Raider", { defends: true });
  await player1.api("decide", "@Nadira", "accept");
  await expectText(card, "Defends: a fast action");
  await expectText(card, "6 6 6");
  await expectText(card, "The defence cancels every six");
});

it("gives a player their own drive, ram and failed Force test while hazards are hidden, and no clocks", async () => {
  const { gm, player1 } = await street("Nadira");
  const desk = await openConsole(gm);
  await desk.flip("Hide from players");
  await gm.dice([]);
  await gm.api("expose", "@Nadira", { radiation: "strong" });
  await gm.api("passTime", 2 * HOUR);
  const sheet = await player1.environment("Nadira");
  await expectText(sheet, "Ram damage 2");
  expect(await textOf(sheet.locator(".hh"))).not.toMatch(/Irradiated|Radiation fades|Strong|Nothing is counting down/);
  expect(await textOf(player1.cards)).not.toContain("Radiation");

  const cards = await player1.cards.count();
  await player1.click(/^Drive/, sheet);
  await expectCount(player1.cards, cards + 1);
  await player1.api("ram", "@Grav bike", "@Raider");
  await player1.api("decide", "@Nadira", "accept");
  await expectText(player1.cards.last(), "The ram misses.");

  await gm.api("expose", "@Nadira", { vacuum: true });
  await expectText(player1.cards.last(), "Force test (+0): failure.");
  await player1.click("Accept", player1.cards.last());
  await expectText(player1.cards.last(), "Broken");
  expect((await player1.cards.allInnerTexts()).join(" ")).not.toMatch(/vacuum/i);
});

it("shows a player no EXP badge, clock or icon of surroundings that are hidden", async () => {
  const { gm, player1 } = await openExp(13);
  await persona(gm, "Brindle");
  await createScene(gm, "Peak", { tokens: [["Brindle", 2, 2]] });
  await ones(gm);
  await gm.api("expose", "@Peak", { gravity: 2, pressure: 0.6 });
  const panel = await openPanel(player1, "Brindle");
  const icons = token(player1, "Brindle").getByAltText(/High gravity|Thin air/);
  await expectText(panel, "High gravity");
  await expectCount(icons, 2);
  await (await openConsole(gm)).flip("Hide from players");
  await expectCount(icons, 0);
  await expect.poll(() => textOf(panel)).not.toMatch(/High gravity|Thin air|ATM|2 G/);
  await expectCount(panel.locator(".hh-badge, time, [data-hh-until]"), 0);
});

it("answers a player's macro with nothing about a hidden NPC or the GM's library", async () => {
  const { gm, player1 } = await openExp(13);
  await persona(gm, "Brindle");
  await gm.create({ name: "Lurker", type: "character", system: { health: { value: 9, max: 9 } } });
  await createScene(gm, "Peak", { tokens: [["Brindle", 2, 2]] });
  await gm.api("expose", "@Peak", { gravity: 2 });
  await gm.api("savePreset", "@Peak", "Ambush");
  await expect(player1.api("status", "@Lurker")).rejects.toThrow("You do not own");
  await expect(player1.api("weapon", "@Lurker", { type: "C", range: 25, decay: 125 })).rejects.toThrow(
    "You do not own",
  );
  for (const name of ["Ambush", "No such place"])
    await expect(player1.api("applyPreset", "@Peak", name)).rejects.toThrow("Only a GM");
  expect(await player1.api("forecast", HOUR)).toHaveLength(1);
});

it("tells a player what hidden hazards cost her, and names them on no card, hook or injury", async () => {
  const { gm, player1 } = await openTable();
  await gm.person("Nadira", { owner: "player1" });
  await (await openConsole(gm)).flip("Hide from players");
  await player1.run(() => {
    window.reports = [];
    Hooks.on("harshHorizon.committed", (report) => window.reports.push(report));
  });
  await gm.dice([]);
  await gm.api("defineHazard", { id: "spores", name: "Spores", every: HOUR, damage: 8, critRating: 1 });
  await gm.api("expose", "@Nadira", { spores: true });
  await gm.api("passTime", 2 * HOUR);
  const card = player1.cards.last();
  await expectText(card, "Is hurt.");
  await expectText(card, "−7");
  await expectText(card, "Critical injury: Unexplained collapse.");
  await player1.screenshot("hidden-harm", card);
  const seen = await player1.run(() => [window.reports, named("Nadira").items.map(({ name }) => name)]);
  expect(seen[1]).toEqual(["Unexplained collapse"]);
  expect(seen[0].at(-1).events).toContainEqual(expect.objectContaining({ kind: "feltHurt", hp: -7 }));
  expect(JSON.stringify(seen) + (await textOf(player1.cards))).not.toMatch(/spores/i);
});
