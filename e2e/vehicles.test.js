import { expect, it } from "vitest";
import { expectCount, expectText, openTable } from "./support/table.js";

const createVehicle = (gm, model) =>
  gm.run(
    (model) =>
      hh()
        .createVehicle(model)
        .then(() => {}),
    model,
  );

/** An active scene with a token of each of these, given as a name or as `[name, data]`. */
const furnish = (gm, ...tokens) =>
  gm.run(async (tokens) => {
    const scene = await Scene.create({ name: "Road", active: true });
    for (const [column, [name, data]] of tokens.map((each) => [each].flat()).entries()) {
      const token = await named(name).getTokenDocument({ x: 50 + column * 50, y: 650, ...data });
      await scene.createEmbeddedDocuments("Token", [token.toObject()]);
    }
  }, tokens);

const token = (user, name) => user.frame.locator(".token", { hasText: name });
const target = (user, name) => token(user, name).dispatchEvent("contextmenu");
const field = (sheet, name) => sheet.getByRole("textbox", { name, exact: true });
const seat = (sheet, name) => sheet.getByRole("group", { name, exact: true });
const expectNotice = (user, text) => expect.poll(async () => (await user.notices()).join(" ")).toContain(text);
const hp = (gm, ...names) => Promise.all(names.map(async (name) => (await gm.status(name)).hp));

async function type(input, text) {
  await input.fill(text);
  await input.press("Enter");
}

it("plays a ram as a player, through prayer, wreck, hurt passengers and Undo", async () => {
  const { gm, player1 } = await openTable();
  await gm.person("Nadira", { owner: "player1", pilot: 2 });
  await gm.person("Tariq");
  await gm.person("Raider", { type: "npc", strength: 2, agility: 2, pilot: 1 });
  await createVehicle(gm, "crawler");
  await createVehicle(gm, "gravcraft");
  await gm.api("refit", "@Gravcraft", { hp: 4 });
  await furnish(gm, "Crawler", "Gravcraft", "Nadira");
  await gm.api("board", "@Gravcraft", "@Raider", { driver: true });
  await gm.api("board", "@Gravcraft", "@Tariq");
  await expect(gm.api("ram", "@Gravcraft", "@Crawler")).rejects.toThrow("Gravcraft is too light to ram Crawler");

  const sheet = await player1.environment("Nadira");
  await target(player1, "Crawler");
  await player1.click("Get into the targeted vehicle", sheet);
  await sheet.getByRole("switch", { name: "Driver" }).click();
  await expectText(sheet, "Movement rate 10 m, in place of their own. Gear bonus +0 · Armor 4");
  await player1.click("Drive", sheet);
  for (const cost of ["Gets into Crawler: a fast action", "Starting the engine is a fast", "up to 10 m: a fast action"])
    await expectText(player1.cards, cost);

  const cardsBefore = await player1.cards.count();
  const card = player1.cards.last();
  await target(player1, "Gravcraft");
  await gm.dice([6]);
  await player1.click("Ram…", sheet);
  await player1.click("Ram", player1.window("Ram: Gravcraft"));
  await expectText(
    card,
    "Weapon Damage 5: a normal action (2 AP). Nadira Pilot test to ram (+0): success. 6 1 1 1 1 1",
  );
  expect(await hp(gm, "Gravcraft")).toEqual([4]);
  await player1.screenshot("vehicle-ram-open");

  // A second six makes 6 damage, of which the armor stops 1.
  await gm.dice([6, 1, 1, 1, 1, /* armor */ 6, 1, 1]);
  await player1.click("Pray", card);
  await expectText(card, "Tariq HP 7 → 2");
  expect(await hp(gm, "Crawler", "Gravcraft", "Tariq", "Raider")).toEqual([25, 0, 2, 0]);
  expect(await gm.status("Gravcraft")).toMatchObject({ wrecked: true });
  await expectCount(token(player1, "Gravcraft").getByAltText("Wrecked"), 1);
  expect(await player1.cards.count()).toBe(cardsBefore + 1);
  expect(await card.innerText()).not.toContain("Raider");
  await expectText(gm.cards.last(), "Takes 5 damage in the wreck. −4 HP Broken.");
  await gm.sheet("Gravcraft");
  await gm.screenshot("vehicle-wreck");

  await gm.click("Undo", gm.cards.last());
  await expectText(gm.cards.last(), "UNDONE");
  await expectCount(player1.cards, cardsBefore);
  expect(await hp(gm, "Gravcraft", "Tariq", "Raider")).toEqual([4, 7, 4]);
  expect(await gm.status("Nadira")).toMatchObject({ pending: null });
  expect(await gm.run(() => game.users.contents.some((user) => user.flags.yzecoriolis?.darknessPoints?.value))).toBe(
    false,
  );
  await expectCount(token(player1, "Gravcraft").getByAltText("Wrecked"), 0);
});

