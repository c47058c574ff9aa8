import * as v from "valibot";
import { labelOf } from "../fields.js";
import { has, injuryName, type Injury, type Person, type Timer } from "../person.js";
import { parseSpan, rollSpan, type Span } from "../quantity.js";
import { orRefusal, Refusal } from "../refusal.js";
import type { Step } from "../rules.js";
import { ruleState } from "../state.js";
import { DAY } from "../time.js";
import { putTimer, secondsLeft, startTimer, stopTimer, timerOf, withTimeLeft } from "../timers.js";

export const DEATH = "death";
export const MENDING = "mending";

/** One of the two times that are written on an injury, with the hazard that counts it down. */
export interface InjuryClock {
  readonly hazard: string;
  readonly field: "timeLimit" | "healTime";
  readonly event: "fatalInjury" | "mending";
  /** The books give healing times in days, so a bare "2D6" is days. A time limit could be anything. */
  readonly defaultUnitSeconds?: number;
}

export const TIME_LIMIT: InjuryClock = { hazard: DEATH, field: "timeLimit", event: "fatalInjury" };
export const HEALING_TIME: InjuryClock = {
  hazard: MENDING,
  field: "healTime",
  event: "mending",
  defaultUnitSeconds: DAY,
};

/** For each clock of an injury, what was written on its item when that was last read. Null if it never was. */
export const injuryTexts = ruleState("injuryTexts", v.record(v.string(), v.nullable(v.string())), {});

const keyOf = (injury: string, clock: InjuryClock) => `${injury} ${clock.field}`;

/** The `injuryTexts` of someone who has these timers, and none of whose items has been read. */
export const unreadTexts = (timers: readonly Pick<Timer, "hazard" | "subject">[]): Record<string, null> =>
  Object.fromEntries(
    [TIME_LIMIT, HEALING_TIME].flatMap((clock) =>
      timers.filter(({ hazard }) => hazard === clock.hazard).map(({ subject }) => [keyOf(subject, clock), null]),
    ),
  );

export const saysNone = (text: string): boolean => /^\s*(\p{Pd}+|−|none|n\/a)\s*$/iu.test(text);

/** A time as written. Null where there is none, and a refusal where it cannot be read. */
export function readTime(text: string, clock: InjuryClock, turnSeconds: number): Span | Refusal | null {
  if (!text.trim() || saysNone(text)) return null;
  const about = { field: labelOf({ id: clock.field }), id: clock.field, value: text.slice(0, 40) };
  return orRefusal(() => parseSpan(text, about, { turnSeconds, defaultUnitSeconds: clock.defaultUnitSeconds }));
}

/** From now on, an edit to that time on the item sets the clock again. */
export const followText = (person: Person, injury: Injury, clock: InjuryClock): Person =>
  injuryTexts.set(person, { ...injuryTexts.of(person), [keyOf(injury.id, clock)]: injury[clock.field] });

export function dropClock(person: Person, injury: string, clock: InjuryClock): Person {
  const { [keyOf(injury, clock)]: _dropped, ...others } = injuryTexts.of(person);
  return injuryTexts.set(stopTimer(person, clock.hazard, injury), others);
}

const halved = ({ fixedSeconds, dice }: Span): Span => ({
  fixedSeconds: fixedSeconds / 2,
  dice: dice.map((each) => ({ ...each, secondsEach: each.secondsEach / 2 })),
});

/**
 * Rolls a time and sets the clock to it. Ruling: the time that has already run counts, unless that would use up the
 * new time at once. Then it counts from now.
 */
export function setClock(person: Person, injury: Injury, clock: InjuryClock, span: Span, step: Step): Person {
  const timer = timerOf(person, clock.hazard, injury.id);
  // Core rulebook: with Regenerate, an injury heals in half the time.
  const regenerates = !timer && clock === HEALING_TIME && has(person, "regenerate");
  const { seconds, rolls } = rollSpan(regenerates ? halved(span) : span, step.dice);
  const run = timer ? timer.lengthSeconds - secondsLeft(timer, step.at) : 0;
  const counted = run < seconds ? run : 0;
  const left = { seconds: seconds - counted };
  const words = { injury: injuryName(injury), [clock === TIME_LIMIT ? "limit" : "time"]: left };
  step.report(person, { kind: clock.event, words, rolls, concerns: [person.uuid] });
  return startTimer(followText(person, injury, clock), clock.hazard, step.at - counted, seconds, injury.id);
}

/** After each treatment the item says how long is left, so the clock counts that time from now. */
export function withHealingLeft(person: Person, injury: string, step: Step, shortenedTo?: number): Person {
  const timer = timerOf(person, MENDING, injury);
  if (!timer) return person;
  const seconds = shortenedTo ?? Math.ceil(secondsLeft(timer, step.at));
  return putTimer(person, { ...withTimeLeft(timer, step.at, seconds), lengthSeconds: seconds });
}

const startsByItself = (injury: Injury, clock: InjuryClock) =>
  injury.addedInPlay === true && injury.fatal === (clock === TIME_LIMIT);

/** An injury that was added during play has a time that has yet to be read. */
export const hasNewInjury = (person: Person): boolean =>
  person.injuries.some((injury) =>
    [TIME_LIMIT, HEALING_TIME].some(
      (clock) =>
        startsByItself(injury, clock) &&
        injury[clock.field] !== "" &&
        !(keyOf(injury.id, clock) in injuryTexts.of(person)),
    ),
  );

function followItem(person: Person, injury: Injury, clock: InjuryClock, step: Step): Person {
  const text = injury[clock.field];
  const lastRead = injuryTexts.of(person)[keyOf(injury.id, clock)];
  if (lastRead === text) return person;
  const timer = timerOf(person, clock.hazard, injury.id);
  if (lastRead === undefined && !timer && !startsByItself(injury, clock)) return person;

  const followed = followText(person, injury, clock);
  // A clock from a world that kept no text has nothing to be compared with.
  if (timer && typeof lastRead !== "string") return followed;
  const span = readTime(text, clock, step.options.turnSeconds);
  if (span === null || span instanceof Refusal) {
    const words = { injury: injuryName(injury), field: labelOf({ id: clock.field }) };
    if (timer && !step.entryForgiven)
      step.report(person, { kind: "injuryClockStopped", words, concerns: [person.uuid] });
    return stopTimer(followed, clock.hazard, injury.id);
  }
  // The module writes the time that is left on the item, which is no edit.
  const ours = timer ? [timer.lengthSeconds, Math.ceil(secondsLeft(timer, step.at))] : [];
  const unchanged = !span.dice.length && ours.includes(Math.round(span.fixedSeconds));
  if (unchanged) return followed;
  // An undo rolls no die, and leaves the edit on the item. No clock runs by a time that it no longer has: the GM starts it.
  return step.entryForgiven
    ? stopTimer(followed, clock.hazard, injury.id)
    : setClock(person, injury, clock, span, step);
}

/** The host owns its items. A clock follows what is written on one, and ends when it is deleted or no longer fatal. */
export function followItems(person: Person, clock: InjuryClock, step: Step): Person {
  const bears = (injury: Injury) => clock === HEALING_TIME || injury.fatal;
  for (const injury of person.injuries) if (bears(injury)) person = followItem(person, injury, clock, step);

  const isGone = (id: string) => !person.injuries.some((injury) => injury.id === id && bears(injury));
  for (const key in injuryTexts.of(person)) {
    const [id = "", field] = key.split(" ");
    if (field === clock.field && isGone(id)) person = dropClock(person, id, clock);
  }
  return person;
}
