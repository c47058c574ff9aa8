// Faults that other modules have had. Those about vehicles are with the vehicles' tests.
import { expect, it } from "vitest";
import {
  createScene,
  DAY,
  HOUR,
  MINUTE,
  move,
  openConsole,
  region,
  textOf,
  token,
  worldTime,
} from "./console-support.js";
import { expectCount, expectText, openTable } from "./support/table.js";

const count = async (locator, text) => (await textOf(locator)).split(text).length - 1;
const injuries = (gm, name) => gm.run((name) => named(name).items.map((item) => item.name), name);

it("with two GMs online, a turn in vacuum asks for one test", async () => {
  const { gm, gm2, player1 } = await openTable({ users: "gm,gm2,player1" });
  await gm.person("Tariq");
  await gm.person("Nadira", { owner: "player1" });
  await gm.fight("Tariq", "Nadira");
  await gm2.api("expose", "@Nadira", { vacuum: true });
  for (const user of [gm, gm2]) await user.dice([]);
  await gm2.track("nextTurn");
  for (const user of [gm, gm2, player1]) {
    await expectCount(user.cards.getByRole("button", { name: "Pray" }), 1);
    expect(await count(user.cards, "Force test against vacuum (+0): failure")).toBe(1);
  }
});

it("with six users, a token that enters fire burns once", async () => {
  const table = await openTable({ users: "gm,gm2,player1,player2,player3,player4" });
  const { gm, player1, player4 } = table;
  await gm.person("Nadira", { owner: "player1" });
  await createScene(gm, "Ship", {
    regions: [region("Fire", [5, 2, 3, 3], { flames: "6" })],
    tokens: [["Nadira", 2, 3]],
  });
  for (const name of ["gm", "gm2", "player1", "player2", "player3", "player4"]) await table[name].dice([6, 6]);
  await move(player1, "Nadira", 6, 3);
  await gm.api("passTime", 10);
  expect((await player4.status("Nadira")).hp).toBe(5);
  await expectText(player4.cards, "Fire. 6 6 1 1 1 1");
  expect(await count(player4.cards, "Fire.")).toBe(1);
});

it("going back to round 1 and forward repeats no vacuum test, and round 4 is at −3", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Nadira", { strength: 5, force: 3 });
  await gm.dice([], 6);
  await gm.person("Tariq");
  await gm.fight("Tariq", "Nadira");
  await gm.api("expose", "@Nadira", { vacuum: true });
  const modifiers = async () => [...(await textOf(gm.cards)).matchAll(/vacuum \((.\d)\)/g)].map(([, each]) => each);
  const step = async (move, turns) => {
    for (let turn = 0; turn < turns; turn++) await gm.track(move);
  };
  await step("nextTurn", 5);
  await expect.poll(modifiers).toEqual(["+0", "−1", "−2"]);
  await step("previousTurn", 5);
  expect(await gm.run(() => game.combat.round)).toBe(1);
  await step("nextTurn", 6);
  expect(await modifiers()).toEqual(["+0", "−1", "−2"]);
  await step("nextTurn", 1);
  await expect.poll(modifiers).toEqual(["+0", "−1", "−2", "−3"]);
});

it("undo restores hit points, state, injury and timer together", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Nadira", { strength: 1, agility: 1 });
  await gm.api("expose", "@Nadira", { thirst: true });
  await gm.advance(5 * HOUR);
  const before = await gm.status("Nadira");
  const desk = await openConsole(gm);
  await gm.dice([3]);
  await desk.pass("2 d");
  expect(await gm.status("Nadira")).toMatchObject({ hp: 0, state: "broken", diesAt: 4 * DAY });
  expect(await injuries(gm, "Nadira")).toEqual(["Collapse from thirst"]);

  await desk.press("Undo");
  expect(await gm.status("Nadira")).toEqual(before);
  expect(await injuries(gm, "Nadira")).toEqual([]);
  expect(await worldTime(gm)).toBe(5 * HOUR);
  await expectText(desk.row("Nadira"), "Thirst 7 h");
  expect(await gm.run(() => [...named("Nadira").statuses])).toEqual(["harsh-horizon-dehydrated"]);
});

