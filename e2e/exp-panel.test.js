import { expect, it } from "vitest";
import { openConsole } from "./console-support.js";
import { ones, openExp, openPanel, persona, STATS, submit, type } from "./exp-support.js";
import { expectCount, expectText } from "./support/table.js";

async function begin(options) {
  const table = await openExp(14);
  await persona(table.gm, "Brindle", options);
  await ones(table.gm);
  return { ...table, panel: await openPanel(table.gm, "Brindle") };
}

it("shows the chapter's wates and flights", async () => {
  const { gm, panel } = await begin();
  await gm.api("protect", "@Brindle", { pressureGear: true });
  await gm.api("act", "@Brindle", "addWeapon", { item: "Crossbow", type: "C", range: 25, decay: 125 });
  // A vehicle of 2,000 kg loses 500 kg of cargo at 1.25 G and gains 1,000 at 0.5 G; one of 200 kg gains 50 at 0.75 G.
  for (const [wate, place, ...texts] of [
    [75, { gravity: 1.1 }, "Wate 82.5 kg"],
    [2000, { gravity: 1.25 }, "Wate 2500 kg", "Vehicle cargo −250 kg for each tonne"],
    [200, { gravity: 0.75 }, "Wate 150 kg", "Vehicle cargo +250 kg"],
    [80, { gravity: 0.5 }, "Wate 40 kg", "Vehicle cargo +500 kg", "range were 50 hex (100 m), then −63 a hex."],
    [65, { gravity: 0 }, "It still cannot hit beyond 33 hex"],
    [65, { gravity: 1, pressure: 1.5 }, "Added wate of air 225 kg"],
    [65, { depth: 5 }, "Under 420 kg of water"],
    [65, { depth: 50 }, "Under 4200 kg of water"],
  ]) {
    await gm.api("setStats", "@Brindle", { wate });
    await gm.api("expose", "@Brindle", place);
    for (const text of texts) await expectText(panel, text);
  }
});

it("adds up the drift of someone who has no token, until it is struck off", async () => {
  const { gm, panel } = await begin();
  await gm.api("expose", "@Brindle", { gravity: 0 });
  await gm.api("act", "@Brindle", "pushOff", { bearing: 90 });
  await gm.api("passTime", 4);
  await expectText(panel, "Has drifted 10 hex");
  await panel.locator(".hh-row", { hasText: "Has drifted" }).getByRole("button").click();
  await expectCount(panel.getByText("Has drifted"), 0);
  await gm.api("undo");
  await expectText(panel, "Has drifted 10 hex");

  await gm.api("act", "@Brindle", "wound", { hps: 200 });
  await expectText(panel, "Move Cannot move");
  await expectText(panel, "Drifting at 5 h/u");
});

it("takes the referee's figures where the text has none", async () => {
  const { gm, panel } = await begin({ stats: { ...STATS, load: 1 } });
  await gm.click("Close", panel);
  const desk = await openConsole(gm);
  const place = await desk.edit("The party's place");
  const set = (name, text) => desk.type(place.getByRole("textbox", { name, exact: true }), text);
  await set("Gravity (G)", "1.5");
  await set("Clinic: months for a point of PSTR", "3");
  await set("Training stops at PSTR", "14");
  await desk.pass("90 d");
  expect((await gm.status("Brindle")).attributes.pstr).toBe(13);
  await desk.pass("270 d");
  expect((await gm.status("Brindle")).attributes.pstr).toBe(14);

  await set("Gravity (G)", "0.5");
  await set("DD while adjusting", "2");
  await set("Days to adjust", "36 h");
  await desk.close();
  await openPanel(gm, "Brindle");
  await expectText(panel, "Getting used to the gravity 1 d 12 h");
  await expectText(panel, "Physical tasks +2 DD");
  await type(gm, panel, "DD for a bulky suit", "3");
  await panel.getByRole("switch", { name: "Sealed suit" }).click();
  await expectText(panel, "Physical tasks +5 DD");
  await gm.api("passTime", "36 h");
  await expectText(panel, "Physical tasks +3 DD");
});

it("asks for MSTR before it calls the set-up done", async () => {
  const { gm } = await openExp(14, { greeting: true });
  await persona(gm, "Brindle", { stats: { ...STATS, mstr: null } });
  const done = gm.frame.getByText("Everyone in the party has theirs.");
  await gm.click("Brindle…");
  await expectCount(done, 0);
  await type(gm, gm.window("Environment: Brindle"), "MSTR", "10");
  await expectCount(done, 1);
});

it("burns someone who runs through fire, and shows how long she is alight", async () => {
  const { gm, panel } = await begin();
  await gm.api("expose", "@Brindle", { fire: "common" });
  await gm.dice([
    [2, 10],
    [3, 10],
    [4, 10],
    [9, 100],
    [9, 10],
  ]);
  await gm.api("expose", "@Brindle", { fire: "none" });
  await expectText(gm.cards.last(), "Burned in passing through the flames.");
  expect(await gm.status("Brindle")).toMatchObject({ hp: 91 });
  await expectText(panel, "Flames burn out 18 s");
  await gm.screenshot("exp-alight");

  await gm.api("undo");
  await gm.api("undo");
  expect(await gm.status("Brindle")).toMatchObject({ hp: 100, conditions: {} });
});

