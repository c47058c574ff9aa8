// What the terrain has to say about a move. A square is a hex, and DEX 14 moves at 5 h/u.
import { describe, expect, it } from "vitest";
import { createScene, region, token } from "./console-support.js";
import { attack, beginCombat, ones, openExp, openPanel, persona, spotOf, target } from "./exp-support.js";
import { expectCount, expectText } from "./support/table.js";

describe.each([13, 14])("in Foundry %i", (generation) => {
  async function deck(gravity) {
    const table = await openExp(generation);
    const { gm } = table;
    await persona(gm, "Brindle", { weapons: [{ item: "Pistol", type: "C", range: 30, weaponDice: "1d6" }] });
    await persona(gm, "Raider", { owner: null });
    const tokens = [
      ["Brindle", 2, 3],
      ["Raider", 2, 12],
    ];
    await createScene(gm, "Deck", { tokens, regions: [region("Door", [8, 3, 3, 3])] });
    await ones(gm);
    await gm.api("expose", "@Deck", { gravity });
    return { ...table, column: async () => (await spotOf(gm, "Brindle"))[0] };
  }

  it("refuses a player's drag at 3 G, and when 1.7 G leaves her only able to lift, but never the GM's", async () => {
    const { gm, player1, column } = await deck(3);
    await token(player1, "Brindle").dragTo(player1.frame.locator(".region"));
    await expect.poll(() => player1.notices()).toEqual(["Brindle cannot move. Nobody can move at 3 G or more."]);
    await gm.api("expose", "@Deck", { gravity: 1.7 });
    await player1.drag("Brindle", 3, 3);
    expect(await player1.notices()).toContain("Brindle cannot move. The load is too heavy to do more than lift.");
    expect(await column()).toBe(2);
    await beginCombat(gm);
    await gm.drag("Brindle", 4, 3);
    expect(await column()).toBe(4);
  });

  it("points out a turn's move beyond half her rate at 1.5 G, and shows the penalty to initiative", async () => {
    const { gm, player1, column } = await deck(1.5);
    await player1.drag("Brindle", 10, 3);
    await beginCombat(gm);
    await player1.click("Combat");
    await expectText(gm.frame.locator(".combatant"), "BrindleINITIATIVE −4 RaiderINITIATIVE −4");
    await expectText(player1.frame.locator(".combatant", { hasText: "Brindle" }), "INITIATIVE −4");
    await expectCount(player1.frame.locator(".combatant .hh-tag"), 1);

    await player1.drag("Brindle", 13, 3);
    await gm.track("nextRound");
    await player1.settled();
    await player1.drag("Brindle", 15, 3);
    expect(await player1.notices()).toEqual([]);
    await player1.drag("Brindle", 17, 3);
    expect(await player1.notices()).toEqual(["Brindle has gone 4 hex this turn, where the terrain allows 3."]);
    expect(await column()).toBe(17);

    await gm.api("expose", "@Deck", { gravity: 0 });
    await expectCount(gm.frame.locator(".combatant .hh-tag"), 0);
  });

  it("keeps the over-encumbered still for a unit after an ambush", async () => {
    const { gm, player1, column } = await deck(1.5);
    await gm.click("Ambushed", await openPanel(gm, "Brindle"));
    await expectText(player1.cards.last(), "reacts a unit late");
    await beginCombat(gm);
    await player1.drag("Brindle", 3, 3);
    expect([await column(), ...(await player1.notices())]).toEqual([2, expect.stringContaining("Caught in an ambush")]);
    await gm.track("nextRound");
    await player1.drag("Brindle", 3, 3);
    expect(await column()).toBe(3);
  });

  it("allows no attack between a move by handholds and a foothold, and no move adrift", async () => {
    const { gm, player1, column } = await deck(0);
    const panel = await openPanel(player1, "Brindle");
    await player1.drag("Brindle", 3, 3);
    await expectText(panel, "Moving by handholds");
    await target(player1, "Raider");
    await attack(player1, panel, "Pistol");
    const form = player1.window("Attack: Pistol");
    await expectText(form, "no attack before gaining a foothold");
    await player1.click("Close", form);
    await player1.click("Gain a foothold", panel);
    await expectCount(panel.getByText("Moving by handholds"), 0);
    await attack(player1, panel, "Pistol");
    await expectText(gm.cards.last(), "Now drifting at 1 h/u");
    await player1.drag("Brindle", 4, 3);
    expect([await column(), ...(await player1.notices())]).toEqual([3, expect.stringContaining("Adrift")]);
  });
});
