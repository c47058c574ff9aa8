import { expect, it } from "vitest";
import { MINUTE, openConsole, token, worldTime } from "./console-support.js";
import { attack, ones, openExp, openPanel, spotOf, target } from "./exp-support.js";
import { expectText, openTable } from "./support/table.js";

it("opens on one window at full size, in the middle of a story that the visitor can play on", async () => {
  const { page, gm, player1 } = await openTable({ demo: true, users: null });
  await page.setViewportSize({ width: 1280, height: 800 });
  const shown = page.locator("iframe:visible");
  const sizes = () =>
    shown.evaluateAll((all) => all.map((each) => [each.name, each.offsetWidth, each.getBoundingClientRect().width]));
  await expect.poll(sizes).toEqual([["gm", 1280, 1280]]);
  const owners = await gm.run(() =>
    game.actors
      .filter(({ type }) => type === "character")
      .map((actor) =>
        game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER")).map(({ name }) => name),
      ),
  );
  expect(owners).toEqual([["player1"], ["player2"], ["player3"], ["player4"], ["player5"]]);
  await expect(gm.api("undo")).rejects.toThrow(/nothing to undo/i);
  const start = await worldTime(gm);
  expect(await gm.status("Samira")).toMatchObject({ diesAt: start + 50 * MINUTE });
  expect(await gm.status("Crawler")).toMatchObject({ underWay: true, fuelHours: 14 });

  const seeAs = (name) => page.locator("#views").getByRole("button", { name, exact: true }).click();
  await seeAs("Nadira");
  const air = player1.frame.locator(".hh-gauge-oxygen .hh-countdown");
  await expectText(air, "12 min");
  // 12 minutes of 8 hours, rounded up.
  await expect.poll(() => air.evaluate((each) => getComputedStyle(each, "::after").backgroundSize)).toBe("3% 100%");
  // The ship's own stock.
  await expectText(player1.frame.locator(".hh-gauge-water"), "Rations left: 9");
  // The crawler is on the planet, and she is in orbit.
  const sheet = await player1.environment("Nadira");
  // She stands in the holed hold, whatever the rest of the ship is like.
  await expectText(sheet.locator('[data-key="sides"]'), "Inside Vacuum");
  await expectText(sheet, "Get into the targeted vehicle");
  expect(await sheet.getByRole("button", { name: "Get into Crawler" }).count()).toBe(0);
  await seeAs("Tariq");
  await expectText(page.frameLocator('[name="player2"]').locator(".hh-gauges"), "Irradiated Dose 2");

  await seeAs("GM");
  await gm.dice([]);
  let desk = await openConsole(gm);
  // The stowaway waits, and drinks nothing.
  await desk.tab("Supplies");
  await expectText(desk.window, "About 3 d for a party of 3");
  await desk.tab("Places");
  expect(await desk.part("The party's place").getByRole("button", { name: "Vent" }).count()).toBe(0);
  await desk.tab("People");
  await desk.pass("1 h");
  expect(await worldTime(gm)).toBe(start + 12 * MINUTE);
  await desk.pass("1 min");
  await expectText(desk.row("Nadira").locator('[data-hh-level="alarm"]'), "now");
  await expectText(player1.frame.locator('.hh-gauge-vacuum [data-hh-level="alarm"]'), "now");
  await gm.api("undo");
  await gm.api("undo");
  expect(await worldTime(gm)).toBe(start);
  await desk.close();
  await token(gm, "Tariq").dragTo(gm.frame.locator(".region", { hasText: "Reactor core" }));
  desk = await openConsole(gm);
  await expectText(desk.row("Tariq"), "Radiation: Extreme from Reactor core");
  await desk.forecast("10 min");
  await expectText(desk.outlook("Tariq"), "%");
});

it("lets Oxa shoot the saboteur into the fire, in the EXP demo", async () => {
  const { gm, player2 } = await openExp(13, { demo: true, users: "gm,player2" });
  await ones(gm);
  await gm.dice([[1000, 1000], ...Array(4).fill([6, 12])]);
  await target(player2, "Saboteur");
  await attack(player2, await openPanel(player2, "Oxa"), "Revolver");
  await expectText(player2.cards.last(), "A hit, for 24 damage.");
  await ones(gm);
  await (await openConsole(gm)).press("+ Turn");
  expect(await spotOf(gm, "Saboteur")).toEqual([15, 10, 0]);
  expect(await gm.status("Saboteur")).toMatchObject({ conditions: { fire: "common" } });
});
