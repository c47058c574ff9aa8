import { expect, it } from "vitest";
import { activate, createScene, HOUR, MINUTE, openConsole } from "./console-support.js";
import { expectCount, expectText, onRealSystem, openTable } from "./support/table.js";

const picture = (name) => `${name}${onRealSystem ? "-real" : ""}`;

it("makes camp from the console, and ends it for one who breaks it and one who moves on", async () => {
  const { gm, player1, calendar } = await openTable({ users: "gm,player1,player2" });
  await gm.person("Nadira", { owner: "player1" });
  await gm.person("Tariq", { owner: "player2", items: [{ name: "Druckzelt", type: "gear" }] });
  const tokens = ["Nadira", "Tariq"].map((name, seat) => [name, 2 + seat, 3]);
  await createScene(gm, "Ice", { tokens });
  await createScene(gm, "Cave", { tokens });
  for (const place of ["@Ice", "@Cave"]) await gm.api("expose", place, { cold: HOUR });
  const hp = async () => [(await gm.status("Nadira")).hp, (await gm.status("Tariq")).hp];
  await calendar(1);

  const desk = await openConsole(gm);
  await desk.select("Nadira", "Tariq");
  await desk.unfold();
  await desk.press("Make camp…", desk.selection);
  const form = gm.window("Make camp: Nadira, Tariq");
  expect(await form.getByLabel("With a pressure tent").isChecked()).toBe(true);
  await gm.screenshot(picture("make-camp"));
  await gm.click("Make camp", form);
  const sheet = await player1.environment("Nadira");
  await expectText(sheet, "Sheltered until they break camp: Pressure tent");
  await expectCount(sheet.getByRole("button", { name: "Make camp…" }), 0);
  await gm.dice([6]);
  await gm.api("passTime", 8 * HOUR);
  expect(await hp()).toEqual([7, 7]);

  await player1.click("Break camp", sheet);
  await expectText(player1.cards.last(), "Has broken camp.");
  await gm.api("passTime", HOUR);
  expect(await hp()).toEqual([6, 7]);

  // Showing another map takes nobody out of the cold, or out of a camp.
  await activate(gm, "Cave");
  await desk.press("Move them there");
  await expectText(gm.cards.last(), "Tariq Has left the camp, and its shelter.");
  await gm.dice([6, 1, 1, 1, 1, 1, 6]);
  await gm.api("passTime", HOUR);
  expect((await gm.status("Tariq")).hp).toBe(6);
});

it("pauses the clocks when the end of her air is undone, and changes into the spare of a stack", async () => {
  const { gm, player1, calendar } = await openTable();
  const suits = { name: "Exo shell", type: "armor", system: { equipped: true, quantity: "3" } };
  await gm.person("Nadira", { owner: "player1", dexterity: 2, items: [suits] });
  await gm.dice([], 6);
  await gm.api("act", "@Nadira", "setAir", { air: "20 min" });
  await gm.api("expose", "@Nadira", { vacuum: true });
  await gm.api("passTime", 20 * MINUTE - 3);
  await gm.advance(5);
  await gm.click("Undo", gm.cards.last());
  await expectText(gm.cards.last(), "All clocks are paused");
  await expectCount(player1.cards.getByText("All clocks are paused"), 0);
  const desk = await openConsole(gm);
  const sheet = await player1.environment("Nadira");
  await calendar(60);
  await expect.poll(() => gm.run(() => game.time.worldTime)).toBeGreaterThan(22 * MINUTE);
  await calendar(0);
  await expectText(desk.window, "All clocks are paused");
  await expectText(sheet, "Exo shell HOLED 3 s Exo shell × 2 STOWED 8 h");
  await gm.screenshot(picture("clock-stopped"));
  await sheet.getByText("Exo shell × 2").scrollIntoViewIfNeeded();
  await player1.screenshot(picture("suit-stack"));

  await gm.click("Resume", gm.cards.last());
  await expectCount(gm.frame.getByText("All clocks are paused"), 0);
  await gm.advance(3);
  await player1.click(/^Get into a suit/, player1.cards.last());
  await expectText(player1.cards.last(), "Sealed in a suit.");
  await expectText(sheet, "Exo shell STOWED HOLED Empty Exo shell STOWED 8 h");
});
