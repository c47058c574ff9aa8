// What the module makes of the Coriolis system's own sheets and items.
import { expect, it } from "vitest";
import { expectCount, expectText, onRealSystem, openTable } from "./support/table.js";

const HOUR = 3_600;
const DAY = 24 * HOUR;

const modifiers = (...list) => ({
  itemModifiers: Object.fromEntries(
    list.map(([mod, value], key) => [`si_${key}`, { mod: `itemModifier${mod}`, value }]),
  ),
});
const item = (type, name, system = {}) => ({ type, name, system });
const picture = (name) => name + (onRealSystem ? "-real" : "");

async function openItem(user, name) {
  await user.run((name) => void named("Nadira").items.getName(name).sheet.render(true), name);
  return user.window(name);
}

async function editItem(user, name, changes) {
  await user.run(
    async ([name, changes]) => void (await named("Nadira").items.getName(name).update(changes)),
    [name, changes],
  );
  await user.settled();
}

async function type(input, text) {
  await input.fill(text);
  await input.blur();
}

it("keeps a suit sealed while another of its features is deleted, for a GM who joins meanwhile too", async () => {
  const { gm, player1, writes } = await openTable();
  const special = { si_1: "Vacuum suit", si_2: "Bulky", si_3: "Red" };
  await gm.person("Nadira", { owner: "player1", items: [item("armor", "Shell", { equipped: true, special })] });
  await gm.dice([]);
  await gm.api("expose", "@Nadira", { vacuum: true });
  const sheet = await openItem(player1, "Shell");
  const itemWrites = async () => (await writes()).filter(({ type }) => type === "Item").length;
  const earlier = await itemWrites();
  await sheet.locator('[data-item-id="si_2"] .feature-delete').click();
  await expect.poll(itemWrites).toBe(earlier + 2);
  expect(await gm.status("Nadira")).toMatchObject({ hp: 7, pending: null });

  await editItem(player1, "Shell", { "system.special": null });
  await gm.reload();
  await gm.dice([]);
  expect(await gm.status("Nadira")).toMatchObject({ hp: 7, pending: null });
  await editItem(player1, "Shell", { "system.special": { si_3: "Red" } });
  expect((await gm.status("Nadira")).pending).toMatchObject({ kind: "vacuum" });
});

it("counts a cleared skill as 0, and gear whose quantity is typed as 0 as gone", async () => {
  const { gm } = await openTable();
  await gm.person("Nadira", { owner: "player1", force: 2, items: [item("gear", "Exo loader", { equipped: true })] });
  await gm.dice([]);
  await gm.api("expose", "@Nadira", { vacuum: true });
  const sheet = await gm.sheet("Nadira");
  await type(sheet.locator('[name="system.skills.force.value"]'), "");
  await expect.poll(() => gm.run(() => named("Nadira").system.skills.force.value)).toBe(null);
  expect((await gm.status("Nadira")).pending).toBeNull();
  await sheet.locator('a[data-tab="gear"]').click();
  await type(sheet.locator(".gear-quantity-input"), "0");
  await expect.poll(async () => (await gm.status("Nadira")).pending?.faces).toEqual([1, 1, 1]);
});

it("names item modifiers on the card, and offers a tick for each in prayers and dialogs", async () => {
  const { gm, player1 } = await openTable();
  const items = [
    item("injury", "Bad back", modifiers(["AttrStrength", -1])),
    item("talent", "Devout", modifiers(["PrayersDeckhand", 1])),
    item("talent", "Exo Specialist", modifiers(["SkillDex", 2])),
    item("talent", "Body armor", modifiers(["Armor", 3])),
    item("armor", "Exo shell"),
    item("gear", "Grease", modifiers(["SkillDex", 1])),
  ];
  await gm.person("Nadira", { owner: "player1", items });
  await gm.dice([]);
  await gm.api("expose", "@Nadira", { vacuum: true });
  const card = player1.cards.last();
  await expectText(card, "Bad back: −1. Force test against vacuum (−1): failure. 1 1");
  expect(await card.getByRole("checkbox", { name: "Devout +1" }).isChecked()).toBe(true);
  await player1.screenshot(picture("prayer-ticks"));
  await gm.dice([1, 1, 6]);
  await player1.click("Pray", card);
  await expectText(card, "Devout: +1. After a prayer: success. 1 1 6");

  const sheet = await player1.environment("Nadira");
  await player1.click("Get into a suit", sheet);
  const dialog = player1.window("Get into a suit: Nadira");
  await expectText(dialog, "Agility 4 · Dexterity 0 · Exo Specialist +2 Grease +1 Dice: 6");
  await dialog.getByRole("checkbox", { name: "Grease +1" }).check();
  await expectText(dialog, "Dice: 7");
  await player1.screenshot(picture("pool-dialog"));
  await gm.dice([6]);
  await player1.click("Get into a suit", dialog);
  await expectText(
    player1.cards.last(),
    "Exo Specialist: +2. Grease: +1. Dexterity test to get into a suit (+3): success",
  );

  await gm.dice([6, 6, /* armor */ 6, 1, 1]);
  await gm.api("act", "@Nadira", "fall", { metres: 4 });
  await expectText(gm.cards.last(), "Body armor 6 1 1 −1 HP");
});

