import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  ANN,
  noticesOf,
  cardsOf,
  counted,
  expose,
  extra,
  pass,
  tick,
  tracker,
  UNDO,
  unlinked,
} from "../../../test/support/campaign.js";
import { actor, region } from "../../../test/support/memory/cast.js";
import { always } from "../../../test/support/scene.js";
import { ship, SHIP } from "../../../test/support/ship.js";
import { during, outdoors, PARTY, schedule } from "../../../test/support/weather.js";
import { EARTH } from "../../core/calendar.js";
import { seededDice } from "../../core/dice.js";
import { DAY, HOUR, MINUTE } from "../../core/time.js";
import { recipientsOf } from "../cards/card.js";
import { planOf, presetPlan } from "./plan.js";

const DECK = "Scene.deck";
const STORM = { name: "Storm", in: 3 * HOUR, for: 2 * HOUR, conditions: { cold: HOUR } };

/** Every die shows a one, and `rolls` counts the rolls of cold. */
async function watched(settings) {
  const world = await outdoors(settings);
  const dice = (world.network.dice = counted(1));
  return { ...world, rolls: () => dice.rolled.filter((count) => count === 6).length };
}

async function passAll({ gm }, seconds) {
  while (seconds > 0) seconds -= (await gm.do(pass(seconds))).passed;
}

describe("days and nights", () => {
  it("are cold from dusk to dawn only", async () => {
    const { gm, rolls, conditions } = await watched();
    await gm.do(pass("until dawn"));
    await gm.do(during("night", PARTY, { cold: "4 h" }));
    expect(await gm.do(pass("until dusk"))).toEqual({ passed: 12 * HOUR });
    expect([rolls(), conditions()]).toEqual([0, { cold: 4 * HOUR }]);
    await gm.do(pass("until 07:00"));
    expect([rolls(), conditions()]).toEqual([3, {}]);
  });

  it.each([
    ["Earth's", EARTH],
    ["a short one", { ...EARTH, daySeconds: 10 * HOUR, dawn: 2 * HOUR, dusk: 9 * HOUR }],
  ])("bring one roll a night in the Desert, under %s calendar", async (_name, calendar) => {
    const { gm, rolls, snapshot, conditions } = await watched({ calendar });
    await gm.do(pass("until dawn"));
    await gm.do({ ...expose(PARTY, snapshot().rules.presets.desert), plan: presetPlan(snapshot(), "desert") });
    expect(conditions()).toEqual({ thirst: true });
    for (const nights of [1, 2, 3]) {
      await gm.do(pass(calendar.daySeconds));
      expect(rolls()).toBe(nights);
    }
  });

  it("follow the world's clock after a leap that was ignored, and through a rewind", async () => {
    const { gm, moveClock, rolls, conditions } = await watched();
    await gm.do(pass(12 * HOUR));
    await gm.do(during("night", PARTY, { cold: HOUR }));
    await moveClock(40 * DAY + 8 * HOUR);
    expect([Object.keys(noticesOf(gm))[0], rolls(), conditions()]).toEqual(["uncounted", 0, { cold: HOUR }]);
    await gm.do({ type: "answer", choice: "ignore" });
    await gm.do(pass(12 * HOUR));
    expect([rolls(), conditions()]).toEqual([10, {}]);
    await moveClock(-4 * HOUR);
    expect([Object.keys(noticesOf(gm))[0], conditions()]).toEqual(["rewind", { cold: HOUR }]);
    await moveClock(4 * HOUR);
    expect([rolls(), conditions()]).toEqual([10, {}]);
  });

  it("are played, with the events between them, in a leap that the GM applies", async () => {
    const { gm, moveClock, rolls, eventsAt } = await watched();
    await gm.do(pass(12 * HOUR));
    await gm.do(during("night", PARTY, { cold: 12 * HOUR }));
    await gm.do(schedule(PARTY, STORM));
    await moveClock(40 * DAY);
    expect(await gm.do({ type: "answer", choice: "apply" })).toEqual({ passed: 3 * HOUR });
    await gm.do({ type: "answer", choice: "apply" });
    expect([rolls(), eventsAt(PARTY)]).toEqual([42, []]);
    await gm.do(UNDO);
    expect([eventsAt(PARTY).length, Object.keys(noticesOf(gm))[0]]).toEqual([1, "uncounted"]);
  });

  it("refuse a hundred years before any die is rolled", async () => {
    const { gm, rolls, network } = await watched();
    await gm.do(during("night", PARTY, { cold: HOUR }));
    await expect(gm.do(pass("100 years"))).rejects.toThrow("tooManyEvents");
    expect([rolls(), network.documents.time]).toEqual([0, 0]);
  });

  it("wake an idle writer at dusk, and at no other tick", async () => {
    const world = await watched();
    const { gm, network } = world;
    await gm.do(pass(17 * HOUR));
    await gm.do(during("night", PARTY, { cold: HOUR }));
    gm.table.built.clear();
    network.log.length = 0;
    await tick(world, 59, MINUTE);
    expect([gm.table.built.size, network.log.filter(({ from }) => from)]).toEqual([0, []]);
    await tick(world, 1, MINUTE);
    expect(world.conditions()).toEqual({ cold: HOUR });
  });
});

