// Hazards, presets and the events of a place each have a name of their own, however that is typed.
import { tidy } from "../core/quantity.js";

interface Named {
  readonly name: string;
}

export const called = <T extends Named>(list: readonly T[], name: string): T | undefined =>
  list.find((each) => tidy(each.name) === tidy(name));

export const unnumbered = (name: string): string => name.replace(/( \(\d+\))+$/, "");

/** The name, with a number if one of these others has it. It is cut to fit the `limit`. */
export function numbered(others: readonly Named[], given: string, limit: number): string {
  let name = given;
  for (let number = 2; name && called(others, name); number++) name = `${given.slice(0, limit - 5).trim()} (${number})`;
  return name;
}

/** The first of several keeps the name that they share. */
export function withOwnNames<T extends Named>(list: readonly T[], limit: number): T[] {
  const taken: Named[] = [...list];
  const seen = new Set<string>();
  return list.map((each) => {
    const name = seen.has(tidy(each.name)) ? numbered(taken, each.name, limit) : each.name;
    seen.add(tidy(name));
    if (name === each.name) return each;
    taken.push({ name });
    return { ...each, name };
  });
}
