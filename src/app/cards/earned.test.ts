import { describe, expect, it } from "vitest";
import {
  ANN,
  cardsOf,
  create,
  expose,
  extra,
  historyOf,
  pass,
  tracker,
  UNDO,
  unlinked,
} from "../../../test/support/campaign.js";
import { actor, openWorld, region } from "../../../test/support/memory/cast.js";
import { always } from "../../../test/support/scene.js";
import { DAY, HOUR, MINUTE } from "../../core/time.js";
import { recipientsOf, sectionsFor } from "./card.js";

const BO = "Actor.bo";
const DECK = "Scene.deck";
const SUIT = { [`${ANN}.Item.suit`]: { name: "Exo shell", type: "armor", system: { equipped: true } } };
const kindsOn = ({ sections }) =>
  Object.fromEntries(sections.map(({ name, lines }) => [name, lines.map(({ kind }) => kind)]));

describe("what earns a card", () => {
  it("is not air that is left, nor a suit that protects, nor rations that are used", async () => {
    const { gm, network } = await openWorld(SUIT);
    await gm.do({ type: "stock", target: "party", supplies: { water: 9 } });
    await gm.do(pass(DAY));
    await gm.do(expose("party", { vacuum: true, cold: HOUR }));
    await gm.do(pass(2 * HOUR));
    expect([cardsOf(network), historyOf(gm).length]).toEqual([[], 4]);
  });

  it("names a suit beside someone else's harm from the same hazard, and from no other", async () => {
    const { gm, network } = await openWorld({ ...SUIT, [BO]: actor("Bo", { owners: ["bo"] }) });
    network.dice = always(1);
    await gm.do(expose(ANN, { vacuum: true }));
    await gm.do(expose("party", { cold: HOUR }));
    await gm.do(pass(HOUR));
    const [card, ...more] = cardsOf(network);
    expect([kindsOn(card), more]).toEqual([{ Ann: ["shielded"], Bo: ["cold"] }, []]);
    expect(card.sections[0].lines[0].words.condition).toEqual({ key: "field.cold" });
  });

  it("leaves the players' chat once it is undone", async () => {
    const { gm, network } = await openWorld();
    await gm.do(expose(ANN, { vacuum: true }));
    expect(recipientsOf(cardsOf(network)[0])).toBeNull();
    await gm.do(UNDO);
    expect(recipientsOf(cardsOf(network)[0])).toEqual([]);
  });
});

it("the NPCs' turns of a round share one card, and one Undo", async () => {
  const ids = ["a", "b", "c"];
  const uuids = ids.map((id) => extra(DECK, id));
  const world = await openWorld(Object.assign({ [DECK]: { name: "Deck" } }, ...ids.map((id) => unlinked(DECK, id))));
  const { gm, network } = world;
  network.dice = { roll: (count) => Array.from({ length: count }, (_, die) => (die ? 1 : 6)) };
  const turn = await tracker(world, [ANN, ...uuids]);
  await turn(1, 0);
  await gm.do({ type: "expose", targets: uuids, conditions: { underwater: true } });
  for (const round of [1, 2]) for (const seat of [0, 1, 2, 3]) await turn(round, seat);
  const drowning = { a: ["drowning"], b: ["drowning"], c: ["drowning"] };
  expect(cardsOf(network).map(kindsOn)).toEqual([drowning, drowning]);
  await gm.do(UNDO);
  expect([cardsOf(network).map(({ undone }) => undone), uuids.map((uuid) => gm.status(uuid).hp)]).toEqual([
    [false, true],
    [6, 6, 6],
  ]);
});

describe("with spores", () => {
  async function spores(definition) {
    const ann = actor("Ann", { owners: ["ann"] });
    const world = await openWorld({
      [ANN]: { ...ann, system: { ...ann.system, stats: { ...ann.system.stats, mindPoints: 6 } } },
    });
    world.network.dice = always(1);
    await world.gm.do({
      type: "defineHazard",
      definition: { id: "spores", name: "Spores", every: 20 * MINUTE, damage: 1, ...definition },
    });
    await world.gm.do(expose(ANN, { spores: true }));
    return world;
  }

  it("the rolls of the rest of a span can be accepted at once, and only a break stops it", async () => {
    const { gm } = await spores({ test: "force" });
    expect(await gm.do(pass(2 * HOUR))).toEqual({ passed: 20 * MINUTE });
    expect(await gm.do({ ...pass(100 * MINUTE), accept: true })).toEqual({ passed: 100 * MINUTE });
    // Six strikes, and an hour's recovery.
    expect([gm.status(ANN).hp, gm.status(ANN).pending]).toEqual([2, null]);
    expect((await gm.do({ ...pass(DAY), accept: true })).passed).toBeLessThan(2 * HOUR);
    expect(gm.status(ANN).state).toBe("broken");
  });

  it("a card has each meter that changed, unless the hazard is hidden", async () => {
    for (const hidden of [false, true]) {
      const { gm, network } = await spores({ harms: "mind", hidden });
      await gm.do(pass(100 * MINUTE));
      const metersFor = (viewer) => sectionsFor(cardsOf(network)[0], viewer)[0].meters;
      const lost = [{ id: "mindPoints", before: 6, after: 1 }];
      expect([metersFor({ isGM: true }), metersFor({ id: "ann" })]).toEqual([lost, hidden ? undefined : lost]);
    }
  });

  it("cards and History keep its name once it is deleted", async () => {
    const { gm, network } = await spores({});
    await gm.do({ type: "setUp", targets: [ANN], switches: { "own-spores": true } });
    await gm.do({ type: "schedule", target: "party", in: 60, for: 60, conditions: { spores: true } });
    await gm.do(pass(HOUR));
    await gm.do({ type: "deleteHazard", id: "spores" });
    const { news } = historyOf(gm).find(({ title }) => title.key === "setUp");
    expect([
      news[0].phrases[0].words,
      cardsOf(network).find(({ scheduled }) => scheduled).scheduled[0].brings[0].words,
    ]).toEqual([{ label: "Spores" }, { label: "Spores" }]);
  });
});

it("a card of entering gives the condition's value", async () => {
  const POOL = `${DECK}.Region.pool.RegionBehavior.pool`;
  const { network, edit } = await openWorld({ [DECK]: { name: "Deck" } }, { rules: "exp" });
  await create(network, { [POOL]: region("Pool", { depth: "3" }), [`${DECK}.Token.ann`]: { actor: ANN } });
  await edit(`${DECK}.Token.ann`, { x: 5, behaviours: [POOL] });
  expect(cardsOf(network).at(-1).sections[0].lines[0]).toMatchObject({ kind: "entered", words: { value: 3 } });
});
