import { expect, it } from "vitest";
import { HOUR, openConsole } from "./console-support.js";
import { expectCount, expectText, openTable } from "./support/table.js";

const gear = (name, equipped = true) => ({ name, type: "gear", system: { equipped } });

async function openItem(user, actor, name) {
  await user.run(([actor, name]) => void named(actor).items.getName(name).sheet.render(true), [actor, name]);
  const footer = user.window(name).locator(".hh-item");
  await footer.locator("summary").click();
  return footer;
}

it("recognises equipped gear whatever its case or spacing, and says on the card what protected", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Ali", { items: [gear("  EXO-shell (dented)")] });
  await gm.person("Bo", { items: [gear("thermostaticsuit")] });
  await gm.person("Cem", { items: [gear("Exo shell", false)] });
  await gm.person("Dua", { items: [{ name: "rugged", type: "talent" }] });
  const desk = await openConsole(gm);
  await desk.press("Ice world", await desk.edit("The party's place"));
  expect(await gm.cards.count()).toBe(0);
  // Two sixes of cold for Cem and for Dua, whose three dice for Rugged stop one.
  await gm.dice([6, 6, 1, 1, 1, 1, 6, 6, 1, 1, 1, 1, 6, 1, 1]);
  await desk.press("+ Hour");
  expect(await gm.run(() => game.actors.map((actor) => actor.system.hitPoints.value))).toEqual([7, 7, 5, 6]);
  await expectText(gm.cards.last(), "rugged 6 1 1");
  for (const text of ["Ali Cold: protected by EXO-shell (dented).", "Bo Cold: protected by thermostaticsuit."])
    await expectText(gm.cards.last(), text);
});

it("lets an item's switches beat its name, and counts a sealed suit's eight hours", async () => {
  const { gm, player1 } = await openTable();
  await gm.person("Ali", { owner: "player1", items: [gear("Gamla Bettan"), gear("Thermostatic suit")] });
  const switches = (name) => gm.run((name) => named("Ali").items.getName(name).flags["harsh-horizon"].traits, name);

  const torn = await openItem(gm, "Ali", "Thermostatic suit");
  await expectText(torn, "Recognised by name as: Thermostatic suit.");
  await torn.getByRole("switch", { name: "Thermostatic suit" }).click();
  await expectText(torn, "Protection: none");
  expect(await switches("Thermostatic suit")).toEqual({ thermostatic: false });
  await torn.getByRole("switch", { name: "Thermostatic suit" }).press("Space");
  await expectText(torn, "Protection: Thermostatic suit");
  expect(await switches("Thermostatic suit")).toEqual({ thermostatic: null });
  await expectCount(torn, 1);
  await gm.click("Close", gm.window("Thermostatic suit"));

  const suit = await openItem(player1, "Ali", "Gamla Bettan");
  await expectText(suit, "Its name is not a known one.");
  await suit.getByRole("switch", { name: "Sealed suit" }).click();
  await expectText(suit, "Protection: Sealed suit");

  const desk = await openConsole(gm);
  await desk.tab("Places");
  await desk.press("Vent", desk.part("The party's place"));
  await desk.tab("People");
  await expectText(desk.row("Ali"), "Kept off by Gamla Bettan");
  await expectText(desk.row("Ali"), "Oxygen runs out 8 h");
  await desk.forecast("9 h");
  await expectText(desk.outlook("Ali"), "Oxygen runs out in 8 h. 100%");
  await gm.dice([]);
  await desk.press("Pass time");
  await expectText(desk.window, "Stopped here: Ali has run out of air.");
  expect(await gm.run(() => game.time.worldTime)).toBe(8 * HOUR);
});

it("draws a fall's critical injury from the linked table, and asks for it to be looked up without one", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Ali", { strength: 1, agility: 1 });
  const desk = await openConsole(gm);
  await desk.select("Ali");
  const fall = async () => {
    // Seven metres are five dice: two sixes break him, and three more reach the Crit Rating.
    await gm.dice([6, 6, 6, 6, 6, 4, 2]);
    await desk.unfold();
    await desk.press("Fall…", desk.selection);
    const height = gm.window("Fall: Ali").getByLabel("Height in metres");
    await desk.type(height, "7 m");
  };
  await fall();
  await expectText(gm.cards.last(), "Critical injury: look up 42 in your table.");
  await desk.press("Undo");

  const uuid = await gm.run(async () => {
    const results = [
      { range: [11, 36], name: "Bruised" },
      { range: [41, 66], name: "Bent ankle" },
    ];
    return (await RollTable.create({ name: "Injuries", results })).uuid;
  });
  await gm.click("Settings");
  await desk.type(gm.frame.getByLabel("Critical injury table"), uuid);
  await fall();
  await expectText(gm.cards.last(), "Critical injury 42: Bent ankle.");
  expect(await gm.run(() => named("Ali").items.map(({ name, type }) => [name, type]))).toEqual([
    ["Bent ankle", "injury"],
  ]);
});

it("catches several people in one explosion, on one card", async () => {
  const { gm } = await openTable({ users: "gm" });
  for (const name of ["Ali", "Bo"]) await gm.person(name);
  const desk = await openConsole(gm);
  await desk.press("The party");
  await desk.unfold();
  await desk.press("Explosion…", desk.selection);
  const form = gm.window("Explosion: Ali, Bo");
  await form.getByLabel("Blast Power").fill("3");
  await gm.dice([6, 6, 1, 1, 1, 6]);
  await desk.press("Explosion", form);
  await expectText(gm.cards, "Ali HP 7 → 5");
  await expectText(gm.cards, "Bo HP 7 → 6");
  expect(await gm.cards.count()).toBe(1);
});
