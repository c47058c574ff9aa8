// Air belongs to the suit. While someone breathes from it, their oxygen clock says what is left; otherwise the item does.
import * as v from "valibot";
import type { Values } from "../fields.js";
import { withGear, type Gear } from "../gear.js";
import type { Person } from "../person.js";
import type { Word } from "../refusal.js";
import { ruleState } from "../state.js";
import { HOUR } from "../time.js";
import { secondsLeft, stopTimer, timerOf } from "../timers.js";
import { copiedNotes, inKeptOrder, turnedOver, notesAt, slotsOf, withNotesAt, withSize } from "./stacks.js";

declare module "../names.js" {
  interface Traits {
    vacuumSuit: true;
    divingGear: true;
  }
}

export const VACUUM_SUIT = "vacuumSuit";
export const OXYGEN = "oxygen";

/** From the Coriolis core rulebook. */
const CAPACITY_SECONDS = { vacuumSuit: 8 * HOUR, divingGear: 2 * HOUR };
const KINDS = [VACUUM_SUIT, "divingGear"] as const;

const notesSchema = v.object({
  /** In seconds. A full tank has none. */
  air: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0))),
  /** It does not refill by itself. */
  holed: v.optional(v.boolean()),
  /** Written while it is breathed from, so that a copy made then knows what it holds. */
  emptyAt: v.optional(v.pipe(v.number(), v.finite())),
});
type Notes = v.InferOutput<typeof notesSchema>;

export interface Tank {
  /** Its item's id, with a spare's slot after it. For protection that is switched on by hand, its kind. */
  readonly id: string;
  readonly kind: (typeof KINDS)[number];
  readonly name: Word;
  readonly worn: boolean;
  readonly item?: Gear;
  /** Which of the item's stack it is, and how many full spares it stands for. */
  readonly slot: number;
  readonly count: number;
  readonly notes: Notes;
}

/** The air of protection that has no item, by its kind. */
export const ownTanks = ruleState<Record<string, Notes>>("ownTanks", v.record(v.string(), notesSchema), {});
/** The id of the tank that their oxygen clock runs on. */
export const openTank = ruleState("openTank", v.string(), "");

const notesIn = (notes: Values): Notes => (v.is(notesSchema, notes) ? notes : {});

/** What is worn goes by `granted`, which says how things stood at the time that is being played. */
function tanksOfKind(person: Person, kind: Tank["kind"]): Tank[] {
  const sources = person.granted.filter(({ trait }) => trait === kind).map(({ source }) => source);
  const items = person.gear.filter(({ traits }) => traits.includes(kind));
  // An item that is both has one tank, which is the suit's.
  const ours = items.filter(({ traits }) => KINDS.find((each) => traits.includes(each)) === kind);
  const isWorn = ({ name, inUse }: Gear) =>
    sources.includes(name) && (inUse || !ours.some((other) => other.name === name && other.inUse));
  const tanks = ours.flatMap((item) =>
    slotsOf(item).map(({ slot, count }): Tank => {
      // One suit is worn at a time, but a diver goes on to the next bottle.
      const worn = isWorn(item) && (slot === 0 || kind !== VACUUM_SUIT);
      const id = slot ? `${item.id} ${slot}` : item.id;
      return { id, kind, name: item.name, worn, item, slot, count, notes: notesIn(notesAt(item.notes, slot)) };
    }),
  );
  const itemless = sources.find((source) => !items.some(({ name }) => name === source));
  if (itemless === undefined && !person.switches.includes(kind)) return tanks;
  const name = itemless ?? { key: `trait.${kind}` as const };
  return [...tanks, { id: kind, kind, name, worn: true, slot: 0, count: 1, notes: ownTanks.of(person)[kind] ?? {} }];
}

const NONE: readonly Tank[] = [];

