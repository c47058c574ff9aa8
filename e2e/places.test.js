import { expect, it } from "vitest";
import { activate, createScene, DAY, HOUR, move, openConsole, region, token } from "./console-support.js";
import { expectCount, expectText, openTable } from "./support/table.js";

const conditions = async (gm, name) => (await gm.status(name)).conditions;

async function ship(regions, options) {
  const table = await openTable({ users: "gm", ...options });
  await table.gm.person("Nadira");
  await table.gm.dice([], 6);
  await createScene(table.gm, "Ship", { regions, tokens: [["Nadira", 4, 4]] });
  return table;
}

it.each([13, 14])(
  "makes a plain region hazardous for a standing token, and vents and seals it (version %i)",
  async (generation) => {
    const { gm } = await ship([region("Hold", [2, 2, 5, 5])], { more: `&generation=${generation}` });
    const desk = await openConsole(gm);
    await desk.tab("Places");
    const hold = desk.part("Hold");
    await desk.press("Set its conditions", hold);
    await desk.press("Reactor leak", hold);
    expect(await conditions(gm, "Nadira")).toEqual({ radiation: "strong" });
    await desk.press("Vent", hold);
    expect(await conditions(gm, "Nadira")).toEqual({ radiation: "strong", vacuum: true });
    await desk.press("Seal", hold);
    expect(await conditions(gm, "Nadira")).toEqual({ radiation: "strong" });
    await desk.press("Ice world", hold);
    expect(await conditions(gm, "Nadira")).toEqual({ cold: HOUR });
    await desk.press("Safe", hold);
    expect(await conditions(gm, "Nadira")).toEqual({});
    await desk.press("Undo");
    expect(await conditions(gm, "Nadira")).toEqual({ cold: HOUR });
  },
);

it("takes the worst of overlapping places for each condition, names it, and lets the GM overrule it", async () => {
  const { gm } = await ship([
    region("Core", [4, 4, 2, 2], { radiation: "extreme", cold: "1 d" }),
    region("Deck", [2, 2, 6, 6], { radiation: "strong", cold: "6 h" }),
  ]);
  await gm.api("expose", "@Ship", { radiation: "weak", thirst: true });
  const desk = await openConsole(gm);
  await expectText(desk.row("Nadira"), "Radiation: Extreme from Core Dehydrated from Ship Cold: every 6 h from Deck");
  await desk.select("Nadira");
  await desk.press("None", desk.selection);
  await expectText(desk.row("Nadira"), "Radiation: None set by the GM");
  await desk.press(/^Radiation is set by hand/, desk.selection);
  await move(gm, "Nadira", 2, 2);
  await expectText(desk.row("Nadira"), "Radiation: Strong from Deck");
  await move(gm, "Nadira", 10, 2);
  expect(await conditions(gm, "Nadira")).toEqual({ radiation: "weak", thirst: true });
});

it("ignores a disabled region, whether the console or Foundry switched it", async () => {
  const { gm } = await ship([region("Leak", [2, 2, 5, 5], { radiation: "strong" }, { disabled: true })]);
  expect(await conditions(gm, "Nadira")).toEqual({});
  const desk = await openConsole(gm);
  await desk.tab("Places");
  await desk.flip(/^(On|Off)$/, desk.part("Leak"));
  expect(await conditions(gm, "Nadira")).toEqual({ radiation: "strong" });
  await desk.close();
  await gm.click("Leak");
  await gm.click("Disable");
  await expect.poll(() => conditions(gm, "Nadira")).toEqual({});
});

it("reads what is typed into a behaviour, and refuses bad text by name, in its form and from a macro", async () => {
  const { gm } = await ship([region("Store", [2, 2, 5, 5], { cold: " 1,5 H" })]);
  expect(await conditions(gm, "Nadira")).toEqual({ cold: 1.5 * HOUR });
  await gm.click("Store");
  await gm.click("Configure");
  const form = gm.window("Hazardous place");
  const cold = form.getByRole("textbox", { name: "Cold" });
  await expectCount(form.getByText("Gravity"), 0);
  await cold.fill("4");
  await cold.press("Enter");
  await expect.poll(gm.notices).toEqual(["Cold: “4” needs a unit, as in 90 min or 3d 4h."]);
  await expect.poll(() => cold.inputValue()).toBe("1 h 30 min");
  await expect(
    gm.run(() => hh().expose(named("Ship").regions.contents[0].behaviors.contents[0], { radiation: "lots" })),
  ).rejects.toThrow("Radiation must be one of none, weak, strong, extreme, not “lots”.");
  expect(await conditions(gm, "Nadira")).toEqual({ cold: 1.5 * HOUR });
  await cold.fill("4 hours");
  await cold.press("Enter");
  await expect.poll(() => conditions(gm, "Nadira")).toEqual({ cold: 4 * HOUR });
});

