import { wholeNumber } from "../fields.js";
import { lapse } from "../open-rolls.js";
import type { Person } from "../person.js";
import { combine, type RuleSet } from "../rules.js";
import { rations } from "../supplies.js";
import { HOUR } from "../time.js";
import { MODELS } from "../vehicles/models.js";
import { camp, camping } from "./camp.js";
import { cold } from "./cold.js";
import { damage } from "./damage.js";
import { deprivation } from "./deprivation.js";
import { drowning } from "./drowning.js";
import { fire } from "./fire.js";
import { healingBlock } from "./healing-block.js";
import { impacts } from "./impacts.js";
import { diesAt, injuries } from "./injuries.js";
import { hasNewInjury, MENDING } from "./injury-clocks.js";
import { injuryTiming } from "./injury-timing.js";
import { medicurgy } from "./medicurgy.js";
import { fromFormat1, fromFormat2 } from "./old-formats.js";
import { hazardKit, ownHazards } from "./own-hazards.js";
import { doseOf, radiation } from "./radiation.js";
import { recovery } from "./recovery.js";
import { successes } from "./skill-test.js";
import { SKILL_STATS } from "./skills.js";
import { brokenDown, mind } from "./stress.js";
import { suitingUp } from "./suiting-up.js";
import { suits } from "./suits.js";
import { gearNotes } from "./tanks.js";
import { vacuum } from "./vacuum.js";
import { vehicles } from "./vehicles/index.js";

function oldestRoll({ rolls: [roll] }: Person) {
  return roll ? { id: roll.id, kind: roll.kind, faces: roll.faces, successes: successes(roll) } : null;
}

export const coriolis: RuleSet = {
  ...combine([
    { hazards: [lapse] },
    injuries,
    injuryTiming,
    recovery,
    radiation,
    deprivation,
    rations,
    cold,
    suits,
    vacuum,
    suitingUp,
    camp,
    drowning,
    fire,
    impacts,
    medicurgy,
    vehicles,
    damage,
    ownHazards,
    mind,
  ]),
  id: "coriolis",
  turnSeconds: 10,
  stats: [
    ...SKILL_STATS,
    wholeNumber("armor", 0, 100, 0),
    wholeNumber("radiation", 0, 1e9, 0),
    wholeNumber("mindPoints", 0, 1_000),
  ],
  presets: {
    reactorLeak: { radiation: "strong" },
    reactorCore: { radiation: "extreme" },
    desert: { thirst: true },
    iceWorld: { cold: HOUR },
    openSpace: { vacuum: true },
    dyingStar: { vacuum: true, radiation: "strong", throughSuits: true },
    deepWater: { underwater: true },
    burningRoom: { flames: 6 },
  },
  // A whole night of cold makes one roll, and part of a night is carried over to the next.
  presetNights: { desert: (nightSeconds) => ({ cold: nightSeconds }) },
  airless: { vacuum: true },
  outdoors: ["thirst", "underwater"],
  state: (person) => (person.dead ? "dead" : person.hp <= 0 || brokenDown.of(person) ? "broken" : "ok"),
  diesAt,
  status: (person) => ({ radiation: doseOf(person), pending: oldestRoll(person) }),
  healingBlock,
  hasNewInjury,
  gearNotes,
  camping,
  hazardKit,
  mending: MENDING,
  fromFormat1,
  fromFormat2,
  vehicleModels: MODELS,
};
