import type { Roller } from "../dice.js";
import type { Roll } from "../events.js";
import { LIMITS } from "../limits.js";
import { Refusal, type Words } from "../refusal.js";
import { HOUR, MINUTE } from "../time.js";
import { AMOUNT, readAmount, sizeOf, tidy, type Units } from "./amount.js";
import {
  AND_WORDS,
  LEADING_WORDS,
  NOW_WORDS,
  NUMBER_WORDS,
  REPEAT_WORDS,
  TIME_UNITS,
  turnUnits,
} from "./span-words.js";

export interface SpanContext {
  /** Without it, turns, rounds and units are refused. */
  readonly turnSeconds?: number;
  /** What a bare "3" or "2D6" counts. Without it, they are refused. */
  readonly defaultUnitSeconds?: number;
}

/** A length of time that may still have dice to roll. */
export interface Span {
  readonly fixedSeconds: number;
  readonly dice: readonly { readonly count: number; readonly sides: number; readonly secondsEach: number }[];
}

interface Part {
  readonly amount: number;
  readonly dice?: { readonly count: number; readonly sides: number; readonly times: number };
  readonly unit?: string;
}

const anyOf = (words: readonly string[]) => String.raw`(?:${words.join("|")})(?!\p{L})`;
const wordsFor = (value: number) => anyOf(Object.keys(NUMBER_WORDS).filter((word) => NUMBER_WORDS[word] === value));

/** A die is D in English, W in German and T in Swedish. */
const DICE = String.raw`(?<count>\d*) ?[dwt](?<sides>\d+)(?: ?[x×*] ?(?<times>\d+))?(?: ?(?<bonus>[+-] ?\d+)(?![dwt]?\d))?`;
/** "half a day", "eine halbe Stunde" and "une demi-heure". */
const HALF = String.raw`(?<half>(?:${wordsFor(1)} )?${wordsFor(0.5)}(?: an?(?= ))?-?)`;
const COUNT = `(?:${DICE}|(?<digits>${AMOUNT})|${HALF}|(?<word>${anyOf(Object.keys(NUMBER_WORDS))}))`;
const PART = new RegExp(String.raw`${COUNT} ?(?<unit>\p{L}+)?[.,]? ?(?:(?:${anyOf(AND_WORDS)}|[+&]) ?(?=.))?`, "guy");
const CLOCK = /^(\d+):([0-5]\d)(?::([0-5]\d))? ?(\p{L}*)$/u;

/** "1d6h" is a day and six hours to some, and a die of hours to others. Nobody rolls the d5 of "2d5h". */
const DAYS_OR_DICE = /(\d ?[dw])(\d+)(?=\p{L})(?!x\d)/gu;
const REAL_DICE = [2, 3, 4, 6, 8, 10, 12, 20, 30, 100];

function separateDays(text: string, about: Words): string {
  return text.replace(DAYS_OR_DICE, (_whole, days: string, number: string) => {
    if (REAL_DICE.includes(Number(number))) throw new Refusal("ambiguousDice", about);
    return `${days} ${number}`;
  });
}

function readPart(found: Readonly<Record<string, string | undefined>>, about: Words): Part {
  const { count, sides, times, bonus = "0", digits, word = "", unit } = found;
  if (found.half !== undefined) return { amount: 0.5, unit };
  if (sides === undefined) return { amount: digits ? readAmount(digits, about) : (NUMBER_WORDS[word] ?? 0), unit };
  const dice = { count: Number(count || 1), sides: Number(sides), times: Number(times ?? 1) };
  if (dice.count < 1 || dice.sides < 2 || dice.sides > 1_000) throw new Refusal("notASpan", about);
  if (dice.count > LIMITS.diceInRoll) throw new Refusal("tooManyDice", { count: dice.count, limit: LIMITS.diceInRoll });
  return { amount: Number(bonus.replace(" ", "")), dice, unit };
}

/** "1:30" is hours and minutes, unless a unit says otherwise. */
function clockParts([, first, second, third, unit]: RegExpExecArray): Part[] {
  const lesser = [second, third].filter((digits) => digits !== undefined).map((digits) => ({ amount: Number(digits) }));
  return [{ amount: Number(first), unit: unit || "h" }, ...lesser];
}

function partsOf(text: string, about: Words): Part[] {
  const clock = CLOCK.exec(text);
  if (clock) return clockParts(clock);
  const separated = separateDays(text, about);
  const matches = [...separated.matchAll(PART)];
  if (!text || matches.map(([whole]) => whole).join("") !== separated) throw new Refusal("notASpan", about);
  return matches.map((match) => readPart(match.groups ?? {}, about));
}

/** The unit that is left unsaid in "1h30" and in "an hour and a half". */
function impliedUnit({ amount, dice }: Part, unitBefore: number | undefined, about: Words): number {
  if (unitBefore === undefined || dice) throw new Refusal("spanNeedsUnit", about);
  if (amount === 0.5) return unitBefore;
  if ((unitBefore === HOUR || unitBefore === MINUTE) && Number.isInteger(amount) && amount < 60) return unitBefore / 60;
  throw new Refusal("spanNeedsUnit", about);
}

/** Reads "3d 4h", "1h30", "½ day", "One turn" or "2D6+2 days". `about` names the field and the value in a refusal. */
export function parseSpan(text: string, about: Words, context: SpanContext = {}): Span {
  const units: Units = { ...TIME_UNITS, ...(context.turnSeconds !== undefined && turnUnits(context.turnSeconds)) };
  const said = tidy(text).replace(/^\+ ?/, "");
  const bare = said.replace(LEADING_WORDS, "");
  // In "every hour", the first word stands for one.
  const clean = bare !== said && Object.hasOwn(units, bare) ? `1 ${bare}` : bare;
  if (clean.startsWith("-")) throw new Refusal("negative", about);
  if (NOW_WORDS.test(clean)) return { fixedSeconds: 0, dice: [] };
  if (Object.hasOwn(REPEAT_WORDS, clean)) return { fixedSeconds: sizeOf(clean, REPEAT_WORDS, about), dice: [] };

  const parts = partsOf(clean, about);
  const bareUnit = parts.length === 1 ? context.defaultUnitSeconds : undefined;
  const dice: Span["dice"][number][] = [];
  let fixedSeconds = 0;
  let unitSeconds: number | undefined;
  for (const part of parts) {
    unitSeconds = part.unit ? sizeOf(part.unit, units, about) : (bareUnit ?? impliedUnit(part, unitSeconds, about));
    fixedSeconds += part.amount * unitSeconds;
    if (part.dice)
      dice.push({ count: part.dice.count, sides: part.dice.sides, secondsEach: part.dice.times * unitSeconds });
  }
  return { fixedSeconds, dice };
}

/** Whole seconds, and the dice to show. "1D6-2 days" never comes to less than none. */
export function rollSpan(span: Span, roller: Pick<Roller, "sum">): { seconds: number; rolls: Roll[] } {
  const rolled = span.dice.map(({ count, sides, secondsEach }) => ({ ...roller.sum(count, sides), secondsEach }));
  const seconds = rolled.reduce((sum, { total, secondsEach }) => sum + total * secondsEach, span.fixedSeconds);
  return { seconds: Math.max(0, Math.round(seconds)), rolls: rolled.map(({ shown }) => shown) };
}

/** Whole seconds, where there is nothing to roll dice with. */
export function readSpan(text: string, about: Words, context: SpanContext = {}): number {
  const span = parseSpan(text, about, context);
  if (span.dice.length > 0) throw new Refusal("noDiceHere", about);
  return Math.round(span.fixedSeconds);
}
