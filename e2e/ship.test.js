import { expect, it } from "vitest";
import { activate, createScene, HOUR, MINUTE, openConsole, region } from "./console-support.js";
import { expectCount, expectText, onRealSystem, openTable } from "./support/table.js";

const shot = (name) => `ship-${name}${onRealSystem ? "-real" : ""}`;

async function post(gm, ship, ...names) {
  const shipId = await gm.run((ship) => named(ship).id, ship);
  for (const name of names) await gm.update(name, { "system.bio.crewPosition": { position: "engineer", shipId } });
}

async function openShipPanel(gm, name) {
  await gm.run((name) => void named(name).sheet.render(true), name);
  const panel = gm.frame.locator(".hh-drawer");
  await panel.getByText("Environment", { exact: true }).click();
  return panel;
}

async function press(gm, role, name, within) {
  await within.getByRole(role, { name, exact: true }).click();
  await gm.settled();
}

it("plays a hull breach, and a spacewalk on short air", async () => {
  const { gm, player1 } = await openTable();
  const stowed = { name: "Exo shell", type: "armor", system: { equipped: false, quantity: 1 } };
  await gm.person("Nadira", { owner: "player1", force: 1, dexterity: 2, items: [stowed] });
  await gm.person("Retired");
  await gm.create({ name: "Narzalus", type: "ship" });
  await post(gm, "Narzalus", "Nadira", "Retired");

  const panel = await openShipPanel(gm, "Narzalus");
  await press(gm, "button", "Crew aboard", panel);
  await expectText(panel, "Nadira Go outside Retired Waiting Include");
  const sheet = await player1.environment("Nadira");
  await expectText(sheet, "The hull keeps out vacuum, cold and radiation.");

  // Nothing has been said of the outside, so the breach is to space. She holds out, and gets into her own suit.
  await gm.dice([], 6);
  await press(gm, "switch", "Breach", panel);
  await expectText(player1.cards.last(), "The hull is breached");
  await expectText(player1.cards.last(), "Force test against vacuum");
  await expectText(sheet, "Vacuum from outside Narzalus");
  await gm.screenshot(shot("breach"));
  await player1.click(/^Get into a suit/, sheet);
  await expect.poll(() => gm.run(() => named("Nadira").items.getName("Exo shell").system.equipped)).toBe(true);

  // The hole must be patched from outside, in a suit that is holed itself.
  await gm.api("act", "@Nadira", "setAir", { air: "20 min" });
  await player1.click("Go outside", sheet);
  await expectText(player1.cards.last(), "Goes outside Narzalus, into vacuum.");
  await expectText(panel, "Nadira ON A SPACEWALK");
  await press(gm, "button", "Seal", panel);
  await gm.api("passTime", 15 * MINUTE);
  await expectText(sheet, "On oxygen 5 min");
  await sheet.getByRole("button", { name: "Come back in" }).scrollIntoViewIfNeeded();
  await player1.screenshot(shot("spacewalk"));

  // Time stops with her last breath, before any test, and she has that turn to reach the airlock.
  await gm.dice([], 1);
  expect(await gm.api("passTime", HOUR)).toEqual({ passed: 5 * MINUTE });
  await expectText(player1.cards.last(), "Nadira has run out of air");
  await player1.click("Come back in", sheet);
  await expectText(player1.cards.last(), "Comes aboard Narzalus.");
  expect(await gm.api("passTime", HOUR)).toEqual({ passed: HOUR });
  for (const name of ["Nadira", "Retired"])
    expect(await gm.status(name)).toMatchObject({ hp: 7, state: "ok", pending: null });
  expect((await gm.status("Nadira")).conditions).toEqual({});
  expect(await player1.notices()).toEqual([]);
});

