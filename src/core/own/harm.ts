import { LIMITS } from "../limits.js";
import { Refusal } from "../refusal.js";
import type { Step } from "../rules.js";
import type { Roll } from "../events.js";

/** The dice of one strike. A fixed number has none. */
export interface Harm {
  /** The sixes count. Otherwise the dice add up. */
  readonly isPool: boolean;
  readonly count: number;
  readonly sides: number;
  readonly plus: number;
}

export const MOST_DICE = 100;
const MOST_SIDES = 1_000;
const MOST_POINTS = 10_000;

/** "3d6", "d10 + 2", and the same with the German W or the Swedish T. */
const DICE = /^(\d*)[dwt](\d+)([+-]\d+)?$/;

/** Reads a whole number, or dice to sum. */
export function readDamage(typed: string | number): Harm {
  const text = String(typed).normalize("NFKC").toLowerCase().replace(/[−–]/g, "-").trim();
  const [isDice, count = "", sides = "0", plus = "0"] = DICE.exec(text.replace(/\s*([dwt+-])\s*/g, "$1")) ?? [];
  const harm = isDice
    ? { isPool: false, count: Number(count || 1), sides: Number(sides), plus: Number(plus) }
    : { isPool: false, count: 0, sides: 0, plus: Number(text) };
  const about = { field: { key: "field.damage" }, id: "damage", value: String(typed).slice(0, 40) } as const;
  if (!isDice && !/^\d+$/.test(text)) throw new Refusal("notDamage", about);
  const diceFit = harm.count >= 1 && harm.count <= MOST_DICE && harm.sides >= 2 && harm.sides <= MOST_SIDES;
  if ((isDice ? !diceFit : harm.plus < 1) || Math.abs(harm.plus) > MOST_POINTS)
    throw new Refusal("damageOutOfRange", { ...about, dice: MOST_DICE, sides: MOST_SIDES, points: MOST_POINTS });
  return harm;
}

/** As it is stored. */
export function damageText({ count, sides, plus }: Harm): string | number {
  if (count === 0) return plus;
  return `${count}d${sides}${plus > 0 ? "+" : ""}${plus || ""}`;
}

const NO_HARM: Harm = { isPool: false, count: 0, sides: 0, plus: 0 };

export const isHarmless = ({ count, plus }: Harm): boolean => count === 0 && plus === 0;

export const harmOf = ({ pool, damage }: { readonly pool?: number; readonly damage?: string | number }): Harm =>
  pool !== undefined
    ? { isPool: true, count: pool, sides: 6, plus: 0 }
    : damage === undefined
      ? NO_HARM
      : readDamage(damage);

/** One more die for each earlier strike, or one more point where there are no dice. */
export const grown = (harm: Harm, strikes: number): Harm =>
  harm.count === 0
    ? { ...harm, plus: harm.plus + strikes }
    : { ...harm, count: Math.min(harm.count + strikes, LIMITS.diceInRoll) };

export function rollHarm({ isPool, count, sides, plus }: Harm, step: Step): { points: number; rolls: Roll[] } {
  if (count === 0) return { points: plus, rolls: [] };
  if (isPool) {
    const { sixes, shown } = step.dice.pool(count);
    return { points: sixes, rolls: [shown] };
  }
  const { total, shown } = step.dice.sum(count, sides);
  return { points: Math.max(0, total + plus), rolls: [shown] };
}
