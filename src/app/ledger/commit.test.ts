import { describe, expect, it } from "vitest";
import { actor, openWorld } from "../../../test/support/memory/cast.js";
import { DAY, HOUR } from "../../core/time.js";

const ANN = "Actor.ann";
const THIRST = { type: "expose", targets: [ANN], conditions: { thirst: true } };
const pass = (seconds) => ({ type: "passTime", seconds });

/** Sends a command and runs the network for a while: one that keeps retrying never goes quiet. */
async function within(network, window, command) {
  const outcome = window.relay.request(command).catch((error) => error.code);
  await network.quiet(4_000);
  return outcome;
}

describe("a calendar that ticks in real time", () => {
  it("cannot erase the step of Pass time by crossing it on the wire", async () => {
    const { gm, network } = await openWorld();
    await gm.do(THIRST);
    network.fault = ({ kind }) => {
      if (kind !== "time") return null;
      network.fault = () => null;
      void gm.write({ kind: "time", time: gm.documents.time + 1 });
    };
    await gm.do(pass(DAY));
    expect([network.documents.time, gm.status(ANN).hp]).toEqual([DAY + 1, 5]);
  });

  it("keeps its own seconds when Pass time is undone, however much later", async () => {
    const { gm, network, moveClock } = await openWorld();
    await gm.do(pass(DAY));
    await moveClock(20);
    await gm.do({ type: "undo" });
    expect(network.documents.time).toBe(20);
    await gm.do(pass(DAY));
    await moveClock(HOUR);
    await gm.do({ type: "undo" });
    expect(network.documents.time).toBe(20 + HOUR);
  });
});

describe("a write that is always refused", () => {
  it("stops nothing if it is an icon or a card", async () => {
    const { gm, network } = await openWorld();
    network.fault = (change) =>
      /badges|ChatMessage/.test(change.uuid ?? Object.keys(change.patches?.[0].values ?? {})[0]) ? "reject" : null;
    await within(network, gm, THIRST);
    await within(network, gm, pass(DAY));
    await network.quiet(20_000);
    expect([gm.status(ANN).hp, network.documents.time]).toEqual([5, DAY]);
    expect(gm.warnings.map(({ code }) => code)).toEqual(["iconRefused", "cardRefused"]);
  });

  it("is reported if it is an injury, and the rest can be taken back with Undo", async () => {
    const { gm, network } = await openWorld({ [ANN]: actor("Ann", { hp: 1 }) });
    await gm.do(THIRST);
    network.fault = ({ uuid }) => (uuid?.includes(".Item.") ? "reject" : null);
    expect(await within(network, gm, pass(DAY))).toEqual({ passed: 12 * HOUR });
    await network.quiet(20_000);
    expect([gm.status(ANN).hp, gm.warnings]).toMatchObject([0, [{ code: "altered", words: { name: "Ann" } }]]);
    await within(network, gm, { type: "undo" });
    await within(network, gm, { ...THIRST, conditions: { thirst: null } });
    expect(await gm.do(pass(DAY))).toEqual({ passed: DAY });
    expect([gm.status(ANN).hp, network.documents.time]).toEqual([1, DAY]);
  });
});

it("a GM's other window finishes an operation by itself when the writing one closes", async () => {
  const { gm, ann, network } = await openWorld();
  network.join("gm");
  await gm.do(THIRST);
  network.fault = ({ kind }, window) => void (kind === "time" && window === gm && network.drop(gm));
  void gm.relay.request(pass(DAY));
  await network.quiet();
  expect([ann.status(ANN).hp, network.documents.time]).toEqual([5, DAY]);
});

it("keeps a hand edit that reaches the server just ahead of our write to the same number", async () => {
  const { gm, network } = await openWorld();
  await gm.do(THIRST);
  network.fault = ({ kind }) => {
    if (kind !== "update") return;
    network.fault = () => null;
    network.edit(ANN, { "system.hp.value": 4 });
  };
  await gm.do(pass(DAY));
  expect([gm.status(ANN).hp, gm.warnings]).toEqual([2, []]);
});
