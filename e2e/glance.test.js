// The console and the cards on a small laptop's screen, in the lived-in world.
import { expect, it } from "vitest";
import { DAY, openConsole } from "./console-support.js";
import { countInSight, inBothThemes, onScreen } from "./support/screen.js";
import { expectCount, expectText, openTable } from "./support/table.js";

async function partyOfSix() {
  const table = await openTable({ campaign: true });
  const { gm } = table;
  await gm.person("Halima", { owner: "player1" });
  await onScreen(gm);
  await gm.dice([]);
  return { ...table, desk: await openConsole(gm) };
}

it("shows six people with the dying first, in the full view and beside the map", async () => {
  const { gm, desk } = await partyOfSix();
  await gm.drag("Nadira", 13, 3);
  await gm.api("passTime", "3 h");
  await gm.update("Samira", { "system.hitPoints.value": 2 });
  // Two clocks that are due sooner than his death.
  await gm.api("expose", "@Yusuf", { cold: "1 h", thirst: true });
  await gm.dice([6, 6, 6, 6, 6, 6, 6, 6, 6, 6]);
  await gm.update("Yusuf", { "system.hitPoints.value": 1, "system.radiation.value": 9 });
  await gm.api("act", "@Yusuf", "takePoint");
  await gm.settled();
  expect((await gm.status("Yusuf")).diesAt).toBe(3 * 3600 + DAY);

  const rows = desk.window.locator(".hh-people tbody tr[data-key]");
  await expectText(rows.first(), "Yusuf");
  await expectText(rows.first(), "Death 1 d");
  await expectText(desk.row("Samira"), "HP 2/8");
  await expectCount(desk.row("Nadira").getByRole("img", { name: "Radiation Points: 3. Permanent: 0." }), 1);
  await inBothThemes(gm, "glance-people");
  expect(await countInSight(rows)).toBeGreaterThanOrEqual(6);

  await desk.select("Tariq");
  await expectText(desk.selection.getByLabel("Where Tariq is").locator(":checked"), "Ore hauler");
  await inBothThemes(gm, "glance-selected");
  await desk.tab("Places");
  await expectText(desk.window.getByRole("group", { name: "Dying" }), "Yusuf Death 1 d");
  await inBothThemes(gm, "glance-places");

  await desk.press("Compact view");
  await inBothThemes(gm, "glance-compact");
  expect(await countInSight(desk.window.locator(".hh-glance li"))).toBe(6);
  expect((await desk.window.boundingBox()).width).toBeLessThan(400);
  await desk.press("+ Hour");
  await expectText(desk.window.locator(".hh-glance li").first(), "Death 23 h");
  await gm.reload();
  const again = await openConsole(gm);
  expect((await again.window.boundingBox()).width).toBeLessThan(400);
  await again.press("Full view");
  expect((await again.window.boundingBox()).width).toBeGreaterThan(800);
});

it("finds one of three Raiders from another scene, opens their panel from the HUD, and shows an idle scene", async () => {
  const { gm, desk } = await partyOfSix();
  await gm.run(() => named("Derelict").view());
  const found = [];
  for (const number of [1, 2, 3]) {
    await desk.press(`Find Raider ${number} on the map`);
    found.push(await gm.run(() => [canvas.scene.name, canvas.tokens.controlled[0].document.x, canvas.pannedTo.x]));
  }
  expect(found).toEqual([650, 750, 850].map((x) => ["Ore hauler", x, x + 25]));
  await expectText(desk.row("Raider 2"), "Ice store");

  await desk.edit("Derelict");
  await expectCount(desk.part("Derelict").getByRole("switch", { name: "Keep running" }), 1);
  await desk.close();
  await gm.click("Environment: Raider 3");
  await expectCount(gm.window("Environment: Raider 3"), 1);
});

it("fits five days for six people in the chat log, worst first, and draws a person's dice when asked", async () => {
  const { gm, desk } = await partyOfSix();
  await desk.press("The party");
  await desk.press("1 d", desk.selection);
  await gm.api("stock", "party", { water: 5, food: 30 });
  // The calendar would stop short of a party member's death, so Tariq leaves the party, and its water.
  await gm.update("Tariq", { ownership: { [await gm.run(() => game.users.getName("player2").id)]: 0 } });
  await gm.api("expose", "@Tariq", { thirst: true });
  await gm.update("Tariq", { "system.hitPoints.value": 1 });
  await gm.run(() =>
    named("Zahra")
      .createEmbeddedDocuments("Item", [{ name: "Thermostatic suit", type: "gear", system: { equipped: true } }])
      .then(() => {}),
  );
  await gm.advance(5 * DAY);
  const card = gm.cards.last();
  await gm.frame.locator("#chat-log").evaluate((log) => (log.scrollTop = log.scrollHeight));
  await desk.tab("History");
  await inBothThemes(gm, "glance-history");
  await expectText(card.locator(".hh-lead li").first(), "Tariq Dead:");
  await expectText(card.locator(".hh-lead"), "The water has run out");
  await expectText(card.locator(".hh-lead"), "Samira, Yusuf Dies in 1 d.");
  const height = async (locator) => (await locator.boundingBox()).height;
  expect(await height(gm.frame.locator(".chat-message").last())).toBeLessThan(
    await height(gm.frame.locator("#chat-log")),
  );

  await expectCount(card.locator(".hh-line-item"), 0);
  for (const name of ["Nadira", "Zahra"]) await card.locator("summary", { hasText: name }).click();
  await expectText(card, "Cold × 5");
  await expectCount(card.getByText("protected by"), 0);
  await inBothThemes(gm, "glance-unfolded");

  const entries = desk.window.locator(".hh-entry");
  await expectText(entries.first(), "6 January, 00:00 Time passes: 5 d The party: Water");
  await expectText(entries.first(), "Tariq HP 1 → 0. Dead:");
  await expectText(entries, "1 January, 00:00 Halima, Nadira, Samira, Tariq, Yusuf, Zahra: Cold (every 1 d)");
});

