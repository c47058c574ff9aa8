import { describe, expect, it } from "vitest";
import { createScene, move, region, token } from "./console-support.js";
import { elevate, ones, openExp, openPanel, persona, STATS, submit, type } from "./exp-support.js";
import { expectCount, expectText } from "./support/table.js";

const tokenOf = (user, name) => user.run((name) => game.scenes.active.tokens.getName(name).toObject(), name);

describe.each([13, 14])("EXP in Foundry %i", (generation) => {
  it("plays a hull breach at CON 12 to rescue and to death", async () => {
    const { gm, player1 } = await openExp(generation);
    await persona(gm, "Brindle", { stats: null });
    const own = await openPanel(player1, "Brindle");
    await type(player1, own, "CON", " 12 ");
    const panel = await openPanel(gm, "Brindle");

    // 6d4 gives intensity 6, and 6d4 more give 6 damage, which the save halves.
    await ones(gm);
    await type(gm, panel, "Pressure (ATM)", "0,1 atm");
    await expectText(player1.cards.last(), "Dysbaria of intensity 6.");
    await expectText(player1.cards.last(), "Anoxia: passes out in 24 s.");
    expect(await gm.status("Brindle")).toMatchObject({ hp: 97, state: "ok", diesAt: 24 + 180 });
    expect(await gm.api("passTime", 3600)).toEqual({ passed: 24 });
    await expectText(own, "Death for want of air 3 min");
    await gm.api("passTime", 178);
    await gm.screenshot("exp-breach");

    await gm.click("Rescued", panel);
    await expectText(player1.cards.last(), "A second attack of dysbaria on rescue, of intensity 6.");
    expect(await gm.status("Brindle")).toMatchObject({ hp: 94, state: "ok", diesAt: null });

    await gm.click("Undo", gm.cards.last());
    await expect.poll(() => gm.status("Brindle")).toMatchObject({ hp: 97, state: "unconscious", diesAt: 204 });
    await gm.api("passTime", 2);
    await expectText(player1.cards.last(), "Cause of death: Anoxia.");
    expect(await gm.status("Brindle")).toMatchObject({ state: "dead" });
  });

  it("plays the airlock fight: awake for 3 units, dead 12 later, and drifting from recoil", async () => {
    const { gm, player1 } = await openExp(generation);
    await persona(gm, "Brindle");
    await persona(gm, "Oxa");
    await gm.api("protect", "@Oxa", { vacuumSuit: true });
    await createScene(gm, "Airlock", {
      grid: { size: 50, distance: 5, units: "ft" },
      tokens: [
        ["Brindle", 14, 4],
        ["Oxa", 10, 4],
      ],
    });
    await gm.fight("Brindle", "Oxa");
    await ones(gm);
    await gm.api("expose", "@Airlock", { pressure: 0, gravity: 0 });
    expect(await gm.status("Brindle")).toMatchObject({ hp: 96, state: "ok", diesAt: 30 });
    expect(await gm.status("Oxa")).toMatchObject({ hp: 100, diesAt: null });

    await token(gm, "Brindle").click({ button: "right" });
    const panel = await openPanel(gm, "Oxa");
    await gm.click("Attack and recoil…", panel);
    await submit(gm, "Attack and recoil: Oxa", { Type: { label: "C: powered" }, "greatest damage": "48" });
    await expectText(panel, "Drifting at 5 h/u (32.8 ft), bearing 270°");
    await gm.track("nextTurn");
    await expectText(player1.cards.last(), "Now drifting at 5 h/u, bearing 270°.");
    const own = await openPanel(player1, "Oxa");
    await player1.screenshot("exp-drift");
    // 10 m is 32.8 ft, at 10 pixels a foot.
    await expect.poll(() => tokenOf(gm, "Oxa")).toMatchObject({ x: 500 - 328, y: 200 });
    await player1.click("Grab a handhold", own);
    await expectText(player1.cards.last(), "No longer drifting.");

    const states = [];
    for (let round = 0; round < 15; round++) {
      await gm.track("nextRound");
      states.push(await gm.status("Brindle"));
    }
    expect(states.map(({ state }) => state)).toEqual(["ok", "ok", ...Array(12).fill("unconscious"), "dead"]);
    expect(new Set(states.slice(0, -1).map(({ diesAt }) => diesAt))).toEqual(new Set([30]));
  });

  it("shows what a heavy world does to wate, movement and each weapon", async () => {
    const { gm, player1 } = await openExp(generation, { more: generation === 14 ? "&theme=light" : "" });
    await persona(gm, "Brindle");
    const panel = await openPanel(player1, "Brindle");
    await type(player1, panel, "Wate (kg)", "65 kg");
    await player1.click("Add weapon…", panel);
    const crossbow = { Name: "<b>Crossbow</b>", Type: { label: "C: powered" }, Range: "50 m", Penalty: "-125" };
    await submit(player1, "Add weapon: Brindle", crossbow);
    await expectText(player1.window("Add weapon: Brindle"), "Penalty a hex beyond cannot be negative");
    await submit(player1, "Add weapon: Brindle", { Penalty: "125" });
    await player1.api("act", "@Brindle", "addWeapon", { item: "Spear", type: "a", weaponDice: "1d10" });

    await gm.api("expose", "@Brindle", { gravity: " 1,5 G" });
    await expectText(panel, "Over-encumbered 32.5 kg, allowance 17");
    await expectText(panel, "Move 3 h/u (6 m) Wate 97.5 kg");
    await expectText(panel, "<b>Crossbow</b> C: powered −300 17 hex (34 m) then −188 a hex");
    await expectText(panel, "Spear A: contact −300 1d10 × 1.5 Attack… High gravity, over-encumbered: −300.");
    await player1.screenshot(`exp-heavy-${generation}`);
    expect(await gm.status("Brindle")).toMatchObject({ encumbrance: "overEncumbered" });
    await player1.click("Remove Spear", panel);
    await expectCount(panel.locator(".hh-weapons tbody"), 1);

    await gm.api("expose", "@Brindle", { gravity: 2 });
    expect(await player1.api("weapon", "@Brindle", { type: "C", range: 25, decay: 125, energy: false })).toMatchObject({
      usable: true,
      toHit: -500,
      range: 13,
      decay: 250,
    });
    await expect(gm.api("weapon", "@Brindle", { type: "Z" })).rejects.toThrow("type");
    await expect(gm.api("expose", "@Brindle", { gravity: -1 })).rejects.toThrow("gravity");
    await expect(gm.api("expose", "@Brindle", { depth: "-3" })).rejects.toThrow("depth");
    await expect(gm.api("fall", "@Brindle", { hexes: "far" })).rejects.toThrow("hexes");
  });

  it("reads depth from elevation, and offers a fall for a drop onto land or into water", async () => {
    const { gm, player1 } = await openExp(generation);
    await persona(gm, "Brindle");
    await gm.api("protect", "@Brindle", { breathingGear: true });
    await createScene(gm, "Cliff", {
      regions: [region("Lake", [10, 2, 5, 5], { depth: "1" })],
      tokens: [["Brindle", 3, 3, { elevation: 7 }]],
    });
    const offers = gm.window("Did they fall?");
    const panel = await openPanel(gm, "Brindle");
    const load = panel.getByLabel("Load (kg)");
    await load.focus();
    await elevate(player1, "Brindle", 6);
    expect(await offers.count()).toBe(0);
    await elevate(player1, "Brindle", 0);
    await expectText(offers, "Brindle dropped 3 hex (6 m).");
    expect(await load.evaluate((input) => input === document.activeElement)).toBe(true);
    expect(await player1.window("Did they fall?").count()).toBe(0);
    await gm.screenshot("exp-drop");
    await gm.click("Fall…", offers);
    await gm.dice([[40, 50], 1, 1, 3]);
    await submit(gm, "Fall: Brindle");
    expect(await gm.status("Brindle")).toMatchObject({ hp: 98 });

    await elevate(gm, "Brindle", 10);
    await move(gm, "Brindle", 11, 3);
    expect((await gm.status("Brindle")).conditions).toEqual({});
    await elevate(gm, "Brindle", -20);
    expect(await gm.status("Brindle")).toMatchObject({ conditions: { depth: 10 }, attributes: { con: 9 } });
    // Only the 10 m above the surface are a fall.
    await expectText(offers, "Brindle dropped 5 hex (10 m).");
    await gm.click("No fall", offers);
    await gm.click("Sink…", panel);
    await submit(gm, "Sink: Brindle", { "Hexes a unit": "3" });
    await gm.api("passTime", 2);
    await expectText(panel, "Depth 13 hex (26 m)");
    await ones(gm);
    await elevate(gm, "Brindle", -4);
    await expectText(gm.cards.last(), "Rises too fast: dysbaria of intensity 4.");
  });

  it("offers a fall to each of several tokens that drop together, until the window is closed", async () => {
    const { gm } = await openExp(generation);
    const tokens = Object.entries({ Brindle: 8, Oxa: 4, Marl: 0 }).map(([name, elevation]) => [
      name,
      2,
      2,
      { elevation },
    ]);
    for (const [name] of tokens) await persona(gm, name);
    await createScene(gm, "Bridge", { tokens });
    await gm.run(async () => {
      const scene = game.scenes.active;
      await scene.updateEmbeddedDocuments(
        "Token",
        scene.tokens.map(({ id }) => ({ _id: id, x: 200, elevation: 0 })),
      );
    });
    const offers = gm.window("Did they fall?");
    await expectText(offers, "Brindle dropped 4 hex (8 m). Fall… No fall Oxa dropped 2 hex (4 m).");
    await expectCount(offers.getByRole("listitem"), 2);
    await gm.click("Close", offers);
    await elevate(gm, "Oxa", -2);
    await expectText(offers, "Oxa dropped 1 hex (2 m).");
    await gm.click("No fall", offers);
    await expectCount(offers, 0);
  });

  it("maps stats to the host's sheet, with a preview", async () => {
    const { gm } = await openExp(generation);
    await persona(gm, "Brindle", { hp: 15, stats: { ...STATS, con: 3 } });
    await gm.update("Brindle", { "flags.world.body": "80 kg" });
    await gm.click("Map stats to the sheet…", await openPanel(gm, "Brindle"));
    const form = gm.window("Stats on the sheet");
    await form.getByLabel("Wate (kg)").first().fill("flags.world.body");
    await expectText(form.locator('[data-key="wate"] output'), "80");
    await submit(gm, "Stats on the sheet", {});
    await expectText(gm.window("Environment: Brindle"), "Wate 80 kg");

    await gm.click("Settings");
    await gm.click("Map stats to the sheet");
    const con = form.getByRole("combobox", { name: "CON" });
    await con.fill("health.most");
    await gm.click("Save", form);
    await expectText(form, "CON: no actor has a fitting number at “system.health.most”. Nothing was saved.");
    await gm.screenshot("exp-paths");
    await con.fill(" @health.max");
    await expectText(form.locator('[data-key="con"] output'), "15");
    await gm.click("Save", form);
    await expect.poll(() => gm.status("Brindle")).toMatchObject({ attributes: { con: 15 } });
  });

  it("keeps hit points itself on a host that has none", async () => {
    const { gm, player1 } = await openExp(generation);
    for (const user of [gm, player1]) await user.run(() => void (game.system.primaryTokenAttribute = null));
    await persona(gm, "Brindle", { stats: null });
    const panel = await openPanel(player1, "Brindle");
    await player1.click("Set hit points…", panel);
    await submit(player1, "Hit points", { Maximum: "40" });
    await expectText(player1.window("Hit points"), "Hit points is needed.");
    await player1.window("Hit points").locator('[data-field="hp"]').fill("30");
    await submit(player1, "Hit points");
    await expectText(panel, "Hit points: 30 of 40");

    await gm.api("expose", "@Brindle", { fire: "common" });
    await ones(gm);
    await gm.api("passTime", 2);
    await expectText(panel, "Hit points: 27 of 40");
    await gm.click("Put out", gm.cards.last());
    await expectText(player1.cards.last(), "The flames are out.");
  });

  it("opens the demo on a station where one is drowning and another bleeding", async () => {
    const { gm } = await openExp(generation, { demo: true, more: generation === 14 ? "&theme=light" : "" });
    // With CON 12 she is awake for 24 units and alive for 90 more. He loses a point a minute from −6 to −22.
    expect(await gm.status("Brindle")).toMatchObject({ state: "ok", diesAt: 228 });
    expect(await gm.status("Marl")).toMatchObject({ state: "unconscious", diesAt: 16 * 60 });
    expect(await gm.status("Oxa")).toMatchObject({ state: "ok", diesAt: null });
    await expect(gm.api("undo")).rejects.toThrow(/nothing to undo/i);
    await gm.screenshot("exp-demo");
    await move(gm, "Brindle", 6, 10);
    const panel = await openPanel(gm, "Brindle");
    await expectText(panel, "Bonus × 0.5 in low gravity: −71.");
    await expectText(panel, "It flies up to 66 hex (132 m)");
    await gm.screenshot(`exp-garden-${generation}`);
    await panel.getByRole("button", { name: "Map stats" }).scrollIntoViewIfNeeded();
    await gm.screenshot(`exp-garden-end-${generation}`);
  });
});