it("deleting a region stops the dosing and starts recovery", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Nadira");
  await createScene(gm, "Ship", {
    regions: [region("Leak", [2, 2, 4, 4], { radiation: "strong" })],
    tokens: [["Nadira", 3, 4]],
  });
  await gm.dice([]);
  await gm.advance(3 * HOUR);
  await gm.click("Leak");
  await gm.click("Delete region");
  await expectCount(token(gm, "Nadira").getByAltText("Irradiated"), 0);
  await gm.advance(DAY);
  expect((await gm.status("Nadira")).radiation).toEqual({ total: 2, permanent: 0 });
});

it("tokens that stand in a hold are exposed when it gets a behaviour and then vacuum", async () => {
  const { gm } = await openTable({ users: "gm" });
  for (const name of ["Nadira", "Tariq", "Samira"]) await gm.person(name);
  const tokens = [
    ["Nadira", 3, 3],
    ["Tariq", 4, 4],
    ["Samira", 9, 3],
  ];
  await createScene(gm, "Ship", { regions: [region("Hold", [2, 2, 4, 4])], tokens });
  await gm.dice([], 6);
  await gm.click("Hold");
  await gm.click("Add behaviour: Hazardous place");
  await gm.window("Hazardous place").getByRole("switch", { name: "Vacuum" }).click();
  for (const name of ["Nadira", "Tariq"]) await expectCount(token(gm, name).getByAltText("Vacuum"), 1);
  expect((await gm.status("Samira")).conditions).toEqual({});
});

it("crossing between two touching zones keeps the clock running", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Nadira");
  const regions = [
    region("Fore", [2, 2, 3, 3], { radiation: "strong" }),
    region("Aft", [5, 2, 3, 3], { radiation: "strong" }),
  ];
  await createScene(gm, "Ship", { regions, tokens: [["Nadira", 4, 3]] });
  await gm.advance(40 * MINUTE);
  await move(gm, "Nadira", 5, 3);
  await gm.advance(20 * MINUTE - 1);
  expect((await gm.status("Nadira")).radiation.total).toBe(0);
  await gm.advance(1);
  expect((await gm.status("Nadira")).radiation.total).toBe(1);
});

it.each([
  ["Dismiss", { hp: 7, state: "ok" }],
  ["Pass it", { hp: 0, state: "broken" }],
])("a leap of 300 years hurts nobody before the GM answers %s", async (answer, after) => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Nadira");
  await gm.api("expose", "@Nadira", { thirst: true });
  const desk = await openConsole(gm);
  await gm.advance(300 * 365 * DAY);
  await expectText(desk.window, "Uncounted time: 109500 d.");
  expect((await gm.status("Nadira")).hp).toBe(7);
  await desk.press(answer);
  expect(await gm.status("Nadira")).toMatchObject(after);
  // Passing it stops where she breaks, and offers the rest.
  await expectCount(desk.window.getByRole("button", { name: answer }), answer === "Pass it" ? 1 : 0);
});

it("focus and typed text survive a running clock", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Nadira");
  await gm.api("expose", "@Nadira", { radiation: "extreme" });
  await gm.dice([]);
  const desk = await openConsole(gm);
  const typeWhileTicking = async (input) => {
    await input.focus();
    for (const key of "1,5 h") {
      await gm.page.keyboard.type(key);
      await gm.advance(30);
    }
    expect(await input.inputValue()).toBe("1,5 h");
    expect(await input.evaluate((node) => node === document.activeElement)).toBe(true);
  };
  await typeWhileTicking(desk.span);
  await desk.select("Nadira");
  await desk.unfold();
  await typeWhileTicking(desk.selection.getByLabel("Began this long ago"));
  await typeWhileTicking((await desk.edit("The party's place")).getByRole("textbox", { name: "Cold" }));
  await gm.page.keyboard.press("ControlOrMeta+A");
  await gm.page.keyboard.press("Delete");
  await desk.close();
  await typeWhileTicking((await gm.environment("Nadira")).getByRole("textbox", { name: "Cold" }));
  expect(await gm.status("Nadira")).toMatchObject({ radiation: { total: 10 } });
  expect((await gm.status("Nadira")).conditions).toEqual({ radiation: "extreme" });
  expect(await gm.notices()).toEqual([]);
});

