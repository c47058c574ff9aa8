import { describe, expect, it } from "vitest";
import { ANN, cardsOf, expose, pass } from "../../test/support/campaign.js";
import { actor, vehicle } from "../../test/support/memory/cast.js";
import { always } from "../../test/support/scene.js";
import { ship, SHIP } from "../../test/support/ship.js";
import { outdoors, PARTY, schedule } from "../../test/support/weather.js";
import { Refusal } from "../core/refusal.js";
import { HOUR, MINUTE } from "../core/time.js";
import { personIn } from "../core/world.js";
import { recipientsOf, sectionsFor } from "./cards/card.js";
import { isIn, knownConditions, masked } from "./visibility.js";

const PLAYER = { id: "ann", isGM: false };
const SPORES = { id: "spores", name: "Spores", every: HOUR, damage: 1 };

/** All that the player's window would draw of the cards, and the icons that everyone sees. */
const seenBy = ({ network }) =>
  JSON.stringify([
    cardsOf(network).map((card) => [
      sectionsFor(card, PLAYER),
      card.news?.filter(({ viewers }) => isIn(viewers, PLAYER)),
    ]),
    Object.entries(network.documents.get(ANN).badges ?? {}).filter(([, shown]) => shown),
  ]);

describe.each([
  [
    "in its place",
    [
      { type: "defineHazard", definition: SPORES },
      { ...expose(PARTY, { spores: true }), hidden: { spores: true } },
    ],
  ],
  ["everywhere", [{ type: "defineHazard", definition: { ...SPORES, hidden: true } }, expose(ANN, { spores: true })]],
  [
    "by its event",
    [
      { type: "defineHazard", definition: SPORES },
      schedule(PARTY, { for: "150 min", players: "hidden", conditions: { spores: true } }),
    ],
  ],
])("a hazard that is hidden %s", (_how, commands) => {
  it("is felt and never named, while the others are seen", async () => {
    const world = await outdoors();
    world.network.dice = always(1);
    await world.gm.do(expose(PARTY, { cold: HOUR }));
    for (const command of commands) await world.gm.do(command);
    expect([world.conditions(), world.ann.status(ANN).conditions]).toEqual([
      { cold: HOUR, spores: true },
      { cold: HOUR },
    ]);
    await world.gm.do(pass(2 * HOUR));
    await world.moveClock(40 * MINUTE);
    expect(seenBy(world)).not.toMatch(/spores/i);
    const [{ lines, totals }] = cardsOf(world.network).flatMap((card) =>
      card.title.key === "passed" ? sectionsFor(card, PLAYER) : [],
    );
    expect(lines.filter(({ hp }) => hp)).toMatchObject([{ kind: "feltHurt", hp: -2 }]);
    expect(totals).toMatchObject([{ routine: "cold", count: 2 }]);
  });
});

it("posts the players no card of a hidden dose, and shows it once the GM does", async () => {
  const world = await outdoors();
  await world.gm.do({ ...expose(PARTY, { radiation: "strong" }), hidden: { radiation: true } });
  await world.gm.do(pass(HOUR));
  expect(recipientsOf(cardsOf(world.network).at(-1))).toEqual([]);
  expect(seenBy(world)).not.toMatch(/radiat/i);
  await world.gm.do({ ...expose(PARTY, {}), hidden: { radiation: false } });
  expect(seenBy(world)).toMatch(/irradiated/);
});

it("keeps hidden what a hidden event has brought for good, and what only tunes it", async () => {
  const { gm, ann, network, conditions } = await outdoors();
  const leak = { radiation: "strong", throughSuits: true };
  await gm.do(schedule(PARTY, { in: 600, conditions: { radiation: "strong" }, players: "hidden" }));
  await gm.do(pass(900));
  await gm.do(expose(PARTY, { throughSuits: true }));
  expect([conditions(), ann.status(ANN).conditions, gm.table.sheet(ANN).badges]).toEqual([leak, {}, []]);
  expect(cardsOf(network).map(recipientsOf)).toEqual([[]]);
});

