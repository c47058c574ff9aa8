import { describe, expect, it } from "vitest";
import { activate, ANN, create, expose, pass, tick, tokenOf, UNDO } from "../../../test/support/campaign.js";
import { region, vehicle } from "../../../test/support/memory/cast.js";
import { SHIP, ship } from "../../../test/support/ship.js";
import { outdoors, PARTY, schedule } from "../../../test/support/weather.js";
import { endOf } from "../../core/schedule.js";
import { DAY, HOUR, MINUTE } from "../../core/time.js";
import { MODULE_ID } from "../module-id.js";
import { readSnapshot } from "../reading/read-snapshot.js";
import { typedNameOf } from "../event-names.js";

const [CANTINA, DERELICT, VAULT] = ["Scene.cantina", "Scene.derelict", "Scene.derelict.Region.r.RegionBehavior.b"];
const REACTOR = { name: "Reactor", in: 20 * MINUTE, conditions: { radiation: "extreme" } };
const start = (target, id) => ({ type: "startEvent", target, id });

const prepared = (documents = {}) =>
  outdoors({
    documents: {
      [CANTINA]: { name: "Cantina" },
      [DERELICT]: { name: "Derelict", active: false },
      ...tokenOf(ANN, CANTINA),
      ...tokenOf(ANN, DERELICT),
      ...documents,
    },
  });

const copyOf = ({ network }, uuid) => ({ ...structuredClone(network.documents.get(uuid)), active: false });

