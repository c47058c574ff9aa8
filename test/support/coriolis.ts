import { coriolis } from "../../src/core/coriolis/index.js";
import { Scene } from "./scene.js";

const STATS = {
  strength: 3,
  agility: 4,
  wits: 3,
  force: 0,
  dexterity: 0,
  pilot: 0,
  medicurgy: 0,
  meleecombat: 0,
  armor: 0,
  radiation: 0,
};

/** A player character with 7 hit points: Strength 3 and Agility 4. */
export const crew = ({ stats, ...parts } = {}) => ({
  uuid: "a",
  isPlayer: true,
  hp: 7,
  maxHp: 7,
  ...parts,
  stats: { ...STATS, ...stats },
});

/** A scene with one such character, or with these. */
export const play = (people = {}, more) => new Scene(coriolis, [people].flat().map(crew), more);

export const RESTLESS = { options: { naturalRecovery: false } };
