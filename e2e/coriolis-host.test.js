// The traits that the look-alike shares with the Coriolis system. Run on both, with the module off, they keep it honest.
import { expect, it } from "vitest";
import { expectText, onRealSystem, openTable } from "./support/table.js";

const bare = () => openTable({ users: "gm", more: "&off" });
const modifying = (mod, value) => ({ itemModifiers: { si_1: { mod: `itemModifier${mod}`, value } } });

const openItem = async (gm, owner, name) => {
  await gm.run(([owner, name]) => void named(owner).items.getName(name).sheet.render(true), [owner, name]);
  return gm.window(name);
};

it("derives each roll's modifiers from every item, and the maximums from those that apply", async () => {
  const { gm } = await bare();
  const items = [
    { name: "Bad back", type: "injury", system: modifying("AttrStrength", -2) },
    { name: "Blood loss", type: "injury", system: modifying("HP", -3) },
    { name: "Tonic", type: "gear", system: modifying("HP", 5) },
    { name: "Plating", type: "armor", system: modifying("Armor", 4) },
    { name: "Devout", type: "talent", system: modifying("PrayersDeckhand", 1) },
  ];
  await gm.person("Nadira", { items });
  const { hitPoints, itemModifiers } = await gm.run(() => named("Nadira").system);
  expect(hitPoints).toMatchObject({ value: 4, max: 4 });
  expect(Object.keys(itemModifiers)).toHaveLength(21);
  expect(Object.values(itemModifiers.force)).toMatchObject([
    {
      id: expect.stringMatching(/^si_1\|\w{16}$/),
      name: "Bad back",
      type: "Critical Injury",
      value: -2,
      prayer: false,
    },
    { name: "Devout", type: "Talent", value: 1, prayer: true, checked: false },
  ]);
  expect(Object.values(itemModifiers.armor)).toMatchObject([{ name: "Plating", value: 4 }]);
  expect(itemModifiers.pilot).toEqual({});
});

it("stores a cleared score as null, and a typed quantity as a string", async () => {
  const { gm } = await bare();
  await gm.person("Nadira", { force: 2, items: [{ name: "Rope", type: "gear" }] });
  const sheet = await gm.sheet("Nadira");
  await sheet.locator('[name="system.skills.force.value"]').fill("");
  await sheet.locator('a[data-tab="gear"]').click();
  await expect.poll(() => gm.run(() => named("Nadira").system.skills.force.value)).toBe(null);
  await sheet.locator(".gear-quantity-input").fill("0");
  await sheet.locator(".gear-quantity-input").blur();
  await expect.poll(() => gm.run(() => named("Nadira").items.getName("Rope").system.quantity)).toBe("0");
  await gm.screenshot(`host-actor${onRealSystem ? "-real" : ""}`);
  await gm.deleteItem(sheet, "Rope");
  await expect.poll(() => gm.run(() => named("Nadira").items.size)).toBe(0);
});

it("deletes a feature in two updates, from a sheet whose form is taller than its window", async () => {
  const { gm, writes } = await bare();
  const special = { si_1: "Vacuum suit", si_2: "Bulky" };
  await gm.person("Nadira", { items: [{ name: "Shell", type: "armor", system: { special } }] });
  const sheet = await openItem(gm, "Nadira", "Shell");
  await sheet.locator('[data-item-id="si_2"] .feature-delete').click();
  const written = async () => (await writes()).filter(({ type }) => type === "Item").map(({ data }) => data[0].system);
  await expect.poll(written).toEqual([{ special: null }, { special: { si_1: "Vacuum suit" } }]);
  await gm.screenshot(`host-item${onRealSystem ? "-real" : ""}`);
  const bottom = (part) => part.evaluate((element) => element.getBoundingClientRect().bottom);
  expect(await bottom(sheet.locator(".sheet-body"))).toBeGreaterThan(await bottom(sheet));
});

it("opens a ship's sheet with its crew, and the sheet of each kind of item", async () => {
  const { gm, page } = await bare();
  const types = "gear talent weapon armor injury shipProblem shipModule shipFeature shipCriticalDamage shipLogbook";
  await gm.person("Nadira", { items: types.split(" ").map((type) => ({ name: `A ${type}`, type })) });
  await gm.create({ name: "Narzalus", type: "ship" });
  const shipId = await gm.run(() => named("Narzalus").id);
  await gm.run(
    async (shipId) => void (await named("Nadira").update({ "system.bio.crewPosition": { position: "pilot", shipId } })),
    shipId,
  );
  await expect.poll(async () => (await gm.sheet("Narzalus")).textContent()).toContain("Nadira");
  await gm.screenshot(`host-ship${onRealSystem ? "-real" : ""}`);
  for (const type of types.split(" ")) await (await openItem(gm, "Nadira", `A ${type}`)).waitFor();
  expect(await page.evaluate(() => sandbox.systemErrors)).toEqual([]);
});

it.runIf(onRealSystem)("rolls a skill and prays on the system's own card", async () => {
  const { gm, page } = await bare();
  await gm.person("Nadira", { force: 1 });
  await gm.dice([6, 1, 1, 1, 6]);
  await (await gm.sheet("Nadira")).locator('.rollable[data-skillkey="force"]').first().click();
  await gm.click("±0");
  const flags = () => gm.run(() => game.messages.contents[0]?.flags);
  await expect.poll(flags).toMatchObject({ yzecoriolis: { results: { successes: 1 } } });
  await gm.frame.locator(".dice-push").click();
  await gm.click("0");
  await expect.poll(flags).toMatchObject({ data: { results: { successes: 2, pushed: true } } });
  await expectText(gm.frame.locator("#chat-log"), "Darkness");
  expect(await page.evaluate(() => sandbox.systemErrors)).toEqual([]);
});