it("builds, crews, damages and repairs a vehicle on its sheet", async () => {
  const { gm } = await openTable({ users: "gm", more: "&theme=light" });
  await gm.person("Nadira", { pilot: 2 });
  await gm.person("Tariq");
  await gm.create({ name: "Old Faithful", type: "harsh-horizon.vehicle" });
  await furnish(gm, "Tariq");
  const stored = () => gm.run(() => named("Old Faithful").toObject());
  expect((await stored()).prototypeToken).toMatchObject({ actorLink: true, bar1: { attribute: "hp" } });

  await token(gm, "Tariq").click();
  const sheet = await gm.sheet("Old Faithful");
  await gm.click("Crawler", sheet);
  await expectText(sheet, "HP 25 / 25 Ram damage 5");
  await type(field(sheet, "Armor"), "-3");
  await expectNotice(gm, "Armor cannot be negative");
  await type(field(sheet, "Armor"), "abc");
  await expectNotice(gm, "Armor must be a number");
  expect((await stored()).system.armor).toBe(4);
  await expect(gm.update("Old Faithful", { "system.armor": -3 })).rejects.toThrow("armor");
  await type(field(sheet, "Armor"), " 2");
  await type(field(sheet, "Water"), "12");
  await sheet.getByRole("switch", { name: "Vacuum" }).click();

  await field(sheet, "Notes").fill("<b>Leaks</b> oil");
  await gm.api("refit", "@Old Faithful", { seats: 6 });
  await field(sheet, "Notes").blur();
  await expect
    .poll(async () => (await stored()).system)
    .toMatchObject({
      armor: 2,
      seats: 6,
      notes: "<b>Leaks</b> oil",
      shelter: { cold: true, vacuum: true },
      supplies: { water: 12 },
    });

  await gm.frame.locator(".directory-item", { hasText: "Nadira" }).dragTo(sheet.locator(".hh-drop"));
  await gm.click("Seat selected tokens", sheet);
  await seat(sheet, "Tariq").getByRole("switch", { name: "Driver" }).click();
  await expectText(sheet, "The driver has Pilot 0.");
  await gm.click("Manoeuvre…", sheet);
  await gm.click("Manoeuvre", gm.window("Manoeuvre: Old Faithful"));
  await expectText(gm.cards.last(), "fails without a roll. Pilot is an advanced skill");
  await gm.screenshot("vehicle-sheet-light");

  await gm.dice([6]);
  await gm.click("Attacked…", seat(sheet, "Nadira"));
  await type(field(gm.window("Attack on an occupant: Nadira"), "Points"), "3");
  await expectText(gm.cards.last(), "Nadira HP 7 → 5 Hit for 3 damage. Vehicle armor 6 1");

  await type(field(sheet, "Hit points"), "2");
  await field(sheet, "Points").fill("4");
  await gm.click("Damage", sheet);
  await expectText(sheet, "HP 0 / 25 WRECKED");
  await expectCount(sheet.getByRole("button", { name: "Ram…" }), 0);
  await gm.click("Deal 4 damage to everyone aboard", gm.cards.last());
  await expect.poll(() => hp(gm, "Nadira", "Tariq")).toEqual([1, 3]);
  await expectCount(gm.cards.getByRole("button", { name: /^Deal/ }), 0);
  await gm.click("Repair", sheet);
  await gm.click("Get out", seat(sheet, "Tariq"));
  await expectText(sheet, "SEATS: 1 OF 6");
  await expectText(sheet, "HP 4 / 25");

  await gm.update("Old Faithful", { "system.hp": { value: 25, max: 10 } });
  await gm.click("Damage", sheet);
  await expectText(sheet, "HP 6 / 10");
});

it("lets a player drive from the sheet of a vehicle that is not theirs, which names no NPC", async () => {
  const { gm, player1 } = await openTable();
  await gm.person("Nadira", { owner: "player1", pilot: 2 });
  await gm.person("Tariq", { owner: "player1", meleecombat: 1 });
  for (const name of ["Guide", "Stowaway"]) await gm.person(name, { type: "npc" });
  await createVehicle(gm, "gravcraft");
  await gm.update("Gravcraft", { ownership: { default: 2 } });
  await furnish(gm, "Gravcraft", "Tariq", ["Stowaway", { hidden: true }], "Nadira");
  for (const name of ["@Guide", "@Stowaway"]) await gm.api("board", "@Gravcraft", name);
  await player1.api("board", "@Gravcraft", "@Nadira", { driver: true });

  const sheet = await player1.sheet("Gravcraft");
  await expectText(sheet, "SEATS: 2 OF 4 Someone Nadira");
  expect(await sheet.innerHTML()).not.toMatch(/Guide|Stowaway/);
  expect(await field(sheet, "Armor").isDisabled()).toBe(true);
  await player1.click("Ram…", sheet);
  await expectNotice(player1, "Target one token first.");

  await target(player1, "Tariq");
  await gm.dice([6, 6, 1, 1, 1, 1, /* Strength 3 + Melee combat 1 − 2 */ 6, 1]);
  await player1.click("Ram…", sheet);
  await type(field(player1.window("Ram: Tariq"), "Modifier"), "-1");
  const card = player1.cards.last();
  await player1.click("Defend…", card);
  await type(field(player1.window("Defend: Tariq"), "Modifier"), "-2");
  await expectText(card, "Melee combat test to defend (−2): success. 6 1");
  await player1.screenshot("vehicle-sheet-player");
  await player1.click("Accept", sheet);
  await expectCount(card.getByRole("button", { name: "Accept" }), 1);
  await player1.click("Accept", card);
  await expectText(card, "Tariq HP 7 → 3");
});

