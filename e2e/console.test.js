import { expect, it } from "vitest";
import { createScene, DAY, HOUR, MINUTE, openConsole, region, token, worldTime } from "./console-support.js";
import { expectCount, expectText, openTable } from "./support/table.js";

async function crew(names = ["Nadira", "Tariq"], options = { users: "gm" }) {
  const table = await openTable(options);
  for (const name of names) await table.gm.person(name);
  await table.gm.dice([]);
  return { ...table, desk: await openConsole(table.gm) };
}

it("opens and closes with Shift+H, for GMs only", async () => {
  const { page, gm, player1 } = await openTable();
  for (const user of [player1, gm])
    await user.frame
      .locator("#board")
      .click()
      .then(() => page.keyboard.press("Shift+H"));
  await expectText(gm.window("Harsh Horizon console"), "Nobody yet.");
  expect(await player1.frame.locator(".application, #scene-controls button").count()).toBe(0);
  await page.keyboard.press("Shift+H");
  await expectCount(gm.window("Harsh Horizon console"), 0);
  await page.keyboard.press("Shift+H");
  await expectCount(gm.window("Harsh Horizon console"), 1);
});

it("passes time by button and as typed, and names what it cannot read", async () => {
  const { gm, desk } = await crew();
  for (const step of ["+ Turn", "+ Minute", "+ Hour", "+ Day"]) await desk.press(step);
  let expected = 10 + MINUTE + HOUR + DAY;
  for (const [text, seconds] of [
    ["3d 4h", 3 * DAY + 4 * HOUR],
    ["90 min", 90 * MINUTE],
    ["1,5 h", 90 * MINUTE],
  ]) {
    await desk.type(desk.span, text);
    expect(await worldTime(gm)).toBe((expected += seconds));
  }
  await desk.pass("12");
  await expect.poll(gm.notices).toEqual(["Time: “12” needs a unit, as in 90 min or 3d 4h."]);
  await desk.forecast("soon");
  await expectText(desk.part("Forecast"), "“soon” is not a length of time.");
  expect(await worldTime(gm)).toBe(expected);
});

it("continues after a stop, though other things were done and the chat was cleared", async () => {
  const { gm, desk } = await crew();
  await gm.api("expose", "@Nadira", { thirst: true });
  await desk.pass("4 d");
  await expectText(desk.window, "Stopped here: Nadira is broken. Continue 12 h");
  await gm.click("Clear chat");
  await desk.select("Nadira");
  await desk.flip("Dehydrated", desk.selection);
  await gm.advance(HOUR);
  await desk.press("Continue 11 h");
  expect(await worldTime(gm)).toBe(4 * DAY);
  await expectCount(desk.window.getByRole("button", { name: "Continue" }), 0);
});

it("forecasts an exact case within two points, follows the world, and changes nothing", async () => {
  const { gm, desk, writes } = await crew();
  await gm.update("Nadira", { "system.hitPoints.value": 1 });
  await gm.run(() => game.settings.set("harsh-horizon", "naturalRecovery", false));
  await gm.api("expose", "@Nadira", { cold: HOUR });
  const written = (await writes()).length;
  await desk.forecast("2 h");
  const shown = await desk.outlook("Nadira").locator("strong").innerText();
  // One six among twelve dice breaks her.
  expect(Math.abs(parseInt(shown) - 100 * (1 - (5 / 6) ** 12))).toBeLessThanOrEqual(2);
  await expectText(desk.outlook("Nadira"), "±1");
  await expectCount(
    desk
      .outlook("Nadira")
      .getByRole("img", { name: /^0% by 30 min, 6\d% by 1 h, 6\d% by 1 h 30 min, (8|9)\d% by 2 h$/ }),
    1,
  );
  await expectText(desk.part("Forecast"), "No harm expected in 2 h: Tariq.");
  expect((await writes()).length).toBe(written);

  await desk.span.fill("45 min");
  await expectText(desk.part("Forecast"), "No harm expected in 45 min: Nadira, Tariq.");
  await gm.advance(30 * MINUTE);
  await expectCount(desk.outlook("Nadira"), 1);
  await gm.api("protect", "@Nadira", { thermostatic: true });
  await expectCount(desk.outlook("Nadira"), 0);
});