describe("a timed event", () => {
  it("keeps its time through six days elsewhere", async () => {
    const world = await prepared();
    await world.gm.do(schedule(DERELICT, REACTOR));
    await world.gm.do(pass(3 * DAY));
    await world.moveClock(3 * DAY);
    await activate(world, DERELICT);
    expect(world.conditions()).toEqual({});
    expect(await world.gm.do(pass(HOUR))).toEqual({ passed: 20 * MINUTE });
    expect(world.conditions()).toEqual({ radiation: "extreme" });
  });

  it("stops with its scene, goes on from there, and goes back with Undo", async () => {
    const world = await prepared();
    const left = () => world.eventsAt(CANTINA)[0].at;
    await world.gm.do(schedule(CANTINA, { name: "Last orders", in: HOUR }));
    await tick(world, 10, MINUTE);
    await world.gm.do(pass(20 * MINUTE));
    await activate(world, DERELICT);
    await world.moveClock(2 * MINUTE);
    expect(left()).toBe(30 * MINUTE);
    await world.gm.do(UNDO);
    expect(left()).toBe(50 * MINUTE);
    await activate(world, CANTINA);
    await world.moveClock(5 * MINUTE);
    expect(left()).toBe(45 * MINUTE);
  });

  it("is not hurried by a second Start that was meant for the first", async () => {
    const world = await prepared();
    await world.gm.do(schedule(CANTINA, { ...REACTOR, byHand: true }));
    const press = { ...start(CANTINA, "Reactor"), byHand: true };
    await world.gm.do(press);
    await expect(world.gm.do(press)).rejects.toThrow("eventUnderWay");
    expect(world.eventsAt(CANTINA)[0].at).toBe(20 * MINUTE);
  });

  it("that is started beats one that has begun at the same moment", async () => {
    const world = await prepared();
    const shields = { name: "Shields", in: 0, for: HOUR, byHand: true, conditions: { radiation: null } };
    for (const event of [shields, { ...REACTOR, for: 2 * HOUR }]) await world.gm.do(schedule(CANTINA, event));
    await world.gm.do(pass(HOUR));
    await world.gm.do(start(CANTINA, "Shields"));
    expect(world.conditions()).toEqual({});
  });

  it("costs one write a minute while a calendar ticks, and no entry in History", async () => {
    const world = await prepared();
    await world.gm.do(schedule(CANTINA, REACTOR));
    const { count, history } = world.snapshot().head;
    await tick(world, 35, 6);
    expect([world.snapshot().head.count - count, world.snapshot().head.history]).toEqual([3, history]);
    await world.gm.do(UNDO);
    expect(world.eventsAt(CANTINA)).toEqual([]);
  });

  it("can be undone after its scene was deleted and restored", async () => {
    const world = await prepared();
    await world.gm.do({ type: "keepRunning", scene: DERELICT, keep: true });
    await world.gm.do(schedule(DERELICT, REACTOR));
    await tick(world, 5, MINUTE);
    const scene = copyOf(world, DERELICT);
    world.network.commit({ kind: "remove", uuid: DERELICT });
    await world.network.quiet();
    await create(world.network, { [DERELICT]: scene });
    expect(world.eventsAt(DERELICT)).toMatchObject([{ at: 15 * MINUTE }]);
    await world.gm.do(UNDO);
    expect(world.eventsAt(DERELICT)).toEqual([]);
  });

  it("waits in a region that is switched off", async () => {
    const world = await prepared({ [VAULT]: { ...region("Vault", {}), disabled: true } });
    await world.gm.do(schedule(VAULT, REACTOR));
    await activate(world, DERELICT);
    await world.gm.do(pass(DAY));
    await world.gm.do({ ...expose(VAULT, {}), enabled: true });
    await world.moveClock(5 * MINUTE);
    expect(world.eventsAt(VAULT)[0].at).toBe(15 * MINUTE);
  });

  it("waits in a ship until the party is aboard", async () => {
    const { gm, eventsAt } = await outdoors({ documents: { [SHIP]: ship("Orun II") } });
    await gm.do(schedule(SHIP, REACTOR));
    await gm.do(pass(DAY));
    expect(eventsAt(SHIP)[0].at).toBe(20 * MINUTE);
    await gm.do({ type: "moveParty", place: SHIP });
    expect(await gm.do(pass(DAY))).toEqual({ passed: 20 * MINUTE });
  });

  it("can wait for Start, and its time counts from then", async () => {
    const { gm, conditions } = await outdoors();
    const { id } = await gm.do(schedule(PARTY, { ...REACTOR, byHand: true }));
    expect(await gm.do(pass(200 * DAY))).toEqual({ passed: 200 * DAY });
    await gm.do(start(PARTY, id));
    await gm.do(UNDO);
    await gm.do(pass(DAY));
    await gm.do(start(PARTY, " reactor"));
    expect([conditions(), await gm.do(pass(DAY))]).toEqual([{}, { passed: 20 * MINUTE }]);
    await expect(gm.do(start(PARTY, id))).rejects.toThrow("unknownEvent");
  });

  it("can repeat without stopping Pass time, and comes back whole after it was overruled", async () => {
    const { gm, lost, conditions } = await outdoors();
    await gm.do({ type: "defineHazard", definition: { id: "steam", name: "Steam", every: 10 * MINUTE, damage: 1 } });
    await gm.do(schedule(PARTY, { in: "now", for: "30 min", every: "every 2 hours", conditions: { steam: true } }));
    expect(await gm.do(pass(DAY))).toEqual({ passed: DAY });
    expect([lost(), conditions()]).toEqual([12 * 3, { steam: true }]);
    await gm.do({ ...expose(PARTY, { steam: null }), atOnce: true });
    expect(conditions()).toEqual({});
    await gm.do(pass(2 * HOUR + 30 * MINUTE));
    expect(lost()).toBe(13 * 3);
    await expect(gm.do(schedule(PARTY, { for: HOUR, every: HOUR }))).rejects.toThrow("repeatsTooSoon");
  });

  it("that is under way lasts until the next dawn when it is told to", async () => {
    const { gm, eventsAt } = await outdoors();
    const { id } = await gm.do(schedule(PARTY, { in: 0, for: 2 * DAY, conditions: { cold: DAY } }));
    await gm.do(pass(20 * HOUR));
    await gm.do(schedule(PARTY, { id, for: "until dawn" }));
    expect(endOf(eventsAt(PARTY)[0])).toBe(10 * HOUR);
    await expect(gm.do(schedule(PARTY, { id, for: "1 h" }))).rejects.toThrow("overAlready");
  });
});