it("keeps a ship, its deck plan and its unlinked token in step under a ticking calendar", async () => {
  const { gm, player1, calendar } = await openTable();
  await gm.person("Nadira", { owner: "player1" });
  await gm.create({ name: "Narzalus", type: "ship" });
  await createScene(gm, "Deck", {
    regions: [region("Shelter", [8, 2, 3, 3], { radiation: "none" })],
    tokens: [["Nadira", 3, 3]],
  });
  await createScene(gm, "Ice moon", { tokens: [["Narzalus", 5, 5, { actorLink: false }]] });
  await gm.api("expose", "@Ice moon", { cold: HOUR });
  const conditions = async () => (await gm.status("Nadira")).conditions;
  await calendar(1);

  const panel = await openShipPanel(gm, "Narzalus");
  await panel.getByLabel("Deck plans").selectOption({ label: "Deck" });
  await expectText(panel, "Nadira Go outside");
  await press(gm, "switch", "Reactor leak", panel);
  expect(await conditions()).toEqual({ radiation: "strong" });
  await player1.drag("Nadira", 9, 3);
  expect(await conditions()).toEqual({});
  await player1.drag("Nadira", 3, 3);
  await press(gm, "button", "Seal", panel);
  expect(await conditions()).toEqual({});
  await gm.api("undo");
  await expectText(panel, "Inside Radiation: Strong");
  await press(gm, "button", "Seal", panel);

  // Our boxes lie in the host's form, and must not be sent with it.
  await panel.getByLabel("Water").fill("12");
  await panel.getByLabel("Water").press("Enter");
  await expectText(panel, "12 d");
  await press(gm, "button", "Party aboard", panel);
  await activate(gm, "Ice moon");
  await expectText(panel, "Inside No known hazards Outside Cold: every 1 h");
  await gm.update("Narzalus", { "system.hullPoints.value": 0 });
  await expectText(player1.cards.last(), "No Hull Points are left");
  expect(await conditions()).toEqual({ cold: HOUR });
  await calendar(0);
  await gm.screenshot(shot("holed"));

  // Damage on the token's own sheet, and the moon outside, go on counting when play moves to the deck plan.
  await gm.update("Narzalus", { "system.hullPoints.value": 5 });
  await gm.run(() =>
    game.scenes.active.tokens.getName("Narzalus").actor.update({ "system.hullPoints.value": 0 }).then(Boolean),
  );
  await gm.settled();
  await activate(gm, "Deck");
  expect([await conditions(), (await gm.status("Narzalus")).hp]).toEqual([{ cold: HOUR }, 0]);
  await expectText(panel.getByLabel("Where").locator(":checked"), "Ice moon");

  await gm.run(() => named("Narzalus").sheet.close());
  const desk = await openConsole(gm);
  await desk.tab("Places");
  await expectText(desk.part("Deck"), "INSIDE NARZALUS");
  await gm.screenshot(shot("places"));
});

it("breaches the lived-in world's ship under its calendar, and touches nobody outside the story", async () => {
  const { gm, calendar } = await openTable({ campaign: true });
  await gm.create({ name: "Hauler", type: "ship" });
  await post(gm, "Hauler", "Nadira", "Farid");
  await gm.dice([], 6);
  await calendar(60);
  await gm.api("markInside", "@Ore hauler", "@Hauler");
  await press(gm, "button", "Crew aboard", await openShipPanel(gm, "Hauler"));
  await calendar(0);
  await gm.api("breach", "@Hauler");
  await expectText(gm.cards.last(), "Farid");
  expect(await gm.status("Tariq")).toMatchObject({ conditions: { vacuum: true } });
  await calendar(1);
  await gm.api("seal", "@Hauler");
  await gm.api("passTime", HOUR);
  expect((await gm.status("Tariq")).conditions).toEqual({});
  expect(await gm.status("Farid")).toMatchObject({ hp: 6, inPlay: false, pending: null });
  expect(await gm.notices()).toEqual([]);
});

it("takes a new crawler on a journey until its fuel runs out", async () => {
  const { gm, player1 } = await openTable();
  await gm.person("Nadira", { owner: "player1", pilot: 1 });
  await gm.click("New vehicle");
  const desk = await openConsole(gm);
  await desk.press("Crawler");
  const crawler = gm.frame.locator(".hh-vehicle");
  await expectCount(crawler, 1);
  await createScene(gm, "Ice", {
    tokens: [
      ["Nadira", 2, 2],
      ["Crawler", 3, 3],
    ],
  });
  await gm.api("expose", "@Ice", { cold: HOUR });
  await player1.api("board", "@Crawler", "@Nadira", { driver: true });
  await crawler.getByLabel("Fuel left, in hours").fill("5");
  await crawler.getByLabel("Fuel left, in hours").press("Enter");
  await crawler.getByLabel("Name").fill("Old Bess");
  await crawler.getByLabel("Name").press("Tab");

  const sheet = await player1.environment("Nadira");
  await expectText(sheet, "Cold: every 1 h Old Bess from Ice");
  await sheet.getByRole("switch", { name: "Under way" }).click();
  await expectText(player1.cards.last(), "Old Bess Under way.");
  // The card on which she got in was made before the rename.
  for (const user of [gm, player1]) {
    await expectText(user.cards.filter({ hasText: "Nadira" }), "Old Bess");
    await expectCount(user.cards.filter({ hasText: "Crawler" }), 0);
  }
  await gm.screenshot(shot("crawler"));
  await gm.run(() => named("Old Bess").sheet.close());
  await desk.press("Forecast");
  await expectText(desk.window, "Fuel runs out in 5 h.");
  expect(await gm.api("passTime", 8 * HOUR)).toEqual({ passed: 5 * HOUR });
  await expectText(player1.cards.last(), "Old Bess has run out of fuel");
  await expectText(sheet, "OUT OF FUEL");
  await expectCount(sheet.getByRole("button", { name: "Drive", exact: true }), 0);
  await gm.screenshot(shot("dry"));
});

