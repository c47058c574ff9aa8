// Promises that need no oracle: each compares two ways on from the state that a random evening has reached.
import assert from "node:assert/strict";
import { expect, it } from "vitest";
import { partyOf } from "../../src/app/presence/party.js";
import { standingOf } from "../../src/app/presence/standing.js";
import { chainOf } from "../../src/app/presence/whereabouts.js";
import { readSnapshot } from "../../src/app/reading/read-snapshot.js";
import { actorAt, clockNow } from "../../src/app/world/snapshot.js";
import { DAY, HOUR } from "../../src/core/time.js";
import { isInSuddenDanger } from "../../src/core/timeline.js";
import { secondsLeft } from "../../src/core/timers.js";
import { answer, cardsOf, counted, noticesOf, pass } from "../support/campaign.js";
import { Documents } from "../support/memory/documents.js";
import { Network } from "../support/memory/network.js";
import { CRAWLER, PEOPLE, PICTURE, regionsAt, SHIP } from "./lived-in/campaign.js";
import { show } from "./lived-in/doings.js";
import { LivedInEvening } from "./lived-in/evening.js";
import { failuresIn } from "./seeds.js";

const SEEDS = 60;

const evenings = new Map();
function eveningOf(seed) {
  if (!evenings.has(seed)) evenings.set(seed, new LivedInEvening(seed).play(6 + (seed % 15)));
  return evenings.get(seed);
}

/** A copy of the world as that evening left it, on a host that takes every write, with dice of its own. */
async function goingOnFrom(seed) {
  const { network: played, state } = await eveningOf(seed);
  const network = new Network({}, { ...played.settings, seed });
  Object.assign(network, { documents: new Documents(played.documents), lastId: played.lastId });
  network.regionsAt = (token, { x }) => ({ behaviours: regionsAt(token, x) });
  const gm = network.join("gm");
  await gm.do({ type: "catchUp" });
  const after = async (change) => (change(), network.quiet());
  return {
    network,
    gm,
    active: state.board.active,
    snapshot: () => readSnapshot(gm.table, { reach: "map", named: [...PEOPLE, CRAWLER, SHIP] }),
    show: (scene) => after(() => show(network, scene)),
    moveClock: (seconds) => after(() => network.moveClock(seconds)),
  };
}

/** All that the rules know of each person, with each clock as the time that it has left. */
function peopleIn(snapshot) {
  const described = ({ uuid, hp, dead, stats, state, injuries, conditions, timers, rolls }) => ({
    ...{ uuid, hp, dead, stats, state, injuries, conditions },
    rolls: rolls.map(({ kind, faces }) => ({ kind, faces })),
    clocks: timers.map((timer) => `${timer.hazard} ${secondsLeft(timer, snapshot.world.at)}`).sort(),
    standing: standingOf(snapshot, actorAt(snapshot, uuid)),
    chain: chainOf(snapshot, uuid),
    icons: actorAt(snapshot, uuid).badges.toSorted(),
  });
  return snapshot.world.people.map(described);
}

function assertAlike(people, others) {
  people.forEach((person, index) => {
    for (const part in person) assert.deepEqual(others[index][part], person[part], `the ${part} of ${person.uuid}`);
  });
}

/** `check` says whether the evening put the promise to the test. */
async function holdsWhereTested(leastTested, check) {
  let tested = 0;
  const failures = await failuresIn(1, SEEDS, async (seed) => void ((await check(seed)) && tested++));
  expect(failures).toEqual([]);
  expect(tested).toBeGreaterThanOrEqual(leastTested);
}

it("showing a picture and coming back changes nobody", () =>
  holdsWhereTested(15, async (seed) => {
    const { network, gm, active, snapshot, show, moveClock } = await goingOnFrom(seed);
    // Whoever has been sent away from their token would go back to it, as the scene begins to run.
    const tokens = gm.table.contents(active).tokens.map(({ actor }) => actor);
    if (tokens.length) await gm.do({ type: "followTokens", targets: tokens, scene: active });
    const [before, cards] = [peopleIn(snapshot()), cardsOf(network).length];
    const dice = (network.dice = counted(6));
    await show(PICTURE);
    await show(active);
    assertAlike(before, peopleIn(snapshot()));
    assert.deepEqual([dice.rolled, cardsOf(network).length], [[], cards], "dice and cards");

    // Nor do hours under it change those whom it holds.
    await show(PICTURE);
    const held = peopleIn(snapshot()).flatMap(({ standing, uuid }) => (standing === "held" ? uuid : []));
    const bodies = (people) =>
      people
        .filter(({ uuid }) => held.includes(uuid))
        .map(({ uuid, hp, dead, stats, rolls }) => ({ uuid, hp, dead, stats, rolls }));

    await moveClock(DAY);
    assertAlike(bodies(before), bodies(peopleIn(snapshot())));
    const clocks = (people) =>
      people.filter(({ uuid }) => held.includes(uuid)).map(({ uuid, clocks }) => ({ uuid, clocks }));
    assertAlike(clocks(before), clocks(peopleIn(snapshot())));
    return held.length > 0;
  }));

it("passing uncounted time equals Pass time", () =>
  holdsWhereTested(40, async (seed) => {
    // Whole days have the same nights, whether they end now or begin now.
    const seconds = (2 + (seed % 2)) * DAY;
    const [late, direct] = [await goingOnFrom(seed), await goingOnFrom(seed)];
    for (const { gm } of [late, direct]) {
      if (noticesOf(gm).uncounted) await gm.do(answer("ignore"));
      if (clockNow(readSnapshot(gm.table)).lag) await gm.do(answer("resume"));
    }
    await late.moveClock(seconds);
    if (noticesOf(late.gm).uncounted !== seconds) return false;
    const { passed } = await direct.gm.do(pass(seconds));
    assert.deepEqual(await late.gm.do(answer("apply")), { passed }, "the time that was passed");
    assert.equal(noticesOf(late.gm).uncounted ?? 0, seconds - passed, "the time that is left");

    // After a stop, the two calendars show different times of day.
    const [one, other] = [late.snapshot(), direct.snapshot()];
    const bodies = (people) =>
      people.map(({ uuid, hp, dead, stats, injuries, chain }) => ({ uuid, hp, dead, stats, injuries, chain }));
    const compared = one.phase === other.phase ? peopleIn : (snapshot) => bodies(peopleIn(snapshot));
    assertAlike(compared(other), compared(one));
    assert.deepEqual(one.world.stocks, other.world.stocks, "supplies");
    return true;
  }));

it("no outside step takes a party member through sudden danger", () =>
  holdsWhereTested(10, async (seed) => {
    const { gm, snapshot, moveClock } = await goingOnFrom(seed);
    if (noticesOf(gm).paused) await gm.do(answer("resume"));
    let isTested = false;
    for (const seconds of [1, 60, 600, 7 * HOUR, DAY, DAY, DAY]) {
      const before = snapshot();
      await moveClock(seconds);
      const after = snapshot();
      partyOf(before).forEach((was, index) => {
        const is = partyOf(after)[index];
        assert.deepEqual([is.dead, is.stats.acid], [was.dead, was.stats.acid], `${was.uuid} after ${seconds} s`);
        if (was.pausedAt !== null || !isInSuddenDanger(was, before)) return;
        isTested = true;
        assert.deepEqual(
          [after.world.at, is.hp],
          [before.world.at, was.hp],
          `${was.uuid} was in danger for ${seconds} s`,
        );
      });
    }
    return isTested;
  }));
