import type { Field, Values } from "./fields.js";
import type { Person } from "./person.js";
import { Refusal, type Word } from "./refusal.js";
import type { Action } from "./rules.js";
import type { World } from "./world.js";

/** One source of a test's dice. */
export interface PoolPart {
  readonly label: Word;
  readonly dice: number;
  /** The base is attribute and skill. The card adds up the rest as the modifier, and names talents, items and effects. */
  readonly kind: "base" | "situation" | "talent" | "item" | "effect";
  /** The id of the item that it comes of. Such a part has a tick. */
  readonly item?: string;
  readonly leftOut?: boolean;
}

export type Pool = readonly PoolPart[];

/** By an item's id or name, whether it counts. */
export type Ticks = Readonly<Record<string, boolean>>;

/** An action that is a test. Its dialog shows the pool. */
export interface TestAction extends Action {
  pool(world: World, person: Person, input: Values): Pool;
}

export const isTest = (action: Action): action is TestAction => "pool" in action;

/** Each holds ids or names of items, with commas between. A dialog draws them as ticks. */
export const TICK_FIELDS: readonly Field[] = [
  { id: "withItems", kind: "text", optional: true },
  { id: "withoutItems", kind: "text", optional: true },
];

export const diceIn = (pool: Pool): number => pool.reduce((total, part) => total + (part.leftOut ? 0 : part.dice), 0);

export function ticksIn({ withItems = "", withoutItems = "" }: Values): Ticks {
  const listed = (text: unknown, { counts }: { counts: boolean }) =>
    String(text)
      .split(",")
      .flatMap((name) => (name.trim() ? [[name.trim(), counts] as const] : []));
  return Object.fromEntries([...listed(withItems, { counts: true }), ...listed(withoutItems, { counts: false })]);
}

const isCalled = ({ item, label }: PoolPart, name: string) =>
  item !== undefined && (item === name || (typeof label === "string" && label.toLowerCase() === name.toLowerCase()));

export function withTicks(pool: Pool, ticks: Ticks): Pool {
  for (const [name, counts] of Object.entries(ticks)) {
    if (!pool.some((part) => isCalled(part, name))) throw new Refusal("noSuchModifier", { item: name.slice(0, 40) });
    pool = pool.map((part) => (isCalled(part, name) ? { ...part, leftOut: !counts } : part));
  }
  return pool;
}
