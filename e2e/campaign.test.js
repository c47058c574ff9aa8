// An evening in the lived-in world, under a calendar that ticks by itself.
import { expect, it } from "vitest";
import { HOUR, MINUTE, openConsole, squareOf, textOf, worldTime } from "./console-support.js";
import { expectCount, expectText, openTable } from "./support/table.js";

it("plays radiation, a skip, a vacuum fight and Undo, and touches nobody outside the story", async () => {
  const { gm, player1, calendar, database } = await openTable({ campaign: true });
  await gm.settled();
  const before = await database();
  const desk = await openConsole(gm);
  const card = player1.cards.last();
  const ticks = async (count) => {
    const start = await worldTime(gm);
    await expect.poll(() => worldTime(gm)).toBeGreaterThanOrEqual(start + count * MINUTE);
    await gm.settled();
  };
  await gm.dice([]);
  await calendar(60);
  await expectText(desk.window, "Waiting in a hazard, unhurt: Raider × 3.");
  await gm.screenshot("campaign-people");

  // Nadira's player takes her into the reactor room. Three hours are three points, and one six among their six dice.
  await player1.drag("Nadira", 13, 3);
  await expectText(card, "Moves into Reactor room");
  await gm.dice([1, 1, 1, 6]);
  await desk.pass("3 h");
  await expectText(card, "Nadira HP 7 → 6");
  await expectText(card, "Radiation Point 3. 6 1 1 −1 HP");
  await ticks(2);
  const late = await worldTime(gm);
  await desk.press("Undo", gm.cards.last());
  expect(await player1.status("Nadira")).toMatchObject({ hp: 7, radiation: { total: 0 } });
  expect(Math.ceil((late - (await worldTime(gm))) / HOUR)).toBe(3);

  // The calendar skips two hours with her inside, and a day once she is out. A day heals a point.
  await gm.advance(2 * HOUR);
  expect((await player1.status("Nadira")).radiation.total).toBe(2);
  await player1.drag("Nadira", 3, 4);
  await gm.click("+1 day");
  await expect.poll(() => player1.status("Nadira")).toMatchObject({ hp: 7, radiation: { total: 1, permanent: 0 } });

  // She follows a docker into the cargo hold, a fight begins, and the GM opens the door.
  await gm.run(() => game.scenes.active.tokens.getName("Docker").update({ name: "Hakim" }).then(Boolean));
  await gm.drag("Hakim", 5, 10);
  await player1.drag("Nadira", 3, 10);
  await gm.fight("Samira", "Nadira", "Hakim");
  await desk.tab("Places");
  await desk.flip(/^(On|Off)$/, desk.part("Cargo hold"));
  await gm.screenshot("campaign-places");
  await ticks(2);
  expect(await player1.status("Nadira")).toMatchObject({ hp: 7, pending: null, conditions: { vacuum: true } });

  // Her failure waits for her prayer while the calendar runs, and then she gets into a suit.
  await gm.track("nextTurn");
  await expectText(card, "Nadira Force test against vacuum (+0): failure. 1 1 1 1");
  await ticks(2);
  await player1.screenshot("campaign-prayer");
  await gm.dice([6, 1, 1, 1, 6]);
  await player1.click("Pray", card);
  await gm.click("A suit is nearby", gm.cards);
  await expectText(card, "A suit is within reach.");
  await player1.click("Get into a suit", card);
  await expectText(card, "Sealed in a suit.");

  // The docker fails, and the calendar runs out his three minutes. After Undo all clocks are paused, so he can be saved.
  await gm.dice([1, 1, 1, 1, 3]);
  await gm.track("nextTurn");
  await gm.screenshot("campaign-fight");
  await desk.press("Accept", desk.part("Hakim"));
  await expect.poll(async () => (await gm.status("Hakim")).state).toBe("dead");
  await calendar(1);
  await desk.press("Undo", gm.cards.last());
  await expectText(gm.cards.last(), "All clocks are paused");
  await calendar(60);
  const dying = desk.window.getByRole("group", { name: "Dying" });
  await expectText(dying, "Hakim Death");
  const left = await textOf(dying);
  await ticks(4);
  expect([(await gm.status("Hakim")).state, await textOf(dying)]).toEqual(["broken", left]);
  await gm.screenshot("campaign-stopped");
  await gm.api("act", "@Hakim", "rescue");
  await desk.flip(/^(On|Off)$/, desk.part("Cargo hold"));
  await gm.track("endCombat");
  await desk.pass("5 min");
  await ticks(4);
  await calendar(0);
  expect(await gm.status("Hakim")).toMatchObject({ diesAt: null, conditions: {} });
  expect((await gm.status("Hakim")).state).not.toBe("dead");
  expect([(await player1.status("Nadira")).hp, await squareOf(player1, "Nadira")]).toEqual([7, [3, 10]]);
  expect(await textOf(player1.cards)).not.toMatch(/Raider|Guard|Nomad|Corpse/);
  await expectCount(player1.cards.getByRole("button", { name: "Undo" }), 0);
  expect([await gm.notices(), await player1.notices()]).toEqual([[], []]);

  const hakim = await gm.run(() => named("Hakim").token.id);
  const outsiders = ({ Actor, Scene, Combat }) => ({
    actors: Actor.filter(({ name }) => name !== "Nadira"),
    scenes: Scene.filter(({ active }) => !active),
    tokens: Scene.find(({ active }) => active).tokens.filter(({ _id, name }) => _id !== hakim && name !== "Nadira"),
    combats: Combat,
  });
  expect(outsiders(before)).toMatchObject({ actors: { length: 13 }, scenes: { length: 2 }, tokens: { length: 11 } });
  expect(outsiders(await database())).toEqual(outsiders(before));
});
