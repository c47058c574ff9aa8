// A rule set for any game. It has no hazards of its own: they are all the GM's.
import { healingStoppedBy } from "../own/kit.js";
import { combine, type RuleSet } from "../rules.js";
import { fuel } from "../vehicles/journey.js";
import { health, STATS } from "./health.js";
import { hazardKit } from "./own-hazards.js";

const MODEL = { gearBonus: 0, armor: 0, fuel: "muscle" };

export const plain: RuleSet = {
  ...combine([health, fuel]),
  id: "plain",
  turnSeconds: 6,
  stats: STATS,
  presets: {},
  airless: {},
  inSceneUnits: true,
  state: (person) => (person.dead ? "dead" : person.hp <= 0 ? "unconscious" : "ok"),
  diesAt: () => null,
  status: () => ({}),
  healingBlock: healingStoppedBy,
  hazardKit,
  vehicleModels: {
    wagon: { ...MODEL, maxHp: 40, movementRate: 30, seats: 6, cold: true },
    boat: { ...MODEL, maxHp: 30, movementRate: 20, seats: 4 },
  },
};
