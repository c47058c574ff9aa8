import { describe, expect, it } from "vitest";
import { play, UNIT } from "../../../test/support/exp.js";
import { always } from "../../../test/support/scene.js";
import { exp } from "./index.js";

const toldTo = (scene, uuid) => scene.events.filter(({ concerns }) => concerns?.includes(uuid)).map(({ kind }) => kind);
const evident = (list) => list.filter((each) => each.evident).map(({ id }) => id);

describe("while the surroundings are hidden, a player learns", () => {
  it("of her fall, and not of the gravity", () => {
    const scene = play({ conditions: { gravity: 1.5 } }, { dice: always(1000) });
    scene.act("fall", { hexes: 3, voluntary: true });
    expect(toldTo(scene, "a")).toEqual(["rollFailed", "fellHexes"]);
  });

  it("that she passes out and dies, and not why", () => {
    const scene = play({}, { dice: always(1) }).expose({ pressure: 0 });
    expect(toldTo(scene.pass(15 * UNIT), "a")).toEqual(["passedOut", "dies"]);
    expect(scene.kinds).toContain("perished");
  });

  it("of a blow that she dealt or took", () => {
    const scene = play(["a", "b"].map((uuid) => ({ uuid, conditions: { gravity: 0 }, switches: ["robot"] })));
    scene.act("zogAttack", { other: "b", type: "A", hps: 21 });
    expect(toldTo(scene, "a")).toEqual(["setDrifting", "wounded", "setDrifting"]);
    expect(toldTo(scene, "b")).toEqual(["wounded", "setDrifting"]);
  });

  it("only of the badges and clocks of her own body", () => {
    expect(evident(exp.badges)).toEqual(["dying", "unconscious", "dead", "nauseous"]);
    expect(evident(exp.hazards)).toEqual([
      "shock",
      "blackout",
      "bleeding",
      "coma",
      "recovery",
      "nausea",
      "surprised",
      "fuel",
    ]);
  });
});

describe("someone marked as dead or defeated", () => {
  const drowning = () => play().expose({ depth: 2 }).set({ sidelined: true });

  it("still drowns and bleeds to death", () => {
    expect(drowning().pass((24 + 90) * UNIT).state).toBe("dead");
    expect(play({ hp: -1, maxHp: 10, sidelined: true }).pass(4 * 60).state).toBe("dead");
  });

  it("is still saved by reaching air", () => expect(drowning().expose({ depth: 0 }).pass(3600).state).toBe("ok"));

  it("makes no roll for new surroundings", () =>
    expect(play({ sidelined: true }).expose({ pressure: 0, gravity: 0 }).pass(3600).events).toEqual([]));
});

it("counts units on the card in combat, where the host's rounds may be of any length", () => {
  const scene = play({ inCombat: true }, { dice: always(1) }).expose({ pressure: 0 });
  expect(scene.events.at(-1)).toMatchObject({ kind: "strugglingInCombat", words: { units: 3 } });
  scene.turn().turn().turn();
  expect(scene.events.at(-1)).toMatchObject({ kind: "suffocatingInCombat", words: { units: 12 } });
});

it("lets the GM end gravity sickness, which does not come back while she stays", () => {
  const scene = play({}, { dice: always(1000) }).expose({ gravity: 0.5 });
  expect(scene.kinds.at(-1)).toBe("gravitySick");
  expect(scene.act("endSickness").pass(60).kinds.at(-1)).toBe("sicknessOver");
  expect(() => scene.act("endSickness")).toThrow("not available");
});
