// Attacks with saved weapons. A square is a hex, and DEX 14 with no armour has a rating of 584.
import { describe, expect, it } from "vitest";
import { createScene, region } from "./console-support.js";
import { attack, beginCombat, ones, openExp, openPanel, persona, spotOf, submit, target } from "./exp-support.js";
import { expectCount, expectText } from "./support/table.js";

const REVOLVER = { item: "Revolver", type: "C", range: 30, decay: 50, bp: 142, weaponDice: "4d12" };
const CROSSBOW = { item: "Crossbow", type: "C", range: 25, decay: 125, bp: 142, weaponDice: "2d8" };
const GRENADE = { item: "Grenade", type: "grenade", range: 12, radius: 6, bp: 110, weaponDice: "4d10" };

const d1000 = (face) => [face, 1000];
const four = (face, sides) => Array(4).fill([face, sides]);

const aimAtAli = async (gm, action, subject) =>
  gm.api("act", "@Brindle", action, { subject, other: await gm.run(() => named("Ali").uuid) });

describe.each([13, 14])("in Foundry %i", (generation) => {
  /** Brindle, the player's, has the weapons. Each raider is an unlinked token in her row, who waits until they are hit. */
  async function range(weapons, conditions, raiders, { column = 0, hp = 100, regions = [] } = {}) {
    const table = await openExp(generation);
    const { gm, player1 } = table;
    await persona(gm, "Brindle", { weapons });
    await persona(gm, "Raider", { owner: null, hp });
    await createScene(gm, "Range", { regions });
    await ones(gm);
    await gm.api("expose", "@Range", conditions);
    await gm.run(
      (tokens) =>
        canvas.scene
          .createEmbeddedDocuments(
            "Token",
            tokens.map(([name, column]) => {
              const actorLink = name === "Brindle";
              return { name, actorId: named(actorLink ? name : "Raider").id, actorLink, x: column * 50, y: 600 };
            }),
          )
          .then(Boolean),
      Object.entries({ Brindle: column, ...raiders }),
    );
    await gm.settled();
    const each = (read) => Promise.all(["Brindle", ...Object.keys(raiders)].map(read));
    return {
      ...table,
      panel: await openPanel(player1, "Brindle"),
      lost: () => each(async (name) => (name === "Brindle" ? 100 : hp) - (await gm.status(name)).hp),
      columns: () => each(async (name) => (await spotOf(gm, name))[0]),
    };
  }

  it.each([
    ["a combat", ({ gm }) => beginCombat(gm), false],
    ["a shot", ({ gm }) => aimAtAli(gm, "attack", "Crossbow"), false],
    ["a grenade", ({ gm }) => aimAtAli(gm, "detonate", "Grenade"), false],
    ["a fall in the gravity", ({ gm }) => gm.api("expose", "@Range", { gravity: 0.1 }), true],
  ])("checks those who wait in low gravity for sickness only when it falls: %s", async (_what, happen, isChecked) => {
    const table = await range([CROSSBOW, GRENADE], { gravity: 0.25 }, { Ali: 8, Bo: 9 });
    await table.gm.dice([], 6);
    await happen(table);
    await table.gm.settled();
    expect((await table.gm.cards.allInnerTexts()).join().includes("intensity")).toBe(isChecked);
  });

  it("measures a player's shot at 1.5 G, names each modifier, and takes it back with one Undo", async () => {
    const { gm, player1, panel, lost } = await range([CROSSBOW], { gravity: 1.5 }, { Ali: 18 });
    await player1.click("Attack…", panel);
    await expect.poll(() => player1.notices()).toEqual(["Target one token first."]);

    // The range is 25 ÷ 1.5, and the hex beyond it costs 125 × 1.5. So 930 makes 584, which is not enough.
    await target(player1, "Ali");
    await gm.dice([d1000(930)]);
    await attack(player1, panel, "Crossbow");
    await expectText(
      player1.cards.last(),
      "Attacks with Crossbow, at 18 hex. Bonus with this weapon: +142 High gravity, over-encumbered: −300 Beyond its range: −188 To hit: 584",
    );
    await expectText(player1.cards.last(), "A miss.");
    await expectText(gm.cards.last(), "Ali Is the target, with an armor rating of 584.");
    expect(await player1.cards.last().innerText()).not.toContain("armor rating");

    await gm.dice([d1000(930), [3, 8], [4, 8]]);
    await attack(player1, panel, "Crossbow", { "Other modifiers": "+1" });
    await expect.poll(lost).toEqual([0, 7]);
    await gm.click("Undo", gm.cards.last());
    await expect.poll(lost).toEqual([0, 0]);
  });

  it("throws back the gunner and the one she kills, whose body comes to rest in gravity", async () => {
    const regions = [region("Deck", [12, 0, 8, 14], { gravity: 1 })];
    const scene = await range([REVOLVER], { gravity: 0 }, { Ali: 9 }, { column: 7, hp: 20, regions });
    const { gm, player1, panel, columns } = scene;
    await target(player1, "Ali");
    await gm.dice([d1000(900), ...four(10, 12)]);
    await attack(player1, panel, "Revolver");
    await expectText(gm.cards.last(), "Dies. Now drifting at 4 h/u, bearing 90°.");
    await player1.screenshot("exp-attack");
    await gm.api("passTime", 60);
    expect(await columns()).toEqual([0, 9 + 4]);
    await gm.api("undo");
    await gm.advance(2);
    expect(await columns()).toEqual([7 - 5, 9 + 4]);
    // Undone later, the shot takes back the drift that has come of it.
    await gm.api("undo");
    expect([await columns(), (await gm.status("Ali")).hp]).toEqual([[7, 9], 20]);
  });

  it("hurts those within 4 hexes of a grenade's epicentre at 1.5 G, and lets the GM set off one that missed", async () => {
    const { gm, player1, panel, lost } = await range([GRENADE], { gravity: 1.5 }, { Ali: 6, Bo: 10, Cy: 11 });
    await target(player1, "Ali");
    await gm.dice([d1000(900), ...four(5, 10)]);
    await attack(player1, panel, "Grenade");
    await expect.poll(lost).toEqual([0, 20, 20, 0]);

    await gm.dice([d1000(1), ...four(1, 10)]);
    await attack(player1, panel, "Grenade");
    await expectText(player1.cards.last(), "A miss.");
    await expectCount(panel.getByRole("button", { name: "Set it off" }), 0);
    await target(gm, "Cy");
    await gm.click("Set it off", await openPanel(gm, "Brindle"));
    await submit(gm, "Set it off: Brindle");
    await expect.poll(lost).toEqual([0, 20, 24, 4]);
  });

  it("refuses what cannot work under water, and lets a GM pick the target of what can", async () => {
    const spear = { item: "Spear", type: "A", bp: 200, weaponDice: "1d10" };
    const { gm, player1, panel, lost } = await range([GRENADE, CROSSBOW, spear], { depth: 2 }, { Ali: 1, Bo: 4 });
    await target(player1, "Bo");
    for (const [weapon, refusal] of [
      ["Grenade", "Grenade cannot be used now:"],
      ["Crossbow", "Crossbow cannot reach a target at 4 hex"],
    ]) {
      await attack(player1, panel, weapon);
      await expectText(player1.window(`Attack: ${weapon}`), refusal);
      await player1.click("Close", player1.window(`Attack: ${weapon}`));
    }
    await gm.dice([d1000(585), [9, 10]]);
    await attack(gm, await openPanel(gm, "Brindle"), "Spear", { Against: { label: "Ali" } });
    await expectText(gm.cards.last(), "Bonus with this weapon: +200 Under water: −200");
    expect(await lost()).toEqual([0, 9, 0]);
  });
});
