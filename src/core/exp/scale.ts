import type { NumberField } from "../fields.js";
import { METRES, unitNames, type Units } from "../quantity.js";
import { DAY } from "../time.js";
import type { TextIn } from "../texts.js";

/** From the core rules of EXP. */
export const HEX_METRES = 2;
export const MONTH = 30 * DAY;
export const YEAR = 12 * MONTH;

/** Takes the error of binary fractions out of a product, so that 65 × (1.1 − 1) is 6.5. */
export const exact = (value: number): number => Math.round(value * 1e6) / 1e6 + 0;

/** Ruling: to the nearest, with halves up. */
export const round = (value: number): number => Math.round(exact(value)) + 0;

/** The value of the last row whose first number is reached, or of the first row. */
export const lookUp = (table: readonly (readonly [from: number, value: number])[], key: number): number =>
  (table.findLast(([from]) => key >= from) ?? table[0])?.[1] ?? 0;

export const measure = <Id extends TextIn<"field">>(
  id: Id,
  max: number,
  units: Units,
  initial?: number,
): NumberField & { readonly id: Id } => ({
  id,
  kind: "number",
  min: 0,
  max,
  units,
  initial,
});

export const HEXES: Units = {
  ...Object.fromEntries(Object.entries(METRES).map(([name, metres]) => [name, metres / HEX_METRES])),
  h: 1,
};

export const KILOGRAMS: Units = {
  ...unitNames(1, "kg kgs kilo kilos kilogram kilograms"),
  ...unitNames(0.001, "g"),
  ...unitNames(1_000, "t tonne tonnes"),
  ...unitNames(0.45359237, "lb lbs pound pounds"),
};

export const ATMOSPHERES: Units = { atm: 1, atms: 1, bar: 1 / 1.01325, kpa: 1 / 101.325 };

/** Hit points of damage. */
export const harm = (id: TextIn<"field">, initial?: number): NumberField => ({
  ...measure(id, 100_000, unitNames(1, "hp hps"), initial),
  whole: true,
});

export const flag = (id: TextIn<"field">, initial = false) => ({ id, kind: "flag", initial }) as const;
