// Hazards, presets and the events of a place each have a name of their own, however that is typed.
import { tidy } from "../core/quantity.js";

interface Named {
  readonly name: string;
}

export const called = <T extends Named>(list: readonly T[], name: string): T | undefined =>
  list.find((each) => tidy(each.name) === tidy(name));

/** With the first number, `from` that one on, that none of these others has. It is cut to fit the `limit`. */
export function withNumber(others: readonly Named[], given: string, limit: number, from: number): string {
  const name = `${given.slice(0, limit - 5).trim()} (${from})`;
  return called(others, name) ? withNumber(others, given, limit, from + 1) : name;
}

/** The name, with a number if one of these others has it. */
export const numbered = (others: readonly Named[], name: string, limit: number): string =>
  name && called(others, name) ? withNumber(others, name, limit, 2) : name;