describe("a hidden event for good", () => {
  async function colder(more) {
    const world = await outdoors({ hp: 500 });
    world.network.dice = always(6);
    await world.gm.do(expose(PARTY, { cold: 6 * HOUR }));
    const event = { in: 600, conditions: { cold: HOUR }, players: "hidden", ...more };
    const { id } = await world.gm.do(schedule(PARTY, event));
    for (const seconds of [600, 30 * MINUTE]) await world.gm.do(pass(seconds));
    return {
      ...world,
      id,
      told: () => knownConditions(world.snapshot(), PLAYER, personIn(world.snapshot().world, ANN)),
    };
  }

  it.each([{}, { every: 7 * MINUTE }])("leaves her the cold that she knew of, with %o", async (more) => {
    const world = await colder(more);
    expect([world.conditions(), world.told()]).toEqual([{ cold: HOUR }, { cold: 6 * HOUR }]);
  });

  it("becomes the place's own once it is shown", async () => {
    const world = await colder();
    await world.gm.do(schedule(PARTY, { id: world.id, players: "usual" }));
    expect([world.told(), world.eventsAt(PARTY)]).toEqual([{ cold: HOUR }, []]);
  });

  it("gives way to the place's own switch", async () => {
    const world = await colder();
    await world.gm.do(expose(PARTY, { cold: null }));
    expect([world.conditions(), world.eventsAt(PARTY)]).toEqual([{}, []]);
  });

  it("gives way to a later one", async () => {
    const world = await colder();
    await world.gm.do(schedule(PARTY, { in: 60, conditions: { cold: null } }));
    await world.gm.do(pass(60));
    expect([world.conditions(), world.eventsAt(PARTY)]).toEqual([{}, []]);
  });
});

it.each([
  [{ pressure: 0.6 }, { pressure: 0.3 }, /dysbaria/i, ["thinAir"]],
  [{ pressure: 0.6 }, { pressure: 0.1 }, /dysbaria|anoxia|choking/i, ["thinAir"]],
  [{ gravity: 1.5 }, { gravity: 12 }, /squash/i, ["heavy"]],
])("does not name the harm where %o hides %o, in it or on leaving it", async (open, worse, word, badges) => {
  const world = await outdoors({ rules: "exp", hp: 500 });
  world.network.dice = always(2);
  await world.gm.do(expose(PARTY, open));
  const { id } = await world.gm.do(schedule(PARTY, { for: HOUR, conditions: worse, players: "hidden" }));
  await world.gm.do(pass(2));
  const inside = [seenBy(world), world.gm.table.sheet(ANN).badges.filter((badge) => badge !== "unconscious")];
  await world.gm.do({ type: "unschedule", target: PARTY, id });
  expect(inside).toEqual([expect.stringContaining("feltHurt"), badges]);
  expect([inside[0], seenBy(world)].join()).not.toMatch(word);
  expect(JSON.stringify(cardsOf(world.network))).toMatch(word);
});

it.each([
  ["all that is around her", [{ type: "keepSecret", secret: true }]],
  ["the water", [{ ...expose(PARTY, {}), hidden: { depth: true } }]],
])("tells a player's macro nothing by Sink while %s is hidden", async (_what, hiding) => {
  const { gm, ann } = await outdoors({ rules: "exp" });
  const SINK = { type: "act", targets: [ANN], action: "sink", input: {} };
  const refusal = () => ann.do(SINK).catch(({ code, words }) => ({ code, words }));
  const onLand = await refusal();
  for (const command of [...hiding, expose(PARTY, { depth: 3 })]) await gm.do(command);
  expect([onLand.code, await refusal()]).toEqual(["notAvailable", onLand]);
  await expect(gm.do(SINK)).resolves.toBeNull();
});

