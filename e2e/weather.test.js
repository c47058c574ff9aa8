import { expect, it } from "vitest";
import { createScene, DAY, HOUR, openConsole, textOf, worldTime } from "./console-support.js";
import { expectCount, expectText, openTable } from "./support/table.js";

async function openSchedule(gm, desk, place) {
  await desk.press("Schedule…", await desk.edit(place));
  const window = gm.window(`Schedule: ${place}`);
  const row = (name) => window.getByRole("region", { name, exact: true });
  async function add(name, begins, lasts) {
    const form = window.getByRole("form", { name: "Add event" });
    await form.getByLabel("Name").fill(name);
    await form.getByLabel("Begins in").fill(begins);
    await form.getByLabel("Lasts").fill(lasts);
    await desk.press("Add event", form);
  }
  return { window, row, add };
}

it("plays nine days on an ice planet, with cold nights and a storm on day four, in three clicks", async () => {
  const { gm, player1 } = await openTable();
  for (const name of ["Nadira", "Tariq"]) await gm.person(name, { owner: "player1", strength: 5, agility: 5 });
  await createScene(gm, "Ice planet", {
    tokens: [
      ["Nadira", 2, 3],
      ["Tariq", 3, 3],
    ],
  });
  await player1.run(() => {
    window.heard = [];
    Hooks.on("harshHorizon.committed", (operation) => window.heard.push(operation));
  });
  const desk = await openConsole(gm);
  await desk.press("Until dawn");
  await expectText(desk.window, "1 January, 06:00");

  const { window, row, add } = await openSchedule(gm, desk, "Ice planet");
  await desk.press("By night", window);
  await desk.press("6 h", row("By night"));
  await add("Whiteout", "3 dys", "12 h");
  expect((await gm.notices()).join()).toContain("Begins in");
  expect(await window.getByLabel("Lasts").inputValue()).toBe("12 h");
  await add("Whiteout", "3 d", "12 h");
  await desk.type(row("Whiteout").getByRole("textbox", { name: "Cold" }), "3 h");
  await expectText(row("Whiteout"), "4 January, 06:00 · for 12 h Cold: every 3 h in 3 d");
  await gm.screenshot("schedule", window);
  await gm.click("Close", window);

  // Two rolls a night and four in the storm are 22, of one point each on average.
  await desk.forecast("9 d");
  await expectCount(desk.outlook("Nadira").locator(".hh-event"), 1);
  await expectText(desk.window.locator(".hh-legend"), "Whiteout in 3 d");
  await gm.screenshot("forecast-weather", desk.window);
  const [foreseen] = await gm.api("forecast", 9 * DAY);
  expect(foreseen.expectedDamage).toBeCloseTo(22, 0);
  expect(foreseen.expectedHp).toBeCloseTo(9, 0);
  expect(await player1.api("forecast", 9 * DAY)).toMatchObject([{ expectedDamage: 0 }, { expectedDamage: 0 }]);
  await expect(player1.api("scheduleOf", "@Ice planet")).rejects.toThrow();
  await desk.press("Forecast");

  await gm.run(() => {
    window.clicks = 0;
    document.addEventListener("click", () => window.clicks++, { capture: true });
    let dice = 0;
    CONFIG.Dice.randomUniform = () => (dice++ % 6 ? 0.9 : 0.05);
  });
  await desk.span.click();
  await desk.pass("9 d");
  await expectText(desk.window, "4 January, 06:00");
  await expectText(desk.window, "Stopped here: Whiteout begins. (Ice planet) Continue 6 d");
  await expectText(gm.cards.last(), "Whiteout begins");
  await gm.screenshot("storm");
  await desk.press(/^Continue/);
  expect(await gm.run(() => window.clicks)).toBe(3);
  expect(await worldTime(gm)).toBe(9 * DAY + 6 * HOUR);
  await expectText(gm.cards.last(), "12 h Whiteout is over.");
  await expectText(gm.cards.last(), "Cold × 16");
  expect(await gm.status("Nadira")).toMatchObject({ hp: 9, conditions: {} });

  expect(await textOf(player1.frame.locator("body"))).not.toContain("Whiteout");
  expect(JSON.stringify(await player1.run(() => window.heard))).not.toMatch(/Whiteout|scheduled/);
  expect(await gm.api("scheduleOf", "@Ice planet")).toEqual({ day: {}, night: { cold: 6 * HOUR }, events: [] });

  await desk.press(/^Undo/);
  await expectText(desk.window, "4 January, 06:00");
  expect((await gm.status("Nadira")).conditions).toEqual({ cold: 3 * HOUR });
});

