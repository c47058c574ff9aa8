// Until it hurts her, nothing that a player is shown differs between standing in a hidden hazard and beside it.
import { describe, expect, it } from "vitest";
import { activate, createScene, move, region, textOf } from "./console-support.js";
import { ones, openExp, openPanel, persona } from "./exp-support.js";
import { expectText, openTable } from "./support/table.js";

const WEAPON = { type: "C", range: 25, decay: 125 };

/** Nadira stands beside a region with these conditions, of which the first is hidden. */
async function besideTrap({ gm, player1 }, conditions, panelOf, tokens = []) {
  const regions = [region("Trap", [5, 0, 9, 9], conditions)];
  await createScene(gm, "Dune", { regions, tokens: [["Nadira", 2, 2], ...tokens] });
  await gm.run(
    (id) => hh().hide(named("Dune").regions.contents[0].behaviors.contents[0], { [id]: true }),
    Object.keys(conditions)[0],
  );
  const panel = await panelOf();
  const asked = (...call) => player1.api(...call).catch(({ message }) => message.split("\n")[0]);
  async function known() {
    await gm.settled();
    return {
      forecast: await asked("forecast", "1 h"),
      weapon: await asked("weapon", "@Nadira", WEAPON),
      status: await asked("status", "@Nadira"),
      panel: await textOf(panel),
      gauges: await textOf(player1.frame.getByRole("complementary", { name: "Dangers" })),
      icons: await player1.run(() => [...named("Nadira").statuses]),
    };
  }
  /** Resolves to what she knows outside, having checked that it is the same inside. */
  async function sameInside(token = "Nadira") {
    const outside = await known();
    await move(gm, token, 6, 2);
    expect(await known()).toEqual(outside);
    return outside;
  }
  return { gm, player1, panel, known, sameInside };
}

