import { describe, expect, it } from "vitest";
import { ANN, cardsOf, counted, expose, pass, UNDO } from "../../../test/support/campaign.js";
import { actor } from "../../../test/support/memory/cast.js";
import { outdoors, PARTY } from "../../../test/support/weather.js";
import { forecast } from "../../core/forecast.js";
import { personIn } from "../../core/world.js";
import { HOUR, MINUTE } from "../../core/time.js";
import { sectionsFor } from "../cards/card.js";
import { maySee } from "../visibility.js";

const SPORES = { id: "spores", name: "Spores", every: HOUR };
const [PLAYER, OTHER] = ["ann", "bo"].map((id) => ({ id, isGM: false }));

async function inSpores(more, settings = {}) {
  const world = await outdoors(settings);
  const define = (changes) => world.gm.do({ type: "defineHazard", definition: { ...SPORES, ...more, ...changes } });
  await define();
  await world.gm.do(expose(PARTY, { spores: true }));
  const lines = (viewer) =>
    cardsOf(world.network).flatMap((card) => sectionsFor(card, viewer).flatMap((section) => section.lines));
  return { ...world, define, lines, icons: (uuid = ANN) => world.gm.table.sheet(uuid).badges };
}

describe.each(["coriolis", "exp", "plain"])("an effect under %s", (rules) => {
  it("that nothing avoids is there for as long as its hazard is met, and posts nothing more", async () => {
    const { gm, icons, lines, lost } = await inSpores({ status: "blind" }, { rules });
    expect(icons()).toEqual(["status-blind"]);
    await gm.do(pass(10 * HOUR));
    expect([lost(), lines(PLAYER).map(({ kind }) => kind)]).toEqual([0, ["ownEffect"]]);
    await gm.do(expose(PARTY, { spores: null }));
    expect(icons()).toEqual([]);
    await gm.do(UNDO);
    expect(icons()).toEqual(["status-blind"]);
  });

  it("lasts its time from the last strike, beside the damage", async () => {
    const { gm, icons, lost } = await inSpores({ status: "Poisoned", lasts: "3 h", damage: 1 }, { rules });
    expect(icons()).toEqual([]);
    await gm.do(pass(2.5 * HOUR));
    await gm.do(expose(PARTY, { spores: null }));
    await gm.do(pass(2.5 * HOUR - 1));
    expect([icons(), lost()]).toEqual([["status-poison"], 2]);
    await gm.do(pass(1));
    expect(icons()).toEqual([]);
  });

  it("tells its text to that player alone, once, and keeps a hidden cause hidden after they leave", async () => {
    const { gm, lines, icons, snapshot } = await inSpores(
      { status: "blind", lasts: 3 * HOUR, text: "It is so dark.", hidden: true },
      { rules },
    );
    await gm.do(pass(2 * HOUR));
    await gm.do(expose(PARTY, { spores: null }));
    expect(lines(PLAYER).map(({ kind, words }) => words?.text ?? kind)).toEqual(["feltAffected", "It is so dark."]);
    expect(lines(OTHER).map(({ kind }) => kind)).toEqual(["feltAffected"]);
    const now = snapshot();
    const clock = now.rules.hazards.find(({ id }) => id === "own-spores:lasts");
    expect([icons(), maySee(now, PLAYER, personIn(now.world, ANN), clock)]).toEqual([["status-blind"], false]);
    await gm.do(pass(3 * HOUR));
    expect(JSON.stringify(lines(PLAYER))).not.toContain("Spores");
  });

  it("is ended by the GM, follows an edit, and goes with its hazard", async () => {
    const { gm, icons, define } = await inSpores({ status: "blind", lasts: 3 * HOUR }, { rules });
    await gm.do(pass(HOUR));
    await gm.do({ type: "act", targets: [ANN], action: "endEffect", subject: "spores" });
    expect(icons()).toEqual([]);
    await gm.do(pass(HOUR));
    await define({ status: "poison" });
    expect(icons()).toEqual(["status-poison"]);
    await gm.do({ type: "deleteHazard", id: "spores" });
    expect(icons()).toEqual([]);
    await gm.do(UNDO);
    expect(icons()).toEqual(["status-poison"]);
  });

  it.each([
    [{}, "doesNothing"],
    [{ status: "glowing" }, "unknownStatus"],
    [{ lasts: "soon" }, /not/i],
    [{ text: "x".repeat(100_000) }, "tooLong"],
  ])("refuses %.40j", async (more, code) => {
    const { gm } = await outdoors({ rules });
    await expect(gm.do({ type: "defineHazard", definition: { ...SPORES, ...more } })).rejects.toThrow(code);
  });
});

it("keeps a status while either of two hazards gives it", async () => {
  const { gm, icons, define } = await inSpores({ status: "blind" });
  await define({ id: "fog", name: "Fog" });
  await gm.do(expose(PARTY, { fog: true, spores: null }));
  expect(icons()).toEqual(["status-blind"]);
});

describe("under Coriolis", () => {
  it.each([2, -2, "−2 dice"])("a penalty of %s takes two dice off the next test", async (penalty) => {
    const { gm, network, lines, icons } = await inSpores({ penalty, test: "force", lasts: "3 h" });
    network.dice = counted(1);
    await gm.do(pass(HOUR));
    // Until her prayer is settled, she has not failed.
    expect(icons()).toEqual([]);
    await gm.do(pass(HOUR));
    // Strength 3 and Force 1.
    expect(network.dice.rolled).toEqual([4, 2]);
    expect(icons()).toEqual([expect.stringMatching(/^own-spores-/)]);
    expect(lines(PLAYER).find(({ kind }) => kind === "modified").words).toEqual({ source: "Spores", modifier: -2 });
  });

  it("gives no icon to someone who passes, and forecasts who will not", async () => {
    const documents = { "Actor.bo": actor("Bo", { owners: ["bo"] }) };
    const { gm, network, icons, snapshot } = await inSpores(
      { penalty: 2, test: "force", every: 10 * MINUTE },
      { documents },
    );
    const [outlook] = forecast(snapshot().world, 20 * MINUTE, snapshot());
    // At least one of two tests with four dice fails.
    expect(outlook.effectChance).toBeCloseTo(1 - (1 - (5 / 6) ** 4) ** 2, 1);
    const faces = [6, 1];
    network.dice = { roll: (count) => Array(count).fill(faces.shift() ?? 6) };
    await gm.do(pass(10 * MINUTE));
    await gm.do(pass(1));
    expect([icons().length, icons("Actor.bo").length]).toEqual([0, 1]);
  });
});