it("keeps the new name of a vehicle that is out of sight off a player's old cards", async () => {
  const { gm, player1 } = await openTable();
  await gm.run(async () => void (await hh().createVehicle("crawler")));
  await createScene(gm, "Ice", { tokens: [["Crawler", 3, 3]] });
  await createScene(gm, "Town");
  await gm.api("damage", "@Crawler", 9);
  await activate(gm, "Town");
  await gm.update("Crawler", { name: "Rolling bomb" });
  await expectText(gm.cards, "Rolling bomb");
  await expectText((await player1.reload()).cards, "Crawler");
  await expectCount(player1.cards.filter({ hasText: "Rolling bomb" }), 0);
});

it.each(["de", "es", "fr", "pt-BR", "sv"])("fits each label of a vehicle's sheet in its column in %s", async (lang) => {
  const { gm } = await openTable({ users: "gm", more: `&lang=${lang}` });
  await gm.run(async () => void (await hh().createVehicle("crawler")).sheet.render(true));
  const sheet = gm.frame.locator(".hh-vehicle");
  const labels = sheet.locator(".hh-stats label");
  await expectCount(labels, 9);
  await gm.screenshot(`vehicle-${lang}`, sheet);
  const spilling = (all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.innerText);
  expect(await labels.evaluateAll(spilling)).toEqual([]);
});

it("seals a scheduled vacuum, hurries nobody who waits, and reads the hull on an unlinked token", async () => {
  const { gm, player1 } = await openTable();
  await gm.person("Nadira", { owner: "player1" });
  await gm.person("Stowaway", { type: "npc" });
  await gm.create({ name: "Narzalus", type: "ship", system: { hullPoints: { value: 6, max: 6 } } });
  await createScene(gm, "Dock", {
    tokens: [
      ["Narzalus", 5, 5, { actorLink: false }],
      ["Stowaway", 2, 2],
    ],
  });
  await gm.api("board", "@Narzalus", "@Nadira");
  await gm.dice([], 6);
  await gm.api("schedule", "@Dock", { name: "Bay doors", in: MINUTE, for: HOUR, conditions: { vacuum: true } });
  await gm.api("passTime", HOUR);
  const suitUp = gm.cards.getByRole("button", { name: /^Get into a suit/ });
  await expectCount(suitUp, 1);
  await gm.api("include", "@Stowaway", false);
  await expectCount(suitUp, 0);

  await gm.run(() =>
    canvas.scene.tokens.getName("Narzalus").actor.update({ "system.hullPoints.value": 0 }).then(Boolean),
  );
  await expectText(player1.cards.last(), "No Hull Points are left");
  expect((await gm.status("Nadira")).conditions).toEqual({ vacuum: true });

  const desk = await openConsole(gm);
  await desk.tab("Places");
  await desk.press(/^Seal/, desk.part("Dock"));
  expect((await gm.status("Nadira")).conditions).toEqual({});
});

it("renames a vehicle's token, though another change to the vehicle is on its way", async () => {
  const { gm } = await openTable();
  await gm.run(async () => void (await hh().createVehicle("crawler")));
  await createScene(gm, "Ice", { tokens: [["Crawler", 3, 3]] });
  await gm.run(async () => {
    const crawler = named("Crawler");
    await Promise.all([crawler.update({ "system.notes": "Rusty" }), crawler.update({ name: "Old Bess" })]);
  });
  await expect.poll(() => gm.run(() => game.scenes.getName("Ice").tokens.contents[0].name)).toBe("Old Bess");
});
