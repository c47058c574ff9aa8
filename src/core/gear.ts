import type { Values } from "./fields.js";
import type { Granted, Person } from "./person.js";

/** An item that grants a trait while it is in use. Changes to `inUse` and `notes` are written to the host's item. */
export interface Gear {
  readonly id: string;
  readonly name: string;
  readonly traits: readonly string[];
  readonly inUse: boolean;
  /** It can be put on and taken off, which a talent cannot. */
  readonly stowable: boolean;
  /** How many of it there are. Without this, one. */
  readonly quantity?: number;
  /** What the rules remember of it. That stays with the item, whoever carries it. */
  readonly notes: Values;
}

export const grantedBy = (gear: readonly Gear[]): Granted[] =>
  gear.flatMap(({ inUse, traits, name }) => (inUse ? traits.map((trait) => ({ trait, source: name })) : []));

export const withGear = (person: Person, item: Gear): Person => ({
  ...person,
  gear: person.gear.map((each) => (each.id === item.id ? item : each)),
});

/** Puts an item on or takes it off. Its traits and modifiers follow at once, even in the middle of a span of time. */
export function withUse(person: Person, item: Gear, { inUse }: { inUse: boolean }): Person {
  const { gear } = withGear(person, { ...item, inUse });
  const ofOtherThings = person.granted.filter(({ source }) => !gear.some(({ name }) => name === source));
  const modifiers = person.modifiers.map((each) => (each.item === item.id ? { ...each, automatic: inUse } : each));
  return { ...person, gear, modifiers, granted: [...ofOtherThings, ...grantedBy(gear)] };
}
