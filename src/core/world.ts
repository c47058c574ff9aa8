import type { Person } from "./person.js";
import { Refusal } from "./refusal.js";
import type { Vehicle } from "./vehicle.js";

export interface Stock {
  readonly uuid: string;
  /** By supply, in days for one person. One that is left out is not counted. */
  readonly amounts: Readonly<Record<string, number>>;
  /** The supplies whose amounts are those of items on people's sheets. */
  readonly onSheets?: readonly string[];
}

export interface World {
  readonly at: number;
  /** Their order breaks ties in time. */
  readonly people: readonly Person[];
  readonly vehicles: readonly Vehicle[];
  readonly stocks: readonly Stock[];
}

export const createWorld = (given: Partial<World>): World => ({
  at: 0,
  people: [],
  vehicles: [],
  stocks: [],
  ...given,
});

export const replace = <T extends { readonly uuid: string }>(list: readonly T[], item: T): T[] =>
  list.map((each) => (each.uuid === item.uuid ? item : each));

export const findPerson = (world: World, uuid: string): Person | undefined =>
  world.people.find((each) => each.uuid === uuid);

export function personIn(world: World, uuid: string): Person {
  const person = findPerson(world, uuid);
  if (!person) throw new Refusal("unknownActor", { uuid });
  return person;
}

export const withPerson = (world: World, person: Person): World => ({
  ...world,
  people: replace(world.people, person),
});

export const vehicleOf = (world: World, occupant: string): Vehicle | undefined =>
  world.vehicles.find((vehicle) => vehicle.occupants.includes(occupant));