describe("a timed event", () => {
  it("stops Pass time, says which it is, and is forgotten once it is over", async () => {
    const { gm, network, rolls, conditions, eventsAt } = await watched();
    await gm.do(schedule(PARTY, STORM));
    expect(await gm.do(pass(DAY))).toEqual({ passed: 3 * HOUR });
    expect(cardsOf(network).at(-1)).toMatchObject({
      stop: { reason: "scheduled", leftSeconds: 21 * HOUR },
      scheduled: [{ kind: "began", name: "Storm" }],
    });
    expect(await gm.do(pass(21 * HOUR))).toEqual({ passed: 21 * HOUR });
    expect([rolls(), conditions(), eventsAt(PARTY)]).toEqual([2, {}, []]);
    expect(gm.table.saved("head").shared.party).not.toHaveProperty("schedules");
  });

  it("that is for good becomes part of its place, which the GM can then change", async () => {
    const { gm, conditions, eventsAt } = await watched({ ann: { token: {} }, documents: { [DECK]: { name: "Deck" } } });
    await gm.do(during("night", DECK, { radiation: "weak" }));
    await gm.do(schedule(DECK, { in: "10 min", conditions: { radiation: "extreme" } }));
    await gm.do(pass(HOUR));
    expect([conditions(), eventsAt(DECK)]).toEqual([{ radiation: "extreme" }, []]);
    await gm.do(expose(DECK, { radiation: null }));
    expect(conditions()).toEqual({});
  });

  it("can lift a condition, and the later of two that overlap counts", async () => {
    const { gm, moveClock, conditions } = await watched();
    await gm.do(expose(PARTY, { cold: DAY }));
    await gm.do(schedule(PARTY, { in: 2 * HOUR, for: HOUR, conditions: { cold: null } }));
    await gm.do(schedule(PARTY, { in: HOUR, for: 3 * HOUR, conditions: { cold: HOUR } }));
    const seen = [];
    for (let hour = 0; hour < 4; hour++) seen.push((await moveClock(HOUR), conditions().cold));
    expect(seen).toEqual([HOUR, undefined, HOUR, DAY]);
  });

  it.each([
    [
      "an ignored leap",
      async ({ gm, moveClock }) => (await moveClock(40 * DAY), gm.do({ type: "answer", choice: "ignore" })),
    ],
    ["a rewind", async ({ moveClock }) => (await moveClock(4 * HOUR), moveClock(-4 * HOUR))],
    [
      "a rewind that is resumed from",
      async ({ gm, moveClock }) => (
        await moveClock(4 * HOUR),
        await moveClock(-4 * HOUR),
        gm.do({ type: "answer", choice: "resume" })
      ),
    ],
    [
      "an Undo of Pass time",
      async ({ gm }) => (await gm.do(pass(DAY)), await gm.do(pass(DAY)), await gm.do(UNDO), gm.do(UNDO)),
    ],
    [
      "an Undo of an outside step",
      async ({ gm, moveClock }) => (
        await moveClock(DAY),
        await gm.do(UNDO),
        gm.do({ type: "answer", choice: "resume" })
      ),
    ],
  ])("happens once, after %s", async (_name, upset) => {
    const world = await outdoors({ ann: { token: {} }, documents: { [DECK]: { name: "Deck" } } });
    world.network.dice = always(6);
    await world.gm.do(schedule(DECK, STORM));
    await upset(world);
    await world.moveClock(2 * DAY);
    expect([world.lost(), world.eventsAt(DECK)]).toEqual([12, []]);
  });

  it("does not strike again on the tick after its beginning was undone", async () => {
    const world = await outdoors();
    const { gm, network, conditions, eventsAt } = world;
    await gm.do(schedule(PARTY, { in: 3, for: HOUR, conditions: { vacuum: true } }));
    await tick(world, 3, 1);
    await gm.do(UNDO);
    const dice = (network.dice = counted(1));
    await tick(world, 3, 1);
    expect([dice.rolled, conditions(), gm.status(ANN).pending]).toEqual([[], {}, null]);
    await gm.do(UNDO);
    expect([conditions(), eventsAt(PARTY)]).toEqual([{}, []]);
  });

  it("leaves a combatant's turns to the tracker", async () => {
    const world = await outdoors({ rules: "exp" });
    world.network.dice = always(1);
    await (
      await tracker(world, [ANN])
    )(1, 0);
    await world.gm.do(schedule(PARTY, { in: 30, conditions: { fire: "common" } }));
    await tick(world, 2, MINUTE);
    expect([world.conditions(), world.lost()]).toEqual([{ fire: "common" }, 0]);
  });

  it("is told to the GM alone when a tick brings it", async () => {
    const world = await watched();
    await world.gm.do(schedule(PARTY, { ...STORM, in: MINUTE }));
    expect([cardsOf(world.network), world.ann.status(ANN).conditions]).toEqual([[], {}]);
    await tick(world, 1, MINUTE);
    expect(cardsOf(world.network).map(recipientsOf)).toEqual([[]]);
  });

  it("goes into a preset, and comes out of it, counted from then", async () => {
    const { gm, snapshot } = await watched({ documents: { [DECK]: { name: "Deck" } } });
    await gm.do(schedule(PARTY, STORM));
    await gm.do(pass(HOUR));
    const plan = planOf(snapshot(), snapshot().places.get(PARTY));
    await gm.do(pass(HOUR));
    await gm.do({ ...expose(DECK, {}), plan });
    expect(await gm.do(pass(DAY))).toEqual({ passed: HOUR });
    expect(await gm.do(pass(DAY))).toEqual({ passed: HOUR });
  });

  it.each([
    [{ target: ANN }, "notAPlace"],
    [{ in: -1 }, "negative"],
    [{ in: " " }, "required"],
    [{ for: 0 }, "outOfRange"],
    [{ conditions: { gravity: 2 } }, "unknownField"],
    [{ id: "gone" }, "unknownEvent"],
  ])("is refused for %j", async (wrong, code) => {
    const { gm, eventsAt } = await watched();
    await expect(gm.do(schedule(PARTY, { ...STORM, ...wrong }))).rejects.toThrow(code);
    expect(eventsAt(PARTY)).toEqual([]);
  });

  it("is not for players to set", async () => {
    const { ann } = await watched();
    await expect(ann.do(schedule(PARTY, STORM))).rejects.toThrow("gmOnly");
  });
});