it("gives each unlinked token its own row and clock, on a scene that is kept running", async () => {
  const { gm } = await ship([]);
  await gm.person("Guard", { type: "npc" });
  const tokens = ["Ali", "Bo"].map((name, seat) => ["Guard", 7 + 2 * seat, 3, { name, actorLink: false }]);
  await createScene(gm, "Mine", { regions: [region("Seam", [2, 2, 3, 3], { radiation: "strong" })], tokens });
  await gm.api("keepRunning", "@Mine");
  await gm.dice([]);
  await move(gm, "Ali", 3, 3);
  await gm.advance(HOUR / 2);
  await move(gm, "Bo", 4, 3);
  const desk = await openConsole(gm);
  await expectText(desk.row("Ali"), "Radiation Point 30 min");
  await expectText(desk.row("Bo"), "Radiation Point 1 h");
  await expectCount(desk.row("Guard"), 0);
  await desk.pass("100 min");
  expect(
    await gm.run(() => [
      canvas.scene.name,
      ...["Guard", "Ali", "Bo"].map((name) => named(name).system.radiation.value),
    ]),
  ).toEqual(["Ship", 0, 2, 1]);
});

it("puts a character with tokens on several scenes in one place, shows which, and lets the GM choose", async () => {
  const { gm } = await ship([]);
  await createScene(gm, "Glacier", { tokens: [["Nadira", 3, 3]] });
  await createScene(gm, "Market");
  await gm.api("expose", "@Ship", { radiation: "weak" });
  await gm.api("expose", "@Glacier", { cold: DAY });
  const desk = await openConsole(gm);
  await desk.select("Nadira");
  const where = desk.window.getByLabel("Where Nadira is");
  await expectText(where.locator(":checked"), "Ship");
  await expectText(desk.row("Nadira"), "Radiation: Weak from Ship");
  // A map that is shown takes nobody out of a harmful place.
  await activate(gm, "Glacier");
  await expectText(desk.row("Nadira"), "Nadira Ship HELD");
  await where.selectOption({ label: "Glacier" });
  await expect.poll(() => conditions(gm, "Nadira")).toEqual({ cold: DAY });

  await activate(gm, "Market");
  await where.selectOption({ label: "Market" });
  await expectText(desk.row("Nadira"), "Nothing");
  await activate(gm, "Ship");
  await expectText(where.locator(":checked"), "Ship");
  expect(await conditions(gm, "Nadira")).toEqual({ radiation: "weak" });
});

it("follows a token's elevation out of a region", async () => {
  const { gm } = await ship([
    region("Tank", [2, 2, 5, 5], { underwater: true }, { elevation: { bottom: null, top: 1 } }),
  ]);
  expect(await conditions(gm, "Nadira")).toEqual({ underwater: true });
  await token(gm, "Nadira").click();
  await gm.frame.getByLabel("Elevation (m)").fill("4");
  await gm.page.keyboard.press("Enter");
  await expect.poll(() => conditions(gm, "Nadira")).toEqual({});
});

it("drowns with two more dice each turn, and burns with one more", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Nadira");
  const desk = await openConsole(gm);
  const place = await desk.edit("The party's place");
  await desk.press("Deep water", place);
  await gm.dice([1, 1, 6, 1, 1, 1]);
  await desk.pass("20 s");
  await expectText(gm.cards.last(), "Turn 1 under water. 1 1 20 s Turn 2 under water. 6 1 1 1 −1 HP");
  await desk.press("Burning room", place);
  await gm.dice([6]);
  await desk.press("+ Turn");
  await expectText(gm.cards.last(), "Fire. 6 1 1 1 1 1 −1 HP 10 s Their clothes catch fire.");
  await desk.press("Safe", place);
  await desk.press("+ Turn");
  await expectText(gm.cards.last(), "Fire. 1 1 1 1 1 1 1");
  await desk.select("Nadira");
  await desk.press("Put out", desk.selection);
  await expectText(gm.cards.last(), "The flames are out.");
  expect((await gm.status("Nadira")).hp).toBe(5);
});
