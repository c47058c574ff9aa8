import { expect, it } from "vitest";
import { forecast } from "../forecast.js";
import { withOwnHazards } from "../own/compile.js";
import { readDefinition } from "../own/definition.js";
import { createPerson } from "../person.js";
import { retime } from "../retime.js";
import { defaultOptions } from "../rules.js";
import { HOUR } from "../time.js";
import { advance, stepAt } from "../timeline.js";
import { createWorld } from "../world.js";
import { plain } from "./index.js";

const read = (more) => readDefinition(plain, { id: "hail", name: "Hail", every: HOUR, ...more });

function exposed(more, given = {}, faces = []) {
  const rules = withOwnHazards(plain, [read(more)]);
  const context = { rules, options: defaultOptions(rules), dice: { roll: (count) => faces.splice(0, count) } };
  const person = createPerson({ uuid: "pim", hp: 20, maxHp: 20, conditions: { hail: true }, ...given });
  const world = createWorld({ people: [retime(person, stepAt(context, 0, []))] });
  return { world, context, after: (hours) => advance(world, hours * HOUR, context) };
}

it.each([
  [{ against: 12, bonus: 2 }, [10], 20],
  [{ against: 12, bonus: 2 }, [9, 3, 4], 13],
  [{ against: 12, bonus: "−1" }, [12, 3, 4], 13],
  [{ against: "12", bonus: " +2 ", half: true }, [10, 3, 4], 17],
  [{ against: 12, half: true }, [11, 3, 4], 13],
  [{ against: 12, bonus: "system.grit" }, [7], 20],
  [{ against: 12, bonus: "system.luck" }, [11, 1, 1], 18],
])("2d6 with the save %j and the dice %j leave %i of 20", (save, faces, hp) => {
  const { after } = exposed({ damage: "2d6", save }, { stats: { "at system.grit": 5 } }, faces);
  expect([after(1).world.people[0].hp, faces]).toEqual([hp, []]);
});

it("says so where a sheet lacks the bonus", () => {
  const { after } = exposed({ damage: 1, save: { against: 5, bonus: "luck" } }, {}, [20]);
  expect(after(1).events[0]).toMatchObject({ kind: "savedBare", words: { source: "luck" } });
});

it("takes temporary hit points first, and stops at 0", () => {
  const { after } = exposed({ damage: 7 }, { hp: 10, stats: { tempHp: 9 } });
  const numbers = [1, 2, 3, 30].map((hours) => after(hours).world.people[0]).map(({ hp, stats }) => [stats.tempHp, hp]);
  expect(numbers).toEqual([
    [2, 10],
    [0, 5],
    [0, 0],
    [0, 0],
  ]);
  expect(plain.state(after(3).world.people[0])).toBe("unconscious");
});

it("adds exhaustion for a failed save alone, and the sixth level kills", () => {
  const hazard = { exhaustion: 2, save: { against: 10, half: true } };
  const { world } = exposed(hazard, { stats: { exhaustion: 1 } }, [9, 10, 1, 1]).after(9);
  expect(world.people[0]).toMatchObject({ hp: 20, dead: true, stats: { exhaustion: 6 } });
});

it("does its damage where the sheet has no exhaustion, and says what it left out", () => {
  const { world, events } = exposed({ damage: 2, exhaustion: 1 }).after(1);
  expect([world.people[0].hp, events.at(-1).kind]).toEqual([18, "noExhaustion"]);
});

it("is forecast by the odds of a d20", () => {
  const { world, context } = exposed({ damage: 10, save: { against: 14, bonus: 3 } });
  // Two failures, each on 1 to 10.
  expect(forecast(world, 2 * HOUR, context)[0].brokenChance).toBeCloseTo(0.25, 1);
});

it("reads what it has stored the same again", () => {
  const stored = read({ damage: 3, save: { against: 12, bonus: -1, half: true } });
  expect(readDefinition(plain, stored)).toEqual(stored);
});

it.each([
  [{ bonus: 2 }, "required"],
  [{ against: 0 }, "outOfRange"],
  [{ against: 10, bonus: "1d4" }, "notABonus"],
  [{ against: 10, bonus: 1.5 }, "notWhole"],
  [{ against: 10, dc: 3 }, "unknownField"],
  [12, "badRequest"],
])("refuses the save %j", (save, code) => {
  expect(() => read({ damage: 1, save })).toThrow(code);
});
