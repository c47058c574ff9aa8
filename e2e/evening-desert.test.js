import { expect, it } from "vitest";
import { createScene, HOUR, openConsole, token, worldTime } from "./console-support.js";
import { expectCount, expectText, openTable } from "./support/table.js";

const CREW = ["Amal", "Basim", "Dana", "Farid", "Hana"];

it("plays an evening's desert trek with a crawler", async () => {
  const { gm, player1 } = await openTable();
  await gm.person("Amal", { owner: "player1", strength: 5, agility: 5, pilot: 2 });
  await gm.person("Basim", { owner: "player1", strength: 2, agility: 3 });
  for (const name of ["Dana", "Farid", "Hana"])
    await gm.person(name, { owner: "player1", strength: 5, agility: 4, medicurgy: 2 });
  const hitPoints = (...names) => Promise.all(names.map(async (name) => (await gm.status(name)).hp));
  const desk = await openConsole(gm);
  const field = (window, name) => window.getByRole("textbox", { name, exact: true });
  const drive = (name) => desk.flip("Driver", crawler.getByRole("group", { name, exact: true }));

  // The crawler, with five aboard and a driver.
  await desk.tab("Vehicles");
  await desk.press("Crawler");
  const crawler = gm.window("Crawler");
  await desk.type(field(crawler, "Seats"), "6");
  for (const name of CREW) {
    await gm.frame.locator(".directory-item", { hasText: name }).dragTo(crawler.locator(".hh-drop"));
    await expectCount(crawler.getByRole("group", { name, exact: true }), 1);
  }
  await drive("Basim");
  await expectText(crawler, "The driver has Pilot 0.");
  await drive("Amal");
  await gm.click("Close", crawler);

  // At two in the afternoon the water has been gone since six.
  await desk.pass("14 h");
  await desk.tab("People");
  await desk.press("Aboard Crawler");
  await desk.unfold();
  await desk.press("Since this morning");
  expect(await desk.selection.getByLabel("Began this long ago").inputValue()).toBe("06:00");
  await desk.flip("Dehydrated", desk.selection);
  await desk.press("Since this morning");
  await desk.flip("Starving", desk.selection);
  for (const name of CREW) await expectText(desk.row(name), "Thirst 4 h Hunger 1 d 16 h");

  // Cold nights, with no map. The cabin keeps them off.
  await desk.press("1 d", await desk.edit("The party's place"));
  await desk.tab("People");
  await expectText(desk.row("Dana"), "Cold: every 1 d from the party's place Kept off by Crawler");

  // Basim's five hit points go to four points of thirst and one of hunger, 40 hours on.
  await gm.dice([5]);
  await desk.pass("3 d");
  await expectText(desk.window, "Stopped here: Basim is broken. Continue 1 d 8 h");
  await expectText(gm.cards.last(), "Critical injury: Collapse from hunger. Dies in 5 d without help.");
  expect(await gm.cards.last().innerText()).not.toContain("protected by");
  await desk.press(/^Continue/);
  expect(await worldTime(gm)).toBe(86 * HOUR);
  expect(await hitPoints(...CREW)).toEqual([3, 0, 2, 2, 2]);

  // One flask, for one of them.
  await desk.select("Dana");
  await desk.press("Drank", desk.selection);
  await expectText(desk.row("Dana"), "Thirst 12 h");
  await expectText(desk.row("Farid"), "Thirst 4 h");

  // Raiders. Their gravcraft is too light to ram; the crawler's ram waits for a prayer.
  await desk.tab("Vehicles");
  await desk.press("Gravcraft");
  const gravcraft = gm.window("Gravcraft");
  await desk.close();
  await desk.type(field(gravcraft, "Hit points"), "4");
  for (const name of ["Raider", "Gunner"]) await gm.person(name, { type: "npc", pilot: 1 });
  await gm.api("board", "@Gravcraft", "@Raider", { driver: true });
  await gm.api("board", "@Gravcraft", "@Gunner");
  await createScene(gm, "Dunes", {
    tokens: [
      ["Crawler", 0, 14],
      ["Gravcraft", 1, 14],
    ],
  });
  await token(gm, "Crawler").click({ button: "right" });
  await gm.click("Ram…", gravcraft);
  await gm.click("Ram", gm.window("Ram: Crawler"));
  await expectText(gm.window("Ram: Crawler"), "Gravcraft is too light to ram Crawler");
  await gm.click("Close", gm.window("Ram: Crawler"));

  await token(player1, "Gravcraft").click({ button: "right" });
  await gm.dice([6]);
  await player1.click("Ram…", await player1.environment("Amal"));
  await player1.click("Ram", player1.window("Ram: Gravcraft"));
  await expectText(player1.cards.last(), "Weapon Damage 5");
  expect(await hitPoints("Gravcraft")).toEqual([4]);

  // Its armor stops one of five, and the four that wreck it reach each rider too. One Undo takes it all back.
  await gm.dice([6, 1, 1]);
  await player1.click("Accept", player1.cards.last());
  await expect.poll(() => hitPoints("Gravcraft", "Raider", "Gunner")).toEqual([0, 3, 3]);
  await desk.press("Undo", gm.cards.last());
  expect(await hitPoints("Gravcraft", "Raider", "Gunner")).toEqual([4, 7, 7]);
  await gm.click("Close", gravcraft);

  // A missile, a repair, and a medic who is told before rolling that nothing will heal.
  await gm.sheet("Crawler");
  await field(crawler, "Points").fill("8");
  await gm.dice([6, 6, 1, 1]);
  await desk.press("Damage", crawler);
  await expectText(crawler, "HP 19 / 25");
  await field(crawler, "Points").fill("4");
  await desk.press("Repair", crawler);
  await expectText(crawler, "HP 23 / 25");
  await gm.click("Close", crawler);
  await openConsole(gm);
  await desk.select("Basim");
  await desk.press("First aid…", desk.selection);
  await expectText(gm.window("Treat: Basim"), "Nothing heals while the patient is dehydrated or starving.");
});
