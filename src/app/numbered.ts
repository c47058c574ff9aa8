// Hazards, presets and the events of a place each have a name of their own, however that is typed.
import { LIMITS } from "../core/limits.js";
import { tidy } from "../core/quantity.js";

interface Named {
  readonly name: string;
}

export const called = <T extends Named>(list: readonly T[], name: string): T | undefined =>
  list.find((each) => tidy(each.name) === tidy(name));

export const unnumbered = (name: string): string => name.replace(/( \(\d+\))+$/, "");

/** With the first number, `from` that one on, that none of these others has. It is cut to fit the `limit`. */
function withNumber(others: readonly Named[], given: string, limit: number, from: number): string {
  const name = `${given.slice(0, limit - 5).trim()} (${from})`;
  return called(others, name) ? withNumber(others, given, limit, from + 1) : name;
}

/** The name, with a number if one of these others has it. */
export const numbered = (others: readonly Named[], name: string, limit: number): string =>
  name && called(others, name) ? withNumber(others, name, limit, 2) : name;

/** For events. None of several keeps the name that they share, since nobody can tell which of them was meant by it. */
export function withOwnNames<T extends Named>(list: readonly T[]): T[] {
  const names = list.map(({ name }) => tidy(name));
  const taken: Named[] = [...list];
  return list.map((each, index) => {
    if (!each.name || names.filter((name) => name === names[index]).length === 1) return each;
    const renamed = { ...each, name: withNumber(taken, each.name, LIMITS.textLength, 1) };
    taken.push(renamed);
    return renamed;
  });
}