describe("those who wait", () => {
  const onMap = (active) => ({
    documents: {
      [DECK]: { name: "Deck", active },
      "Actor.pattern": actor("Pattern", { type: "npc" }),
      ...unlinked(DECK, "guard"),
      ...unlinked(DECK, "lurker", { hidden: true }),
    },
  });

  it("are at home in the nights, and come into play when an event begins under a visible token", async () => {
    const { gm, network, moveClock } = await outdoors(onMap(true));
    const seen = () =>
      ["guard", "lurker"].map((id) => gm.status(extra(DECK, id))).map(({ inPlay, hp }) => [inPlay, hp]);
    network.dice = { roll: (count) => [6, ...Array(count - 1).fill(1)] };
    await gm.do(pass(12 * HOUR));
    await gm.do(during("night", DECK, { cold: 6 * HOUR }));
    await gm.do(schedule(DECK, { name: "Eclipse", in: 6 * HOUR, for: HOUR }));
    await gm.do(schedule(DECK, { ...STORM, in: DAY }));
    await moveClock(8 * HOUR);
    expect(seen()).toEqual([
      [false, 7],
      [false, 7],
    ]);
    await moveClock(20 * HOUR);
    expect(seen()).toEqual([
      [true, 5],
      [false, 7],
    ]);
  });

  it("stay unread on a scene that is not running, whose events stop nothing", async () => {
    const { gm, eventsAt } = await outdoors(onMap(false));
    await gm.do(schedule(DECK, STORM));
    gm.table.built.clear();
    expect(await gm.do(pass(DAY))).toEqual({ passed: DAY });
    expect([[...gm.table.built].filter((uuid) => uuid.startsWith(DECK)), eventsAt(DECK).length]).toEqual([[], 1]);
  });
});