it.each([
  [{ in: "in 10 minutes" }, { at: 600 }],
  [{ in: " Now " }, { at: 0 }],
  [{ in: "3 d at 12:00" }, { at: 3 * DAY + 4 * HOUR }],
  [{ in: "tomorrow at dawn" }, { at: 22 * HOUR }],
  [{ in: "6 pm" }, { at: 10 * HOUR }],
  [{ in: "18:00" }, { at: 10 * HOUR }],
  [{ in: "06:00" }, { at: 22 * HOUR }],
  [{ in: "1:30" }, { at: 90 * MINUTE }],
  [{ for: "for good" }, { seconds: null }],
  [{ for: "for 2 hours" }, { seconds: 2 * HOUR }],
  [{ for: "6 pm" }, { seconds: 9 * HOUR }],
  [{ every: "every hour" }, { every: HOUR }],
])("reads %j at 08:00", async (typed, read) => {
  const { gm, moveClock, eventsAt } = await outdoors();
  await moveClock(8 * HOUR);
  await gm.do(schedule(PARTY, { in: HOUR, for: MINUTE, ...typed }));
  expect(eventsAt(PARTY)).toMatchObject([read]);
});

describe("a copy", () => {
  it("of a running scene does not run, and loses no time", async () => {
    const world = await prepared();
    await world.gm.do({ type: "keepRunning", scene: DERELICT, keep: true });
    await world.gm.do(schedule(DERELICT, REACTOR));
    await create(world.network, { "Scene.copy": copyOf(world, DERELICT) });
    await world.gm.do(pass(DAY));
    expect([world.eventsAt(DERELICT), world.eventsAt("Scene.copy")]).toMatchObject([[], [{ at: 20 * MINUTE }]]);
  });

  it.each([
    ["a scene", CANTINA, false],
    ["a deck plan", CANTINA, true],
    ["a ship", SHIP, true],
  ])("of %s has what that has left under a ticking calendar", async (_what, original, isAboard) => {
    const world = await prepared({ [SHIP]: ship("Narzalus") });
    if (isAboard) await world.gm.do({ type: "markInside", scene: CANTINA, vessel: SHIP });
    await world.gm.do(schedule(CANTINA, REACTOR));
    await tick(world, 15, MINUTE);
    await create(world.network, { [`${original}2`]: copyOf(world, original) });
    await tick(world, 2, MINUTE);
    expect(world.eventsAt(`${original}2`)).toMatchObject([{ at: 5 * MINUTE }]);
  });

  it("of a deck plan is like the ship, and is not its inside", async () => {
    const world = await prepared({ [SHIP]: ship("Narzalus") });
    const { gm } = world;
    await gm.do({ type: "markInside", scene: CANTINA, vessel: SHIP });
    await gm.do(expose(SHIP, { radiation: "weak" }));
    await gm.do(schedule(CANTINA, REACTOR));
    await create(world.network, { "Scene.copy": copyOf(world, CANTINA) });
    await gm.do(expose("Scene.copy", { vacuum: true }));
    expect(world.conditions()).toEqual({ radiation: "weak" });
    expect(world.snapshot().places.get("Scene.copy")).toMatchObject({
      inside: null,
      conditions: { radiation: "weak", vacuum: true },
      schedule: { events: [{ name: "Reactor" }] },
    });
    await gm.do({ type: "markInside", scene: "Scene.copy", vessel: SHIP });
    expect(world.eventsAt(SHIP)).toHaveLength(1);
  });

  it.each([
    ["is changed", { radiation: "weak" }, 0, null],
    ["is played", undefined, 15, null],
    ["is left alone", undefined, 0, SHIP],
  ])("of a deck plan that %s before its ship is imported loses nothing", async (_what, conditions, minutes, inside) => {
    const from = await prepared({ [SHIP]: ship("Narzalus") });
    await from.gm.do({ type: "markInside", scene: DERELICT, vessel: SHIP });
    await from.gm.do(schedule(DERELICT, REACTOR));
    const world = await prepared({ [DERELICT]: copyOf(from, DERELICT) });
    await activate(world, DERELICT);
    if (conditions) await world.gm.do(expose(DERELICT, conditions));
    await tick(world, minutes, MINUTE);
    await create(world.network, { [SHIP]: copyOf(from, SHIP) });
    expect([world.snapshot().places.get(DERELICT).inside, world.conditions()]).toEqual([inside, conditions ?? {}]);
    expect(world.eventsAt(inside ?? DERELICT)).toMatchObject([{ at: (20 - minutes) * MINUTE }]);
  });

  it("of a vehicle seats nobody, whatever its name", async () => {
    const world = await prepared({ "Actor.crawler": vehicle("Crawler", 10) });
    await world.gm.do({ type: "board", vehicle: "Actor.crawler", targets: [ANN] });
    await create(world.network, { "Actor.copy": { ...copyOf(world, "Actor.crawler"), name: "A crawler" } });
    expect(["Actor.crawler", "Actor.copy"].map((uuid) => world.gm.status(uuid).occupants)).toEqual([[ANN], []]);
    await world.gm.do({ type: "leave", target: ANN });
    await world.gm.do({ type: "board", vehicle: "Actor.copy", targets: [ANN] });
    expect(world.gm.status("Actor.copy").occupants).toEqual([ANN]);
  });
});

