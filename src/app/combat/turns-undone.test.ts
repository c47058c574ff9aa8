import { expect, it } from "vitest";
import { actor, openWorld } from "../../../test/support/memory/cast.js";

const [ANN, BO, FIGHT] = ["Actor.ann", "Actor.bo", "Combat.fight"];

/** Ann is second in the order, in flames that deal 3 a turn. Their chance of setting her alight never comes up. */
async function fightInFlames() {
  const { network, gm, edit } = await openWorld(
    {
      [ANN]: actor("Ann", { owners: ["ann"], rules: "exp", hp: 100 }),
      [BO]: actor("Bo", { owners: ["bo"], rules: "exp" }),
      [FIGHT]: { order: [BO, ANN], round: 1, turn: 0 },
    },
    { rules: "exp" },
  );
  network.dice = { roll: (count, sides) => Array(count).fill(sides === 10 ? 1 : sides) };
  await gm.do({ type: "expose", targets: [ANN], conditions: { fire: "common" } });
  return {
    undo: () => gm.do({ type: "undo" }),
    goTo: (round, turn) => edit(FIGHT, { round, turn }),
    turnsOfHarm: () => (100 - network.documents.get(ANN).system.hp.value) / 3,
  };
}

it("deals each round's harm after a jump ahead was undone and the tracker put back", async () => {
  const { undo, goTo, turnsOfHarm } = await fightInFlames();
  await goTo(1, 1);
  await goTo(4, 0);
  expect(turnsOfHarm()).toBe(3);
  await undo();
  await goTo(1, 0);
  await goTo(1, 1);
  expect(turnsOfHarm()).toBe(1);
  await goTo(2, 1);
  expect(turnsOfHarm()).toBe(2);
  await goTo(2, 0);
  await goTo(2, 1);
  expect(turnsOfHarm()).toBe(2);
  await goTo(3, 1);
  expect(turnsOfHarm()).toBe(3);
});

it("deals a turn's harm that was undone when the turn is begun anew", async () => {
  const { undo, goTo, turnsOfHarm } = await fightInFlames();
  await goTo(1, 1);
  await undo();
  await goTo(1, 0);
  expect(turnsOfHarm()).toBe(0);
  await goTo(1, 1);
  expect(turnsOfHarm()).toBe(1);
});

it("leaves it undone if the tracker goes on", async () => {
  const { undo, goTo, turnsOfHarm } = await fightInFlames();
  await goTo(1, 1);
  await undo();
  await goTo(2, 0);
  expect(turnsOfHarm()).toBe(0);
  await goTo(2, 1);
  expect(turnsOfHarm()).toBe(1);
});
