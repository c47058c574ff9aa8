import { describe, expect, it } from "vitest";
import { ANN, askedOf, counted, create, expose, pass, UNDO } from "../../../test/support/campaign.js";
import { actor, openWorld, region, vehicle } from "../../../test/support/memory/cast.js";
import { always } from "../../../test/support/scene.js";
import { ship, SHIP } from "../../../test/support/ship.js";
import { during, outdoors } from "../../../test/support/weather.js";
import { DAY, HOUR } from "../../core/time.js";
import { readOne } from "../reading/read-snapshot.js";

const APPLY = { type: "answer", choice: "apply" };

/** Runs the commands, and then the clock leaps 40 days. */
async function leapAfter(...commands) {
  const world = await openWorld({ [ANN]: actor("Ann", { hp: 200, owners: ["ann"] }) });
  world.network.dice = always(1);
  for (const command of commands) await world.gm.do(command);
  await world.moveClock(40 * DAY);
  expect(askedOf(world.gm)).toMatchObject([{ kind: "leap" }]);
  return world;
}

describe("a leap that waits for the GM", () => {
  it.each([
    ["thirst", expose(ANN, { thirst: true })],
    ["a stock of water", { type: "stock", target: "party", supplies: { water: 1 } }],
  ])("is no longer asked about once %s is undone", async (_, command) => {
    const { gm } = await leapAfter(command);
    await gm.do(UNDO);
    expect(askedOf(gm)).toEqual([]);
    await expect(gm.do(APPLY)).rejects.toMatchObject({ code: "noQuestion" });
  });

  it("deals only the harm that was not undone", async () => {
    const { gm } = await leapAfter(
      expose(ANN, { hunger: true, radiation: "weak" }),
      expose(ANN, { thirst: true, radiation: "strong" }),
    );
    await gm.do(UNDO);
    await gm.do(APPLY);
    // Hunger takes a point in two days, and Weak radiation gives one a day.
    expect(gm.status(ANN)).toMatchObject({ hp: 180, radiation: { total: 40 } });
  });

  it("keeps its harm when what is undone came after it", async () => {
    const { gm } = await leapAfter(expose(ANN, { thirst: true }));
    await gm.do(expose(ANN, { thirst: null }));
    await gm.do(expose(ANN, { radiation: "weak" }));
    await gm.do(UNDO);
    await gm.do(APPLY);
    expect(gm.status(ANN).hp).toBe(120);
  });
});

it.each([
  ["walked out of it", "Scene.deck.Token.ann", { behaviours: [] }],
  ["been shown another scene", "Scene.deck", { active: false }],
])("plays the nights of a region in a leap, and only those, for someone who has since %s", async (_, uuid, values) => {
  const DUNES = "Scene.deck.Region.dunes.RegionBehavior.a";
  const { gm, network, moveClock, edit } = await outdoors({
    documents: {
      "Scene.deck": { name: "Deck" },
      [DUNES]: region("Dunes", {}),
      "Scene.deck.Token.ann": { actor: ANN, behaviours: [DUNES] },
    },
  });
  const dice = (network.dice = counted(1));
  await gm.do(during("night", DUNES, { cold: 6 * HOUR }));
  await moveClock(40 * DAY);
  await edit(uuid, values);
  await gm.do(APPLY);
  expect(dice.rolled).toHaveLength(80);
});

describe("a leap that is applied after things have changed", () => {
  const CRAWLER = "Actor.crawler";
  const act = (action) => ({ type: "act", targets: [ANN], action });
  const journey = (changes) => ({ type: "journey", vehicle: CRAWLER, changes });
  const COLD = expose(ANN, { cold: HOUR, hunger: true });
  const FUELLED = [COLD, { type: "board", vehicle: CRAWLER, targets: [ANN] }, journey({ fuelHours: 1 })];

  /** Three hours are set aside between the two lists of commands. Each roll for cold takes 6 hit points. */
  async function applied(before, after) {
    const documents = { [ANN]: actor("Ann", { hp: 50, owners: ["ann"] }), [CRAWLER]: vehicle("Crawler", 25) };
    const { gm, network, moveClock } = await openWorld(documents, { leapSeconds: HOUR });
    network.dice = always(6);
    for (const command of before) await gm.do(command);
    await moveClock(3 * HOUR);
    for (const command of [...after, APPLY]) await gm.do(command);
    return gm;
  }

  it("shelters whoever was in camp, and leaves the camp broken", async () => {
    const gm = await applied([COLD, act("makeCamp")], [act("breakCamp")]);
    expect(gm.status(ANN).hp).toBe(50);
    await gm.do({ type: "passTime", seconds: HOUR });
    expect(gm.status(ANN).hp).toBe(44);
  });

  it("is not eased by a camp that was made since", async () => {
    const gm = await applied([COLD], [act("makeCamp")]);
    expect(gm.status(ANN).hp).toBe(32);
    await gm.do({ type: "passTime", seconds: HOUR });
    expect(gm.status(ANN).hp).toBe(32);
  });

  it("keeps them in the borrowed suit that they have since taken off", async () => {
    const gm = await applied(
      [expose(ANN, { vacuum: true }), act("suitUp"), COLD],
      [expose(ANN, { vacuum: null }), act("unsuit")],
    );
    expect(gm.status(ANN).hp).toBe(50);
  });

  it("burns no fuel of a vehicle that has only set out since", async () => {
    const gm = await applied(FUELLED, [journey({ underWay: true })]);
    expect([gm.status(ANN).hp, gm.status(CRAWLER)]).toMatchObject([50, { fuelHours: 1, underWay: true }]);
  });

  it("ends the heating with the fuel for someone who has got out since", async () => {
    const gm = await applied([...FUELLED, journey({ underWay: true })], [{ type: "leave", target: ANN }]);
    expect([gm.status(ANN).hp, gm.status(CRAWLER).fuelHours]).toEqual([38, 0]);
  });

  it("burns the fuel of one that has been parked since", async () => {
    const gm = await applied([...FUELLED, journey({ underWay: true })], [journey({ underWay: false })]);
    expect([gm.status(ANN).hp, gm.status(CRAWLER).fuelHours]).toEqual([38, 0]);
  });
});