describe("under Hide from players, a player's macro", () => {
  const SECRET = { type: "keepSecret", secret: true };

  it("is not told that a hull is breached", async () => {
    const { gm, ann } = await outdoors({ documents: { [SHIP]: ship("Narzalus") } });
    for (const command of [{ type: "board", vehicle: SHIP, targets: [ANN] }, SECRET]) await gm.do(command);
    await gm.do({ type: "setVessel", vessel: SHIP, breached: true });
    expect([gm.status(SHIP).breached, ann.status(SHIP).breached]).toEqual([true, null]);
  });

  it("cannot try the air by clearing a stat", async () => {
    const { gm, ann } = await outdoors({ rules: "exp", ann: { system: { hp: { value: 9, max: 9 }, stats: {} } } });
    const setCon = (con) => ({ type: "setStats", target: ANN, stats: { con } });
    await gm.do(setCon(12));
    for (const command of [SECRET, expose(PARTY, { pressure: 0.6 })]) await gm.do(command);
    await expect(gm.do(setCon(null))).rejects.toThrow("missingStat");
    await expect(ann.do(setCon(null))).resolves.toBeNull();
  });

  it("is not told that it is gravity which stops a car", async () => {
    const CAR = "Actor.car";
    const world = await outdoors({ rules: "exp", documents: { [CAR]: vehicle("Car", 10, { owners: ["ann"] }) } });
    const setOut = { type: "journey", vehicle: CAR, changes: { underWay: true } };
    await world.gm.do({ type: "board", vehicle: CAR, targets: [ANN] });
    await world.gm.do({ type: "refit", vehicle: CAR, stats: { wate: "2 t", cargoLimit: 500 } });
    for (const command of [SECRET, setOut, expose(PARTY, { gravity: 1.5 })]) await world.gm.do(command);
    expect(seenBy(world)).toMatch(/parked/);
    expect(seenBy(world)).not.toMatch(/overloaded/);
    await expect(world.ann.do(setOut)).rejects.toThrow("cannotUse");
    await expect(world.gm.do(setOut)).rejects.toThrow("overloaded");
  });
});

describe("one of the game's own hazards that is hidden", () => {
  async function inHidden(conditions) {
    const world = await outdoors({
      rules: "exp",
      documents: { "Actor.bo": actor("Bo", { rules: "exp", owners: ["bo"] }) },
    });
    world.network.dice = always(1);
    const hidden = Object.fromEntries(Object.keys(conditions).map((id) => [id, true]));
    await world.gm.do({ ...expose(PARTY, conditions), hidden });
    return world;
  }

  it.each([{ pressure: 0 }, { depth: 20 }, { smoke: true }])("is not named on leaving %o", async (conditions) => {
    const world = await inHidden(conditions);
    await world.gm.do(pass(4));
    await world.gm.do(expose(PARTY, Object.fromEntries(Object.keys(conditions).map((id) => [id, null]))));
    const kinds = (viewer) =>
      sectionsFor(cardsOf(world.network).at(-1), viewer).flatMap(({ lines }) => lines.map(({ kind }) => kind));
    expect(kinds({ id: "gm", isGM: true })).not.toEqual([]);
    expect(kinds(PLAYER).filter((kind) => !["feltHurt", "comatose"].includes(kind))).toEqual([]);
  });

  it("is not named as the reason why a weapon cannot be used", async () => {
    const { gm, ann } = await inHidden({ pressure: 0 });
    const act = (action, input, subject) => ({ type: "act", targets: [ANN], action, input, subject });
    await gm.do({ type: "setUp", targets: [ANN], switches: { pressureGear: true } });
    await gm.do(act("addWeapon", { item: "Gun", type: "C", weaponDice: "1d6", range: 25, decay: 125, needsAir: true }));
    await expect(ann.do(act("attack", { other: "Actor.bo", distance: 1 }, "Gun"))).rejects.toMatchObject({
      words: { condition: { key: "common.undisclosed" } },
    });
  });
});

it("keeps a hidden hazard out of a refusal when only an NPC is in it", async () => {
  const documents = { "Scene.deck": { name: "Deck" }, "Actor.guard": actor("Guard", { type: "npc", token: {} }) };
  const world = await outdoors({ documents });
  await world.gm.do({ ...expose("Scene.deck", { thirst: true }), hidden: { thirst: true } });
  const refusal = new Refusal("healingBlocked", { condition: { key: "field.thirst" } });
  expect(masked(world.snapshot(), PLAYER, refusal).words).toEqual({ condition: { key: "common.undisclosed" } });
});