it("runs a robot with no stats, shows its lost maximum and repairs it", async () => {
  const { gm, panel } = await begin({ stats: null });
  await expect(gm.api("expose", "@Brindle", { pressure: 0 })).rejects.toThrow("CON");
  await gm.api("protect", "@Brindle", { robot: true });
  await gm.api("expose", "@Brindle", { pressure: 0, depth: 5, gravity: 9 });
  await gm.api("act", "@Brindle", "wound", { hps: 100 });
  await expectText(panel, "Maximum hit points 90 Base 100");
  await gm.screenshot("exp-robot");
  await gm.click("Repair", panel);
  await expectCount(panel.getByText("Base 100"), 0);
});

it("crushes someone with no CON, and names the roll", async () => {
  const { gm } = await begin({ stats: { ...STATS, con: null } });
  await gm.api("expose", "@Brindle", { gravity: 12 });
  await gm.api("passTime", 2);
  await expectText(gm.cards.last(), "CON roll against gravity was not rolled: there is no number for CON.");
  expect(await gm.status("Brindle")).toMatchObject({ hp: 88 });
});

it("says when a landing counts as complex, and leaves a soft one to the GM", async () => {
  const { gm, player1 } = await begin();
  await player1.click("Fall…", await openPanel(player1, "Brindle"));
  const form = player1.window("Fall: Brindle");
  await expectText(form, "The landing counts as Complex unless they jumped by choice");
  await expectCount(form.getByLabel("Soft landing takes off"), 0);
  await submit(player1, "Fall: Brindle", { "Height (hexes)": "2" });
  await expectText(player1.cards.last(), "Not a jump by choice, so the landing counts as Complex.");

  const fall = (user) => user.api("fall", "@Brindle", { hexes: 9, cushion: 1000 });
  await expect(fall(player1)).rejects.toThrow("Only a GM can fill in “Soft landing takes off”.");
  await fall(gm);
  await expectText(gm.cards.last(), "A soft landing takes off 1000.");
});

it("gives a player no figures and no surroundings while they are hidden, but the outcome of a fall", async () => {
  const { gm, player1 } = await openExp(14);
  await persona(gm, "Brindle");
  const crossbow = { type: "C", range: 25, decay: 125 };
  await gm.api("act", "@Brindle", "addWeapon", { item: "Crossbow", ...crossbow });
  await (await openConsole(gm)).flip("Hide from players");
  await gm.api("expose", "@Brindle", { gravity: 1.5 });
  const panel = await openPanel(player1, "Brindle");
  await expectText(panel, "Crossbow C: powered ? ?");
  await expect(player1.api("weapon", "@Brindle", crossbow)).rejects.toThrow("Ask the GM");
  expect(await gm.api("weapon", "@Brindle", crossbow)).toMatchObject({ toHit: -300 });

  await player1.api("fall", "@Brindle", { hexes: 9, voluntary: true });
  await expectText(player1.cards.last(), "Falls 9 hex");
  await player1.screenshot("exp-hidden");
  const shown = [...(await panel.allInnerTexts()), ...(await player1.cards.allInnerTexts())].join(" ");
  expect(shown).not.toMatch(/1\.5|High gravity|Not at 1 G|encumbered/);
});

it("takes a typed stat for an actor who lacks the path that it is mapped to", async () => {
  const { gm, panel } = await begin({ stats: null });
  await persona(gm, "Oxa", { stats: null });
  await gm.update("Oxa", { "flags.world.con": 15 });
  await gm.run(() => game.settings.set("harsh-horizon", "paths", { con: "flags.world.con" }).then(Boolean));
  await type(gm, panel, "CON", "9");
  expect(await gm.status("Brindle")).toMatchObject({ attributes: { con: 9 } });
  expect(await gm.status("Oxa")).toMatchObject({ attributes: { con: 15 } });
});

it("lets the GM end gravity sickness", async () => {
  const { gm, panel } = await begin();
  await gm.dice([], 6);
  await gm.api("expose", "@Brindle", { gravity: 0.5 });
  await expectText(panel, "Move Cannot move");
  await gm.click("End sickness", panel);
  await expectText(panel, "Move 5 h/u");
});

it("maps free-form attributes that are kept as text, by their short names", async () => {
  const { gm, panel } = await begin({ stats: null });
  await gm.update("Brindle", { "system.attributes": { CON: { value: "12" }, body: { wate: { value: "65 kg" } } } });
  await gm.click("Map stats to the sheet…", panel);
  const form = gm.window("Stats on the sheet");
  await expectCount(form.locator('option[value="system.attributes.body.wate.value"]'), 1);
  await form.locator('[data-field="con"]').fill("@con");
  await form.locator('[data-field="wate"]').fill("system.attributes.body.wate");
  await gm.click("Save", form);
  await expectText(panel, "Wate 65 kg");
  expect(await gm.status("Brindle")).toMatchObject({ attributes: { con: 12 } });
});

it("lets nobody breathe from gear that they have none of", async () => {
  const { gm } = await begin();
  const stock = (quantity) =>
    gm.run((quantity) => named("Brindle").items.contents[0].update({ system: { quantity } }).then(Boolean), quantity);
  await gm.run(async () => {
    const [type] = game.documentTypes.Item.filter((each) => each !== "base");
    await named("Brindle").createEmbeddedDocuments("Item", [{ name: "Aqualung", type, system: { quantity: 1 } }]);
  });
  await gm.api("expose", "@Brindle", { depth: 2 });
  expect(await gm.status("Brindle")).toMatchObject({ diesAt: null });
  await stock("0");
  expect(await gm.status("Brindle")).toMatchObject({ diesAt: (24 + 90) * 2 });
});
