import { describe, expect, it } from "vitest";
import { play, RESTLESS } from "../../../test/support/coriolis.js";
import { pool } from "../../../test/support/scene.js";
import { MINUTE } from "../time.js";

const SUITED = { switches: ["vacuumSuit"] };
const alight = () =>
  play([SUITED, { uuid: "helper" }], RESTLESS)
    .expose({ flames: 2 })
    .dice(pool(2, 1))
    .pass(10)
    .expose({ flames: 0 });

describe("fire", () => {
  it.each(["vacuum", "underwater"])("neither burns nor goes on burning clothes: %s", (airless) => {
    expect(
      play(SUITED)
        .expose({ flames: 6, [airless]: true })
        .pass(MINUTE).kinds,
    ).toEqual([]);
    const scene = alight()
      .expose({ [airless]: true })
      .expose({ [airless]: false })
      .pass(MINUTE);
    expect([scene.kinds.at(-1), scene.person.hp]).toEqual(["doused", 6]);
  });

  it("burns in a sealed cabin, whatever is outside", () => {
    const scene = play({ granted: [{ trait: "vacuumShelter", source: "Cab" }] }).expose({ flames: 2, vacuum: true });
    expect(scene.dice(pool(2, 1)).pass(10).person.hp).toBe(6);
  });

  it("is not smothered a second time by a roll that waited", () => {
    const scene = alight().dice(pool(4)).act("smother", { helper: "helper" }).act("douse");
    expect(scene.dice(pool(4, 1)).pray("helper").kinds.at(-1)).toBe("rollVoid");
  });
});