it("uses the party's supplies by the day, and says when they will run out", async () => {
  const { gm, desk } = await crew();
  await desk.tab("Supplies");
  const party = desk.part("The party");
  await desk.type(party.getByLabel("Water"), "4");
  await desk.type(party.getByLabel("Food"), "2,5");
  await expect.poll(gm.notices).toEqual(["Food must be a whole number, not “2,5”."]);
  await desk.type(party.getByLabel("Food"), "6");
  await expectText(party, "Water About 2 d for a party of 2 Food About 3 d for a party of 2");
  await desk.forecast("3 d");
  await expectText(desk.outlook("Tariq"), "Water runs out in 2 d. Food runs out in 3 d. 0% 0% 5 of 7");
  await desk.press("Pass time");
  await expectText(desk.window, "has no more water. Continue 1 d");
  await desk.press("Continue 1 d");
  await expectText(party, "Water Run out Food Run out");
  expect(await gm.status("Tariq")).toMatchObject({ hp: 5, conditions: { thirst: true, hunger: true } });
  await desk.type(party.getByLabel("Water"), "");
  expect((await gm.status("Tariq")).conditions).toEqual({ hunger: true });
});

it("acts on a selection in one operation, backdates only that selection, and lists it for undo", async () => {
  const { gm, desk } = await crew(["Nadira", "Samira", "Tariq"]);
  await gm.api("expose", "@Nadira", { radiation: "weak" });
  await desk.select("Nadira", "Tariq");
  await expectText(desk.selection, "Extreme varies");
  await desk.unfold();
  await desk.selection.getByLabel("Began this long ago").fill("1 day");
  await desk.flip("Dehydrated", desk.selection);
  await desk.select("Samira");
  await desk.flip("Dehydrated", desk.selection);
  expect(await gm.run(() => game.actors.map((actor) => actor.system.hitPoints.value))).toEqual([5, 7, 5]);

  await desk.tab("History");
  expect(await desk.window.locator(".hh-entry strong").allInnerTexts()).toEqual([
    "Samira: Dehydrated",
    "Nadira, Tariq: Dehydrated",
    "Nadira: Radiation (Weak)",
  ]);
  await desk.press("Undo");
  await desk.press("Undo");
  expect(await gm.status("Tariq")).toMatchObject({ hp: 7, conditions: {} });
});

it("backdates one change only, a region's On switch included", async () => {
  const { gm, desk } = await crew(["Nadira"]);
  const regions = [region("Leak", [0, 2, 3, 3], { radiation: "strong" }, { disabled: true })];
  await createScene(gm, "Ship", { regions, tokens: [["Nadira", 1, 3]] });
  await desk.pass("1 d");
  await desk.select("Nadira");
  await desk.unfold();
  await desk.press("Since this morning");
  await desk.flip("Dehydrated", desk.selection);
  await desk.press("Extreme", desk.selection);
  expect(await gm.status("Nadira")).toMatchObject({ hp: 6, radiation: { total: 0 } });
  await gm.api("undo");

  const leak = await desk.edit("Leak");
  await leak.getByLabel("Began this long ago").fill("3 h");
  await desk.flip(/^(On|Off)$/, leak);
  expect((await gm.status("Nadira")).radiation.total).toBe(3);
  await expect.poll(() => leak.getByLabel("Began this long ago").inputValue()).toBe("");
});