/** All that they wear or carry, suits first. */
export const tanksOf = (person: Person): readonly Tank[] =>
  person.gear.length + person.switches.length + person.granted.length === 0
    ? NONE
    : KINDS.flatMap((kind) => tanksOfKind(person, kind));

export const capacityOf = (tank: Pick<Tank, "kind">): number => CAPACITY_SECONDS[tank.kind];

/** What it held when it was last opened or put away. */
export const storedAir = (tank: Tank): number => tank.notes.air ?? capacityOf(tank);

export const clockOn = (person: Person, tank: Pick<Tank, "id">) =>
  openTank.of(person) === tank.id ? timerOf(person, OXYGEN) : undefined;

export function airIn(person: Person, tank: Tank, at: number): number {
  const timer = clockOn(person, tank);
  if (timer) return Math.max(0, secondsLeft(timer, person.pausedAt ?? at));
  return Math.max(0, Math.min(storedAir(tank), (tank.notes.emptyAt ?? Infinity) - at));
}

const notesFor = (tank: Tank, air: number, holed = tank.notes.holed) => ({
  ...(air !== capacityOf(tank) && { air }),
  ...(holed && { holed }),
});

/** Its item as it now is, after any change to another of the stack. */
export const itemOf = (person: Person, tank: Tank): Gear | undefined =>
  person.gear.find(({ id }) => id === tank.item?.id);

/** Stops any clock on the tank, which starts again if they still breathe from it. */
export function withAir(person: Person, tank: Tank, air: number, { holed }: { holed?: boolean } = {}): Person {
  const shut = openTank.of(person) === tank.id ? openTank.set(stopTimer(person, OXYGEN), "") : person;
  const notes = notesFor(tank, air, holed);
  const item = itemOf(shut, tank);
  if (item) return withGear(shut, { ...item, notes: withNotesAt(item.notes, tank.slot, notes) });
  const { [tank.id]: _old, ...others } = ownTanks.of(shut);
  return ownTanks.set(shut, Object.keys(notes).length ? { ...others, [tank.id]: notes } : others);
}

/** A spare changes places with the first of its stack, which is the one that can be worn. */
export function broughtToTop(person: Person, spare: Tank, at: number): Person {
  const top = tanksOf(person).find(({ id }) => id === spare.item?.id);
  if (!top || top.id === spare.id) return person;
  const moved = (each: Person, from: Tank, to: Tank) =>
    withAir(each, to, airIn(person, from, at), { holed: from.notes.holed === true });
  return moved(moved(person, spare, top), top, spare);
}

function tankNotes(person: Person, tank: Tank, at: number): Values {
  const emptyAt = person.pausedAt === null ? clockOn(person, tank)?.dueAt : null;
  return typeof emptyAt === "number" ? { ...tank.notes, emptyAt } : notesFor(tank, airIn(person, tank, at));
}

/** What is written on an item. */
export function gearNotes(person: Person, item: Gear, at: number): Values {
  const tanks = tanksOf(person).filter((tank) => tank.item?.id === item.id);
  if (!tanks.length) return item.notes;
  const notes = tanks.reduce<Values>((each, tank) => withNotesAt(each, tank.slot, tankNotes(person, tank, at)), {});
  // A clock knows its bottle by its slot.
  const isSpareOpen = tanks.some((tank) => tank.slot > 0 && clockOn(person, tank));
  return withSize(isSpareOpen ? notes : inKeptOrder(notes, item), item.quantity ?? 1);
}

/**
 * The notes for a copy of an item, which nobody breathes from. Foundry hands over a spare by copying the whole stack,
 * and both are then lowered, so the copy is turned over.
 */
export function notesOfCopy(notes: Values, at: number, quantity: number): Values {
  const shut = ({ emptyAt, ...others }: Values): Values =>
    typeof emptyAt === "number" ? { ...others, air: Math.max(0, emptyAt - at) } : others;
  return turnedOver(copiedNotes(notes, quantity, shut), quantity);
}
