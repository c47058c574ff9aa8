import type { Roll } from "./events.js";
import { LIMITS } from "./limits.js";
import { Refusal } from "./refusal.js";

/** What a rule makes of a roll. The forecast takes two rolls that read the same for one. */
export type Reading = "faces" | "sixes" | "sum";

/** Where faces come from. */
export interface Dice {
  roll(count: number, sides: number, reading?: Reading): readonly number[];
}

/** Dice as a rule rolls them. A roll gives what it is read for. Its `shown` is for the card: no outcome may depend on it. */
export interface Roller {
  /** For a rule that looks at the single faces. */
  roll(count: number, sides: number): readonly number[];
  /** D6, of which the sixes count. */
  pool(count: number): { readonly sixes: number; readonly shown: Roll };
  sum(count: number, sides: number): { readonly total: number; readonly shown: Roll };
}

export const rollerOf = (dice: Dice): Roller => ({
  roll: (count, sides) => dice.roll(count, sides, "faces"),
  pool(count) {
    const faces = dice.roll(count, 6, "sixes");
    return { sixes: sixes(faces), shown: { sides: 6, faces, pool: true } };
  },
  sum(count, sides) {
    const faces = dice.roll(count, sides, "sum");
    return { total: sum(faces), shown: { sides, faces } };
  },
});

export function checkDiceCount(count: number): void {
  if (count > LIMITS.diceInRoll) throw new Refusal("tooManyDice", { count, limit: LIMITS.diceInRoll });
}

/** One draw for each die, mapped to a face as Foundry maps it. */
export function diceFrom(uniform: () => number): Dice {
  return {
    roll(count, sides) {
      if (count <= 0) return [];
      checkDiceCount(count);
      const faces = new Array<number>(count);
      for (let die = 0; die < count; die++) faces[die] = Math.max(1, Math.ceil((1 - uniform()) * sides));
      return faces;
    },
  };
}

/** A counter scrambled by MurmurHash3's finaliser: quick, and the same on every machine. */
export function seededUniform(seed: number): () => number {
  // A typed array is used because a browser would allocate a plain 32-bit number afresh at every draw.
  const state = Int32Array.of(Math.imul(seed, 0x2545f491));
  return () => {
    const counter = (state[0] = ((state[0] ?? 0) + 0x9e3779b9) | 0);
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

export const seededDice = (seed: number): Dice => diceFrom(seededUniform(seed));

export const sum = (faces: readonly number[]): number => faces.reduce((total, face) => total + face, 0);

export const sixes = (faces: readonly number[]): number => faces.reduce((total, face) => total + Number(face === 6), 0);

export const rollOne = (dice: Dice, sides: number): number => sum(dice.roll(1, sides));
