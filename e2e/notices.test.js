// Clocks that hold: the console's notices and their cards, and the steps of a calendar that do not count.
import { expect, it } from "vitest";
import { activate, createScene, DAY, HOUR, MINUTE, openConsole, textOf, worldTime } from "./console-support.js";
import { expectCount, expectText, openTable } from "./support/table.js";

const notice = (within, text) => within.getByRole("status").filter({ hasText: text });

/** Nadira's token is in a dry desert, and a picture is ready to be shown. Thirst takes a point each 12 hours. */
async function desert() {
  const table = await openTable();
  const { gm } = table;
  await gm.person("Nadira", { owner: "player1" });
  await createScene(gm, "Desert", { tokens: [["Nadira", 2, 3]] });
  await createScene(gm, "Picture");
  await gm.api("expose", "@Desert", { thirst: true });
  await gm.dice([]);
  return { ...table, desk: await openConsole(gm), hp: async () => (await gm.status("Nadira")).hp };
}

it.each([
  ["Keep running", { thirst: true }],
  ["They have left", {}],
])("holds the party while a picture is shown, until the GM presses %s", async (answer, conditions) => {
  const { gm, player1, desk } = await desert();
  await activate(gm, "Picture");
  const held = notice(desk.window, "Held on Desert, which is not running: Nadira.");
  await expectText(held, "If they have left, they go to: The party's place.");
  await expectText(desk.row("Nadira"), "Desert HELD");
  await expectText(player1.frame.locator(".hh-gauges"), "paused");
  await expectCount(gm.cards, 0);
  await desk.press(answer, held);
  await expectCount(held, 0);
  const { inPlay, conditions: around } = await gm.status("Nadira");
  expect([inPlay, around]).toEqual([true, conditions]);
});

it.each([
  ["Keep running", 5],
  ["They have left", 7],
])("asks before it passes time for the held, and passes it on %s", async (answer, left) => {
  const { gm, desk, hp } = await desert();
  await activate(gm, "Picture");
  const dialog = gm.window("Pass time");
  await desk.press("+ Day");
  await expectText(dialog, "Held on Desert");
  await gm.click("Close", dialog);
  expect(await worldTime(gm)).toBe(0);

  await desk.type(desk.span, "1 d");
  await gm.page.keyboard.press("Enter");
  await desk.press(answer, dialog);
  await expectCount(dialog, 0);
  expect([await worldTime(gm), await hp()]).toEqual([DAY, left]);
  await desk.press("Undo");
  expect([await worldTime(gm), await hp()]).toEqual([0, 7]);
  await expectCount(notice(desk.window, "Held on Desert"), 1);
});

it("shows the uncounted time growing on the console and on one card, and forecasts, passes and dismisses it", async () => {
  const { gm, player1, desk, calendar, hp } = await desert();
  const inConsole = notice(desk.window, "Uncounted time");
  const onCard = notice(gm.cards, "Uncounted time");
  await activate(gm, "Picture");
  await calendar(60);
  await expectCount(inConsole, 1);
  await expectCount(onCard, 1);
  const first = await textOf(onCard);
  await expect.poll(() => textOf(onCard)).not.toBe(first);
  await calendar(0);
  const seconds = await worldTime(gm);
  for (const each of [inConsole, onCard]) await expectText(each, `Uncounted time: ${seconds / MINUTE} min.`);
  await expectCount(player1.cards, 0);

  await gm.advance(DAY - seconds);
  await activate(gm, "Desert");
  await desk.close();
  await gm.click("Forecast", onCard.last());
  await expectText(desk.part("Forecast"), "The uncounted 1 d");
  await expectText(desk.outlook("Nadira"), "5 of 7");
  expect(await hp()).toBe(7);
  await desk.press("Pass it", inConsole);
  expect([await hp(), await worldTime(gm)]).toEqual([5, DAY]);
  for (const each of [inConsole, onCard, desk.part("Forecast")]) await expectCount(each, 0);

  await desk.press("Undo");
  await expectText(inConsole, "Uncounted time: 1 d.");
  await desk.press("Dismiss", inConsole);
  await expectCount(inConsole, 0);
  expect([await hp(), await worldTime(gm)]).toEqual([7, DAY]);
});