it("shows the pool of the medic who is chosen, as the form is filled in", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Nadira");
  await gm.person("Vasil", {
    wits: 4,
    medicurgy: 2,
    items: [item("injury", "Concussion", modifiers(["AttrWits", -2]))],
  });
  await gm.update("Nadira", { "system.hitPoints.value": 0 });
  await gm.click("First aid…", await gm.environment("Nadira"));
  const dialog = gm.window("Treat: Nadira");
  await dialog.locator('[data-field="medic"]').selectOption({ label: "Vasil" });
  await dialog.locator('[data-field="equipment"]').selectOption("medlab");
  await expectText(dialog, "Concussion −2 Dice: 7");
  await dialog.getByRole("checkbox").uncheck();
  await dialog.getByRole("textbox").fill("-1");
  await expectText(dialog, "Dice: 8");
  await gm.screenshot(picture("medic-dialog"));
  await gm.click("Treat", dialog);
  await expect.poll(async () => (await gm.status("Vasil")).pending?.faces.length).toBe(8);
});

it("shows Protection inside the window of gear, armor, talents and modules, and of nothing else", async () => {
  const { gm } = await openTable({ users: "gm" });
  const others = ["shipLogbook", "weapon", "injury"];
  const protecting = ["shipModule", "gear", "talent", "armor"];
  await gm.person("Nadira", { items: [...others, ...protecting].map((type) => item(type, `A ${type}`)) });
  for (const type of others) {
    const sheet = await openItem(gm, `A ${type}`);
    await sheet.waitFor();
    await expectCount(sheet.getByText("Protection"), 0);
  }
  for (const type of protecting) {
    const sheet = await openItem(gm, `A ${type}`);
    await sheet.getByText("Protection: none").waitFor();
    const [frame, ours] = await Promise.all([sheet.boundingBox(), sheet.locator(".hh-item").boundingBox()]);
    expect(ours.y + ours.height).toBeLessThan(frame.y + frame.height);
  }
  const sheet = gm.window("A armor");
  await sheet.getByText("Protection: none").click();
  await sheet.getByRole("switch", { name: "Sealed suit" }).click();
  await expectText(sheet, "Protection: Sealed suit");
  await gm.screenshot(picture("item-protection"));
});

it("starts the clock of a fatal injury that is filled in during play, and follows an edit", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Nadira");
  await gm.run(
    async () => void (await named("Nadira").createEmbeddedDocuments("Item", [{ type: "injury", name: "Cut" }])),
  );
  await editItem(gm, "Cut", { "system.fatal": true });
  const sheet = await openItem(gm, "Cut");
  const diesAt = async () => (await gm.status("Nadira")).diesAt;
  await type(sheet.locator('[name="system.timeLimit"]'), "1 hour");
  await expect.poll(diesAt).toBe(HOUR);
  await gm.advance(HOUR / 2);
  await type(sheet.locator('[name="system.timeLimit"]'), "3 days");
  await expect.poll(diesAt).toBe(3 * DAY);
});

it.each(["en", "fr"])("keeps the clocks whose times it writes on items, in %s", async (lang) => {
  const { gm } = await openTable({ users: "gm", more: `&lang=${lang}` });
  await gm.person("Nadira", { items: [item("injury", "Cut", { healTime: "2 days 3 hours 4 min 5 s" })] });
  await gm.update("Nadira", { "system.hitPoints.value": 1 });
  const subject = await gm.run(() => named("Nadira").items.getName("Cut").id);
  await gm.api("act", "@Nadira", "timeInjury", { subject });
  await gm.api("passTime", 2 * DAY + 3 * HOUR + 244);
  const injuries = () => gm.run(() => named("Nadira").items.size);
  expect(await injuries()).toBe(1);
  await gm.api("passTime", 1);
  expect(await injuries()).toBe(0);
});

it("reads a bare 2D6 as days, and recovers to the new maximum in the skip that heals the injury", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Nadira", { items: [item("injury", "Blood loss", { healTime: "2D6", ...modifiers(["HP", -3]) })] });
  await gm.update("Nadira", { "system.hitPoints.value": 3 });
  await gm.dice([1, 2]);
  await gm.click("Start its clock", await gm.environment("Nadira"));
  await expectText(gm.cards.last(), "Blood loss heals in 3 d");
  await gm.api("passTime", 3 * DAY + 3 * HOUR);
  expect(await gm.run(() => named("Nadira").system.hitPoints)).toMatchObject({ value: 7, max: 7 });
});

it("changes nothing on a click on a permanent box, and takes off one point past ten", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Nadira");
  await gm.api("act", "@Nadira", "setDose", { totalPoints: 24, permanentPoints: 3 });
  const boxes = (await gm.sheet("Nadira")).locator(".radiation-bar .bar-segment");
  const total = async () => (await gm.status("Nadira")).radiation.total;
  await boxes.nth(1).click();
  await expect.poll(async () => (await gm.notices()).join()).toContain("cannot be cleared");
  expect(await total()).toBe(24);
  await boxes.nth(8).click();
  await expect.poll(total).toBe(23);
  await gm.screenshot(picture("radiation-boxes"));
});
