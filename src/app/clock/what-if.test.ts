import { expect, it } from "vitest";
import { ANN, expose, pass, tokenOf } from "../../../test/support/campaign.js";
import { actor, region } from "../../../test/support/memory/cast.js";
import { outdoors, PARTY, schedule } from "../../../test/support/weather.js";
import { forecast } from "../../core/forecast.js";
import { DAY, HOUR } from "../../core/time.js";
import { readSnapshot } from "../reading/read-snapshot.js";
import { courseAhead } from "./what-if.js";

const [HERE, THERE, PIT] = ["Scene.here", "Scene.there", "Scene.there.Region.r.RegionBehavior.b"];
const GAS = { id: "gas", name: "Gas", every: HOUR, damage: 1, onEntering: true };

async function prepared() {
  const world = await outdoors({
    documents: {
      [HERE]: { name: "Here" },
      [THERE]: { name: "There", active: false },
      [PIT]: { ...region("Pit", {}), disabled: true },
      ...tokenOf(ANN, HERE),
    },
  });
  await world.gm.do({ type: "defineHazard", definition: GAS });
  const outlook = (seconds, whatIf) => {
    const snapshot = readSnapshot(world.gm.table, { reach: "map", named: [THERE] });
    const { world: start, shifts } = courseAhead(snapshot, seconds, whatIf);
    return forecast(start, seconds, { ...snapshot, shifts })[0];
  };
  return { ...world, outlook };
}

it("forecasts a place with its schedule, from the moment of entering it", async () => {
  const { gm, outlook } = await prepared();
  await gm.do(schedule(THERE, { in: 2 * HOUR, for: "150 min", conditions: { gas: true } }));
  await gm.do(schedule(THERE, { byHand: true, conditions: { gas: true } }));
  await gm.do(expose(PIT, { gas: true }));
  await gm.do(pass(10 * DAY));
  const damage = (place) => outlook(10 * HOUR, { place }).expectedDamage;
  expect([damage(undefined), damage(THERE), damage(PIT)]).toEqual([0, 3, 11]);
});

it("forecasts with a stock that the party does not have", async () => {
  const { gm, outlook } = await prepared();
  await gm.do({ type: "stock", target: PARTY, supplies: { water: 100 } });
  expect(outlook(10 * DAY, { place: THERE, stock: { water: "3 days" } }).firsts).toEqual({ waterOut: 3 * DAY });
  expect(outlook(10 * DAY, {}).firsts).toEqual({});
});

it("counts days of water for the whole party", async () => {
  const { gm, snapshot } = await outdoors({ documents: { "Actor.bo": actor("Bo", { owners: ["bo"] }) } });
  await gm.do({ type: "stock", target: PARTY, supplies: { water: "5 days", food: "5" } });
  await gm.do({ type: "stock", target: PARTY, supplies: { food: "+1 week" } });
  expect(snapshot().world.stocks[0].amounts).toEqual({ water: 10, food: 19 });
});
