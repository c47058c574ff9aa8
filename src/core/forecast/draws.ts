import { checkDiceCount, type Reading } from "../dice.js";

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

  /** Makes a roll, and gives all that a rule can tell of it. */
  read({ count, sides, reading }: Throw): number | string {
    checkDiceCount(count);
    const faces = this.#faces;
    const uniform = this.#uniform;
    const first = this.#used;
    const end = first + count;
    for (let index = this.#drawn; index < end; index++) faces[index] = Math.ceil((1 - uniform()) * sides);
    this.total += Math.max(0, end - this.#drawn);
    this.#drawn = Math.max(end, this.#drawn);
    this.#used = end;

    if (reading === "faces" && count > 1) return faces.slice(first, end).join();
    let result = 0;
    if (reading === "sixes") for (let index = first; index < end; index++) result += Number(faces[index] === 6);
    else for (let index = first; index < end; index++) result += faces[index] ?? 0;
    return result;
  }

  /** The faces of the roll that has just been read. */
  last(count: number): number[] {
    return this.#faces.slice(this.#used - count, this.#used);
  }
}
