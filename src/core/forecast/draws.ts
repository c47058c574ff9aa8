import type { Reading } from "../dice.js";

export interface Throw {
  readonly count: number;
  readonly sides: number;
  readonly reading: Reading;
}

/** The faces drawn in one step. They are kept, in case the step turns out to be new and the rules must be run. */
export class Draws {
  /** Dice drawn in all steps. */
  total = 0;
  readonly #uniform: () => number;
  readonly #faces: number[] = [];
  #drawn = 0;
  #used = 0;

  constructor(uniform: () => number) {
    this.#uniform = uniform;
  }

  startStep(): void {
    this.#drawn = 0;
    this.#used = 0;
  }

  /** The next rolls get this step's faces over again. */
  rewind(): void {
    this.#used = 0;
  }

  /** Makes a roll, and gives its sixes if it is read for those, or else its sum. */
  read({ count, sides, reading }: Throw): number {
    const faces = this.#faces;
    const uniform = this.#uniform;
    const first = this.#used;
    const end = first + count;
    const drawn = this.#drawn;
    let result = 0;
    const bySixes = reading === "sixes";
    for (let index = first; index < end; index++) {
      const face = index < drawn ? (faces[index] ?? 0) : Math.ceil((1 - uniform()) * sides);
      faces[index] = face;
      result += bySixes ? Number(face === 6) : face;
    }
    this.#used = end;
    if (end > drawn) {
      this.total += end - drawn;
      this.#drawn = end;
    }
    return result;
  }

  /** The faces of the roll that has just been read. */
  last(count: number): number[] {
    return this.#faces.slice(this.#used - count, this.#used);
  }
}
