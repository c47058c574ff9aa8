import { afterAll, beforeEach, expect, inject, onTestFinished } from "vitest";
import { launch } from "./browser.js";
import { installHelpers, User } from "./user.js";

/** Whether this run plays the Coriolis tests on the real system, in place of the look-alike. */
export const onRealSystem = inject("realSystem");

/** The real system has had its first start, with its welcome and its migration. */
const NOT_NEW = { "yzecoriolis.firstLaunch": true, "yzecoriolis.systemMigrationVersion": "4.2.0" };

let browser;
let skip;
beforeEach((context) => {
  skip = context.skip;
  skip(onRealSystem && !process.env.CORIOLIS_SYSTEM, "CORIOLIS_SYSTEM is not set");
});
afterAll(async () => (await browser)?.close());

/**
 * Opens a sandbox world, and returns the page with a `User` under each window's name. The test fails if any window
 * logs an error. `more` is added to the address, and `saved` is a stored world to open. `demo` opens the
 * furnished world, and `campaign` the lived-in one. `script` runs in each window before anything else.
 * The GM has been greeted already, unless `greeting` is set.
 */
export async function openTable({
  world = "coriolis",
  users = "gm,player1",
  demo = false,
  campaign = false,
  greeting = false,
  more = "",
  saved,
  script,
  address = inject("address"),
} = {}) {
  skip(onRealSystem && (world !== "coriolis" || more.includes("generation=14")), "Not Coriolis on version 13");
  browser ??= launch(inject("browser"));
  const page = await (await browser).newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(30_000);
  onTestFinished(async () => {
    const errors = await page.evaluate(() => [...new Set(sandbox.errors)]);
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.addInitScript(installHelpers);
  if (script) await page.addInitScript(script);
  if (saved) await page.addInitScript((database) => (window.savedWorld = database), saved);
  if (onRealSystem) await page.addInitScript((settings) => (window.startingSettings = settings), NOT_NEW);
  const who = users ? `&users=${users}` : "";
  const furniture = campaign ? "&campaign" : demo ? "" : "&empty";
  await page.goto(
    `${address}/?world=${onRealSystem ? "system" : world}${who}${furniture}${greeting ? "" : "&greeted"}${more}`,
  );

  const table = {
    page,
    leave: (name) => page.evaluate((name) => sandbox.leave(name), name),
    join: async (user) => new User(page, await page.evaluate((user) => sandbox.join(user), user)).ready(),
    /** Sets the calendar ticking at 1 or 60 game seconds a second, or with 0 stops it. It writes each 1, 10 or 60 s. */
    calendar: (...settings) => page.evaluate((settings) => sandbox.setCalendar(...settings), settings),
    /** Another module refuses every write to these kinds of document, such as "Actor" or "ActiveEffect". */
    refuse: (...types) => page.evaluate((types) => void (sandbox.refusing = types), types),
    /** Every write that has reached the server. */
    writes: () => page.evaluate(() => sandbox.server.log),
    database: () => page.evaluate(() => sandbox.server.database),
  };
  for (const name of await page.locator("iframe").evaluateAll((frames) => frames.map((frame) => frame.name))) {
    table[name] = await new User(page, name).ready();
  }
  await page.evaluate(() => sandbox.furnishing);
  return table;
}

/** Waits for text to appear in a part of the page. */
export const expectText = (locator, text) =>
  expect.poll(async () => (await locator.allInnerTexts()).join(" ").replace(/\s+/g, " ")).toContain(text);

export const expectCount = (locator, count) => expect.poll(() => locator.count()).toBe(count);