describe("under Coriolis", () => {
  async function dune(conditions) {
    const table = await openTable();
    await table.gm.person("Nadira", { owner: "player1" });
    await table.gm.dice([]);
    return besideTrap(table, conditions, async () => (await table.player1.environment("Nadira")).locator(".hh"));
  }

  it("still says that her thirst stops her healing", async () => {
    const { gm, sameInside } = await dune({ radiation: "weak" });
    await gm.api("expose", "@Dune", { thirst: true });
    expect((await sameInside()).panel).toContain("nothing heals");
    expect((await gm.status("Nadira")).conditions.radiation).toBe("weak");
  });

  it("names the radiation of a scene that hides a hot spot, and gives no level", async () => {
    const { gm, sameInside } = await dune({ radiation: "strong" });
    await gm.api("expose", "@Dune", { radiation: "weak" });
    const { panel, gauges } = await sameInside();
    expect([panel, gauges]).toEqual([expect.stringContaining("Radiation: ?"), expect.stringContaining("Irradiated")]);
  });

  it.each(["weak", "none"])(
    "posts her no card on leaving a hidden spot where the radiation is %s",
    async (radiation) => {
      const { gm, player1 } = await dune({ radiation });
      await gm.api("expose", "@Dune", { radiation: "strong" });
      const cards = await player1.cards.allInnerTexts();
      for (const x of [6, 2]) await move(gm, "Nadira", x, 2);
      await expectText(gm.cards.last(), "Radiation");
      expect(await player1.cards.allInnerTexts()).toEqual(cards);
    },
  );

  it.each([
    ["an empty stock", { thirst: true }, ({ api }) => api("stock", "party", { water: 0 }), "Dehydrated"],
    [
      "the GM's word",
      { radiation: "strong" },
      ({ api }) => api("expose", "@Nadira", { radiation: "weak" }),
      "Irradiated",
    ],
  ])("keeps in sight what she has from %s", async (_source, trap, impose, gauge) => {
    const { gm, sameInside } = await dune(trap);
    await impose(gm);
    expect((await sameInside()).gauges).toContain(gauge);
  });

  it("keeps in sight the GM's word through a hidden event", async () => {
    const { gm, known } = await dune({ hunger: true });
    await gm.api("expose", "@Nadira", { radiation: "weak" });
    await gm.api("schedule", "@Dune", { for: "30 min", conditions: { radiation: "strong" }, players: "hidden" });
    expect((await known()).gauges).toContain("Irradiated");
  });

  it("does not name a hazard that she leaves with its roll open", async () => {
    const table = await openTable();
    const { gm, player1 } = table;
    await gm.person("Nadira", { owner: "player1" });
    await gm.dice([]);
    await gm.api("defineHazard", { id: "spores", name: "Spores", every: "30 min", damage: 1, test: "force" });
    const panelOf = async () => (await player1.environment("Nadira")).locator(".hh");
    const { known } = await besideTrap(table, { spores: true }, panelOf);
    await move(gm, "Nadira", 6, 2);
    await gm.api("passTime", "30 min");
    await move(gm, "Nadira", 2, 2);
    const whileOpen = await known();
    await player1.api("decide", "@Nadira", "accept");
    await expectText(player1.cards.last(), "−1 HP");
    expect(JSON.stringify([whileOpen, await player1.cards.allInnerTexts()])).not.toContain("Spores");
  });

  it.each([
    [{ radiation: "none" }, { radiation: "strong" }, "Irradiated"],
    [{ underwater: true }, { flames: 1 }, "Fire dice"],
  ])("goes on showing what %j lifts of %j", async (trap, open, word) => {
    const { gm, sameInside } = await dune(trap);
    await gm.api("expose", "@Dune", open);
    expect((await sameInside()).panel).toContain(word);
  });

  it("shows no clock of a hazard that she leaves while she is exempt", async () => {
    const { gm, known } = await dune({ radiation: "strong" });
    await move(gm, "Nadira", 6, 2);
    await gm.api("passTime", "10 min");
    await gm.api("exempt", "@Nadira", true);
    await move(gm, "Nadira", 2, 2);
    expect(JSON.stringify(await known())).not.toContain("Radiation Point");
  });

  it("goes on showing aboard a ship what a hidden event lifts", async () => {
    const { gm, panel } = await dune({ hunger: true });
    await gm.create({ name: "Narzalus", type: "ship" });
    await gm.api("board", "@Narzalus", "@Nadira");
    await gm.api("expose", "@Narzalus", { radiation: "weak" });
    await gm.api("schedule", "@Narzalus", { for: "1 h", conditions: { radiation: "none" }, players: "hidden" });
    await expectText(panel, "Inside Radiation: ?");
  });

  it("shows her air as it really is in a hidden vacuum", async () => {
    const { gm, known } = await dune({ vacuum: true });
    await gm.api("protect", "@Nadira", { vacuumSuit: true });
    await move(gm, "Nadira", 6, 2);
    await gm.api("passTime", "30 min");
    const { panel } = await known();
    expect(panel).toContain("Oxygen runs out 7 h 30 min");
    expect(panel).not.toMatch(/refilled|Vacuum from/);
  });

  it("keeps the order of her clocks in hidden cold", async () => {
    const { gm, sameInside } = await dune({ cold: 600 });
    await gm.api("expose", "@Dune", { cold: "6 h" });
    await gm.api("expose", "@Nadira", { radiation: "weak" });
    expect((await sameInside()).panel).toContain("Cold");
  });

  it("does not head her card with the schedule", async () => {
    const { gm, player1 } = await dune({ hunger: true });
    await gm.api("schedule", "@Dune", { for: "1 h", conditions: { vacuum: true }, players: "hidden" });
    await expectText(player1.cards.last(), "Force");
    expect(await textOf(player1.cards.last())).not.toContain("Schedule");
  });

  it("offers a suit in a combat only once a hidden vacuum has struck", async () => {
    const { gm, panel, sameInside } = await dune({ vacuum: true });
    await gm.fight("Nadira");
    await sameInside();
    await gm.dice([6, 6, 6, 6, 6, 6]);
    await gm.run(async () => void (await game.combat.nextRound()));
    await expectText(panel, "Get into a suit");
  });

  it.each(["30 min", "for good"])("names the cold that a hidden event makes worse, %s", async (lasts) => {
    const { gm, panel } = await dune({ hunger: true });
    await gm.api("expose", "@Dune", { cold: "6 h" });
    await gm.api("schedule", "@Dune", { for: lasts, conditions: { cold: "1 h" }, players: "hidden" });
    await expectText(panel, "Cold: ?");
  });

  it.each([
    ["Recovery", { thirst: true }, "wound", { points: 3 }],
    ["Radiation fades", { radiation: "strong" }, "setDose", { totalPoints: 2 }],
  ])("shows the clock %s only on a scene that hides nothing to stop it", async (clock, trap, action, input) => {
    const { gm, panel, sameInside } = await dune(trap);
    await gm.api("act", "@Nadira", action, input);
    expect((await sameInside()).panel).not.toContain(clock);
    await gm.run(
      (id) => hh().expose(named("Dune").regions.contents[0].behaviors.contents[0], { [id]: null }),
      Object.keys(trap)[0],
    );
    await expectText(panel, clock);
  });

  it("keeps Treat on her card when a hidden hazard of the GM's own begins", async () => {
    const table = await openTable();
    const { gm, player1 } = table;
    const sprain = { name: "Sprain", type: "injury", system: { fatal: false, healTime: "3 days" } };
    await gm.person("Nadira", { owner: "player1", medicurgy: 2, items: [sprain] });
    await gm.dice([]);
    await gm.api("defineHazard", { id: "miasma", name: "Miasma", every: "1 h", damage: 1, stopsHealing: true });
    const panelOf = async () => (await player1.environment("Nadira")).locator(".hh");
    const { sameInside } = await besideTrap(table, { miasma: true }, panelOf);
    await gm.api("act", "@Nadira", "wound", { points: 3 });
    await expectText(player1.cards.last(), "Treat…");
    await sameInside();
    await expectText(player1.cards.last(), "Treat…");
  });

  it("shows the vacuum outside a ship that hides one inside", async () => {
    const { gm, panel } = await dune({ hunger: true });
    await gm.create({ name: "Narzalus", type: "ship" });
    await gm.api("board", "@Narzalus", "@Nadira");
    await gm.api("setInSpace", "@Narzalus", true);
    await gm.api("protect", "@Nadira", { vacuumSuit: true });
    await gm.api("schedule", "@Narzalus", { for: "1 h", conditions: { vacuum: true }, players: "hidden" });
    await expectText(panel, "Inside No known hazards Outside Vacuum");
  });
});

