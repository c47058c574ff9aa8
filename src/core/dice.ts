import { LIMITS } from "./limits.js";
import { Refusal } from "./refusal.js";

export interface Dice {
  roll(count: number, sides: number): readonly number[];
}

/** One draw for each die, mapped to a face as Foundry maps it. */
export function diceFrom(uniform: () => number): Dice {
  return {
    roll(count, sides) {
      if (count <= 0) return [];
      if (count > LIMITS.diceInRoll) throw new Refusal("tooManyDice", { count, limit: LIMITS.diceInRoll });
      const faces = new Array<number>(count);
      for (let die = 0; die < count; die++) faces[die] = Math.max(1, Math.ceil((1 - uniform()) * sides));
      return faces;
    },
  };
}

/** A counter scrambled by MurmurHash3's finaliser: quick, and the same on every machine. */
export function seededUniform(seed: number): () => number {
  let counter = Math.imul(seed, 0x2545f491);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

export const seededDice = (seed: number): Dice => diceFrom(seededUniform(seed));

export const sum = (faces: readonly number[]): number => faces.reduce((total, face) => total + face, 0);

export const sixes = (faces: readonly number[]): number => faces.reduce((total, face) => total + Number(face === 6), 0);

export const rollOne = (dice: Dice, sides: number): number => sum(dice.roll(1, sides));
