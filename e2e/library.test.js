import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { HOUR, openConsole } from "./console-support.js";
import { expectCount, expectText, openTable } from "./support/table.js";

const PARTY = "The party's place";
const SPORES = { id: "spores", name: "Spores", every: HOUR, damage: 1 };

const iconsOf = (user, name) => user.run((name) => named(name).effects.map(({ name, img }) => [name, img]), name);

async function choose(gm, console, name, text) {
  if (!(await gm.window("Import hazards and presets").count())) await console.press("Import…");
  const window = gm.window("Import hazards and presets");
  await window.getByLabel("File").setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });
  return window;
}

it("invents spores, saves a place with them, and carries both to another world", async () => {
  const { gm, page } = await openTable({ users: "gm" });
  await gm.person("Nadira");
  const console = await openConsole(gm);
  await console.tab("Library");
  await console.press("New hazard…");
  const form = gm.window("Hazard");
  await gm.click("Save", form);
  await expectText(form.getByRole("alert"), "Name is needed.");
  await form.getByLabel("Name", { exact: true }).fill("Spores");
  await gm.click("Mushroom", form);
  await form.getByLabel("How often").fill("2");
  await expectText(form.getByRole("alert"), "needs a unit");
  await form.getByLabel("How often").fill("2 h");
  await gm.click("Fixed number", form);
  await form.getByLabel("Damage").fill("6");
  await form.getByLabel("Avoided by").selectOption("Force test");
  await form.getByLabel("Sealed suit").check();
  await form.getByRole("textbox", { name: "Items that protect" }).fill("Filter mask");
  await expectText(
    form.getByRole("status"),
    "Spores strikes every 2 h, for 6 damage. A successful Force test avoids it. Armor does not help. Protection: Sealed suit, Filter mask.",
  );
  // The ordinary person's four dice all miss 48 times in 100.
  const firstChance = form.locator('.hh-odds[aria-busy="false"] .hh-chance').first();
  await expect.poll(async () => Math.abs(parseInt(await firstChance.innerText()) - 48)).toBeLessThan(3);
  await gm.click("Sixes count", form);
  await form.getByLabel("Dice pool").fill("4");
  await firstChance.waitFor();
  await gm.screenshot("hazard-form", form);
  await gm.click("Save", form);
  await expectCount(form, 0);

  const place = await console.edit(PARTY);
  await console.flip("Spores", place);
  await gm.api("schedule", "party", { in: 3 * HOUR, for: HOUR, conditions: { thirst: true } });
  await console.press("Save as preset…", place);
  await gm.window("Save as preset").getByRole("textbox", { name: "Name" }).fill("Fungus cave");
  await gm.click("Save", gm.window("Save as preset"));
  await expectText(place.getByRole("button", { pressed: true }), "Fungus cave");
  await console.tab("Library");
  await gm.screenshot("library", console.window);
  const [download] = await Promise.all([page.waitForEvent("download"), console.press("Export")]);
  expect(download.suggestedFilename()).toBe("harsh-horizon-coriolis.json");
  const text = readFileSync(await download.path(), "utf8");

  const other = await openTable();
  await other.gm.person("Sabah", { owner: "player1" });
  const there = await openConsole(other.gm);
  await there.tab("Library");
  const refused = await choose(other.gm, there, "broken.json", text.replace('"pool": 4', '"pool": 400'));
  await expectText(refused, "broken.json, at “Spores”: Dice pool must be from 1 to 100");
  const preview = await choose(other.gm, there, "cave.json", `\uFEFF${text.replaceAll("\n", "\r\n")}`);
  await expectText(preview.getByRole("region", { name: "Adds" }), "Spores HAZARD Fungus cave PRESET");
  await other.gm.screenshot("library-import", preview);
  await there.press("Import", preview);
  await there.press("Fungus cave", await there.edit(PARTY));
  await expectText(await other.player1.sheet("Sabah"), "Spores 2 h");
  await other.gm.run(async () => {
    await named("Sabah").createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear" }]);
  });
  await other.player1.run(() => void named("Sabah").items.getName("Rope").sheet.render(true));
  await expect.poll(() => other.player1.frame.locator(".hh-item").textContent()).toContain("Sealed suit");
  expect(await other.player1.frame.locator(".hh-item").textContent()).not.toContain("Spores");
  expect(await iconsOf(other.player1, "Sabah")).toEqual([["Spores", "modules/harsh-horizon/icons/spores.svg"]]);

  // The test and the prayer fail, and two of the four dice are sixes.
  await other.gm.dice([1, 1, 1, 1, 1, 1, 6, 6, 2, 3]);
  await there.pass("3 h");
  await expectText(other.player1.cards.last(), "Spores: Force test");
  await other.player1.click(/^Pray/, other.player1.cards.last());
  await expect.poll(async () => (await other.gm.status("Sabah")).hp).toBe(5);
  await other.gm.screenshot("own-hazard-in-play");
  await there.pass("1 h");
  expect((await other.gm.status("Sabah")).conditions).toEqual({ spores: true, thirst: true });
});