it("names a decompression, keeps it from players while hazards are hidden, and offers Vent where there is air to lose", async () => {
  const { gm, player1, desk } = await partyOfSix();
  await desk.tab("Places");
  await expectCount(desk.part("Cargo hold").getByRole("switch", { name: "Off" }), 1);
  await expectCount(desk.part("Old desert").getByRole("button", { name: "Vent" }), 0);
  await desk.press("Vent", desk.part("Ore hauler"));
  for (const user of [gm, player1]) await expectText(user.cards.last(), "Ore hauler: decompression");
  await desk.press("Undo");

  await desk.flip("Hide from players");
  await desk.press("Vent", desk.part("Ore hauler"));
  await expectText(gm.cards.last(), "Ore hauler: decompression");
  await expectText(player1.cards.last(), "Conditions changed");
  expect(await gm.run(() => game.messages.contents.at(-1).content)).not.toContain("decompression");

  await gm.api("expose", "@Ore hauler", { vacuum: null, thirst: true });
  await expectCount(desk.part("Ore hauler").getByRole("button", { name: /Vent|Seal/ }), 0);
});

it("opens from the directory with no scene, for a GM alone, and keeps two settings to their limits", async () => {
  const { gm, player1 } = await openTable();
  await gm.click("Harsh Horizon");
  await expectCount(gm.window("Harsh Horizon console"), 1);
  await expectCount(player1.frame.getByRole("button", { name: "Harsh Horizon" }), 0);

  const set = (key, value) =>
    gm.run(([key, value]) => game.settings.set("harsh-horizon", key, value).catch(String), [key, value]);
  expect(await set("turnSeconds", 3600)).toBe(3600);
  expect(await set("turnSeconds", 3601)).toContain("must be 3600 or less");
  expect(await set("leapDays", 36_501)).toContain("must be 36500 or less");
  expect(await set("leapDays", 0)).toBe(1);
});

it("names a saved hazard in History, and draws a reminder as a moment", async () => {
  const { gm, desk } = await partyOfSix();
  await gm.api("defineHazard", { id: "spores", name: "Spores", every: "2 h", pool: 4 });
  await desk.tab("History");
  await expectText(desk.window, "Hazard saved Spores");

  await gm.api("expose", "@Ore hauler", { thirst: true });
  await gm.api("schedule", "@Ore hauler", { name: "Radio call", in: "6 h", conditions: {} });
  await gm.api("schedule", "@Ore hauler", { name: "Leak", in: "12 h", conditions: { radiation: "weak" } });
  await desk.forecast("1 d");
  const bands = desk.outlook("Nadira").locator(".hh-event rect");
  const shares = (all) => all.map((each) => each.width.baseVal.value / each.ownerSVGElement.viewBox.baseVal.width);
  await expect.poll(() => bands.evaluateAll(shares)).toEqual([0, 0.5]);
});

// Foundry draws a slider where a number has a `min`, a `max` and a `step`.
it("registers its numbers so that none is a slider, and still limits them", async () => {
  const { gm } = await openTable({ users: "gm" });
  const bounds = (key) => {
    const { type, range } = game.settings.settings.get(`harsh-horizon.${key}`);
    return [type.max, type.step, range].filter((each) => each !== undefined);
  };
  for (const key of ["turnSeconds", "leapDays"]) expect(await gm.run(bounds, key)).toEqual([]);
  await expect(gm.run(() => game.settings.set("harsh-horizon", "turnSeconds", 3601))).rejects.toThrow();
});

it("sums up a fatal injury with the time that is left at the end of the span", async () => {
  const { gm, desk } = await partyOfSix();
  await gm.dice([], 6);
  await gm.update("Yusuf", { "system.hitPoints.value": 1, "system.radiation.value": 9 });
  await gm.api("expose", "@Yusuf", { radiation: "strong" });
  await gm.advance(90 * 60);
  // The first point comes after an hour, and the die gives him six days.
  const left = (await gm.status("Yusuf")).diesAt - 90 * 60;
  expect(left).toBe(6 * DAY - 30 * 60);
  await desk.tab("History");
  await expectText(desk.window, "Dies in 5 d 23 h 30 min without help.");
});