it("an absent player holds nobody up, and can be exempted", async () => {
  const { gm, leave } = await openTable({ users: "gm,player1,player2" });
  await gm.person("Nadira", { owner: "player1" });
  await gm.person("Tariq", { owner: "player2" });
  await leave("player2");
  const desk = await openConsole(gm);
  await desk.flip("Dehydrated", await desk.edit("The party's place"));
  const hitPoints = async () => [(await gm.status("Nadira")).hp, (await gm.status("Tariq")).hp];
  await desk.press("+ Day");
  expect(await hitPoints()).toEqual([5, 5]);
  await desk.select("Tariq");
  await desk.flip("Exempt");
  await expectText(desk.row("Tariq"), "EXEMPT");
  await desk.press("+ Day");
  expect(await hitPoints()).toEqual([3, 5]);
  await desk.flip("Exempt");
  await expectText(desk.row("Tariq"), "Thirst 12 h");
});

it("of three unlinked guards, only the one who freezes loses hit points", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Guard", { type: "npc" });
  const tokens = ["Ali", "Bo", "Cem"].map((name, seat) => ["Guard", 2 + 3 * seat, 3, { name, actorLink: false }]);
  await createScene(gm, "Yard", { regions: [region("Freezer", [4, 6, 3, 3], { cold: "1 h" })], tokens });
  await move(gm, "Bo", 5, 7);
  await gm.dice([6, 6]);
  await gm.advance(HOUR);
  const hitPoints = await gm.run(() => ["Guard", "Ali", "Bo", "Cem"].map((name) => named(name).system.hitPoints.value));
  expect(hitPoints).toEqual([7, 7, 5, 7]);
});

it("players see no card, name or dice of a hidden stowaway", async () => {
  const { gm, player1 } = await openTable();
  await gm.person("Stowaway", { type: "npc" });
  await gm.person("Nadira", { owner: "player1" });
  const tokens = [
    ["Stowaway", 3, 3, { hidden: true }],
    ["Nadira", 9, 3],
  ];
  await createScene(gm, "Ship", { regions: [region("Leak", [2, 2, 4, 4], { radiation: "strong" })], tokens });
  await gm.api("include", "@Stowaway");
  await player1.run(() => (game.dice3d = { shown: [], show: (dice) => game.dice3d.shown.push(dice) }));
  await gm.dice([6]);
  await gm.advance(HOUR);
  await expectText(gm.cards, "Stowaway HP 7 → 6");
  await player1.settled();
  expect(await player1.frame.locator(".chat-message").count()).toBe(0);
  expect(await player1.run(() => game.dice3d.shown)).toEqual([]);

  await move(gm, "Nadira", 4, 4);
  await gm.advance(HOUR);
  await expectText(player1.cards, "Nadira");
  expect(await player1.frame.locator("#chat-log").innerHTML()).not.toContain("Stowaway");
});

it("two open sheets that both redraw have one strip and one tab each", async () => {
  const { gm } = await openTable({ users: "gm" });
  const names = ["Nadira", "Tariq"];
  for (const name of names) await gm.person(name);
  for (const name of names) await gm.sheet(name);
  await gm.api("expose", "@Nadira", { thirst: true });
  await gm.api("expose", "@Tariq", { hunger: true });
  await gm.advance(2 * DAY);
  for (const [name, badge] of [
    ["Nadira", "Dehydrated 12 h"],
    ["Tariq", "Starving 2 d"],
  ]) {
    await expectText(gm.window(name).locator(".hh-strip"), badge);
    for (const part of [".hh-strip", ".hh-badge", ".hh-tab-link", ".hh-tab"])
      await expectCount(gm.window(name).locator(part), 1);
  }
});

it("a dehydrated player cannot click hit points up, and the GM can", async () => {
  const { gm, player1 } = await openTable();
  await gm.person("Nadira", { owner: "player1" });
  await gm.api("expose", "@Nadira", { thirst: true });
  await gm.advance(DAY);
  const heal = async (user) => (await user.sheet("Nadira")).locator('.hp-bar .bar-segment[data-index="6"]').click();
  await heal(player1);
  await expect.poll(player1.notices).toEqual([expect.stringContaining("Nadira cannot heal: Dehydrated.")]);
  expect((await player1.status("Nadira")).hp).toBe(5);
  await heal(gm);
  await expect.poll(async () => (await gm.status("Nadira")).hp).toBe(7);
});
