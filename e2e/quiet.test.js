// What the table is shown, and what it is spared.
import { expect, it } from "vitest";
import { createScene, DAY, HOUR, MINUTE, openConsole, textOf, worldTime } from "./console-support.js";
import { ones, openExp, openPanel, persona } from "./exp-support.js";
import { countInSight, onScreen } from "./support/screen.js";
import { expectCount, expectText, openTable } from "./support/table.js";
import { textFaults } from "./support/text-faults.js";

const SUIT = { name: "Exo shell", type: "armor", system: { equipped: true, quantity: 1 } };
const gaugesOf = (user) => user.frame.getByRole("complementary", { name: "Dangers" });
const button = (within, name) => within.getByRole("button", { name, exact: typeof name === "string" });

it("passes two hours in spores with one stop, and takes the undone card from the players", async () => {
  const { gm, player1 } = await openTable();
  await gm.person("Nadira", { owner: "player1", strength: 5, agility: 5 });
  await gm.api("defineHazard", { id: "spores", name: "Spores", every: 20 * MINUTE, damage: 1, test: "force" });
  await gm.api("expose", "party", { spores: true });
  await gm.dice([]);
  const desk = await openConsole(gm);
  await desk.pass("2 h");
  expect(await worldTime(gm)).toBe(20 * MINUTE);
  await desk.close();
  await gm.screenshot("quiet-spores");
  await gm.click("Accept these for the rest of the span", gm.cards.last());
  await expect.poll(() => worldTime(gm)).toBe(2 * HOUR);
  await expectText(player1.cards.last(), "Spores");
  expect(await gm.status("Nadira")).toMatchObject({ pending: null, state: "ok" });
  const seen = await player1.cards.count();
  await gm.click("Undo", gm.cards.last());
  await expectCount(player1.cards, seen - 1);
  await expectText(gm.cards.last(), "UNDONE");
});

it("posts one card for a round of twelve NPCs in vacuum", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Raider", { type: "npc" });
  const names = Array.from({ length: 12 }, (_, seat) => `Raider ${seat + 1}`);
  await createScene(gm, "Hold", { tokens: names.map((name, seat) => ["Raider", seat, 3, { name, actorLink: false }]) });
  await gm.dice([], 6);
  await gm.fight(...names);
  await gm.api("expose", "@Hold", { vacuum: true });
  await gm.track("nextRound");
  const before = await gm.cards.count();
  for (let turn = 1; turn < names.length; turn++) await gm.track("nextTurn");
  expect(await gm.cards.count()).toBe(before);
  await expectText(gm.cards.last(), "Raider 12");
  await gm.screenshot("quiet-round");
});

it("leaves far-off dangers off the gauges, and offers the way back in once the air is gone", async () => {
  const { gm, player1 } = await openTable();
  await gm.person("Nadira", { owner: "player1", items: [SUIT] });
  await gm.create({ name: "Narzalus", type: "ship" });
  await gm.api("setInSpace", "@Narzalus");
  await gm.api("board", "@Narzalus", "@Nadira");
  await gm.api("expose", "@Nadira", { hunger: true });
  await gm.dice([], 6);
  await player1.click("Go outside", await player1.environment("Nadira"));
  await player1.run(() => named("Nadira").sheet.close().then(Boolean));
  const gauges = gaugesOf(player1);
  await expectText(gauges, "On oxygen");
  await expectText(gauges, "Starving");
  expect(await textOf(gauges.getByRole("alert"))).not.toContain("oxygen");
  await expectCount(button(gauges, "Come back in"), 0);

  await gm.api("passTime", DAY);
  await expectCount(button(gauges, "Come back in"), 1);
  expect(await textOf(gauges.locator(".hh-gauge"))).not.toContain("Starving");
  await player1.screenshot("quiet-gauges");
  await player1.click("Come back in", gauges);
  await expectText(gauges.locator(".hh-gauge"), "Starving");
  expect((await gm.status("Nadira")).conditions).toEqual({ hunger: true });
});

