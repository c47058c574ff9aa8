// One item can be a stack of suits, each with air of its own. They are counted from 0, and the first is the one that is
// worn. Its notes have plain names, and the others' end in their number: `air`, `air1`, `air2`.
import type { Values } from "../fields.js";
import type { Gear } from "../gear.js";

/** The note that says how many the stack had. A copy that has fewer was split off it. */
const SIZE = "stack";

/** The quantity of a copy whose order must be kept until it is lowered. */
const COPIED = "copied";

const isAboutStack = (key: string) => key === SIZE || key === COPIED;

function parts(key: string): { name: string; slot: number } {
  const name = key.replace(/\d+$/, "");
  return { name, slot: Number(key.slice(name.length)) };
}

export function notesAt(notes: Values, slot: number): Values {
  const all = Object.entries(notes).map(([key, value]) => ({ ...parts(key), value }));
  const own = all.filter((each) => each.slot === slot && !isAboutStack(each.name));
  return Object.fromEntries(own.map(({ name, value }) => [name, value]));
}

export function withNotesAt(notes: Values, slot: number, own: Values): Values {
  const others = Object.entries(notes).filter(([key]) => isAboutStack(key) || parts(key).slot !== slot);
  const named = Object.entries(own).map(([name, value]) => [slot ? `${name}${slot}` : name, value] as const);
  return Object.fromEntries([...others, ...named]);
}

export const withSize = (notes: Values, size: number): Values =>
  size > 1 && Object.keys(notes).length ? { ...notes, [SIZE]: size } : notes;

export const hasNote = ({ notes }: Gear, name: string): boolean =>
  Object.keys(notes).some((key) => key.startsWith(name));

const notedSlots = (notes: Values) => [...new Set(Object.keys(notes).map((key) => parts(key).slot))];

/** With the used spares moved up behind the first, so that a falling quantity takes the full ones. */
function closedUp(notes: Values): Values {
  const used = notedSlots(notes)
    .filter((slot) => slot > 0)
    .sort((a, b) => a - b);
  return [0, ...used].reduce<Values>((each, slot, to) => withNotesAt(each, to, notesAt(notes, slot)), {});
}

/** The first, each spare that has been used, and one that stands for the `count` that are full. */
export function slotsOf({ notes, quantity = 1 }: Pick<Gear, "notes" | "quantity">): { slot: number; count: number }[] {
  if (quantity === 1) return [{ slot: 0, count: 1 }];
  const own = [0, ...notedSlots(notes).filter((slot) => slot > 0 && slot < quantity)];
  let full = 1;
  while (own.includes(full)) full++;
  const slots = own.map((slot) => ({ slot, count: 1 }));
  if (full < quantity) slots.push({ slot: full, count: quantity - own.length });
  return slots.sort((a, b) => a.slot - b.slot);
}

/** The last suit comes first, so that lowering the copy keeps just those that lowering the original takes away. */
export function turnedOver(notes: Values, quantity: number): Values {
  const used = notedSlots(notes).filter((slot) => slot < quantity && Object.keys(notesAt(notes, slot)).length > 0);
  const turned = used.reduce<Values>((each, slot) => withNotesAt(each, quantity - 1 - slot, notesAt(notes, slot)), {});
  const spares = notedSlots(turned).filter((slot) => slot > 0);
  const hasGap = spares.some((slot) => slot > spares.length);
  return withSize(hasGap ? { ...turned, [COPIED]: quantity } : turned, quantity);
}

/** These notes for the item, closed up unless it is a copy that has yet to be lowered. */
export const inKeptOrder = (notes: Values, { notes: stored, quantity = 1 }: Gear): Values =>
  stored[COPIED] === quantity ? { ...notes, [COPIED]: quantity } : closedUp(notes);

/** The notes of a copy that has `quantity` suits. Those are the last ones, which the stack loses as its quantity falls. */
export function copiedNotes(notes: Values, quantity: number, copy: (own: Values) => Values): Values {
  const left = Math.max(0, Number(notes[SIZE] ?? 1) - quantity);
  const taken = notedSlots(notes).filter((slot) => slot >= left);
  const copied = taken.reduce<Values>((each, slot) => withNotesAt(each, slot - left, copy(notesAt(notes, slot))), {});
  return withSize(copied, quantity);
}
