import { expect, it } from "vitest";
import { HOUR, MINUTE, openConsole, worldTime } from "./console-support.js";
import { persona } from "./exp-support.js";
import { expectCount, expectText, openTable } from "./support/table.js";

const SUIT = { name: "Exo shell", type: "gear", system: { equipped: true } };
const WOUND = { name: "Torn artery", type: "injury", system: { fatal: true, timeLimit: "4 minutes" } };

const displayOf = (user) => user.frame.getByRole("complementary", { name: "Dangers" });
const gauge = (user, label) => displayOf(user).locator(".hh-gauge", { hasText: label });
const expectLevel = (part, level) =>
  expect.poll(() => part.locator(".hh-countdown").getAttribute("data-hh-level")).toBe(level);
const styleOf = (part, property, pseudo) =>
  part
    .locator(".hh-countdown")
    .evaluate((each, [name, pseudo]) => getComputedStyle(each, pseudo)[name], [property, pseudo]);

async function crew({ items = [], ...options } = {}) {
  const table = await openTable(options);
  await table.gm.person("Nadira", { owner: "player1", items });
  await table.gm.person("Tariq", { type: "npc" });
  await table.gm.dice([]);
  return table;
}

const wound = (gm, name) =>
  gm.run(([name, item]) => named(name).createEmbeddedDocuments("Item", [item]).then(Boolean), [name, WOUND]);

it("turns air from calm to warning to alarm, in shape as well as colour, on the display and the sheet", async () => {
  const { page, gm, player1 } = await crew({ items: [SUIT] });
  await gm.api("expose", "@Tariq", { thirst: true });
  await expectText(player1.frame.locator("#clock"), "1 January");
  expect(await displayOf(player1).count()).toBe(0);

  await gm.api("expose", "@Nadira", { vacuum: true });
  const air = gauge(player1, "On oxygen");
  await expectText(air, "8 h");
  await expectLevel(air, "calm");
  expect(await displayOf(player1).innerText()).not.toContain("Tariq");
  expect(await displayOf(gm).count()).toBe(0);
  const badge = (await player1.sheet("Nadira")).locator(".hh-strip .hh-badge", { hasText: "On oxygen" });
  const shapes = [await styleOf(air, "clipPath", "::before")];
  for (const [seconds, left, level] of [
    [6.5 * HOUR, "1 h 30 min", "warning"],
    [80 * MINUTE, "10 min", "alarm"],
  ]) {
    await gm.advance(seconds);
    await expectText(air, left);
    await expectLevel(air, level);
    await expectLevel(badge, level);
    shapes.push(await styleOf(air, "clipPath", "::before"));
  }
  expect(new Set(shapes).size).toBe(3);
  expect(await air.locator(".hh-countdown").getAttribute("title")).toBe("Alarm: time is nearly up");
  // 10 minutes of 8 hours, rounded up.
  expect(await air.locator(".hh-countdown").evaluate((each) => each.style.getPropertyValue("--hh-left"))).toBe("3%");

  expect(await styleOf(air, "animationName")).toBe("hh-beat");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(() => styleOf(air, "animationName")).toBe("none");

  await gm.api("expose", "@Nadira", { vacuum: null });
  await expectCount(displayOf(player1), 0);
});

it("says once that a danger has begun, and not again on its strikes or after a reload", async () => {
  const { gm, player1 } = await crew();
  const news = displayOf(player1).getByRole("alert");
  await gm.api("expose", "@Nadira", { radiation: "strong" });
  await expectText(news, "Nadira is in danger: Irradiated");
  await expectCount(news, 0);
  await gm.advance(2 * HOUR);
  await expectText(gauge(player1, "Irradiated"), "Dose 2, next point in 1 h");
  expect(await news.count()).toBe(0);
  await player1.reload();
  await expectText(gauge(player1, "Irradiated"), "Dose 2");
  expect(await news.count()).toBe(0);

  // What is left of the hour is the GM's alone to see.
  await gm.advance(20 * MINUTE);
  await gm.api("expose", "@Nadira", { radiation: null });
  const sheet = await player1.environment("Nadira");
  await expectText(sheet, "Radiation fades");
  expect(await sheet.innerText()).not.toContain("paused");
  await expectText(await gm.environment("Nadira"), "Radiation Point paused, 40 min left");
});

it("offers a player their open roll and then their urgent action", async () => {
  const { gm, player1 } = await crew({ items: [{ ...SUIT, system: { equipped: false } }] });
  const display = displayOf(player1);
  await gm.dice([], 6);
  await gm.api("expose", "@Nadira", { vacuum: true });
  await gm.fight("Nadira");
  await expectLevel(gauge(player1, "Vacuum"), "alarm");
  await gm.dice([], 1);
  await gm.track("nextRound");
  await expectText(display, "Pray");
  await player1.screenshot("gauges-roll", display);
  await gm.dice([], 6);
  await player1.click("Pray", display);
  await expect.poll(async () => (await gm.status("Nadira")).pending).toBe(null);
  await player1.click(/suit/i, display);
  await expectText(gauge(player1, "On oxygen"), "8 h");
});

it("counts shared water down to the last ration, on the display once it is low", async () => {
  const { gm, player1 } = await crew({ users: "gm,player1,player2" });
  await gm.person("Samira", { owner: "player2" });
  await gm.api("stock", "party", { water: 11 });
  const sheet = await player1.environment("Nadira");
  // Two drink a day, so the eleventh goes on the sixth.
  await expectText(sheet, "Water Rations with the party: 11 runs out in 6 d");
  expect(await displayOf(player1).count()).toBe(0);
  await gm.api("passTime", "2 d");
  await expectText(gauge(player1, "Water"), "Rations left: 7 4 d");
  await gm.api("passTime", "3 d");
  await expectLevel(gauge(player1, "Water"), "warning");
  await gm.api("passTime", "1 d");
  await expectText(gauge(player1, "Dehydrated"), "12 h");
  await expectText(sheet, "Rations with the party: 0 RUN OUT");
  await gm.api("undo");
  await expectText(gauge(player1, "Water"), "Rations left: 1");
});

