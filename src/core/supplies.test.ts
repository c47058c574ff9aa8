import { expect, it } from "vitest";
import { play, RESTLESS } from "../../test/support/coriolis.js";
import { DAY, HOUR } from "./time.js";

it("takes no ration at once when a stock that ran out is filled", () => {
  const party = ["a", "b", "c"].map((uuid) => ({ uuid, supply: { thirst: ["party"] } }));
  const scene = play(party, { ...RESTLESS, stocks: [{ uuid: "party", amounts: { water: 1 } }] }).pass(DAY + HOUR);
  scene.apply((world) => ({
    ...world,
    stocks: [{ uuid: "party", amounts: { water: 30 } }],
    people: world.people.map((person) => ({ ...person, conditions: {} })),
  }));
  const water = () => scene.world.stocks[0].amounts.water;
  expect([scene.pass(DAY - 1) && water(), scene.pass(1) && water()]).toEqual([30, 27]);
});
