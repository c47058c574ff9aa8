import { expect, it } from "vitest";
import { RULE_SETS } from "../rule-sets.js";
import { readDefinition } from "./definition.js";

const { coriolis, exp } = RULE_SETS;
const SPORES = { id: "spores", name: "Spores", every: 7200, damage: "3d6" };
const read = (more, rules = coriolis) => readDefinition(rules, { ...SPORES, ...more });

it.each([
  [{ every: "1,5 h" }, { every: 5400 }],
  [{ every: " Each turn " }, { every: "turn" }],
  [{ damage: " 3 D6 " }, { damage: "3d6" }],
  [{ damage: "W10 − 2" }, { damage: "1d10-2" }],
  [{ damage: "4" }, { damage: 4 }],
  [{ damage: null, Pool: "6" }, { pool: 6 }],
  [{ name: " Giftsvampa\u0308r \n Споры " }, { name: "Giftsvampär Споры" }],
  [{ items: "Gas mask, ,Filter; Gas mask" }, { items: ["Gas mask", "Filter"] }],
  [{ protectedBy: ["Cold shelter", "vacuumsuit"] }, { protectedBy: ["vacuumSuit", "coldShelter"] }],
  [{ icon: "worlds/mine/My Icons/gas.WEBP" }, { icon: "worlds/mine/My Icons/gas.WEBP" }],
])("reads %j as people type it, and then reads the same again", (typed, clean) => {
  expect(read(typed)).toMatchObject(clean);
  expect(readDefinition(coriolis, read(typed))).toEqual(read(typed));
});

it.each([
  [{ id: "constructor" }, /notAnId/],
  [{ id: "a.b" }, /notAnId/],
  [{ name: " " }, /required.*name/],
  [{ name: "x".repeat(61) }, /tooLong.*60/],
  [{ every: 0 }, /outOfRange.*every/],
  [{ every: undefined }, /required.*every/],
  [{ every: "soon" }, /notASpan.*every/],
  [{ pool: 3 }, /poolOrDamage/],
  [{ damage: undefined }, /doesNothing/],
  [{ damage: undefined, pool: 101 }, /outOfRange.*pool/],
  [{ damage: "3d6 + @hp" }, /notDamage/],
  [{ damage: "1 2" }, /notDamage/],
  [{ damage: -1 }, /notDamage/],
  [{ damage: "101d6" }, /damageOutOfRange/],
  [{ icon: "javascript:x.png" }, /notAnImage/],
  [{ icon: "notes.txt" }, /notAnImage/],
  [{ protectedBy: ["umbrella"] }, /notAnOption.*protectedBy/],
  [{ test: "con" }, /notAnOption.*test/],
  [{ evry: 5 }, /unknownField.*evry/],
])("refuses %j by name", (given, refusal) => expect(() => read(given)).toThrow(refusal));

it("is stored alike in whatever order its parts are given", () => {
  const parts = Object.entries({ ...SPORES, critRating: 2, test: "force", modifier: 1 });
  const stored = (entries) => JSON.stringify(readDefinition(coriolis, Object.fromEntries(entries)));
  expect(stored(parts.toReversed())).toBe(stored(parts));
});

it("has only the settings of its own game", () => {
  expect(read({ test: "toxin", intensity: "8" }, exp)).toMatchObject({ test: "toxin", intensity: 8 });
  expect(() => read({ critRating: 2 }, exp)).toThrow(/unknownField.*critRating/);
});

it.each([coriolis, exp])("reads the three examples of $id", (rules) => {
  const ids = rules.hazardKit.examples.map((example) => readDefinition(rules, { ...example, name: "An example" }).id);
  expect(ids).toEqual(["heat", "toxicAir", "dustStorm"]);
});

it("takes a pool as dice, and an item whose name has a comma", () => {
  const given = { damage: undefined, pool: "4d6", items: ["Mask, heavy"] };
  expect(read(given)).toMatchObject({ pool: 4, items: ["Mask, heavy"] });
  expect(() => read({ ...given, pool: "4d8" })).toThrow("notANumber");
});
