import { expect, it } from "vitest";
import { createScene, openConsole, region, worldTime } from "./console-support.js";
import { expectCount, expectText, openTable } from "./support/table.js";

it("plays the airlock fight under EXP", async () => {
  const { gm } = await openTable({ world: "exp" });
  const persona = (name, more) =>
    gm.create({ name, type: "character", system: { health: { value: 60, max: 60 } }, ...more }, "player1");
  await persona("Brindle");
  await persona("Oxa", { items: [{ name: "Druckanzug", type: "gear" }] });
  await gm.api("setStats", "@Oxa", { con: 14, pstr: 14, dex: 12, mstr: 10, level: 1, wate: 80, load: 0 });
  await createScene(gm, "Station", {
    regions: [region("Airlock", [2, 2, 6, 5], {})],
    tokens: [
      ["Brindle", 3, 3],
      ["Oxa", 5, 3],
    ],
  });
  await gm.dice([]);

  // Oxa's suit is marked on its sheet, which here is an ApplicationV2.
  await gm.run(() =>
    named("Oxa")
      .items.contents[0].sheet.render(true)
      .then(() => {}),
  );
  const suit = gm.window("Druckanzug");
  await suit.getByText("Protection: none").click();
  await suit.getByRole("switch", { name: "Sealed suit" }).click();
  await expectText(suit, "Protection: Sealed suit");
  await gm.click("Close", suit);

  // The console has EXP's conditions only, and asks for the number that Brindle lacks.
  const desk = await openConsole(gm);
  const airlock = await desk.edit("Airlock");
  await expectCount(desk.window.getByText(/Radiation|Dehydrated/), 0);
  await desk.type(airlock.getByRole("textbox", { name: "Pressure (ATM)" }), "0 atm");
  await desk.type(airlock.getByRole("textbox", { name: "Gravity (G)" }), "0,0 G");
  await expectCount(airlock.getByRole("button", { name: "Seal" }), 1);
  await expectText(desk.window, "Brindle has no number for CON.");
  await desk.press("Open");
  const panel = gm.window("Environment: Brindle");
  const stats = { PSTR: "12", DEX: "12", MSTR: "10", Level: "1", "Wate (kg)": "65 kg", "Load (kg)": "0", CON: "12" };
  for (const [name, text] of Object.entries(stats))
    await desk.type(panel.getByRole("textbox", { name, exact: true }), text);
  await gm.click("Close", panel);

  // The least attack is 8d4 of ones, which her save halves.
  // At CON 12 she is awake for 3 units of two seconds, and dead 12 later.
  await expectText(gm.cards.last(), "Dysbaria of intensity 8.");
  expect(await gm.status("Brindle")).toMatchObject({ hp: 56, state: "ok", diesAt: 30 });
  await desk.tab("People");
  await expectText(desk.row("Brindle"), "Passes out 6 s");
  await expectText(desk.row("Oxa"), "Kept off by Druckanzug");
  await desk.forecast("1 min");
  await expectText(desk.outlook("Brindle"), "100% 100%");
  await desk.press("Forecast");

  // Oxa's gun can deal 20, so it kicks her back at 2 hexes a unit.
  await desk.select("Oxa");
  await desk.press("Attack and recoil…", desk.selection);
  const shot = gm.window("Attack and recoil: Oxa");
  await shot.getByLabel("Against").selectOption({ label: "Brindle" });
  await shot.getByLabel("Type").selectOption("C");
  await shot.getByLabel("Bearing").fill("90");
  await desk.type(shot.getByLabel("Gun's greatest damage"), "20");
  await expectText(gm.cards.last(), "Now drifting at 2 h/u, bearing 270°.");

  await desk.press("+ Minute");
  await expectText(desk.window, "Stopped here: Brindle is unconscious.");
  expect(await worldTime(gm)).toBe(6);
  await desk.press(/^Continue/);
  await expectText(desk.window, "Stopped here: Brindle is dead.");
  expect(await worldTime(gm)).toBe(30);

  // Taken back, and the lock sealed in time: a second attack comes with the air.
  await desk.press("Undo");
  await desk.tab("Places");
  await desk.press("Seal", airlock);
  await expectText(gm.cards.last(), "A second attack of dysbaria on rescue, of intensity 8.");
  expect(await gm.status("Brindle")).toMatchObject({ hp: 52, diesAt: null });
});

it("keeps EXP's conditions off a Coriolis sheet", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Nadira");
  await createScene(gm, "Ship", { tokens: [["Nadira", 3, 3]] });
  // As left from a time when the world ran EXP.
  const airlock = region("Airlock", [2, 2, 6, 5], { pressure: "0" });
  await gm.run((airlock) => game.scenes.active.createEmbeddedDocuments("Region", [airlock]).then(Boolean), airlock);
  const desk = await openConsole(gm);
  await desk.press("+ Minute");
  await expectText(desk.row("Nadira"), "Nothing");
  expect(await gm.status("Nadira")).toMatchObject({ hp: 7, state: "ok" });
  await expect(gm.api("expose", "@Nadira", { pressure: 0 })).rejects.toThrow("“pressure” is not known here.");
});
