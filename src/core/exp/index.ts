import { healingStoppedBy } from "../own/kit.js";
import type { Person } from "../person.js";
import { combine, type Options, type RuleSet } from "../rules.js";
import { MODELS } from "../vehicles/models.js";
import { attacks } from "./attack.js";
import { consciousness, isConscious, SUFFOCATION } from "./consciousness.js";
import { drift } from "./drift.js";
import { burdenOf, hasBurden } from "./encumbrance.js";
import { equipment } from "./equipment.js";
import { falling } from "./falling.js";
import { fire } from "./fire.js";
import { bleedsOutIn, health, isBleeding } from "./health.js";
import { highGravity } from "./high-gravity.js";
import { atHome, lowGravity } from "./low-gravity.js";
import { motion } from "./motion.js";
import { fromFormat1, fromFormat2 } from "./old-formats.js";
import { hazardKit } from "./own-hazards.js";
import { attribute, ATTRIBUTES, knows, persona, STATS } from "./persona.js";
import { densePressure, pressure } from "./pressure.js";
import { readiness } from "./readiness.js";
import { revival } from "./revival.js";
import { sinkingRule } from "./sinking.js";
import { suffocatesIn, suffocation } from "./suffocation.js";
import { hasTimer } from "./units.js";
import { toil, VEHICLE_STATS, vehicles } from "./vehicles.js";
import { atDepth, water } from "./water.js";
import { zeroGravity } from "./zero-gravity.js";

function diesAt(person: Person, at: number, options: Options): number | null {
  const seconds = Math.min(suffocatesIn(person, at, options), bleedsOutIn(person, at));
  return person.dead || seconds === Infinity ? null : at + seconds;
}

const isDying = (person: Person) => isBleeding(person) || hasTimer(person, SUFFOCATION);

const terrain = combine([
  { badges: [{ id: "dying", evident: true, shown: isDying }] },
  persona,
  consciousness,
  health,
  // A dysbaria attack comes before the struggle for breath, and that before any damage which could cut it short.
  pressure,
  suffocation,
  highGravity,
  lowGravity,
  zeroGravity,
  drift,
  sinkingRule,
  water,
  fire,
  densePressure,
  falling,
  equipment,
  readiness,
  attacks,
  vehicles,
]);

const rules = combine([terrain, revival(terrain.states)]);

/** The order of the conditions on a form. It differs from the order in which their hazards strike. */
const FORM_ORDER = [
  "gravity",
  "pressure",
  "depth",
  "fire",
  "smoke",
  "smokeDelay",
  "pressureLimit",
  "pressureDice",
  "trainingMonths",
  "trainingCap",
  "adjustingDD",
  "adjustingDays",
  "fuelUse",
];

export const exp: RuleSet = {
  ...rules,
  conditions: rules.conditions.toSorted((a, b) => FORM_ORDER.indexOf(a.id) - FORM_ORDER.indexOf(b.id)),
  id: "exp",
  turnSeconds: 2,
  stats: STATS,
  presets: {
    heavyWorld: { gravity: 1.5 },
    smallMoon: { gravity: 0.25 },
    freeFall: { gravity: 0 },
    highMountains: { pressure: 0.5 },
    hullBreach: { pressure: 0.1 },
    openSpace: { pressure: 0, gravity: 0 },
    deepWater: { depth: 5 },
    seaFloor: { depth: 40 },
    burningRoom: { fire: "common", smoke: true },
    fuelFire: { fire: "accelerated", smoke: true },
  },
  airless: { pressure: 0 },
  outdoors: ["depth"],
  state: (person) => (person.dead ? "dead" : isConscious(person) ? "ok" : "unconscious"),
  diesAt,
  status: (person, { secret } = { secret: false }) => ({
    encumbrance: !secret && hasBurden(person) ? burdenOf(person).band : null,
    attributes: Object.fromEntries(
      ATTRIBUTES.map((id) => [id, !secret && knows(person, id) ? attribute(person, id) : null]),
    ),
  }),
  atDepth,
  atHome,
  healingBlock: healingStoppedBy,
  hazardKit,
  fromFormat1,
  fromFormat2,
  motion,
  toil,
  vehicleStats: VEHICLE_STATS,
  // The chapter has no vehicles of its own.
  vehicleModels: MODELS,
};