it("leaves the crew in the original when a vehicle or its token is copied", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Nadira");
  await gm.person("Guard", { type: "npc" });
  await createVehicle(gm, "crawler");
  await gm.api("board", "@Crawler", "@Nadira", { driver: true });
  await gm.run(async () => void (await Actor.create({ ...named("Crawler").toObject(), name: "A copy" })));
  await furnish(
    gm,
    ["Crawler", { name: "A loose one", actorLink: false }],
    ["Guard", { name: "G1", actorLink: false }],
  );
  await expect(gm.api("board", "@Crawler", "@Guard")).rejects.toThrow("only the pattern for unlinked tokens");
  await gm.api("board", "@Crawler", "@G1");
  const seated = async (name) => (await gm.status(name)).occupants.length;
  expect(await Promise.all(["Crawler", "A copy", "A loose one"].map(seated))).toEqual([2, 0, 0]);
});

it("with no GM online, boarding gives a notice and changes nothing", async () => {
  const { gm, player1, leave, writes } = await openTable();
  await gm.person("Nadira", { owner: "player1" });
  await createVehicle(gm, "crawler");
  await furnish(gm, "Crawler");
  await gm.settled();
  await leave("gm");
  await expect.poll(() => player1.run(() => game.users.activeGM === null)).toBe(true);
  const before = await writes();
  await target(player1, "Crawler");
  await player1.click("Get into the targeted vehicle", await player1.environment("Nadira"));
  await expectNotice(player1, "No GM is online, so nothing was changed.");
  await expect(player1.api("board", "@Crawler", "@Nadira")).rejects.toThrow("No GM is online");
  expect(await writes()).toEqual(before);
});

it("the GM types a dice pool to ram with an empty vehicle", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Nadira");
  await createVehicle(gm, "bandLoader");
  await furnish(gm, "Nadira");
  await target(gm, "Nadira");
  await gm.click("Ram…", await gm.sheet("Band loader"));
  const dialog = gm.window("Ram: Nadira");
  await gm.click("Ram", dialog);
  await expectText(dialog, "Band loader has no driver, so a dice pool is needed.");
  await gm.screenshot("vehicle-typed-pool");
  await gm.dice([6, 6]);
  await type(field(dialog, "Dice pool"), "5");
  await expectText(gm.cards, "success. 6 6 1 1 1 The ram hits: Weapon Damage 4, +1 for extra sixes. Nadira HP 7 → 2");
});

it("has a crewed crawler and a raider in the demo world", async () => {
  const { gm } = await openTable({ demo: true });
  for (const name of ["Crawler", "Raider gravcraft"])
    expect(await gm.status(name)).toMatchObject({ driver: expect.any(String), occupants: { length: 2 } });
  await gm.click("Salt desert");
  await gm.sheet("Crawler");
  await gm.screenshot("vehicle-demo");
  await gm.api("ram", "@Crawler", "@Raider gravcraft");
  await expectText(gm.cards.last(), "Rams at Close Range with Weapon Damage 5");
});

it("keeps vehicles under EXP on version 14, without the Coriolis tests", async () => {
  const { gm } = await openTable({ world: "exp", users: "gm", more: "&generation=14" });
  await gm.create({ name: "Brindle", type: "character" });
  await createVehicle(gm, "hovercraft");
  await gm.api("board", "@Hovercraft", "@Brindle", { driver: true });
  await expect(gm.api("manoeuvre", "@Hovercraft")).rejects.toThrow("a rule of another game");
  await expect(createVehicle(gm, "tank")).rejects.toThrow("model: Model must be one of gravcraft");
  const sheet = await gm.sheet("Hovercraft");
  await expectText(sheet, "SEATS: 1 OF 8 Brindle");
  expect(await sheet.innerText()).not.toMatch(/Manoeuvre|Ram/);
});

it("shows what gravity does to a vehicle's cargo and fuel under EXP", async () => {
  const { gm } = await openTable({ world: "exp", users: "gm" });
  await createVehicle(gm, "crawler");
  await furnish(gm, "Crawler");
  const sheet = await gm.sheet("Crawler");
  await type(field(sheet, "Wate (kg)"), "2 t");
  await type(field(sheet, "Cargo capacity (kg)"), "400");
  await expectText(sheet, "Room for 400 kg more");
  // The chapter's 2,000 kg gain 1,000 kg of cargo at 0.5 G, and carry 500 kg more of their own at 1.25 G.
  await gm.api("expose", "@Road", { gravity: 0.5 });
  await expectText(sheet, "Room for 1400 kg more");
  await gm.api("expose", "@Road", { gravity: 1.25, fuelUse: 2 });
  await expectText(sheet, "Overloaded by 100 kg Fuel use × 2");
  await gm.screenshot("vehicle-exp");
  await sheet.getByRole("switch", { name: "Under way" }).click();
  await expectNotice(gm, "Crawler is too heavy to move here.");
});
