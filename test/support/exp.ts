import { exp } from "../../src/core/exp/index.js";
import { readWeapon, weaponHere } from "../../src/core/exp/weapons.js";
import { Scene } from "./scene.js";

const STATS = { con: 12, pstr: 12, dex: 14, mstr: 10, level: 1, wate: 65, load: 0, allowanceFactor: 1 };

/** The chapter's traveller: 65 kg, PSTR 12, CON 12 and DEX 14, with hit points to spare. */
export const persona = ({ stats, ...parts } = {}) => ({
  uuid: "a",
  isPlayer: true,
  hp: 1000,
  maxHp: 1000,
  ...parts,
  stats: { ...STATS, ...stats },
});

/** A scene with one such persona, or with these. */
export const play = (people = {}, more) => new Scene(exp, [people].flat().map(persona), more);

/** A persona in a place, for the rules that only work figures out. */
export const standing = (conditions, parts) => ({ ...play(parts).person, conditions });

export const wield = (person, weapon) => weaponHere(person, readWeapon(weapon));

/** A scripted roll that must be of these dice. */
export const d = (sides, ...faces) => ({ sides, faces });

/** A scripted roll of `count` dice that add up to `total`. */
export const dice = (count, sides, total) =>
  d(sides, ...Array.from({ length: count }, (_, index) => Math.floor((total + index) / count)));

/** The rolls of a dysbaria attack. */
export const attack = (intensityDice, intensity, damage, save) => [
  dice(intensityDice, 4, intensity),
  dice(intensity, 4, damage),
  d(20, save),
];

export const UNIT = 2;