it("forecasts the uncounted time with the night that it had, and not with the day ahead", async () => {
  const { gm, desk } = await desert();
  await gm.api("expose", "@Desert", { thirst: null });
  await gm.api("exposeDuring", "@Desert", "night", { radiation: "strong" });
  await activate(gm, "Picture");
  await gm.advance(6 * HOUR);
  await activate(gm, "Desert");
  await desk.press("Forecast", notice(desk.window, "Uncounted time"));
  await expectText(desk.outlook("Nadira"), "of 7 6");
});

it("pauses all clocks when a step of the calendar is undone, until Resume", async () => {
  const { gm, desk, hp } = await desert();
  await gm.click("+12 h");
  await expect.poll(hp).toBe(6);
  await desk.press("Undo");
  const paused = notice(desk.window, "All clocks are paused");
  await expectCount(paused, 1);
  await gm.click("+12 h");
  await expectText(desk.window, "Uncounted time: 12 h.");
  expect(await hp()).toBe(7);
  await desk.press("Resume", paused);
  await expectCount(notice(gm.frame, "All clocks are paused"), 0);
  await gm.click("+12 h");
  await expect.poll(hp).toBe(6);
});

it("takes back several entries with Undo back to here, and leaves the older ones", async () => {
  const { gm, desk, hp } = await desert();
  await desk.press("+ Day");
  await gm.api("expose", "@Nadira", { hunger: true });
  await desk.pass("12 h");
  await desk.pass("13 h");
  expect(await hp()).toBe(3);
  await desk.tab("History");
  const entries = desk.window.locator(".hh-entry");
  await desk.press("Undo back to here", entries.filter({ hasText: "Starving" }));
  await expectText(entries.first(), "Time passes: 1 d");
  expect([await hp(), await worldTime(gm)]).toEqual([5, DAY]);
  expect((await gm.status("Nadira")).conditions).toEqual({ thirst: true });
});

it("does not play an undone day again when a calendar's 600 s cross the Undo", async () => {
  const { gm, desk, hp } = await desert();
  await desk.press("+ Day");
  await gm.run(() => {
    const { advance } = game.time;
    game.time.advance = (...args) => {
      game.time.advance = advance;
      const step = advance(...args);
      void advance(600);
      return step;
    };
  });
  await desk.press("Undo");
  await expect.poll(() => worldTime(gm)).toBe(600);
  expect(await hp()).toBe(7);
  await expectText(desk.row("Nadira"), "Thirst 11 h 50 min");
  await expectCount(notice(desk.window, /./), 0);
});

it("keeps a backdating that is filled in while the calendar ticks", async () => {
  const { gm, desk, calendar, hp } = await desert();
  await gm.api("expose", "@Desert", { thirst: null });
  await desk.select("Nadira");
  await desk.unfold();
  const since = desk.selection.getByLabel("Began this long ago");
  await since.fill("1 d");
  await since.blur();
  await calendar(600);
  await expect.poll(() => worldTime(gm)).toBeGreaterThanOrEqual(1200);
  expect(await since.inputValue()).toBe("1 d");
  await desk.flip("Dehydrated", desk.selection);
  expect([await hp(), await since.inputValue()]).toEqual([5, ""]);
});

it("keeps a failed Force test open across a calendar's 600 s, and offers no prayer once the air is back", async () => {
  const { gm, player1, desk } = await desert();
  await desk.press("Safe", await desk.edit("Desert"));
  await desk.press("Vent", desk.part("Desert"));
  await gm.advance(600);
  await expectText(desk.window, "Uncounted time: 10 min.");
  await expectText(desk.window, "in sudden danger: Nadira.");
  await expectCount(player1.cards.getByRole("button", { name: "Pray" }), 1);
  await desk.press("Seal", desk.part("Desert"));
  for (const user of [gm, player1]) await expectCount(user.frame.getByRole("button", { name: "Pray" }), 0);
  expect(await gm.status("Nadira")).toMatchObject({ hp: 7, state: "ok", pending: null });
});