it("shows the GM's own hazards, and under Hide from players only the death clock", async () => {
  const { page, gm, player1 } = await crew({ items: [SUIT] });
  await page.setViewportSize({ width: 1366, height: 768 });
  await gm.api("defineHazard", { id: "sandLung", name: "Sand <b>lung</b>", every: 6 * HOUR, pool: 2 });
  await gm.api("stock", "party", { water: 1 });
  await gm.api("expose", "@Nadira", { sandLung: true, vacuum: true });
  await wound(gm, "Nadira");
  await expectText(gauge(player1, "Sand <b>lung</b>"), "6 h");
  await expectText(displayOf(player1).locator(".hh-gauge").first(), "Dying 4 min");
  await expectLevel(gauge(player1, "Dying"), "alarm");
  await player1.screenshot("gauges-dark");
  await player1.run(() => (document.body.className = "theme-light"));
  await player1.screenshot("gauges-light");
  await expectText(await player1.environment("Nadira"), "Rations with the party: 1");
  await player1.screenshot("gauges-sheet");

  await (await openConsole(gm)).flip("Hide from players");
  await expectCount(displayOf(player1).locator(".hh-gauge"), 1);
  expect(await displayOf(player1).innerHTML()).not.toMatch(/oxygen|sand|water/i);
  expect(await player1.window("Nadira").innerText()).not.toMatch(/Rations/);
});

it("stays where it is put, stays on a smaller screen, and can be switched off", async () => {
  const { page, gm, player1 } = await crew();
  await gm.api("expose", "@Nadira", { thirst: true });
  await page.evaluate(() => sandbox.show("player1"));
  const display = displayOf(player1);
  // Low on the screen it stands on its foot, and grows upwards.
  const corner = () => display.evaluate((each) => [each.offsetLeft, Math.round(each.getBoundingClientRect().bottom)]);
  const handle = display.getByRole("button", { name: /Move the gauges/ });
  await handle.hover();
  const [x, y] = await corner();
  const box = await handle.boundingBox();
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2 + 40, box.y + box.height / 2 + 600, { steps: 3 });
  await page.mouse.up();
  await handle.press("ArrowLeft");
  expect(await corner()).toEqual([x + 20, y + 600]);
  await player1.reload();
  await expect.poll(corner).toEqual([x + 20, y + 600]);
  await page.setViewportSize({ width: 1030, height: 740 });
  const isOnScreen = (each) => each.offsetLeft + each.offsetWidth <= innerWidth && each.offsetTop + 100 < innerHeight;
  await expect.poll(() => display.evaluate(isOnScreen)).toBe(true);

  await player1.click("Settings");
  await player1.frame.getByLabel("Show my gauges").uncheck();
  await expectCount(display, 0);
  await player1.frame.getByLabel("Show my gauges").check();
  await expectText(display, "Dehydrated");
  await player1.click("Nadira", display);
  await expectText(player1.window("Environment: Nadira"), "Thirst");
});

it("counts an EXP persona's breath, and then her death, in a combat and out of one", async () => {
  const { gm, player1 } = await openTable({ world: "exp" });
  await gm.create({ name: "Brindle", type: "character", system: { health: { value: 40, max: 40 } } }, "player1");
  await gm.api("setStats", "@Brindle", { con: 12, pstr: 12, dex: 14, wate: 65, load: 0 });
  await gm.api("expose", "@Brindle", { depth: 1 });
  // Two units of 2 s for each point of CON, and then seven and a half.
  await expectText(gauge(player1, "Drowning"), "Passes out 48 s");
  await expectLevel(gauge(player1, "Drowning"), "alarm");
  await gm.api("passTime", 48);
  await expectText(gauge(player1, "Dying"), "3 min");
  await player1.screenshot("gauges-exp", displayOf(player1));
  await gm.fight("Brindle");
  await gm.track("nextRound");
  await expectText(gauge(player1, "Dying"), "rounds left: 88");
  await expectCount(displayOf(player1).locator(".hh-gauge"), 1);
});

it.each([
  // She fails her Force test, and the die gives her two minutes. A round is 10 s.
  ["coriolis", ["2 min", "1 min 50 s"]],
  // CON 12 lives for 90 units once she has passed out. Each of her turns takes one.
  ["exp", ["rounds left: 89", "rounds left: 88"]],
])("moves the Dying gauge in a combat only with the tracker, under a ticking calendar in %s", async (world, left) => {
  const { gm, player1, calendar } = await openTable({ world });
  if (world === "exp") {
    await persona(gm, "Nadira");
    await gm.api("expose", "@Nadira", { depth: 1 });
    await gm.api("passTime", 48);
  } else {
    await gm.person("Nadira", { owner: "player1" });
    await gm.dice([1, 1, 1, 2]);
    await gm.api("expose", "@Nadira", { vacuum: true });
    await gm.api("decide", "@Nadira", "accept");
  }
  await gm.fight("Nadira");
  const start = await worldTime(gm);
  await calendar(60);
  await expect.poll(() => worldTime(player1)).toBeGreaterThanOrEqual(start + 4 * MINUTE);
  await expectText(gauge(player1, "Dying"), left[0]);
  await gm.track("nextRound");
  await expectText(gauge(player1, "Dying"), left[1]);
});
