import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { expectCount, expectText, openTable } from "./support/table.js";

const greetingOf = (user) => user.window("Welcome to Harsh Horizon");
const stepsDone = (user) => greetingOf(user).getByRole("img", { name: "Done" });

it("greets a new world's GM once, and ticks off what they set up", async () => {
  const { page, gm, player1 } = await openTable({ greeting: true });
  await page.setViewportSize({ width: 1366, height: 768 });
  const greeting = greetingOf(gm);
  await expectText(greeting, "Create the characters");
  expect(await greetingOf(player1).count()).toBe(0);
  expect(await gm.run(() => game.messages.size)).toBe(0);
  await gm.screenshot("welcome-dark");

  await gm.person("Nadira", { owner: "player1" });
  await expectText(greeting, "The party Nadira");
  await expectCount(stepsDone(gm), 1);
  await gm.click("Open the settings", greeting);
  const uuid = await gm.run(
    async () => (await RollTable.create({ name: "Wounds", results: [{ range: [1, 6], name: "Cut" }] })).uuid,
  );
  const setting = gm.frame.locator("#sidebar").getByLabel("Critical injury table");
  await setting.fill(uuid);
  await setting.blur();
  await expectCount(stepsDone(gm), 2);
  await gm.click("Got it", greeting);
  await expectCount(greeting, 0);

  await gm.reload();
  await gm.settled();
  expect(await greeting.count()).toBe(0);
  await gm.click("Settings");
  await gm.click("Show the greeting");
  await gm.click("Open the console", greeting);
  await expectText(gm.frame.locator(".hh-console"), "Nadira");
});

it("leads an EXP table to its characters' stats", async () => {
  const { page, gm } = await openTable({ world: "exp", greeting: true, more: "&theme=light" });
  await page.setViewportSize({ width: 1366, height: 768 });
  await gm.create({ name: "Brindle", type: "character" }, "player1");
  await expectText(greetingOf(gm), "The rules need CON");
  await gm.screenshot("welcome-light");
  await gm.click("Brindle…", greetingOf(gm));
  await expectCount(gm.window("Environment: Brindle"), 1);
  await gm.api("setStats", "@Brindle", { con: 12, pstr: 12, dex: 14, mstr: 10, wate: 65 });
  await expectText(greetingOf(gm), "Everyone in the party has theirs.");
});

it("does not greet a world that already has our data", async () => {
  const { coriolis: saved } = JSON.parse(readFileSync("e2e/fixtures/format-1.json", "utf8"));
  const { gm } = await openTable({ saved, greeting: true });
  await gm.settled();
  expect(await greetingOf(gm).count()).toBe(0);
});