it("refuses to join the events of a ship and a scene beyond the limit", async () => {
  const { gm, eventsAt } = await prepared({ [SHIP]: ship("Narzalus") });
  for (let count = 1; count <= 26; count++)
    for (const place of [SHIP, DERELICT]) await gm.do(schedule(place, { in: count * DAY }));
  await expect(gm.do({ type: "markInside", scene: DERELICT, vessel: SHIP })).rejects.toThrow("scheduleFull");
  expect([eventsAt(SHIP).length, eventsAt(DERELICT).length]).toEqual([26, 26]);
});

it("gives an event of format 2 the time that it had left, on whatever scene", async () => {
  const events = [{ id: "1-0", name: "Storm", at: 4 * DAY, seconds: HOUR, conditions: {} }];
  const place = JSON.stringify({
    format: 2,
    conditions: {},
    schedules: { coriolis: { day: {}, night: {}, events } },
    keepRunning: false,
  });
  const world = await prepared({ [VAULT]: { ...region("Vault", {}), flags: { [MODULE_ID]: { place } } } });
  await world.gm.do(pass(6 * DAY));
  expect(world.eventsAt(VAULT)).toMatchObject([{ name: "Storm", at: 4 * DAY }]);
});

describe("events that are given one name", () => {
  const ALARM = { name: "Alarm", in: "5 min", for: "1 min", byHand: true };
  const namesAt = (world, place) => world.eventsAt(place).map(({ name }) => name);
  const button = (target, { id, name }) => ({ ...start(target, id), name, byHand: true });
  const counting = (world, place) => world.eventsAt(place).flatMap(({ name, byHand }) => (byHand ? [] : name));

  it("are numbered, and the one that had it first keeps it", async () => {
    const world = await prepared();
    for (const name of ["Bell", "Alarm", " alarm", "", ""]) await world.gm.do(schedule(DERELICT, { ...ALARM, name }));
    await world.gm.do(schedule(DERELICT, { id: "Bell", name: "Alarm" }));
    expect(namesAt(world, DERELICT)).toEqual(["Alarm (3)", "Alarm", "alarm (2)", "", ""]);
  });

  it("have the names that were typed for the players, after an edit and in a preset", async () => {
    const world = await prepared();
    const typed = ["Alarm", "Alarm", "Deck (3)", "Deck (3)", "Deck (4)", "Bay (1)"];
    for (const name of typed) await world.gm.do(schedule(DERELICT, { ...ALARM, name }));
    await world.gm.do(schedule(DERELICT, { id: "Alarm (2)", name: "Alarm (2)", players: "shown" }));
    await world.gm.do(schedule(DERELICT, { id: "Bay (1)", name: "Bay" }));
    await world.gm.do({ type: "savePreset", place: DERELICT, name: "Wreck" });
    const [{ schedule: plan }] = readSnapshot(world.gm.table).library.presets;
    await world.gm.do({ ...expose(CANTINA, {}), plan });
    for (const place of [DERELICT, CANTINA])
      expect(world.eventsAt(place).map(typedNameOf)).toEqual(typed.with(5, "Bay"));
  });

  it("keep from the players only a number that could tell of another, where a preset does not say who gave it", async () => {
    const world = await prepared();
    const planned = (name) => ({ name, in: 300, for: 60, conditions: {}, players: "shown" });
    const events = [{ ...planned("Alarm"), players: undefined }, ...["alarm (2)", "Deck (3)", "Deck (4)"].map(planned)];
    await world.gm.do({ ...expose(CANTINA, {}), plan: { day: {}, night: {}, events } });
    expect(world.eventsAt(CANTINA).map(typedNameOf)).toEqual(["Alarm", "alarm", "Deck (3)", "Deck (4)"]);
  });

  it("are not started by the button of one that is over", async () => {
    const world = await prepared();
    await world.gm.do(schedule(CANTINA, ALARM));
    const press = button(CANTINA, world.eventsAt(CANTINA)[0]);
    await world.gm.do(schedule(CANTINA, ALARM));
    await world.gm.do(press);
    await tick(world, 7, MINUTE);
    await expect(world.gm.do(press)).rejects.toThrow("unknownEvent");
  });

  it("keep their buttons when a preset makes them anew", async () => {
    const world = await prepared();
    const planned = { name: "Alarm", in: 300, for: 60, byHand: true, conditions: {} };
    const preset = { ...expose(CANTINA, {}), plan: { day: {}, night: {}, events: [planned, planned] } };
    await world.gm.do(preset);
    const press = button(CANTINA, world.eventsAt(CANTINA)[1]);
    await world.gm.do(preset);
    await world.gm.do(press);
    expect(counting(world, CANTINA)).toEqual(["Alarm (2)"]);
  });

  it("keep their buttons when a scene becomes a ship's deck plan, and a copy of it brings none twice", async () => {
    const world = await prepared({ [SHIP]: ship("Narzalus") });
    for (const place of [SHIP, DERELICT]) await world.gm.do(schedule(place, ALARM));
    const press = button(SHIP, world.eventsAt(DERELICT)[0]);
    await create(world.network, { "Scene.twin": copyOf(world, DERELICT) });
    for (const scene of [DERELICT, "Scene.twin"]) await world.gm.do({ type: "markInside", scene, vessel: SHIP });
    await world.gm.do(press);
    expect([namesAt(world, SHIP), counting(world, SHIP)]).toEqual([["Alarm (1)", "Alarm (2)"], ["Alarm (2)"]]);
  });

  it("leave a button with its own event when that is renamed, and another takes its name", async () => {
    const world = await prepared();
    await world.gm.do(schedule(CANTINA, ALARM));
    const press = button(CANTINA, world.eventsAt(CANTINA)[0]);
    await world.gm.do(schedule(CANTINA, { id: "Alarm", name: "First alarm" }));
    await world.gm.do(schedule(CANTINA, ALARM));
    await world.gm.do(press);
    expect(counting(world, CANTINA)).toEqual(["First alarm"]);
  });

  it("are told from an event that another world has made at the same moment", async () => {
    const [there, here] = [await prepared(), await prepared()];
    await there.gm.do(schedule(CANTINA, ALARM));
    for (const name of ["Bell", "Alarm"]) await here.gm.do(schedule(CANTINA, { ...ALARM, name }));
    await here.gm.do(button(CANTINA, there.eventsAt(CANTINA)[0]));
    expect(counting(here, CANTINA)).toEqual(["Alarm"]);
  });

  it("are numbered in a world that has stored them alike, and keep the buttons that it has", async () => {
    const events = ["1-0", "2-0"].map((id) => ({ id, name: "Alarm", at: 300, seconds: 60, conditions: {} }));
    const place = JSON.stringify({
      format: 3,
      games: { coriolis: { conditions: {}, schedule: { day: {}, night: {}, events } } },
    });
    const world = await prepared({ [VAULT]: { ...region("Vault", {}), flags: { [MODULE_ID]: { place } } } });
    await world.gm.do({ ...start(VAULT, "2-0"), name: "Alarm" });
    expect(world.eventsAt(VAULT)).toMatchObject([
      { name: "Alarm (1)", at: 300 },
      { name: "Alarm (2)", at: 0 },
    ]);
    await world.gm.do({ type: "unschedule", target: VAULT, id: "2-0" });
    await expect(world.gm.do({ ...start(VAULT, "2-0"), name: "Alarm" })).rejects.toThrow("unknownEvent");
  });
});
