// Tokens that drift, sink and rise by themselves. A square is a hex, and DEX 14 moves at 5 h/u.
import { describe, expect, it } from "vitest";
import { activate, createScene, openConsole, region, worldTime } from "./console-support.js";
import { beginCombat, elevate, ones, openExp, openPanel, persona, spotOf, submit, target } from "./exp-support.js";
import { expectCount, expectText } from "./support/table.js";

describe.each([13, 14])("with no gravity, in Foundry %i", (generation) => {
  /** Brindle is at column 8 and Oxa, an NPC, to her right. Every die shows 1, and as robots they are never sick. */
  async function afloat(scene = {}) {
    const table = await openExp(generation);
    const { gm } = table;
    await persona(gm, "Brindle", { switches: { robot: true } });
    await persona(gm, "Oxa", { owner: null, switches: { robot: true } });
    const tokens = [
      ["Brindle", 8, 4],
      ["Oxa", 9, 4],
    ];
    await createScene(gm, "Hold", { tokens, ...scene });
    await ones(gm);
    await gm.api("expose", "@Hold", { gravity: 0 });
    return { ...table, columns: async () => [(await spotOf(gm, "Brindle"))[0], (await spotOf(gm, "Oxa"))[0]] };
  }

  it("parts two who push off each other, aimed by the one who is chosen", async () => {
    const { gm, columns } = await afloat();
    await gm.click("Push off someone…", await openPanel(gm, "Brindle"));
    const form = gm.window("Push off someone: Brindle");
    await form.getByLabel("Against").selectOption({ label: "Oxa" });
    expect(await form.getByLabel("Bearing").inputValue()).toBe("270");
    await submit(gm, "Push off someone: Brindle");
    await gm.api("passTime", 2);
    expect(await columns()).toEqual([8 - 5, 9 + 5]);
    await gm.api("act", "@Oxa", "grab");
    await gm.api("passTime", 3600);
    expect(await columns()).toEqual([0, 9 + 5]);
  });

  it("knocks someone away from the shooter, and leaves her where she grabs a handhold", async () => {
    const { gm, player1, columns } = await afloat();
    await target(gm, "Oxa");
    const panel = await openPanel(gm, "Brindle");
    await gm.click("Knocked back…", panel);
    await submit(gm, "Knocked back: Brindle", { Damage: "20" });
    await expectText(panel, "Drifting at 2 h/u (4 m), bearing 270°");
    await expectCount(panel.getByRole("button", { name: "Push off…" }), 0);
    await gm.advance(2);
    await player1.click("Grab a handhold", player1.frame.locator(".hh-gauges"));
    await expectCount(panel.getByText("Drifting at"), 0);
    await gm.api("passTime", 30 * 86400);
    expect(await columns()).toEqual([6, 9]);
  });

  it("carries a player through a fire and an open door to a wall, as a calendar ticks", async () => {
    const walls = [{ c: [300, 0, 300, 700], door: 1, ds: 1 }, { c: [50, 0, 50, 700] }];
    const { gm, player1, calendar } = await afloat({
      walls,
      regions: [region("Fire", [5, 3, 1, 3], { fire: "common" })],
    });
    const panel = await openPanel(player1, "Brindle");
    await player1.click("Push off…", panel);
    await submit(player1, "Push off: Brindle", { Bearing: "270" });
    await calendar(1, 1);
    await expectText(player1.cards, "Meets something solid, and comes to rest.");
    await calendar(0);
    // One unit's 3d10.
    expect([await spotOf(gm, "Brindle"), (await gm.status("Brindle")).hp]).toEqual([[1, 4, 0], 97]);
    await expectCount(panel.getByText("Drifting at"), 0);
  });

  it("stops at the map's edge without sliding along it", async () => {
    const { gm } = await afloat();
    await gm.api("act", "@Brindle", "pushOff", { bearing: 315 });
    await gm.api("passTime", 60);
    expect(await spotOf(gm, "Brindle")).toEqual([4, 0, 0]);
  });

  it("gives back token and drift with one Undo of a move that left zero gravity", async () => {
    const { gm, columns } = await afloat({ regions: [region("Deck", [0, 0, 6, 9], { gravity: 1 })] });
    const panel = await openPanel(gm, "Brindle");
    await gm.api("act", "@Brindle", "pushOff", { bearing: 270 });
    await gm.api("passTime", 60);
    await expectCount(panel.getByText("Drifting at"), 0);
    expect(await columns()).toEqual([3, 9]);
    await gm.api("undo");
    await expectText(panel, "Drifting at 5 h/u (10 m), bearing 270°");
    expect(await columns()).toEqual([8, 9]);
  });

  it("holds a drift while another scene is shown, and moves her once a round however the tracker is walked", async () => {
    const { gm, columns } = await afloat();
    await createScene(gm, "Town");
    await gm.api("act", "@Brindle", "knockBack", { hps: 20, bearing: 270 });
    await activate(gm, "Town");
    await gm.advance(60);
    await activate(gm, "Hold");
    expect(await columns()).toEqual([8, 9]);
    await beginCombat(gm);
    for (const step of ["nextRound", "previousRound", "nextRound", "nextTurn"]) await gm.track(step);
    expect(await columns()).toEqual([8 - 2 * 2, 9]);
  });
});

