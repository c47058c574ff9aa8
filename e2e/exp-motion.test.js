import { expect, it } from "vitest";
import { createScene, region } from "./console-support.js";
import { ones, openExp, openPanel, persona, submit } from "./exp-support.js";
import { expectCount, expectText } from "./support/table.js";

const GRID = { size: 50, distance: 2, units: "m" };

const tokenOf = (user, name) => user.run((name) => game.scenes.active.tokens.getName(name).toObject(), name);
const target = (user, name) =>
  user.run((name) => void game.scenes.active.tokens.getName(name).object.setTarget(), name);
const moveButtons = (user) => user.cards.getByRole("button", { name: "Move token" });

/** Brindle is at column 8 and Oxa to her right, in zero gravity or in a region that has `inside`. Every die shows 1, and as robots they are never sick. */
async function afloat(inside) {
  const table = await openExp(14);
  const { gm } = table;
  for (const name of ["Brindle", "Oxa"]) {
    await persona(gm, name);
    await gm.api("protect", `@${name}`, { robot: true });
  }
  const tokens = [
    ["Brindle", 8, 4],
    ["Oxa", 9, 4],
  ];
  await createScene(gm, "Hold", { grid: GRID, tokens, regions: [region("Tank", [6, 2, 5, 5], inside)] });
  await ones(gm);
  if (!inside) await gm.api("expose", "@Hold", { gravity: 0 });
  return table;
}

it("parts two who push off each other, and keeps Move token on the newest card of each", async () => {
  const { gm } = await afloat();
  await target(gm, "Oxa");
  await gm.click("Push off someone…", await openPanel(gm, "Brindle"));
  await submit(gm, "Push off someone: Brindle");
  await gm.api("passTime", 2);
  for (const name of ["Brindle", "Oxa"]) await gm.api("act", `@${name}`, "grab");

  await expectCount(moveButtons(gm), 2);
  await moveButtons(gm).first().click();
  await expectCount(moveButtons(gm), 1);
  await moveButtons(gm).click();
  await expect.poll(() => tokenOf(gm, "Oxa")).toMatchObject({ x: (9 + 5) * 50, y: 200 });
  expect(await tokenOf(gm, "Brindle")).toMatchObject({ x: (8 - 5) * 50, y: 200 });
});

it("knocks someone away from the shooter, and offers no move a month after she has stopped", async () => {
  const { gm } = await afloat();
  await target(gm, "Oxa");
  const panel = await openPanel(gm, "Brindle");
  await gm.click("Knocked back…", panel);
  await submit(gm, "Knocked back: Brindle", { Damage: "20" });
  await expectText(panel, "Drifting at 2 h/u (4 m), bearing 270°");
  await expectCount(panel.getByRole("button", { name: "Push off…" }), 0);

  await gm.api("passTime", 2);
  await gm.api("act", "@Brindle", "grab");
  await expectCount(moveButtons(gm), 1);
  await gm.api("passTime", 30 * 86400);
  await expectCount(moveButtons(gm), 0);
  await expectCount(panel.getByText("Has drifted"), 0);
});

it("gives back token and drift with one Undo of a move that left zero gravity", async () => {
  const { gm } = await afloat({ gravity: "0" });
  const panel = await openPanel(gm, "Brindle");
  await gm.api("act", "@Brindle", "pushOff", { bearing: 270 });
  await gm.api("passTime", 2);
  await gm.click("Move token", panel);
  await expectCount(panel.getByText("Drifting at"), 0);
  expect(await tokenOf(gm, "Brindle")).toMatchObject({ x: 150 });

  await gm.settled();
  await gm.api("undo");
  await expectText(panel, "Drifting at 5 h/u (10 m), bearing 270° Has drifted 5 hex");
  expect(await tokenOf(gm, "Brindle")).toMatchObject({ x: 400 });
});

it("undoes a player's Sink for a unit", async () => {
  const { gm, player1 } = await afloat({ depth: "1" });
  const panel = await openPanel(player1, "Brindle");
  await player1.api("act", "@Brindle", "sink", { sinkRate: 4 });
  await gm.api("protect", "@Brindle", { robot: false, breathingGear: true });
  await player1.click("Sink for a unit", panel);
  await expectText(panel, "Depth 5 hex (10 m)");

  await gm.settled();
  await gm.api("undo");
  await expectText(panel, "Depth 1 hex (2 m)");
  await expectText(panel, "Sinking at 4 h/u");
  // Coming back up by Undo is no ascent.
  expect(await gm.status("Brindle")).toMatchObject({ hp: 100 });
  expect(await tokenOf(gm, "Brindle")).toMatchObject({ elevation: 0 });
});
