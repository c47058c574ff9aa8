import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { activate, ANN, create, expose, pass, tick, tokenOf, tracker, UNDO } from "../../../test/support/campaign.js";
import { actor, region, vehicle } from "../../../test/support/memory/cast.js";
import { always } from "../../../test/support/scene.js";
import { outdoors, PARTY, schedule } from "../../../test/support/weather.js";
import { owedMove, speedOf } from "../../core/exp/drift.js";
import { movementOf } from "../../core/exp/movement.js";
import { depthOf } from "../../core/exp/persona.js";
import { forecast } from "../../core/forecast.js";
import { DAY, HOUR } from "../../core/time.js";
import { courseAhead } from "../clock/what-if.js";
import { personAt } from "../world/snapshot.js";

const [MAP, TOKEN, ZONE] = ["Scene.map", "Scene.map.Token.ann", "Scene.map.Region.r.RegionBehavior.b"];
const act = (action, input) => ({ type: "act", targets: [ANN], action, input });
const EAST = act("pushOff", { bearing: 90 });

async function onMap(conditions, { scene, zone, token, switches = {} } = {}) {
  const documents = {
    [MAP]: { name: "Map", ...scene },
    ...(zone && { [ZONE]: { ...region("Zone", {}), ...zone } }),
    ...tokenOf(ANN, MAP, token),
  };
  const world = await outdoors({ rules: "exp", documents });
  world.network.dice = always(1);
  await world.gm.do({ type: "setStats", target: ANN, stats: { con: 12, pstr: 12, dex: 14, mstr: 10, wate: 65 } });
  await world.gm.do({ type: "setUp", targets: [ANN], switches });
  await world.gm.do(expose(MAP, conditions));
  return { ...world, at: (axis) => world.gm.table.valueAt(TOKEN, axis), person: () => personAt(world.snapshot(), ANN) };
}

