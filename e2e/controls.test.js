import { expect, it } from "vitest";
import { HOUR, openConsole, worldTime } from "./console-support.js";
import { openExp, openPanel, persona } from "./exp-support.js";
import { expectCount, expectText } from "./support/table.js";

async function begin() {
  const table = await openExp(14, { users: "gm" });
  await persona(table.gm, "Brindle", { owner: null });
  return table;
}

const button = (within, name) => within.getByRole("button", { name, exact: true });

/** Clicks on one spot as a hand does: the browser counts the clicks, and the page can redraw between them. */
async function clickOn({ page, gm }, target, times, between = () => gm.settled()) {
  await target.hover();
  for (let clickCount = 1; clickCount <= times; clickCount++) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await between();
  }
  await gm.settled();
}

it("passes time once and undoes once for a double click, though the button has changed by the second", async () => {
  const table = await begin();
  const { gm } = table;
  const desk = await openConsole(gm);
  await desk.span.fill("1 h");
  await clickOn(table, button(desk.window, "Pass time"), 2);
  expect(await worldTime(gm)).toBe(HOUR);

  for (const hps of [1, 2, 4]) await gm.api("act", "@Brindle", "wound", { hps });
  await desk.tab("History");
  await clickOn(table, button(desk.window, "Undo"), 2);
  expect(await gm.status("Brindle")).toMatchObject({ hp: 97 });
});

it("counts each of a run of clicks on a step of time, and a double click once", async () => {
  const table = await begin();
  const hour = button((await openConsole(table.gm)).window, "+ Hour");
  await clickOn(table, hour, 2, () => table.page.waitForTimeout(300));
  expect(await worldTime(table.gm)).toBe(2 * HOUR);
  await clickOn(table, hour, 4, () => {});
  expect(await worldTime(table.gm)).toBe(6 * HOUR);
  await hour.dblclick();
  await table.gm.settled();
  expect(await worldTime(table.gm)).toBe(7 * HOUR);
});

it("opens one dialog for a double click, and sends its form once", async () => {
  const table = await begin();
  const { gm } = table;
  const panel = await openPanel(gm, "Brindle");
  await clickOn(table, button(panel, "Take damage…"), 2);
  const form = gm.window("Take damage: Brindle");
  await expectCount(form, 1);
  await form.getByRole("textbox").fill("5");
  await clickOn(table, form.locator("button[type=submit]"), 2);
  expect(await gm.status("Brindle")).toMatchObject({ hp: 95 });
});

it("leaves Space to Foundry after a click, and to the button for a keyboard user", async () => {
  const { gm, page } = await begin();
  const hour = button((await openConsole(gm)).window, "+ Hour");
  const paused = () => gm.run(() => game.paused);
  const before = await paused();
  await hour.click();
  await page.keyboard.press("Space");
  await expect.poll(paused).toBe(!before);
  await gm.settled();
  expect(await worldTime(gm)).toBe(HOUR);

  await hour.focus();
  await page.keyboard.press("Space");
  await expect.poll(() => worldTime(gm)).toBe(2 * HOUR);
  expect(await paused()).toBe(!before);
});

it("shows the real value again after a refusal, whose message holds what was typed", async () => {
  const { gm } = await begin();
  const con = (await openPanel(gm, "Brindle")).getByRole("textbox", { name: "CON", exact: true });
  const refuse = async (text, key) => {
    await con.fill(text);
    await con.press(key);
    await expectText(gm.frame.locator(".notification"), text);
    await expect.poll(() => con.inputValue()).toBe("12");
  };
  await refuse("twelvish", "Enter");
  await refuse("1200", "Tab");
  await refuse("a note that is much too long for the usual message to quote", "Enter");
});