describe.each([13, 14])("in water, in Foundry %i", (generation) => {
  /** The lake is 15 hexes deep, and Brindle has breathing gear. */
  async function lake(elevation, heights = [{ top: 0, bottom: -30 }]) {
    const table = await openExp(generation);
    await persona(table.gm, "Brindle", { hp: 1000, switches: { breathingGear: true } });
    await createScene(table.gm, "Shore", {
      regions: heights.map((each, index) => region(`Lake ${index}`, [2, 2, 9, 9], { depth: 1 }, { elevation: each })),
      tokens: [["Brindle", 3, 3, { elevation }]],
    });
    await ones(table.gm);
    return { ...table, elevation: async () => (await spotOf(table.gm, "Brindle"))[2] };
  }

  it("offers a fall from 800 hexes, which is 78d6 − 78, less 10", async () => {
    const { gm } = await lake(1600);
    await elevate(gm, "Brindle", -6);
    const offers = gm.window("Did they fall?");
    await expectText(offers, "Brindle dropped 800 hex (1600 m).");
    await gm.click("Fall…", offers);
    await gm.dice([], 3);
    await submit(gm, "Fall: Brindle");
    expect((await gm.status("Brindle")).hp).toBe(1000 - (78 * 3 - 78 - 10));
  });

  it("sinks a player's token to the bottom, and brings it up at 3 h/u", async () => {
    const { gm, player1, elevation } = await lake(-2);
    const panel = await openPanel(player1, "Brindle");
    await player1.click("Sink…", panel);
    await submit(player1, "Sink: Brindle", { "Hexes a unit": "4" });
    await gm.api("passTime", 2);
    await expectText(panel, "Depth 5 hex (10 m)");
    // Coming back up by Undo is no ascent.
    await gm.api("undo");
    await expectText(panel, "Depth 1 hex (2 m)");
    await expectText(panel, "Sinking at 4 h/u");
    expect(await elevation()).toBe(-2);
    await gm.api("passTime", 60);
    expect(await elevation()).toBe(-30);

    await player1.click("Ascend safely", panel);
    await expectText(panel, "Rising at 3 h/u");
    await gm.advance(8);
    expect(await elevation()).toBe(-30 + 4 * 6);
    await gm.advance(2);
    await expectText(player1.cards.last(), "Reaches the surface.");
    const { hp } = await gm.status("Brindle");
    expect([hp, await elevation(), await gm.window("Did they fall?").count()]).toEqual([1000, 0, 0]);
    await expectText(panel, "the surface");
  });

  it("lets her swim at the surface and sink again, and has her dry once she is ashore", async () => {
    const { gm, player1, elevation } = await lake(-8);
    const panel = await openPanel(player1, "Brindle");
    const depth = async () => (await gm.status("Brindle")).conditions.depth;
    const surface = async () => {
      await player1.api("act", "@Brindle", "ascend");
      await gm.api("passTime", 10);
      await expectText(panel, "the surface");
    };
    for (const [bottom, reached] of [
      [1, generation === 13 ? 0 : -2],
      [6, -12],
    ]) {
      await surface();
      await player1.drag("Brindle", 3 + bottom, 3);
      await player1.api("act", "@Brindle", "sink", { sinkRate: 4, bottom });
      await gm.api("passTime", 10);
      expect([await depth(), await elevation()]).toEqual([bottom, reached]);
    }
    await surface();
    await player1.drag("Brindle", 0, 3);
    await expectText(panel, "No known hazards here.");
    expect([await depth(), await elevation()]).toEqual([undefined, 0]);
  });

  it.each([
    ["a trench in a lake with no top", [{}, { top: -20, bottom: -60 }], 0],
    [
      "a shaft under a lake",
      [
        { top: 0, bottom: -24 },
        { top: -16, bottom: -44 },
      ],
      0,
    ],
    [
      "a flood on a lake",
      [
        { top: 0, bottom: -30 },
        { top: 8, bottom: 0 },
      ],
      8,
    ],
  ])("sinks and rises unhurt through %s", async (_what, heights, top) => {
    const { gm, elevation } = await lake(-2, heights);
    await gm.api("act", "@Brindle", "sink", { sinkRate: 2, bottom: 14 });
    await gm.api("passTime", 20);
    expect([await elevation(), (await gm.status("Brindle")).conditions.depth]).toEqual([top - 28, 14]);
    await gm.api("act", "@Brindle", "ascend");
    await gm.api("passTime", 20);
    expect([await elevation(), (await gm.status("Brindle")).hp]).toEqual([top, 1000]);
  });

  it("passes the time of a GM's Ascend safely, under one Undo", async () => {
    const { gm, elevation } = await lake(-30);
    const desk = await openConsole(gm);
    await desk.select("Brindle");
    await desk.press("Ascend safely", desk.selection);
    await expectText(gm.cards.last(), "Reaches the surface.");
    expect([await worldTime(gm), (await gm.status("Brindle")).hp]).toEqual([(15 / 3) * 2, 1000]);
    await desk.press("Undo");
    expect([await worldTime(gm), await elevation(), (await gm.status("Brindle")).hp]).toEqual([0, -30, 1000]);
  });

  it("does not count sinking against the 2 hexes that she may wade", async () => {
    const { gm, player1, elevation } = await lake(-2);
    await beginCombat(gm);
    await player1.api("act", "@Brindle", "sink", { sinkRate: 4 });
    await gm.track("nextRound");
    expect(await elevation()).toBe(-10);
    await player1.drag("Brindle", 5, 3);
    expect(await player1.notices()).toEqual([]);
    await player1.drag("Brindle", 6, 3);
    expect(await player1.notices()).toEqual(["Brindle has gone 3 hex this turn, where the terrain allows 2."]);
  });
});