describe("a drifter's token, at 5 h/u or 10 m a unit,", () => {
  it("goes along as a calendar ticks, stops at a wall for good, and goes back with Undo", async () => {
    const world = await onMap({ gravity: 0 }, { scene: { wall: 45 } });
    await world.ann.do(EAST);
    await tick(world, 4, 1);
    expect(world.at("x")).toBe(20);
    await world.gm.do(UNDO);
    expect([world.at("x"), speedOf(world.person()).hexes]).toEqual([0, 0]);
    await world.ann.do(EAST);
    await world.gm.do(pass(DAY));
    expect([world.at("x"), speedOf(world.person()).hexes]).toEqual([45, 0]);
  });

  it("goes on her turn in a combat, and not with the clock", async () => {
    const world = await onMap({ gravity: 0 });
    const setTracker = await tracker(world, [ANN]);
    await setTracker(1, 0);
    await world.ann.do(EAST);
    await world.moveClock(60);
    expect(world.at("x")).toBe(0);
    await setTracker(2, 0);
    expect(world.at("x")).toBe(10);
  });

  it("goes a unit a round in a combat, whenever she is marked, unmarked, skipped, killed or revived", async () => {
    const doing = fc.constantFrom("mark", "unmark", "skip", "kill", "revive", "nothing");
    const property = fc.asyncProperty(
      fc.array(doing, { minLength: 12, maxLength: 12 }),
      fc.boolean(),
      async (doings, member) => {
        const world = await onMap({ gravity: 0 });
        await create(world.network, {
          "Actor.bo": actor("Bo", { rules: "exp" }),
          "Actor.cy": actor("Cy", { rules: "exp" }),
        });
        await world.gm.do({ type: "party", targets: [ANN], member });
        const setTracker = await tracker(world, ["Actor.bo", ANN, "Actor.cy"]);
        await setTracker(1, 2);
        await world.gm.do(EAST);
        for (const [index, what] of doings.entries()) {
          if (what !== "skip" || index % 3 !== 1) await setTracker(2 + Math.floor(index / 3), index % 3);
          if (what.endsWith("mark")) await world.edit("Combat.fight", { defeated: what === "mark" ? [ANN] : [] });
          if (what === "kill" && !world.person().dead) await world.gm.do(act("wound", { hps: 1000 }));
          if (what === "revive" && world.person().dead) await world.gm.do(act("revive", {}));
        }
        await setTracker(6, 0);
        expect(world.at("x")).toBe(40);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it("of a body stays where Undo has put it, until her next turn", async () => {
    const world = await onMap({ gravity: 0 });
    const setTracker = await tracker(world, [ANN]);
    await setTracker(1, 0);
    await world.gm.do(EAST);
    await world.gm.do(act("wound", { hps: 1000 }));
    await setTracker(2, 0);
    await setTracker(3, 0);
    const moved = world.at("x");
    await world.gm.do(UNDO);
    await world.edit(ANN, { name: "Late Ann" });
    const undone = world.at("x");
    await setTracker(4, 0);
    expect([moved, world.at("x") - undone]).toEqual([20, 10]);
  });

  it("of a body has an entry of its own in History", async () => {
    const world = await onMap({ gravity: 0 });
    const setTracker = await tracker(world, [ANN]);
    await setTracker(1, 0);
    for (const command of [EAST, act("wound", { hps: 1000 })]) await world.gm.do(command);
    await setTracker(2, 0);
    await world.gm.do(UNDO);
    expect([world.at("x"), world.person().dead]).toEqual([0, true]);
  });

  it("comes down on a strip of gravity that it would cross", async () => {
    const world = await onMap({ gravity: 0 }, { zone: { span: [4, 7] } });
    await world.gm.do(expose(ZONE, { gravity: 1 }));
    await world.ann.do(EAST);
    await world.gm.do(pass(60));
    expect([world.at("x"), speedOf(world.person()).hexes]).toEqual([5, 0]);
  });

  it("goes on when she is marked as defeated", async () => {
    const world = await onMap({ gravity: 0 });
    await world.ann.do(EAST);
    for (const party of [true, false]) {
      await world.gm.do({ type: "party", targets: [ANN], member: party });
      await world.edit(ANN, { "badges.defeated": true });
      await world.gm.do(pass(4));
    }
    expect(world.at("x")).toBe(40);
  });

  describe("of an NPC who is marked as defeated at 20 m", () => {
    async function marked() {
      const world = await onMap({ gravity: 0 });
      await create(world.network, { "Scene.town": { name: "Town", active: false }, "Actor.car": vehicle("Car", 25) });
      await world.gm.do({ type: "party", targets: [ANN], member: false });
      await world.gm.do(EAST);
      await world.gm.do(pass(4));
      await world.edit(ANN, { "badges.defeated": true });
      return world;
    }

    it.each([
      [
        "ten minutes of exemption",
        async ({ gm }) => {
          await gm.do({ type: "setUp", targets: [ANN], exempt: true });
          await gm.do(pass(600));
          await gm.do({ type: "setUp", targets: [ANN], exempt: false });
        },
        40,
      ],
      ["the mark is taken off", (world) => world.edit(ANN, { "badges.defeated": false }), 40],
      [
        "ten minutes on another scene",
        async (world) => (await activate(world, "Scene.town"), await world.gm.do(pass(600)), activate(world, MAP)),
        40,
      ],
      [
        "a ride",
        async ({ gm }) => (
          await gm.do({ type: "board", vehicle: "Actor.car", targets: [ANN] }),
          await gm.do(pass(4)),
          gm.do({ type: "leave", target: ANN })
        ),
        20,
      ],
    ])("is where two more units take it, after %s", async (_what, happen, x) => {
      const world = await marked();
      await happen(world);
      await world.gm.do(pass(4));
      expect(world.at("x")).toBe(x);
    });
  });

  it("is stopped by a seat, which also takes up a knock-back", async () => {
    const world = await onMap({ gravity: 0 });
    await create(world.network, { "Actor.car": vehicle("Car", 25) });
    await world.ann.do(EAST);
    await world.gm.do({ type: "board", vehicle: "Actor.car", targets: [ANN] });
    await world.gm.do(act("knockBack", { hps: 20, bearing: 90 }));
    await world.gm.do(pass(60));
    await world.gm.do({ type: "leave", target: ANN });
    expect([world.at("x"), speedOf(world.person()).hexes]).toEqual([0, 0]);
  });

  it("is burnt by a fire that it only crosses", async () => {
    const world = await onMap(
      { gravity: 0 },
      { scene: { wall: 20 }, zone: { span: [4, 6] }, switches: { unclothed: true } },
    );
    await world.gm.do(expose(ZONE, { fire: "common" }));
    await world.gm.do(EAST);
    await world.gm.do(pass(60));
    expect([world.at("x"), world.lost()]).toEqual([20, 3]);
  });

  it("stops Pass time where it drifts into sudden danger", async () => {
    const world = await onMap({ gravity: 0 }, { zone: { span: [25, 1000] } });
    await world.gm.do(expose(ZONE, { fire: "common" }));
    await world.gm.do(EAST);
    expect([await world.gm.do(pass(DAY)), world.at("x")]).toEqual([{ passed: 6 }, 30]);
  });

  it("goes on after her death", async () => {
    const world = await onMap({ gravity: 0 }, { scene: { wall: 100 } });
    await world.gm.do(EAST);
    await world.gm.do(act("wound", { hps: 1000 }));
    await world.moveClock(6);
    expect([world.gm.status(ANN).state, world.at("x")]).toEqual(["dead", 30]);
    await world.gm.do(pass(DAY));
    expect(world.at("x")).toBe(100);
  });

  it("ends for good where her body comes into gravity, though she is out of play", async () => {
    const world = await onMap({ gravity: 0 }, { scene: { wall: 100 }, zone: { span: [25, 1000] } });
    await world.gm.do(expose(ZONE, { gravity: 1 }));
    await world.gm.do(EAST);
    await world.gm.do(act("wound", { hps: 1000 }));
    await world.edit(ANN, { "badges.defeated": true });
    await world.gm.do({ type: "party", targets: [ANN], member: false });
    await world.moveClock(60);
    expect(world.at("x")).toBe(30);
    await world.gm.do(expose(ZONE, { gravity: null }));
    await world.moveClock(60);
    expect(world.at("x")).toBe(30);
  });
});

it("adds up the drift of someone with no token, before and after she dies", async () => {
  const world = await outdoors({ rules: "exp" });
  world.network.dice = always(1);
  await world.gm.do({ type: "setStats", target: ANN, stats: { con: 12, pstr: 12, dex: 14, mstr: 10, wate: 65 } });
  for (const command of [expose(PARTY, { gravity: 0 }), EAST, pass(6), act("wound", { hps: 1000 }), pass(4)])
    await world.gm.do(command);
  expect(owedMove(personAt(world.snapshot(), ANN), world.snapshot().world.at).hexes).toBe(25);
});

describe("a diver", () => {
  const GEAR = { switches: { breathingGear: true } };

  it("sinks with her token, to the bottom of her region", async () => {
    const world = await onMap({}, { ...GEAR, zone: { top: 0, bottom: -30 }, token: { x: 1, behaviours: [ZONE] } });
    await world.gm.do(expose(ZONE, { depth: 1 }));
    await world.ann.do(act("sink", { sinkRate: 4 }));
    await world.moveClock(4);
    expect(world.at("elevation")).toBe(-18);
    await world.gm.do(pass(DAY));
    expect([world.at("elevation"), world.conditions().depth, world.lost()]).toEqual([-30, 15, 0]);
  });

  it("stops Pass time as she sinks past 25 hexes", async () => {
    const world = await onMap({ depth: 5 }, GEAR);
    await world.gm.do(act("sink", { sinkRate: 3 }));
    expect([await world.gm.do(pass(DAY)), world.conditions().depth]).toEqual([{ passed: 14 }, 26]);
  });

  it.each([MAP, ANN])("comes up from 20 hexes, set on %s, in 7 units and unhurt", async (target) => {
    const world = await onMap({}, GEAR);
    await world.gm.do(expose(target, { depth: 20 }));
    await world.gm.do(pass(600));
    expect(await world.gm.do({ type: "exp.ascend", targets: [ANN] })).toEqual({ passed: 14 });
    expect(depthOf(world.person())).toBe(0);
    await world.gm.do(expose(target, { depth: null }));
    expect(world.lost()).toBe(0);
  });
});

describe("a swimmer who has come up", () => {
  const DEEP = "Scene.map.Region.deep.RegionBehavior.b";
  async function afloatIn(place) {
    const token = { x: 1, elevation: -8, behaviours: [ZONE] };
    const world = await onMap({}, { switches: { breathingGear: true }, zone: { top: 0, bottom: -30 }, token });
    await world.gm.do(expose(place, { depth: 1 }));
    await world.gm.do({ type: "exp.ascend", targets: [ANN] });
    const depth = () => depthOf(world.person());
    expect([world.at("elevation"), depth()]).toEqual([0, 0]);
    return { ...world, depth };
  }

  it("is found by the next flood once the water has gone", async () => {
    const { gm, depth } = await afloatIn(MAP);
    await gm.do(expose(MAP, { depth: null }));
    await gm.do(expose(MAP, { depth: 30 }));
    expect(depth()).toBe(30);
  });

  it.each([
    ["a drain", ({ gm }) => gm.do(expose(ZONE, { depth: null })), ({ gm }) => gm.do(expose(ZONE, { depth: 30 })), 30],
    [
      "a walk ashore",
      ({ edit }) => edit(TOKEN, { behaviours: [] }),
      ({ edit }) => edit(TOKEN, { behaviours: [ZONE] }),
      1,
    ],
    ["nothing", () => undefined, () => undefined, 0],
  ])("is as deep as anyone would be after %s while she was exempt", async (_what, dry, wet, hexes) => {
    const world = await afloatIn(ZONE);
    await world.gm.do({ type: "setUp", targets: [ANN], exempt: true });
    await dry(world);
    await wet(world);
    await world.gm.do({ type: "setUp", targets: [ANN], exempt: false });
    expect(world.depth()).toBe(hexes);
  });

  it("is found by a flood once she has walked ashore", async () => {
    const { gm, edit, at, depth } = await afloatIn(ZONE);
    await edit(TOKEN, { x: 50, behaviours: [] });
    await gm.do(expose(MAP, { depth: 30 }));
    expect([at("elevation"), depth()]).toEqual([0, 30]);
  });

  it("stays afloat as the water rises, over deeper water, and through a picture", async () => {
    const world = await afloatIn(ZONE);
    await world.gm.do(expose(ZONE, { depth: 30 }));
    await create(world.network, { [DEEP]: region("Deep", { depth: 40 }) });
    await world.edit(TOKEN, { x: 50, behaviours: [DEEP] });
    for (const active of [false, true]) await world.edit(MAP, { active });
    await world.gm.do(pass(HOUR));
    expect([world.conditions(), world.depth(), world.lost()]).toEqual([{ depth: 40 }, 0, 0]);
  });

  it("is not afloat in other water, nor in a forecast of it", async () => {
    const world = await afloatIn(MAP);
    await world.gm.do(expose(PARTY, { depth: 40 }));
    const damageIn = (place) => {
      const snapshot = world.snapshot();
      const { world: start, shifts } = courseAhead(snapshot, 60, { place });
      return forecast(start, 60, { ...snapshot, shifts })[0].expectedDamage;
    };
    // 3d4 in each of 30 units.
    expect([damageIn(MAP), Math.round(damageIn(PARTY) / 30 / 2.5)]).toEqual([0, 3]);
    await world.gm.do(expose(MAP, { depth: 6 }));
    await world.gm.do(expose(PARTY, { depth: null }));
    expect(damageIn(PARTY)).toBe(0);
    await world.gm.do(expose(PARTY, { depth: 40 }));
    await world.gm.do({ type: "moveParty", place: PARTY });
    expect(world.depth()).toBe(40);
  });

  it("rises with a region's top", async () => {
    const { edit, at, depth } = await afloatIn(ZONE);
    await edit(ZONE, { top: 2 });
    expect([at("elevation"), depth()]).toEqual([2, 0]);
  });

  it("and has sunk again stays where her token is raised to", async () => {
    const { gm, edit, at, depth } = await afloatIn(ZONE);
    await gm.do(act("sink", { sinkRate: 4, bottom: 4 }));
    await gm.do(pass(10));
    await edit(TOKEN, { elevation: -2 });
    expect([at("elevation"), depth()]).toEqual([-2, 1]);
  });

  it.each([
    ["a flood over a lake", 8, { depth: 1 }, {}, 19],
    ["a trench in a lake", 0, { depth: 1 }, {}, 15],
    ["a trench in the sea", 0, {}, { depth: 1 }, 15],
  ])("from %s is at the higher surface", async (_where, top, upper, sea, hexes) => {
    const token = { x: 1, elevation: -30, behaviours: [ZONE, DEEP] };
    const world = await onMap(sea, { switches: { breathingGear: true }, zone: { top }, token });
    await create(world.network, { [DEEP]: { ...region("Deep", { depth: 1 }), top: top ? 0 : -20, bottom: -60 } });
    await world.gm.do(expose(ZONE, upper));
    expect(depthOf(world.person())).toBe(hexes);
    await world.gm.do({ type: "exp.ascend", targets: [ANN] });
    expect([world.at("elevation"), depthOf(world.person()), world.lost()]).toEqual([top, 0, 0]);
  });

  it("wades at a sixth of her PSTR", async () => {
    expect(movementOf((await afloatIn(MAP)).person())).toEqual({ wade: 2 });
  });

  it.each([
    ["her token is lowered", ({ edit }) => edit(TOKEN, { elevation: -1 }), 1],
    ["the GM gives her a depth", ({ gm }) => gm.do(expose(ANN, { depth: 5 })), 5],
    ["she sinks", async ({ gm }) => (await gm.do(act("sink", { sinkRate: 2 })), gm.do(pass(4))), 4],
    ["her ascent is undone", ({ gm }) => gm.do(UNDO), 4],
  ])("is under water again when %s", async (_what, dive, hexes) => {
    const world = await afloatIn(ZONE);
    await dive(world);
    expect(world.depth()).toBe(hexes);
  });
});

it("forecasts no harm for a diver who will be afloat when the water rises", async () => {
  const world = await onMap({ depth: 6 }, { switches: { breathingGear: true } });
  await world.gm.do(act("ascend", {}));
  await world.gm.do(schedule(MAP, { in: 60, conditions: { depth: 40 } }));
  const snapshot = world.snapshot();
  const { world: start, shifts } = courseAhead(snapshot, 120, {});
  expect(forecast(start, 120, { ...snapshot, shifts })[0].expectedDamage).toBe(0);
});

it("uses a vehicle's fuel at the referee's rate, and parks one that gravity overloads", async () => {
  const { gm } = await outdoors({ rules: "exp", documents: { "Actor.car": vehicle("Car", 10) } });
  const journey = (changes) => gm.do({ type: "journey", vehicle: "Actor.car", changes });
  await gm.do({ type: "board", vehicle: "Actor.car", targets: [ANN] });
  await gm.do({ type: "refit", vehicle: "Actor.car", stats: { wate: "2 t", cargoLimit: 500 } });
  await journey({ fuelHours: 10, underWay: true });
  await gm.do(pass(HOUR));
  await gm.do(expose(PARTY, { gravity: 1.25, fuelUse: 2 }));
  await gm.do(pass(2 * HOUR));
  expect(gm.status("Actor.car")).toMatchObject({ underWay: true, fuelHours: 5 });
  await gm.do(expose(PARTY, { gravity: 1.3 }));
  expect(gm.status("Actor.car").underWay).toBe(false);
  await expect(journey({ underWay: true })).rejects.toThrow("overloaded");
});