describe("under EXP", () => {
  async function lab(conditions, { switches = { breathingGear: true }, car = false } = {}) {
    const table = await openExp(13);
    await persona(table.gm, "Nadira", { switches });
    await ones(table.gm);
    if (car) await table.gm.run(async () => void (await hh().createVehicle("crawler")));
    return besideTrap(table, conditions, () => openPanel(table.player1, "Nadira"), car ? [["Crawler", 2, 3]] : []);
  }

  it.each([
    [{ gravity: 1.5 }, false, false],
    [{ pressure: 0.6 }, true, false],
    [{ smoke: true }, true, true],
  ])("withholds only the figures that %j bears on, and only there", async (trap, hasLoad, hasWeapon) => {
    const { gm, player1, panel, sameInside } = await lab(trap);
    const known = await sameInside();
    expect((await gm.status("Nadira")).conditions).toEqual(trap);
    expect([known.panel.includes("Encumbrance"), typeof known.weapon === "object"]).toEqual([hasLoad, hasWeapon]);

    await createScene(gm, "Town", { tokens: [["Nadira", 2, 2]] });
    await activate(gm, "Town");
    await gm.api("moveParty", "@Town");
    await expectText(panel, "Encumbrance");
    expect(await player1.api("forecast", "1 h")).toHaveLength(1);
  });

  it.each([{ pressure: 0.6 }, { smoke: true }, { depth: 6 }])("still counts down her drowning in %j", async (trap) => {
    const { gm, sameInside } = await lab(trap, { switches: {} });
    await gm.api("expose", "@Dune", { depth: 2 });
    expect((await sameInside()).gauges).toContain("Drowning");
  });

  it.each([
    [{ pressure: 0.6 }, { pressure: 0.8 }],
    [{ gravity: 0 }, { gravity: 0.8 }],
    [{ gravity: 12 }, { gravity: 1.5 }],
  ])("does not name %j on a scene that openly has %j", async (trap, open) => {
    const { gm, sameInside } = await lab(trap, { switches: { robot: true } });
    await gm.api("expose", "@Dune", open);
    expect((await sameInside()).panel).toContain(": ?");
  });

  it.each([
    [{ pressure: 3 }, { pressure: 0.6 }, "Thin air"],
    [{ gravity: 0.5 }, { gravity: 1.5 }, "High gravity"],
    [{ gravity: 1 }, { gravity: 0 }, "Push off"],
  ])("goes on showing in %j what she knew of %j", async (trap, open, word) => {
    const { gm, sameInside } = await lab(trap, { switches: {} });
    await gm.api("expose", "@Dune", open);
    const { panel, gauges } = await sameInside();
    expect(panel + gauges).toContain(word);
  });

  it.each([
    [{ depth: 12 }, { depth: 1 }, "ascend", {}],
    [{ gravity: 2 }, { gravity: 1.2 }, "fall", { hexes: 4 }],
  ])("tells her no more of %j in %j by %s, there or beside it", async (trap, open, action, input) => {
    const { gm, player1 } = await lab(trap);
    await gm.api("expose", "@Dune", open);
    async function told() {
      const count = await player1.cards.count();
      await player1.api("act", "@Nadira", action, input);
      await gm.settled();
      const cards = (await player1.cards.allInnerTexts()).slice(count);
      await gm.api("undo");
      return cards.join();
    }
    const beside = await told();
    await move(gm, "Nadira", 6, 2);
    expect(await told()).toBe(beside);
    expect(beside).not.toMatch(/Gravity|surface/);
  });

  it("shows her sickness, and not that gravity caused it", async () => {
    const { gm, known } = await lab({ gravity: 0.3 });
    await gm.dice([], 1_000);
    for (const x of [6, 2]) {
      await move(gm, "Nadira", x, 2);
      const { panel, gauges, icons } = await known();
      expect([panel, icons]).toEqual([expect.stringContaining("Sick"), ["harsh-horizon-nauseous"]]);
      expect(panel + gauges).not.toMatch(/gravity/i);
    }
  });

  it("does not name the fire that she has left while she was exempt", async () => {
    const { gm, player1 } = await lab({ fire: "common" });
    await move(gm, "Nadira", 6, 2);
    await gm.api("exempt", "@Nadira", true);
    await move(gm, "Nadira", 2, 2);
    await gm.api("exempt", "@Nadira", false);
    await expectText(gm.cards.last(), "flames");
    expect((await player1.cards.allInnerTexts()).join()).not.toContain("flames");
  });

  it("offers her no button of the danger that she knows of, once a hidden one has made her pass out", async () => {
    const { gm, panel } = await lab({ depth: 2 }, { switches: {} });
    await gm.api("expose", "@Dune", { pressure: 0.6 });
    await move(gm, "Nadira", 6, 2);
    await expectText(panel, "Exert");
    await gm.api("passTime", "2 min");
    await expectText(panel, "Unconscious");
    expect(await textOf(panel)).not.toContain("Exert");
  });

  it("gives the same fuel in gravity that doubles its use", async () => {
    const { gm, sameInside } = await lab({ gravity: 1.5, fuelUse: 2 }, { car: true });
    await gm.api("board", "@Crawler", "@Nadira", { driver: true });
    await gm.api("journey", "@Crawler", { fuelHours: 10, underWay: true });
    expect((await sameInside("Crawler")).panel).toContain("10 h");
  });
});
