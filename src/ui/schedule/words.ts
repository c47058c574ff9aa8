import type { Card } from "../../app/cards/card.js";
import { sends } from "../../app/commands/index.js";
import { placeWord, type Place } from "../../app/world/places.js";
import type { Snapshot } from "../../app/world/snapshot.js";
import { clockText } from "../../core/calendar.js";
import type { Values } from "../../core/fields.js";
import type { RuleSet } from "../../core/rules.js";
import { endOf, hasBegun, type TimedEvent } from "../../core/schedule.js";
import { DAY } from "../../core/time.js";
import { say, spanText, t } from "../../foundry/language.js";
import { currentRules } from "../../foundry/settings.js";
import { phrasesText } from "../cards/words.js";
import { countdown } from "../kit/countdown.js";
import { conditionText } from "../kit/field-view.js";

/** Each stated condition in words, harmless ones included. */
export const chipsFor = (rules: RuleSet, conditions: Values) =>
  rules.conditions.flatMap((condition) => {
    const value = conditions[condition.id];
    return value === undefined ? [] : { text: conditionText(condition, value), harmful: condition.severity(value) > 0 };
  });

/** An event with no name goes by what it brings. */
export function eventName({ name, conditions }: Pick<TimedEvent, "name" | "conditions">): string {
  const brings = chipsFor(currentRules(), conditions).map(({ text }) => text);
  return name || brings.join(", ") || t("schedule.unnamed");
}

type Note = NonNullable<Card["scheduled"]>[number];

export const noteText = (note: Note): string =>
  t(`schedule.${note.kind}`, {
    event: note.name || phrasesText(note.brings) || eventName(note),
    place: note.place ?? t("console.partyPlace"),
  });

/** The events for which Pass time stopped. */
export function begunText({ scheduled = [] }: Card): string {
  const last = scheduled.at(-1)?.after;
  return scheduled
    .filter(({ kind, after }) => kind === "began" && after === last)
    .map(noteText)
    .join(" ");
}

/** "3 d at 12:00" or "10 min", as it can be typed again. */
export function startText({ calendar }: Snapshot, { at, hour }: Pick<TimedEvent, "at" | "hour">): string {
  if (hour === undefined) return spanText(at);
  const days = Math.floor(hour / calendar.daySeconds);
  const time = clockText(calendar, calendar.midnight + hour);
  return days ? t("schedule.onDay", { days: spanText(days * DAY), time }) : time;
}

/** "until 06:00", as it can be typed again. */
export const untilText = ({ calendar }: Snapshot, { until }: TimedEvent): string | undefined =>
  until === undefined ? undefined : t("schedule.until", { time: clockText(calendar, calendar.midnight + until) });

/** Its name finds it again once a preset has made it anew. */
export const startCommand = ({ uuid }: Place, { id, name, byHand }: TimedEvent) =>
  sends({ type: "startEvent", target: uuid, id, name, byHand });

/** How an event stands, which is counted from now. Only one whose place is running has a countdown. */
export function eventStatus(snapshot: Snapshot, place: Place, event: TimedEvent) {
  const isOn = hasBegun(event, 0);
  const left = isOn ? endOf(event) : event.at;
  const start = !isOn && startCommand(place, event);
  if (event.byHand) return { start, waits: true, status: t("schedule.waits") };
  if (left === Infinity) return { isOn, start, status: t("schedule.forGood") };
  if (snapshot.runningSince.has(place.uuid))
    return {
      isOn,
      start,
      status: t(isOn ? "schedule.endsIn" : "schedule.beginsIn"),
      due: countdown(snapshot, snapshot.world.at + left),
    };
  const time = isOn ? spanText(left, 2) : startText(snapshot, event);
  return { isOn, start, status: t(isOn ? "schedule.heldOn" : "schedule.held", { time }) };
}

export const placeName = (place: Place): string => say(placeWord(place));
