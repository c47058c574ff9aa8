// Effects and supplies of the GM's own, under Coriolis.
import { expect, it } from "vitest";
import { DAY, HOUR, openConsole, textOf } from "./console-support.js";
import { onScreen } from "./support/screen.js";
import { expectText, onRealSystem, openTable } from "./support/table.js";

const modifiersFor = (user, skill) =>
  user.run((skill) => Object.values(named("Nadira").system.itemModifiers[skill]), skill);

it("makes spores that take two dice off for three hours, in the system's own rolls too", async () => {
  const { gm, player1 } = await openTable();
  await gm.person("Nadira", { owner: "player1", force: 2 });
  await onScreen(gm);
  const desk = await openConsole(gm);
  await desk.tab("Library");
  await desk.press("New hazard…");
  const form = gm.window("Hazard");
  await form.getByLabel("Name", { exact: true }).fill("Spores");
  await gm.click("None", form);
  await form.getByLabel("Dice off tests").fill("−2");
  await form.getByLabel("Effect lasts").fill("3 h");
  await form.getByLabel("Text for the player").fill("The walls are breathing.");
  await expectText(form, "It takes dice off every skill test: 2. Its effect lasts 3 h from the last strike.");
  await gm.screenshot("effects-form");
  await desk.press("Save", form);
  await gm.api("expose", "party", { spores: true });
  await desk.forecast("1 h");
  await expectText(desk.outlook("Nadira"), "100%");
  await gm.api("passTime", HOUR);
  await gm.api("expose", "party", { spores: null });
  await expectText(player1.cards, "The walls are breathing.");
  await expectText(player1.frame.locator(".hh-gauges"), "Spores 3 h");
  for (const skill of ["force", "rangedcombat"])
    expect(await modifiersFor(player1, skill)).toMatchObject([{ name: "Spores", value: -2, checked: true }]);
  expect(await modifiersFor(player1, "armor")).toEqual([]);

  if (onRealSystem) {
    await onScreen(player1);
    await (await player1.sheet("Nadira")).locator(".rollable[data-skillkey=force]").click();
    const dialog = player1.frame.locator("#coriolisModifierDialog");
    await expectText(dialog, "Hazard: Spores (-2 every skill)");
    await player1.screenshot("effects-roll");
    await dialog.locator("button[value='0']").click();
    const dice = () => player1.run(() => game.messages.contents.at(-1).rolls?.[0]?.dice[0].results.length);
    await expect.poll(dice).toBe(3 + 2 - 2);
  }

  await gm.api("passTime", 3 * HOUR);
  expect(await modifiersFor(player1, "force")).toEqual([]);
  await gm.api("undo");
  expect(await modifiersFor(player1, "force")).toHaveLength(1);
});

it("names no hidden hazard in a player's roll", async () => {
  const { gm, player1 } = await openTable();
  await gm.person("Nadira", { owner: "player1" });
  await gm.api("defineHazard", { id: "spores", name: "Spores", every: HOUR, penalty: 1, lasts: DAY, hidden: true });
  await gm.api("expose", "party", { spores: true });
  await gm.api("passTime", HOUR);
  await gm.api("expose", "party", { spores: null });
  expect(await modifiersFor(player1, "force")).toMatchObject([{ name: "Unwell", value: -1 }]);
  await player1.environment("Nadira");
  expect(await textOf(player1.frame.locator("body"))).not.toContain("Spores");
});

it("adds filters as a supply, and counts them from the sheets", async () => {
  const { gm, player1 } = await openTable();
  await gm.person("Nadira", { owner: "player1", items: [{ name: "Filter", type: "gear", system: { quantity: "3" } }] });
  await gm.api("defineHazard", { id: "fumes", name: "Fumes", every: HOUR, damage: 1 });
  const desk = await openConsole(gm);
  await desk.tab("Supplies");
  await desk.press("New supply…");
  const form = gm.window("New supply");
  await form.getByLabel("Name", { exact: true }).fill("<i>Filters</i>");
  await form.getByLabel("Each person uses one every").fill("4 hours");
  await form.getByLabel("Item on the sheets").first().fill("filters");
  await gm.click("Save", form);
  await expectText(form, "When it runs out is needed.");
  await form.getByLabel("When it runs out").selectOption("Fumes");
  await desk.press("Save", form);
  await expectText(player1.frame.locator(".hh-gauges"), "<i>Filters</i> Left: 3 12 h");
  await desk.pass("1 d");
  await expectText(player1.cards, "Run out: <i>Filters</i>.");
  expect(await gm.status("Nadira")).toMatchObject({ hp: 7, conditions: { fumes: true } });
  await desk.press("Delete <i>Filters</i>");
  expect((await gm.status("Nadira")).conditions).toEqual({});
  await player1.reload();
  await expectText(player1.cards, "Run out: <i>Filters</i>.");
  for (let step = 0; step < 2; step++) await gm.api("undo");
  expect(await gm.run(() => Number(named("Nadira").items.getName("Filter").system.quantity))).toBe(3);
});
