import { describe, expect, it } from "vitest";
import { cardText, TELLTALE } from "../../../test/support/english.js";
import { ship, SHIP } from "../../../test/support/ship.js";
import { ANN, create, cardsOf, expose, pass } from "../../../test/support/campaign.js";
import { actor, openWorld } from "../../../test/support/memory/cast.js";
import { always } from "../../../test/support/scene.js";
import { DAY, HOUR } from "../../core/time.js";
import { recipientsOf, sectionsFor } from "./card.js";

async function hidden(rules, face, hp = 200) {
  const ann = actor("Ann", { rules, hp, owners: ["ann"] });
  const system = { ...ann.system, stats: { ...ann.system.stats, mindPoints: 6 } };
  const world = await openWorld({ [ANN]: { ...ann, system } }, { rules });
  world.network.dice = always(face);
  await world.gm.do({ type: "keepSecret", secret: true });
  const linesFor = (id) =>
    cardsOf(world.network)
      .filter((card) => recipientsOf(card)?.includes(id) ?? true)
      .flatMap((card) => sectionsFor(card, { id, isGM: false }).flatMap(({ lines }) => lines));
  const define = (more) =>
    world.gm.do({ type: "defineHazard", definition: { id: "spores", name: "Spores", every: HOUR, ...more } });
  return { ...world, linesFor, define };
}

describe("under Hide from players", () => {
  it.each([
    ["coriolis", { thirst: true }, DAY, 6],
    ["coriolis", { hunger: true }, 2 * DAY, 6],
    ["coriolis", { cold: HOUR }, HOUR, 6],
    ["coriolis", { radiation: "strong" }, 2 * HOUR, 6],
    ["coriolis", { underwater: true }, 20, 6],
    ["coriolis", { flames: 2 }, 20, 6],
    ["coriolis", { spores: true }, 60 * HOUR, 6],
    ["exp", { pressure: 0 }, 0, 2],
    ["exp", { pressure: 5, pressureDice: 2 }, 4, 2],
    ["exp", { gravity: 12 }, 4, 2],
    ["exp", { depth: 40 }, 4, 2],
    ["exp", { fire: "common" }, 4, 2],
    ["exp", { spores: true }, HOUR, 2],
  ])("a player is told what %s's %o has cost her, and not why", async (rules, conditions, seconds, face) => {
    const { gm, linesFor, define } = await hidden(rules, face);
    await define({ damage: 1 });
    await gm.do(expose(ANN, conditions));
    await gm.do(pass(seconds));
    const lost = 200 - gm.status(ANN).hp;
    const harm = linesFor("ann").filter(({ hp }) => hp);
    expect(lost).toBeGreaterThan(0);
    expect(harm.reduce((sum, { hp }) => sum - hp, 0)).toBe(lost);
    expect(harm.filter(({ kind, words, rolls, routine }) => kind !== "feltHurt" || words || rolls || routine)).toEqual(
      [],
    );
    expect(linesFor("bo")).toEqual([]);
  });

  it.each([
    ["coriolis", { vacuum: true }, 1],
    ["coriolis", { thirst: true }, 6],
    ["coriolis", { cold: HOUR }, 6],
    ["coriolis", { radiation: "extreme" }, 6],
    ["coriolis", { underwater: true }, 6],
    ["exp", { pressure: 0 }, 2],
    ["exp", { depth: 2 }, 2],
  ])("no word on the way to a death of %s's %o names it", async (rules, conditions, face) => {
    const { gm, network } = await hidden(rules, face, 7);
    await gm.do(expose(ANN, conditions));
    for (let stops = 0; stops < 6; stops++) await gm.do(pass(20 * DAY));
    const read = cardsOf(network).flatMap((card) => cardText(card, "ann"));
    expect([gm.status(ANN).state, read.length > 1]).toEqual(["dead", true]);
    expect(read.filter((text) => TELLTALE.test(text))).toEqual([]);
  });

  it("a breach, its sealing and a step outside tell those aboard nothing", async () => {
    const { gm, ann, network } = await hidden("coriolis", 6);
    await create(network, { [SHIP]: ship("Narzalus") });
    await gm.do({ type: "board", vehicle: SHIP, targets: [ANN] });
    await gm.do({ type: "setVessel", vessel: SHIP, breached: true });
    await gm.do({ type: "seal", vessel: SHIP });
    await ann.do({ type: "leave", target: ANN });
    const read = cardsOf(network).flatMap((card) => cardText(card, "ann"));
    expect(read).toContain("Leaves Narzalus.");
    expect(read.filter((text) => TELLTALE.test(text))).toEqual([]);
  });

  it("a player is told of lost Mind Points and of sickness", async () => {
    const coriolis = await hidden("coriolis", 6);
    await coriolis.define({ damage: 1, harms: "mind" });
    await coriolis.gm.do(expose(ANN, { spores: true }));
    await coriolis.gm.do(pass(2 * HOUR));
    expect(coriolis.linesFor("ann").map(({ kind }) => kind)).toEqual(["feltStress"]);

    const exp = await hidden("exp", 1);
    exp.network.dice = { roll: (count, sides) => Array(count).fill(sides === 20 && exp.rolled++ ? 1 : sides) };
    exp.rolled = 0;
    await exp.gm.do(expose(ANN, { gravity: 0 }));
    expect(exp.linesFor("ann").map(({ kind }) => kind)).toEqual(["feltSick"]);
  });

  it("a roll that does no harm makes no card for a player", async () => {
    const { gm, linesFor } = await hidden("coriolis", 1);
    await gm.do(expose(ANN, { cold: HOUR }));
    await gm.do(pass(3 * HOUR));
    expect(linesFor("ann")).toEqual([]);
  });

  it("the injury that a hazard of the GM's own deals does not bear its name", async () => {
    const { gm, network, linesFor, define } = await hidden("coriolis", 1, 2);
    await define({ damage: 5, critRating: 1 });
    await gm.do(expose(ANN, { spores: true }));
    await gm.do(pass(HOUR));
    await gm.do(pass(HOUR));
    expect(linesFor("ann").map(({ kind }) => kind)).toEqual(["feltHurt", "broken", "fatalInjury", "diedOfInjury"]);
    expect(JSON.stringify([linesFor("ann"), network.documents.ofKind("Item")])).not.toMatch(/spores/i);
  });
});