it("edits an example under EXP while it runs, keeps its name as text, and old cards outlast it", async () => {
  const NAME = '<img src=x> "Dust" & {name}';
  const { gm, player1 } = await openTable({ world: "exp" });
  await gm.create({ name: "Bo", type: "character", system: { health: { value: 40, max: 40 } } }, "player1");
  await gm.api("setStats", "@Bo", { con: 12 });
  await gm.dice([], [1, 3]);
  const console = await openConsole(gm);
  await console.tab("Library");
  await console.press("Dust storm…");
  const form = gm.window("Hazard");
  await expectText(form, "not from either book");
  await gm.click("Save", form);
  await expectCount(form, 0);
  await gm.api("expose", "party", { dustStorm: true });

  await console.press("Edit Dust storm");
  await form.getByLabel("Name", { exact: true }).fill(NAME);
  await gm.click("Browse…", form);
  await gm.window("Image Browser").getByLabel("Selected").fill("modules/harsh-horizon/icons/heavy.svg");
  await gm.click("Select File");
  await gm.run(() => document.body.classList.replace("theme-dark", "theme-light"));
  await form.locator('.hh-odds[aria-busy="false"] .hh-chance').first().waitFor();
  await gm.screenshot("hazard-form-exp", form);
  await gm.click("Save", form);
  await expect.poll(() => iconsOf(player1, "Bo")).toEqual([[NAME, "modules/harsh-horizon/icons/heavy.svg"]]);
  await console.pass("4 h");
  expect((await gm.status("Bo")).hp).toBe(31);

  await console.press(`Delete ${NAME}`);
  expect(await iconsOf(player1, "Bo")).toEqual([]);
  await player1.reload();
  await expectText(player1.cards, "Dust storm.");
  await expectText(player1.cards.last(), `${NAME} × 8`);
  await expectCount(player1.frame.locator('img[src="x"]'), 0);

  await console.press("Undo");
  await gm.run(() => hh().settled());
  await console.flip("Hide from players");
  await console.pass("30 min");
  expect([(await gm.status("Bo")).hp, await iconsOf(player1, "Bo")]).toEqual([30, []]);
  // Bo's player learns of the harm, and not of its cause.
  await expectText(player1.cards.last(), "Is hurt.");
  expect(await player1.cards.last().innerText()).not.toContain(NAME);
});

it("refuses an add-on's id, and keeps a hazard that had its id before the add-on came", async () => {
  const script = () => void (console.error = () => {});
  const withAddOn = await openTable({ users: "gm", more: "&addon=spores" });
  await expect(withAddOn.gm.api("defineHazard", SPORES)).rejects.toThrow("The id “spores” is taken by Spores");

  const first = await openTable({ users: "gm" });
  await first.gm.person("Nadira");
  await first.gm.api("defineHazard", { ...SPORES, damage: 2, harms: "mind" });
  await first.gm.api("expose", "party", { spores: true });
  const { gm } = await openTable({ users: "gm", more: "&addon=spores", saved: await first.database(), script });
  await expect.poll(async () => (await gm.notices()).join()).toContain("“spores”");
  const mind = () => gm.run(() => named("Nadira").system.mindPoints.value);
  const before = await mind();
  await gm.dice([], 6);
  await gm.api("passTime", HOUR);
  expect([await mind(), (await gm.status("Nadira")).hp]).toEqual([before - 2, 7]);
  await gm.api("undo");
  expect(await mind()).toBe(before);
});

it("brings an open forecast up to an edit of a hazard", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Nadira");
  await gm.api("defineHazard", SPORES);
  await gm.api("expose", "party", { spores: true });
  const console = await openConsole(gm);
  await console.forecast("1 h");
  await expectText(console.outlook("Nadira"), "6 of 7");
  await gm.api("defineHazard", { ...SPORES, damage: 3 });
  await expectText(console.outlook("Nadira"), "4 of 7");
});
