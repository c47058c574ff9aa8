import type { Values } from "../fields.js";
import { createPerson, type Person } from "../person.js";
import type { RuleState } from "../state.js";
import { pinned } from "./consciousness.js";
import { driftOwed, driftSpeed } from "./drift.js";
import { damagedItems, savedWeapons } from "./equipment.js";
import { alightUnits, flamesOwed } from "./fire.js";
import { daysRested, stabilised, wornMaxHp } from "./health.js";
import { gravityFelt } from "./low-gravity.js";
import { pointsLost, pstrGained, rescuedFrom } from "./persona.js";
import { airFelt } from "./pressure.js";
import { airlessFrom, smokeFelt } from "./suffocation.js";
import { ascent, lastDepthHexes } from "./water.js";

// Format 1 saved each of these as a position, so their order here must never change.
const AIR = ["normal", "hypoxia", "dysbaria", "anoxia", "ebullia"];
const CAUSES = [null, "drowning", "smoke", "anoxia", "ebullia"];
const FIRES = ["none", "common", "accelerated"];
const LIGHTNESS = ["normal", "low", "zero"];
/** The least that each can stand for, so that nobody is checked for sickness again. */
const GRAVITY_FELT: Readonly<Record<string, number>> = { low: 0.1, zero: 0 };
/** The bits of one number, from the lowest. */
const PERILS = ["water", "smoke", "vacuum"];

/** Format 1 kept numbers and lists by name, and left out every zero. The caller checks the result, as any saved state. */
export function fromFormat1(
  tallies: Readonly<Record<string, number>>,
  lists: Readonly<Record<string, readonly Values[]>>,
): Person["state"] {
  const number = (name: string) => tallies[name] ?? 0;
  const isSet = (name: string) => number(name) !== 0;
  const vector = (name: string) => ({ x: number(`${name}X`) / 1_000, y: number(`${name}Y`) / 1_000 });
  const states: readonly (readonly [RuleState<unknown>, unknown])[] = [
    [pstrGained, number("pstrGained")],
    [pointsLost.pstr, number("pstrLost")],
    [pointsLost.con, number("conLost")],
    [pinned, isSet("pinned")],
    [stabilised, isSet("stable")],
    [daysRested, number("daysRested")],
    [wornMaxHp, tallies.wornTo ?? null],
    [gravityFelt, GRAVITY_FELT[LIGHTNESS[number("lightness")] ?? ""] ?? 1],
    [driftSpeed, vector("speed")],
    [driftOwed, vector("owed")],
    [airFelt, AIR[number("airFelt")]],
    [airlessFrom, CAUSES[number("airless")]],
    [smokeFelt, isSet("inSmoke")],
    [rescuedFrom, PERILS.filter((_peril, bit) => number("rescued") & (1 << bit))],
    [lastDepthHexes, number("lastDepth")],
    [ascent, { risenHexes: number("risen"), attacked: isSet("bent") }],

    [alightUnits, number("alight")],
    [flamesOwed, FIRES[number("unburnt")]],
    [savedWeapons, lists.weapons ?? []],
    [damagedItems, lists.damaged ?? []],
  ];
  const blank = createPerson({ uuid: "", hp: 0, maxHp: 0 });
  return states.reduce((person, [state, value]) => state.set(person, value), blank).state;
}

/** In format 2 sinking and a body's drift stood still until someone moved the token, so neither starts by itself now. */
export function fromFormat2({ state, dead }: Pick<Person, "state" | "dead">): Partial<Person> {
  const { lightnessFelt, sinkRate: _, ...kept } = state;
  const felt = typeof lightnessFelt === "string" && { [gravityFelt.id]: GRAVITY_FELT[lightnessFelt] ?? 1 };
  const still = dead && { [driftSpeed.id]: undefined, [driftOwed.id]: undefined };
  return {
    state: Object.fromEntries(
      Object.entries({ ...kept, ...felt, ...still }).filter(([, value]) => value !== undefined),
    ),
  };
}
