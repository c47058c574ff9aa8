// The events of a place each have a name of their own. A number that makes it so is for the GM: it tells of another event.
import { LIMITS } from "../core/limits.js";
import { tidy } from "../core/quantity.js";
import type { EventTerms } from "../core/schedule.js";
import { numbered, withNumber } from "./numbered.js";

type Naming = Pick<EventTerms, "name" | "typedName">;

const unnumbered = (name: string) => name.replace(/( \(\d+\))+$/, "");

export const typedNameOf = ({ name, typedName = name }: Naming): string => typedName;

const naming = (name: string, typed: string): Naming => ({
  name,
  typedName: unnumbered(name) === name ? undefined : typed,
});

/** For an event that is given this name. */
export const namedAmong = (others: readonly EventTerms[], typed: string): Naming =>
  naming(numbered(others, typed, LIMITS.textLength), typed);

/** Where nothing says who gave a name its number, that is kept from players if it could tell them of an event. */
function withTypedName<T extends EventTerms>(event: T, events: readonly T[]): T {
  const plain = unnumbered(event.name);
  if (event.typedName !== undefined || plain === event.name) return event;
  const tells = events.some(
    (other) => other !== event && other.players !== "shown" && tidy(unnumbered(other.name)) === tidy(plain),
  );
  return { ...event, typedName: tells ? plain : event.name };
}

/** None of several keeps the name that they share, since nobody can tell which of them was meant by it. */
export function withOwnNames<T extends EventTerms>(events: readonly T[]): T[] {
  const names = events.map(({ name }) => tidy(name));
  const taken = [...events];
  return events.map((given, index) => {
    const event = withTypedName(given, events);
    if (!event.name || names.filter((name) => name === names[index]).length === 1) return event;
    const renamed = { ...event, ...naming(withNumber(taken, event.name, LIMITS.textLength, 1), typedNameOf(event)) };
    taken.push(renamed);
    return renamed;
  });
}
