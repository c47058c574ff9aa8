// Air belongs to the suit. While someone breathes from it, their oxygen clock says what is left; otherwise the item does.
import * as v from "valibot";
import type { Values } from "../fields.js";
import { withGear, type Gear } from "../gear.js";
import type { Person } from "../person.js";
import type { Word } from "../refusal.js";
import { ruleState } from "../state.js";
import { HOUR } from "../time.js";
import { secondsLeft, stopTimer, timerOf } from "../timers.js";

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
  /** Its item's id, or for protection that is switched on by hand, its kind. */
  readonly id: string;
  readonly kind: (typeof KINDS)[number];
  readonly name: Word;
  readonly worn: boolean;
  readonly item?: Gear;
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
  const tanks = ours.map((item): Tank => {
    return { id: item.id, kind, name: item.name, worn: isWorn(item), item, notes: notesIn(item.notes) };
  });
  const itemless = sources.find((source) => !items.some(({ name }) => name === source));
  if (itemless === undefined && !person.switches.includes(kind)) return tanks;
  const name = itemless ?? { key: `trait.${kind}` as const };
  return [...tanks, { id: kind, kind, name, worn: true, notes: ownTanks.of(person)[kind] ?? {} }];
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

/** Stops any clock on the tank, which starts again if they still breathe from it. */
export function withAir(person: Person, tank: Tank, air: number, { holed }: { holed?: boolean } = {}): Person {
  const shut = openTank.of(person) === tank.id ? openTank.set(stopTimer(person, OXYGEN), "") : person;
  const notes = notesFor(tank, air, holed);
  if (tank.item) return withGear(shut, { ...tank.item, notes });
  const { [tank.id]: _old, ...others } = ownTanks.of(shut);
  return ownTanks.set(shut, Object.keys(notes).length ? { ...others, [tank.id]: notes } : others);
}

/** What is written on an item. */
export function gearNotes(person: Person, item: Gear, at: number): Values {
  const tank = tanksOf(person).find(({ id }) => id === item.id);
  if (!tank) return item.notes;
  const emptyAt = person.pausedAt === null ? clockOn(person, tank)?.dueAt : null;
  return typeof emptyAt === "number" ? { ...item.notes, emptyAt } : notesFor(tank, airIn(person, tank, at));
}

/** The notes for a copy of an item, which nobody breathes from. */
export function notesOfCopy(notes: Values, at: number): Values {
  const { emptyAt, ...others } = notes;
  return typeof emptyAt === "number" ? { ...others, air: Math.max(0, emptyAt - at) } : notes;
}