it("keeps time by the world's calendar and the GM's dawn, and takes a time of day", async () => {
  const { gm } = await openTable();
  await gm.person("Nadira", { owner: "player1" });
  await gm.run(async () => {
    game.time.calendar.days.hoursPerDay = 30;
    game.time.calendar.months = null;
    await game.settings.set("harsh-horizon", "dawn", "05:30");
  });
  const desk = await openConsole(gm);
  await desk.press("Until dawn");
  await desk.press("Desert", await desk.edit("The party's place"));
  await desk.press("Until dusk");
  await expectText(desk.window, "Day 1, 22:30");
  expect((await gm.status("Nadira")).conditions).toEqual({ thirst: true, cold: 13 * HOUR });
  await desk.pass("until 27:00");
  await gm.advance(60);
  await expectText(desk.window, "Day 1, 27:01");

  await gm.api("expose", "@Nadira", { radiation: "strong" }, { since: "06:00" });
  expect((await gm.status("Nadira")).radiation.total).toBe(21);

  await gm.run(() => game.settings.set("harsh-horizon", "dusk", "teatime"));
  expect((await gm.notices()).join()).toContain("Dusk: “teatime” is not a time of day.");
});

it("schedules from a macro under EXP, with the calendar ticking", async () => {
  const { gm, calendar } = await openTable({ world: "exp" });
  await gm.create({ name: "Brindle", type: "character", system: { health: { value: 30, max: 30 } } }, "player1");
  await gm.api("setStats", "@Brindle", { con: 12, pstr: 12, dex: 12, mstr: 12, level: 1, wate: 65, load: 0 });
  await expect(gm.api("schedule", "party", { in: 60, conditions: { gravty: 2 } })).rejects.toThrow("gravty");
  await expect(gm.api("schedule", "party", { after: 60, conditions: {} })).rejects.toThrow("after");
  const { id } = await gm.api("schedule", "party", { in: DAY, conditions: { pressure: 0 } });
  await gm.api("unschedule", "party", id);
  await gm.api("exposeDuring", "party", "day", { gravity: 1.5 });
  await gm.api("schedule", "party", { in: 90, for: HOUR, conditions: { gravity: 0.5 } });
  await calendar(60);
  await expectText(gm.cards, "Gravity");
  await calendar(0);
  expect((await gm.status("Brindle")).conditions).toEqual({ gravity: 0.5 });
  await gm.api("passTime", "until dawn");
  expect((await gm.status("Brindle")).conditions).toEqual({ gravity: 1.5 });
});

it("lets a reactor go Extreme in the lived-in world, under a ticking calendar, and takes it back", async () => {
  const { gm, player1, calendar } = await openTable({ campaign: true, more: "&theme=light" });
  await gm.settled();
  await gm.dice([]);
  await player1.drag("Nadira", 13, 3);
  const desk = await openConsole(gm);
  await calendar(60);
  const { window, row, add } = await openSchedule(gm, desk, "Reactor room");
  await add("<b>Meltdown</b>", "50 min", "");
  await desk.press("Extreme", row("<b>Meltdown</b>"));
  await desk.type(row("<b>Meltdown</b>").getByLabel("Name"), "Meltdown");
  await expectText(row("Meltdown"), "for good Radiation: Extreme");
  await gm.screenshot("schedule-light", window);
  await gm.click("Close", window);
  await calendar(0);

  await desk.forecast("90 min");
  await expectText(desk.part("Forecast"), "Goes down Fatal injury Dies Hit points at the end Dose");
  await expectText(desk.outlook("Nadira"), "0% 0 of 7");
  await gm.screenshot("forecast-light", desk.window);

  await calendar(60);
  await desk.press("Pass time");
  await expectText(desk.window, "Stopped here: Meltdown begins. (Reactor room)");
  expect((await player1.status("Nadira")).conditions.radiation).toBe("extreme");
  await calendar(0);
  await gm.settled();
  while (!(await textOf(desk.part("Reactor room"))).includes("Meltdown in")) await desk.press(/^Undo/);
  expect((await player1.status("Nadira")).conditions.radiation).toBe("strong");
  expect(await textOf(player1.frame.locator("body"))).not.toContain("Meltdown");
});

it("keeps Pass time and its Undo when the calendar's ticks cross them", async () => {
  const { gm } = await openTable({ campaign: true });
  await gm.settled();
  const start = await gm.run(() => game.time.worldTime);
  // A tick leaves right behind each of the next three writes to the clock.
  const crossThree = () =>
    gm.run(() => {
      const { advance } = game.time;
      let left = 3;
      game.time.advance = (...args) => {
        const step = advance(...args);
        void advance(1);
        if (--left === 0) game.time.advance = advance;
        return step;
      };
    });
  const passed = async () => (await gm.run(() => game.time.worldTime)) - start;
  await crossThree();
  await gm.api("passTime", 60);
  await expect.poll(passed).toBe(63);
  await crossThree();
  await gm.api("undo");
  await expect.poll(passed).toBe(6);
});