it("reaches those inside a ship by its own schedule, and by that of its surroundings once it is breached", async () => {
  const { gm, conditions, eventsAt } = await watched({ documents: { [SHIP]: ship("Narzalus") } });
  await gm.do({ type: "board", vehicle: SHIP, targets: [ANN] });
  await gm.do(expose(PARTY, { cold: 6 * HOUR }));
  await gm.do(during("day", PARTY, { cold: DAY }));
  await gm.do(schedule(SHIP, { in: HOUR, for: HOUR, conditions: { radiation: "weak" } }));
  expect([await gm.do(pass(DAY)), conditions()]).toEqual([{ passed: HOUR }, { radiation: "weak" }]);
  await gm.do({ type: "setVessel", vessel: SHIP, breached: true });
  await gm.do(pass("until dawn"));
  expect([conditions(), eventsAt(SHIP)]).toEqual([{ cold: DAY }, []]);
});

const HUT = "Scene.deck.Region.hut.RegionBehavior.hut";
const WEATHERS = {
  coriolis: [{ cold: 1800 }, { cold: 5000 }, { cold: 0 }, { radiation: "strong" }, { thirst: true }, {}],
  exp: [{ gravity: 2 }, { gravity: 1 }, { pressure: 0.5 }, { gravity: 0 }, { gravity: 0.25 }, {}],
};

it.each(Object.keys(WEATHERS))(
  "one long step equals many short ones, and ticks, under %s",
  async (rules) => {
    const SPAN = 8 * HOUR;
    const calendar = { ...EARTH, daySeconds: 3 * HOUR, dawn: HOUR, dusk: 2.5 * HOUR };
    const place = fc.constantFrom(DECK, HUT);
    const conditions = fc.constantFrom(...WEATHERS[rules]);
    const change = fc.oneof(
      fc.tuple(fc.constantFrom("day", "night"), place, conditions).map((parts) => during(...parts)),
      fc
        .tuple(place, fc.record({ in: fc.nat(SPAN), for: fc.option(fc.integer({ min: 1, max: SPAN })), conditions }))
        .map((parts) => schedule(...parts)),
    );
    const cuts = fc.array(fc.nat(SPAN), { maxLength: 5 });
    const property = fc.asyncProperty(
      fc.array(change, { minLength: 2, maxLength: 6 }),
      cuts,
      fc.nat(),
      async (changes, cuts, seed) => {
        async function outcome(play) {
          const documents = {
            [DECK]: { name: "Deck" },
            [HUT]: region("Hut", {}),
            "Actor.bo": actor("Bo", { rules, hp: 40, owners: ["ann"], token: {} }),
          };
          const world = await outdoors({
            rules,
            calendar,
            documents,
            hp: 60,
            ann: { token: { behaviours: [HUT] } },
            options: {},
          });
          for (const each of changes) await world.gm.do(each);
          world.network.dice = seededDice(seed);
          await play(world);
          const { people } = world.snapshot().world;
          return people.map(({ hp, stats, conditions, timers }) => ({
            hp,
            stats,
            conditions,
            timers: timers.toSorted((a, b) => a.hazard.localeCompare(b.hazard)),
          }));
        }
        const ends = [...cuts.toSorted((a, b) => a - b), SPAN];
        const long = await outcome((world) => world.moveClock(SPAN));
        const short = await outcome(async (world) => {
          for (const [index, end] of ends.entries()) await passAll(world, end - (ends[index - 1] ?? 0));
        });
        expect(short).toEqual(long);
        expect(await outcome((world) => tick(world, SPAN / (5 * MINUTE), 5 * MINUTE))).toEqual(long);
      },
    );
    await fc.assert(property, { seed: 12, numRuns: 20 });
  },
  60_000,
);