it("shows a player no button that would give a hidden place away", async () => {
  const { gm, player1 } = await openExp(13);
  await persona(gm, "Brindle");
  await ones(gm);
  const panel = await openPanel(player1, "Brindle");
  const telling = button(panel, /^(Exert|Sink|Push off|Ascend safely)/);
  for (const conditions of [{ pressure: 0.6 }, { pressure: 1, gravity: 0 }, { gravity: 1, depth: 20 }]) {
    await gm.api("expose", "party", conditions);
    await expect.poll(() => telling.count()).toBeGreaterThan(0);
    const desk = await openConsole(gm);
    await desk.flip("Hide from players");
    await expectCount(telling, 0);
    await desk.flip("Hide from players");
    await desk.close();
  }
});

it("puts the party aboard a vehicle, and everyone out", async () => {
  const { gm } = await openTable();
  for (const name of ["Nadira", "Farid"]) await gm.person(name, { owner: "player1" });
  await gm.run(() => hh().createVehicle("crawler").then(Boolean));
  const desk = await openConsole(gm);
  await desk.tab("Vehicles");
  await desk.press("Party aboard");
  expect((await gm.status("Crawler")).occupants).toHaveLength(2);
  await gm.screenshot("quiet-vehicles");
  await desk.press("Everyone out");
  expect((await gm.status("Crawler")).occupants).toEqual([]);
});

it("folds away a selected person's rarer actions, and keeps a field's focus while the rows change order", async () => {
  const { gm, page } = await openTable({ users: "gm" });
  for (const name of ["Amal", "Nadira"]) await gm.person(name);
  await gm.dice([]);
  await onScreen(gm);
  const desk = await openConsole(gm);
  await desk.select("Nadira");
  const actions = desk.selection.locator('button[data-hh-open="action"]');
  expect(await countInSight(actions)).toBeLessThanOrEqual(3);
  await gm.screenshot("quiet-selection");
  await desk.unfold();
  expect(await countInSight(actions)).toBeGreaterThan(3);

  const box = desk.window.getByRole("checkbox", { name: "Select Nadira" });
  await box.focus();
  const wound = { name: "Torn artery", type: "injury", system: { fatal: true, timeLimit: "4 minutes" } };
  await gm.run((item) => named("Nadira").createEmbeddedDocuments("Item", [item]).then(Boolean), wound);
  await expectText(desk.window.locator(".hh-dying"), "Nadira");
  await page.keyboard.press("Space");
  await expectCount(desk.selection, 0);
});

it("opens the console beside the greeting", async () => {
  const { gm } = await openTable({ users: "gm", greeting: true });
  await onScreen(gm, 1440, 900);
  const greeting = gm.window("Welcome to Harsh Horizon");
  await gm.click("Open the console", greeting);
  const console = gm.window("Harsh Horizon console");
  await console.waitFor();
  const gap = async () => {
    const [left, right] = await Promise.all([console.boundingBox(), greeting.boundingBox()]);
    return right.x - left.x - left.width;
  };
  await expect.poll(gap).toBeGreaterThanOrEqual(0);
  await gm.screenshot("quiet-greeting");
});

it("keeps its layout with long names", async () => {
  const { gm, player1 } = await openTable();
  const [name, place] = ["Nadira bint Khalid al-Mirani, Speaker of the Third Horizon", "Mirr".repeat(15)];
  await gm.person(name, { owner: "player1" });
  await createScene(gm, place, { tokens: [[name, 2, 2]] });
  await gm.api("defineHazard", { id: "mist", name: "Glitter".repeat(5), every: HOUR, damage: 1 });
  await gm.api("expose", `@${place}`, { mist: true, thirst: true });
  await gm.api("passTime", HOUR);
  // A word that is wider than its box has to be broken.
  const faultsIn = async (part) => (await part.evaluate(textFaults)).filter((fault) => !/broken across/.test(fault));
  const isWider = (part) => part.evaluate((each) => each.scrollWidth > each.clientWidth + 1);
  const desk = await openConsole(gm);
  await desk.select(name);
  for (const tab of ["People", "Places", "Library", "History"]) {
    await desk.tab(tab);
    await gm.screenshot(`quiet-long-${tab}`);
    const faults = (await faultsIn(desk.window)).filter((fault) => !fault.startsWith("“Mirr"));
    expect([tab, faults, await isWider(desk.window.locator(".hh-console"))]).toEqual([tab, [], false]);
  }
  await player1.screenshot("quiet-long-player");
  for (const part of [gaugesOf(player1), player1.cards.last()])
    expect([await faultsIn(part), await isWider(part)]).toEqual([[], false]);
});
