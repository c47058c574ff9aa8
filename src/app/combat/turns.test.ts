import { describe, expect, it } from "vitest";
import { ANN, counted, expose, noticesOf, pass, tick, tracker } from "../../../test/support/campaign.js";
import { actor, openWorld } from "../../../test/support/memory/cast.js";
import { always } from "../../../test/support/scene.js";
import { HOUR, MINUTE } from "../../core/time.js";

const BO = "Actor.bo";

/** Ann has Strength 3 and Force 1, so her tests against vacuum have four dice, then three, then two. */
async function fight(face, order = [ANN, BO]) {
  const world = await openWorld({ [BO]: actor("Bo", { owners: ["bo"] }) });
  world.network.dice = counted(face);
  const vent = () => world.gm.do(expose(ANN, { vacuum: true }));
  return { ...world, vent, rolled: world.network.dice.rolled, go: await tracker(world, order) };
}

describe("the tracker", () => {
  it("repeats no test on a walk into round 0 and forward again", async () => {
    const { go, vent, rolled } = await fight(6);
    await vent();
    for (let walk = 0; walk < 4; walk++) {
      await go(1, 0);
      await go(0, null);
    }
    await go(1, 0);
    expect(rolled).toEqual([4]);
    await go(1, 1);
    await go(2, 0);
    expect(rolled).toEqual([4, 3]);
  });

  it("repeats no test on going to another combat and back", async () => {
    const { go, vent, rolled, edit } = await fight(6);
    const show = (id) => edit("Combat.fight", { id });
    await show("bridge");
    await vent();
    await go(1, 0);
    await go(2, 0);
    await show("hold");
    expect(rolled).toEqual([4, 3, 2]);
    for (const id of ["bridge", "hold", "bridge"]) await show(id);
    expect(rolled).toEqual([4, 3, 2]);
    await go(3, 0);
    expect(rolled).toHaveLength(4);
  });

  it("deals a round's harm at its end to someone who never became current", async () => {
    const { go, vent, rolled } = await fight(6, [BO, ANN]);
    await go(1, 0);
    await vent();
    await go(2, 0);
    await go(3, 0);
    expect(rolled).toEqual([4, 3]);
  });

  it("takes the test on entering vacuum for the first round's, and leaves its prayer open", async () => {
    const { gm, go, vent, rolled } = await fight(1);
    await vent();
    const { pending } = gm.status(ANN);
    await go(1, 0);
    expect(pending).toMatchObject({ kind: "vacuum" });
    expect([rolled, gm.status(ANN).pending, gm.status(ANN).hp]).toEqual([[4], pending, 7]);
  });

  it("leaves a combatant's turns in vacuum to the tracker, until the GM passes the time that went by", async () => {
    const { gm, go, vent, moveClock } = await fight(1, [BO, ANN]);
    await go(1, 0);
    await vent();
    await moveClock(3 * HOUR);
    expect([gm.status(ANN).hp, noticesOf(gm)]).toEqual([7, { uncounted: 3 * HOUR }]);
    while (noticesOf(gm).uncounted) await gm.do({ type: "answer", choice: "apply" });
    expect(gm.status(ANN).state).toBe("dead");
  });

  it("has its turns played by Pass time, and not by ticks", async () => {
    const world = await fight(6, [BO, ANN]);
    await world.go(1, 0);
    await world.vent();
    await tick(world, 5, MINUTE);
    expect(world.rolled).toEqual([]);
    await world.gm.do(pass(20));
    expect(world.rolled).toEqual([4, 3]);
  });
});

describe("a roll that a player may pray for", () => {
  it("waits under a calendar at 1×, and the wait is not charged", async () => {
    const world = await fight(1);
    const { ann, network } = world;
    await world.vent();
    await tick(world, 90, 1);
    expect(world.rolled).toEqual([4]);
    network.dice = always(6);
    await ann.do({ type: "coriolis.decide", targets: [ANN], choice: "pray" });
    network.dice = counted(6);
    await world.gm.do(pass(9));
    expect([ann.status(ANN).hp, network.dice.rolled]).toEqual([7, []]);
    await world.gm.do(pass(1));
    expect(network.dice.rolled).toEqual([3]);
  });

  it("outlasts Previous turn, and stands once the tracker moves forward past their turn", async () => {
    const { gm, go, vent } = await fight(1, [BO, ANN]);
    await go(1, 0);
    await vent();
    for (const turn of [1, 0, 1]) {
      await go(1, turn);
      expect(gm.status(ANN)).toMatchObject({ hp: 7, pending: { kind: "vacuum" } });
    }
    await go(2, 0);
    expect(gm.status(ANN)).toMatchObject({ hp: 0, pending: null });
  });
});
