import { expect, it } from "vitest";
import { createScene, MINUTE, openConsole, region, worldTime } from "./console-support.js";
import { expectCount, expectText, openTable } from "./support/table.js";

const darkness = (gm) =>
  gm.run(() => game.users.contents.reduce((sum, user) => sum + (user.flags.yzecoriolis?.darknessPoints.value ?? 0), 0));

it("plays an evening's fight in an airlock", async () => {
  const { gm, player1 } = await openTable();
  const suit = (name) => [{ name, type: "gear", system: { equipped: true } }];
  await gm.person("Captain", { type: "npc", items: suit("Exo shell") });
  await gm.person("Nadira", { owner: "player1", force: 1, dexterity: 2 });
  await gm.person("Tariq", { owner: "player1", strength: 2 });
  await gm.person("Mate", { type: "npc", items: suit("Old Faithful") });
  for (const name of ["Ali", "Bo"]) await gm.person(name, { type: "npc" });
  const tokens = ["Captain", "Nadira", "Tariq", "Mate", "Ali", "Bo"].map((name, seat) => [name, 3 + seat, 4]);
  await createScene(gm, "Ship", {
    regions: [region("Airlock", [2, 2, 9, 5], { vacuum: true }, { disabled: true })],
    tokens,
  });
  const next = async (button, faces = []) => {
    await gm.dice(faces);
    await desk.press(button, gm.frame.locator("#sidebar"));
  };
  const card = player1.cards.last();

  // A suit with a name of its own is marked as sealed.
  await gm.run(() => void named("Mate").items.getName("Old Faithful").sheet.render(true));
  await gm.window("Old Faithful").getByText("Protection: none").click();
  await gm.window("Old Faithful").getByRole("switch", { name: "Sealed suit" }).click();
  await gm.click("Close", gm.window("Old Faithful"));

  // In round 2 the door blows.
  const desk = await openConsole(gm);
  await gm.click("Combat");
  await next("Begin combat");
  await next("Next round");
  await desk.tab("Places");
  await desk.press("Vent", desk.part("Airlock"));
  await desk.tab("People");
  await expectText(desk.row("Mate"), "Old Faithful");
  await expectText(desk.row("Mate"), "8 h");
  await expectText(desk.window, "In combat: Ali, Bo, Nadira, Tariq. Their turn-by-turn hazards strike on their turns");
  const tariq = await gm.run(async () => (await hh().forecast(600)).find(({ uuid }) => uuid === named("Tariq").uuid));
  expect(tariq.brokenChance).toBe(1);

  // Nadira fails and prays. Her hit points wait for the result, and the GM gets a Darkness Point.
  await next("Next turn");
  await expectText(card, "Nadira Force test against vacuum (+0): failure. 1 1 1 1");
  expect((await gm.status("Nadira")).hp).toBe(7);
  await gm.dice([6]);
  await player1.click("Pray", card);
  await expectText(card, "After a prayer: success.");
  expect([await darkness(gm), (await gm.status("Nadira")).hp]).toEqual([1, 7]);

  // With Force passed, she tries Dexterity for a suit. She carries none, so that takes the GM's word.
  await gm.dice([6]);
  await player1.click("Get into a suit", card);
  await expectText(desk.window, "Nadira is looking for a suit");
  await desk.press("A suit is nearby", desk.window.locator(".hh-notice"));
  await expectText(card, "A suit is within reach.");
  await player1.click("Get into a suit", card);
  await expectText(card, "Sealed in a suit.");

  // Tariq passes. The GM skips to the next round, and lets both NPCs' failures stand in one go.
  await next("Next turn", [6]);
  await expectText(card, "Tariq Force test against vacuum (+0): success.");
  await next("Next round");
  await expectCount(desk.window.getByRole("button", { name: "Pray" }), 2);
  await desk.press("Accept all");
  for (const name of ["Ali", "Bo"]) expect(await gm.status(name)).toMatchObject({ state: "broken" });

  // At −1 he has one die, and at −2 none: two are rolled, and one six is not enough. The GM answers for him.
  await next("Next turn");
  await next("Next turn", [6]);
  await expectText(card, "Tariq Force test against vacuum (−1): success. 6");
  for (const button of ["Next round", "Next turn"]) await next(button);
  await next("Next turn", [6, 1]);
  await expectText(card, "both must be sixes. Force test against vacuum (−2): failure. 6 1");
  await gm.dice([3]);
  await desk.press("Accept", desk.part("Tariq"));
  expect(await gm.status("Tariq")).toMatchObject({ hp: 0, diesAt: 30 + 3 * MINUTE });

  // Rounds move the clock, the countdown outlasts the combat, and his death can be undone.
  await next("Next round");
  await next("End combat");
  await desk.tab("People");
  await expectText(desk.row("Tariq"), "Death 2 min 50 s");
  await desk.press("+ Hour");
  await expectText(desk.window, "Stopped here: Tariq is dead.");
  expect(await worldTime(gm)).toBe(30 + 3 * MINUTE);
  await desk.press("Undo");
  await desk.select("Tariq");
  await desk.press("Rescued", desk.selection);
  await desk.tab("Places");
  await desk.press("Seal", desk.part("Airlock"));
  await desk.press("+ Hour");
  expect(await gm.status("Tariq")).toMatchObject({ diesAt: null, conditions: {} });
  expect((await gm.status("Tariq")).state).not.toBe("dead");
});