it("rolls a typed span and shows its die, adds to a stock, and takes the API's names in any case", async () => {
  const { gm, desk } = await crew(["Nadira"]);
  await gm.dice([4]);
  await desk.pass("1d6 hours");
  expect(await worldTime(gm)).toBe(4 * HOUR);
  await expectText(gm.cards.last(), "Time passes: 4 h");
  await expectText(gm.cards.last().locator(".hh-die"), "4");
  await desk.pass("1d6h");
  await expect.poll(gm.notices).toEqual([expect.stringContaining("could be dice or two units")]);

  await desk.tab("Supplies");
  const water = desk.part("The party").getByLabel("Water");
  for (const text of ["4", "+10"]) await desk.type(water, text);
  await expect.poll(() => water.inputValue()).toBe("14");

  await gm.api("stock", "Party", { WATER: null });
  await gm.api("expose", "@Nadira", { Radiation: "STRONG", THIRST: "True", Cold: "false" }, { Since: "1 H" });
  expect(await gm.status("Nadira")).toMatchObject({
    conditions: { radiation: "strong", thirst: true },
    radiation: { total: 1 },
  });
  await gm.api("act", "@Nadira", "TAKEPOINT");
  await gm.api("expose", "@Nadira", { Vacuum: true });
  await gm.api("decide", "@Nadira", "Accept");
  await gm.api("protect", "@Nadira", { VacuumSuit: true });
  expect(await gm.status("Nadira")).toMatchObject({ state: "broken", radiation: { total: 2 } });
  expect(await gm.run(async () => (await hh().createVehicle("GravBIKE")).name)).toBe("Grav bike");
  await gm.api("board", "@Grav bike", "@Nadira", { Driver: false });
  await gm.advance(40 * DAY);
  await gm.api("answer", "IGNORE");
});

it("scrolls to the newest card with its buttons, and drops Stopped here once the person is healed", async () => {
  const { gm, desk } = await crew(["Nadira"]);
  await gm.api("expose", "@Nadira", { thirst: true });
  await gm.run(() => ChatMessage.create(Array.from({ length: 12 }, () => ({ content: "Talk" }))).then(Boolean));
  await desk.pass("5 d");
  const card = gm.cards.last();
  await expectText(card, "Stopped here: Nadira is broken.");
  await card.getByRole("button", { name: /^Continue/ }).waitFor();
  const log = await gm.frame.locator("#chat-log").evaluate((node) => ({
    scrolled: node.scrollTop > 0,
    below:
      node.lastElementChild.querySelector("footer").getBoundingClientRect().bottom -
      node.getBoundingClientRect().bottom,
  }));
  expect(log.scrolled).toBe(true);
  expect(log.below).toBeLessThanOrEqual(0);

  await gm.update("Nadira", { "system.hitPoints.value": 3 });
  for (const place of [desk.window, card]) await expectCount(place.getByText("Stopped here"), 0);
});

it("sends corrected text to those who are selected now", async () => {
  const { gm, desk } = await crew();
  const cold = desk.selection.getByRole("textbox", { name: "Cold" });
  await desk.select("Nadira");
  await desk.type(cold, "4");
  await expect.poll(gm.notices).toHaveLength(1);
  await desk.window.getByRole("checkbox", { name: "Select Tariq" }).check();
  await desk.window.getByRole("checkbox", { name: "Select Nadira" }).uncheck();
  await desk.type(cold, "4 h");
  expect((await gm.status("Nadira")).conditions).toEqual({});
  expect((await gm.status("Tariq")).conditions).toEqual({ cold: 4 * HOUR });
});

it("selects the people whose tokens are selected", async () => {
  const { gm, desk } = await crew();
  await createScene(gm, "Ship", {
    tokens: [
      ["Nadira", 0, 3],
      ["Tariq", 0, 5],
    ],
  });
  await desk.press("Selected tokens");
  await expect.poll(gm.notices).toEqual(["Select some tokens on the map first."]);
  await token(gm, "Tariq").click();
  await desk.press("Selected tokens");
  expect(await desk.selection.locator("strong").innerText()).toBe("Tariq");
});

it("names someone whose data it cannot read, and carries on with the rest", async () => {
  const { gm, desk } = await crew();
  await gm.update("Tariq", { "flags.harsh-horizon.coriolis": "{" });
  await expectText(desk.window, "Tariq: Harsh Horizon's saved data is damaged");
  await expectCount(desk.row("Nadira"), 1);
});

it("shows names as text", async () => {
  const name = `<img src=x> "Q" & co`;
  const { gm, desk } = await crew([name]);
  await createScene(gm, name, { tokens: [[name, 0, 3]] });
  await desk.select(name);
  await desk.flip("Dehydrated", desk.selection);
  await desk.forecast("1 d");
  await expectText(desk.outlook(name), name);
  for (const tab of ["People", "Places", "History"]) {
    await desk.tab(tab);
    await expectText(desk.window.locator(".hh-page"), name);
    expect(await desk.window.locator('img[src="x"]').count()).toBe(0);
  }
});
