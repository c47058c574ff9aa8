import { expect, it } from "vitest";
import { createScene, MINUTE, move, openConsole, region, squareOf, textOf, worldTime } from "./console-support.js";
import { expectCount, expectText, openTable } from "./support/table.js";

/** The dice of her first eight Radiation Points: one six in every pool but the first. */
const EIGHT_POINTS = [1, ...[2, 3, 4, 5, 6, 7, 8].flatMap((pool) => [6, ...Array(pool - 1).fill(1)])];

it("plays an evening of reactor repair", async () => {
  const { gm, player1 } = await openTable();
  await gm.person("Nadira", { owner: "player1" });
  await gm.person("Tariq", { owner: "player1" });
  await gm.update("Tariq", { "system.radiation.value": 7 });
  const regions = [region("Engine deck", [4, 2, 9, 7]), region("Core", [8, 4, 3, 3])];
  await createScene(gm, "Ship", {
    regions,
    tokens: [
      ["Nadira", 1, 3],
      ["Tariq", 1, 5],
    ],
  });
  const dose = async (name) => (await gm.status(name)).radiation;

  // The GM prepares two zones, and the crew walks in unaware.
  const desk = await openConsole(gm);
  await desk.tab("Places");
  for (const [place, preset] of [
    ["Engine deck", "Reactor leak"],
    ["Core", "Reactor core"],
  ]) {
    await desk.press("Set its conditions", desk.part(place));
    await desk.press(preset, desk.part(place));
  }
  await desk.flip("Hide from players");
  await move(player1, "Nadira", 9, 5);
  await desk.tab("People");
  await expectText(desk.row("Nadira"), "Radiation: Extreme from Core Radiation Point 1 min");
  const playerSheet = await player1.environment("Nadira");
  expect(await playerSheet.locator(".hh").allInnerTexts()).not.toContainEqual(
    expect.stringMatching(/Extreme|Irradiated/),
  );
  await player1.click("Close", playerSheet);

  // Twelve minutes are 78 dice, and seven sixes or more among them come up 98 times in 100.
  await desk.forecast("12 min");
  const chance = parseInt(await desk.outlook("Nadira").locator("strong").innerText());
  expect(Math.abs(chance - 98.3)).toBeLessThanOrEqual(2);
  await gm.dice(EIGHT_POINTS);
  await desk.press("Pass time");
  await expectText(desk.window, "Stopped here: Nadira is broken. Continue 4 min");
  await expectText(gm.cards, "Time passes: 8 min Stopped here: Nadira is broken. Nadira Broken.");
  await expectText(gm.cards, "Nadira HP 7 → 0 Dose 0 → 8 Radiation Point × 8");
  await expect.poll(() => textOf(player1.cards)).toBe("Time passes: 8 min Nadira 8 min Is hurt. −7 HP 8 min Broken.");

  // Her friend takes over, and his eleventh point is past the sheet's ten boxes.
  await move(gm, "Nadira", 1, 3);
  await move(player1, "Tariq", 9, 5);
  await desk.press("Continue 4 min");
  expect(await worldTime(gm)).toBe(12 * MINUTE);
  const sheet = await player1.sheet("Tariq");
  await expectText(sheet.locator(".radiation-bar .bar-value"), "11");

  // "I had my exo on!"
  for (let step = 0; step < 3; step++) await gm.api("undo");
  expect(await squareOf(gm, "Tariq")).toEqual([1, 5]);
  expect(await gm.status("Nadira")).toMatchObject({ hp: 7, state: "ok", radiation: { total: 0 } });
  expect(await worldTime(gm)).toBe(0);
  await desk.press("Forecast");
  await desk.select("Nadira");
  await desk.selection.getByText("Protection").click();
  await desk.flip("Sealed suit", desk.selection);
  await move(gm, "Nadira", 9, 5);
  await desk.pass("12 min");
  await expectText(desk.row("Nadira"), "Sealed suit");
  expect(await dose("Nadira")).toEqual({ total: 0, permanent: 0 });

  // Three dashes of 40 seconds are two whole minutes.
  for (const total of [7, 8, 9]) {
    await move(player1, "Tariq", 9, 5);
    await desk.pass("40 s");
    await move(player1, "Tariq", 1, 5);
    await desk.press("+ Minute");
    expect((await dose("Tariq")).total).toBe(total);
  }

  // Two weeks of travel, off the map. Two sixes make two points permanent.
  await gm.run(() =>
    named("Ship")
      .delete()
      .then(() => {}),
  );
  await desk.flip("Hide from players");
  await gm.dice([6, 1, 6]);
  await desk.pass("14 days");
  expect(await dose("Tariq")).toEqual({ total: 2, permanent: 2 });
  await expectCount(sheet.locator(".radiation-bar .hh-permanent"), 2);
  await sheet.locator('.radiation-bar .bar-segment[data-index="0"]').click();
  await expect.poll(player1.notices).toEqual([expect.stringContaining("Permanent Radiation Points cannot be cleared")]);
  expect(await dose("Tariq")).toEqual({ total: 2, permanent: 2 });
});