describe("a leap in a suit that holds 8 hours of air", () => {
  const setAir = (air) => ({ type: "act", targets: [ANN], action: "setAir", input: { air } });
  const INSIDE = expose(ANN, { vacuum: null });

  /** Every test against vacuum fails. */
  async function applied(hours, ...since) {
    const suit = { name: "Exo shell", type: "armor", system: { equipped: true } };
    const { gm, network, moveClock } = await openWorld({ [`${ANN}.Item.suit`]: suit }, { leapSeconds: HOUR });
    network.dice = always(1);
    await gm.do(expose(ANN, { vacuum: true }));
    for (const each of hours) await moveClock(each * HOUR);
    for (const command of [...since, APPLY]) await gm.do(command);
    return gm;
  }

  it.each([
    ["takes its time from the air", [pass(HOUR)], 5 * HOUR],
    ["leaves the air that the GM has set since", [setAir("20 min")], 20 * 60],
    ["leaves it too for someone who came inside", [INSIDE, setAir("20 min")], 20 * 60],
  ])("%s", async (_, since, airLeft) => {
    const gm = await applied([2], ...since);
    await gm.do(expose(ANN, { vacuum: true }));
    expect([gm.status(ANN).state, await gm.do(pass(DAY))]).toEqual(["ok", { passed: airLeft }]);
  });

  it.each([[[9]], [[5, 5]]])("outlasts that air in %j hours, though it has more now", async (hours) => {
    expect((await applied(hours, setAir("2 d"))).status(ANN).state).toBe("dead");
  });
});

describe("a leap aboard a ship", () => {
  const ICE = "Scene.ice";
  const BREACH = { type: "setVessel", vessel: SHIP, breached: true };
  const SEAL = { type: "seal", vessel: SHIP };
  const TAKE_OFF = { type: "setVessel", vessel: SHIP, place: "party" };

  async function aboard(...commands) {
    const world = await outdoors({
      hp: 5000,
      documents: { [SHIP]: ship("Narzalus"), [ICE]: { name: "Ice", active: false } },
    });
    world.network.dice = { roll: (count) => [6, ...Array(count).fill(1)].slice(0, count) };
    for (const command of [{ type: "board", vehicle: SHIP, targets: [ANN] }, ...commands]) await world.gm.do(command);
    return world;
  }

  // Forty nights of twelve hours, with one six in each hour's roll.
  it.each([
    ["sealed since", [BREACH], [SEAL], 480],
    ["gone elsewhere since", [BREACH], [TAKE_OFF], 480],
    ["breached since", [], [BREACH], 0],
    ["whose breach is undone", [BREACH], [UNDO], 0],
  ])("has the nights that got into a ship %s", async (_, before, after, damage) => {
    const landed = { type: "setVessel", vessel: SHIP, place: ICE };
    const { gm, moveClock, lost } = await aboard(landed, during("night", ICE, { cold: HOUR }), ...before);
    await moveClock(40 * DAY);
    for (const command of [...after, APPLY]) await gm.do(command);
    expect(lost()).toBe(damage);
  });

  it("uses the ship's water, though all have left it since", async () => {
    const { gm, network, moveClock } = await aboard({ type: "stock", target: SHIP, supplies: { water: 100 } });
    await moveClock(40 * DAY);
    await gm.do({ type: "leave", target: ANN });
    await create(network, { "Scene.town": { name: "Town" }, "Scene.town.Token.ann": { actor: ANN } });
    await gm.do(APPLY);
    expect(readOne(gm.table, SHIP).world.stocks).toContainEqual({ uuid: SHIP, water: 60, food: null });
  });

  it("takes no time from a death clock that has begun since", async () => {
    const { gm, network, moveClock } = await aboard({ type: "stock", target: SHIP, supplies: { water: 100 } });
    network.dice = always(3);
    await moveClock(40 * DAY);
    for (const command of [BREACH, pass(10), SEAL]) await gm.do(command);
    const { diesAt } = gm.status(ANN);
    expect(diesAt).toBe(40 * DAY + 180);
    await gm.do(APPLY);
    expect(gm.status(ANN).diesAt).toBe(diesAt);
  });

  it("runs a death clock that one leap starts on through the next", async () => {
    const { gm, network, moveClock } = await openWorld({}, { leapSeconds: DAY });
    network.dice = always(3);
    await gm.do(expose(ANN, { thirst: true }));
    // Seven hit points last three and a half days, and death comes three days later.
    await moveClock(4 * DAY);
    await moveClock(4 * DAY);
    await gm.do(APPLY);
    expect(gm.status(ANN).state).toBe("dead");
  });
});
