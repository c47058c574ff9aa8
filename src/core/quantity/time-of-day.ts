import { lastTimeOfDay, nextTimeOfDay, type Calendar, type Now } from "../calendar.js";
import { labelOf, type Named } from "../fields.js";
import { LIMITS } from "../limits.js";
import { Refusal, type Words } from "../refusal.js";
import { DAY } from "../time.js";
import { tidy, unitNames } from "./amount.js";
import { readSpan } from "./span.js";

const UNTIL =
  /^(?:until|till?|to|at|bis|um|tills|kl\.?|jusqu['’](?:à|au)|à|hasta|a las|até|às) (?:(?:las?|el|às|as|o|zum|zur) |l['’])?(.+)$/u;
const SINCE =
  /^(?:since|from|at|seit|um|sedan|kl\.?|depuis|à|desde|a las|às) (?:(?:las?|el|as|o|dem|der|le) |l['’])?(.+)$/u;
const CLOCK = /^(?<hour>\d{1,3})(?:[:.h](?<minute>\d{2,3}))? ?(?:(?<half>[ap])\.?m\.?|h|uhr|o['’]clock)?$/u;
/** Nobody writes a length of time like these. */
const ONLY_A_CLOCK = /^(?:\d\d:\d\d|\d{1,2}(?:[:.]\d\d)? ?(?:[ap]\.?m\.?|uhr|o['’]clock))$/u;

const NAMES = {
  dawn: [
    "dawn",
    "sunrise",
    "morning",
    "morgen",
    "morgengrauen",
    "sonnenaufgang",
    "gryning",
    "gryningen",
    "aube",
    "matin",
    "amanecer",
    "amanhecer",
  ],
  dusk: [
    "dusk",
    "sunset",
    "nightfall",
    "evening",
    "sonnenuntergang",
    "abend",
    "skymning",
    "skymningen",
    "soir",
    "crépuscule",
    "anochecer",
    "anoitecer",
  ],
  noon: ["noon", "midday", "mittag", "midi", "mediodía", "meio-dia"],
  midnight: ["midnight", "mitternacht", "midnatt", "minuit", "medianoche", "meia-noite"],
};

function namedTime(text: string, { dawn, dusk, daySeconds }: Calendar): number | undefined {
  if (NAMES.dawn.includes(text)) return dawn;
  if (NAMES.dusk.includes(text)) return dusk;
  if (NAMES.noon.includes(text)) return Math.round(daySeconds / 2);
  return NAMES.midnight.includes(text) ? 0 : undefined;
}

/** Seconds after midnight, for "18:00", "6 pm" or "dusk". */
export function readTimeOfDay(typed: string, calendar: Calendar, about: Words): number {
  const text = tidy(typed);
  const known = namedTime(text, calendar);
  if (known !== undefined) return known;
  const { daySeconds, hourSeconds, minuteSeconds } = calendar;
  const { hour, minute = "0", half } = CLOCK.exec(text)?.groups ?? {};
  const hours = half ? (Number(hour) % 12) + (half === "p" ? 12 : 0) : Number(hour);
  const pastTheHour = Number(minute) * minuteSeconds;
  const seconds = hours * hourSeconds + pastTheHour;
  const fits = seconds <= daySeconds && pastTheHour < hourSeconds && !(half && Number(hour) > 12);
  if (!fits) throw new Refusal("notATimeOfDay", { ...about, hours: daySeconds / hourSeconds });
  return seconds % daySeconds;
}

const textOf = (typed: unknown) => (typeof typed === "string" && typed.length <= LIMITS.textLength ? tidy(typed) : "");

const aboutOf = (field: Named, typed: unknown): Words => ({
  field: labelOf(field),
  id: field.id,
  value: String(typed).slice(0, 40),
});

/** The seconds to go for "until 18:00", "6 pm" or "dawn". Nothing for any other input: a bare "18:00" is a length of time. */
export function secondsUntil(field: Named, typed: unknown, { calendar, worldTime }: Now): number | undefined {
  const text = textOf(typed);
  const isBare = namedTime(text, calendar) !== undefined || (ONLY_A_CLOCK.test(text) && /\p{L}/u.test(text));
  const time = isBare ? text : UNTIL.exec(text)?.[1];
  if (time === undefined) return undefined;
  return nextTimeOfDay(calendar, worldTime, readTimeOfDay(time, calendar, aboutOf(field, typed))) - worldTime;
}

/** After a time of day, "20:00" could be another as well as a length of time. */
export function requirePlainLength(field: Named, typed: unknown): void {
  if (/^\d\d:\d\d$/.test(textOf(typed))) throw new Refusal("ambiguousLength", aboutOf(field, typed));
}

/** The seconds gone by for "06:00", "since 6:00" or "dawn". Nothing for any other input: "1:30" is a length of time. */
export function secondsSince(field: Named, typed: unknown, { calendar, worldTime }: Now): number | undefined {
  const text = textOf(typed);
  const isBare = ONLY_A_CLOCK.test(text) || namedTime(text, calendar) !== undefined;
  const time = isBare ? text : SINCE.exec(text)?.[1];
  if (time === undefined) return undefined;
  return worldTime - lastTimeOfDay(calendar, worldTime, readTimeOfDay(time, calendar, aboutOf(field, typed)));
}

/** "3 d at 12:00" and "tomorrow at dawn". */
const ON_DAY = /^(.+?),? (?:at|um|kl\.?|à|a las?|às|al|ao) (.+)$/u;

/** After "tonight", with no "am" or "pm". */
const EVENING = /^([5-9]|1[0-2])([:.]\d\d)?$/;

const DAYS_AHEAD = {
  ...unitNames(0, "today tonight heute idag aujourd'hui hoy hoje"),
  ...unitNames(1, "tomorrow morgen imorgon demain mañana amanhã"),
};

/**
 * The seconds after today's midnight, for "18:00", "at 6 pm", "dawn" or "3 d at 12:00". Nothing for any other input:
 * "1:30" is a length of time.
 */
export function hourAhead(field: Named, typed: unknown, calendar: Calendar): number | undefined {
  const text = textOf(typed);
  const about = aboutOf(field, typed);
  const isBare = ONLY_A_CLOCK.test(text) || namedTime(text, calendar) !== undefined;
  const [, day = "0", time = isBare ? text : UNTIL.exec(text)?.[1]] = ON_DAY.exec(text) ?? [];
  if (time === undefined) return undefined;
  const days = Object.hasOwn(DAYS_AHEAD, day) ? (DAYS_AHEAD[day] ?? 0) : readSpan(day, about) / DAY;
  if (!Number.isInteger(days)) throw new Refusal("notWholeDays", about);
  const seconds = readTimeOfDay(time, calendar, about);
  const { daySeconds } = calendar;
  if (day === "tonight" && EVENING.test(time)) return (seconds + daySeconds / 2) % daySeconds;
  // A day's "24:00" or "midnight" is its end.
  const isAtEnd = days > 0 && seconds === 0 && !/^(0|12)/.test(time);
  return (days + Number(isAtEnd)) * daySeconds + seconds;
}
