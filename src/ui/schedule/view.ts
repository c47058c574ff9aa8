import { sends } from "../../app/commands/index.js";
import { eventsAhead, eventsAsTyped, waitsIn } from "../../app/schedules/dating.js";
import { scheduleRuns } from "../../app/schedules/running.js";
import type { Place } from "../../app/world/places.js";
import { fromNow, layersAround, usualIn, type Snapshot } from "../../app/world/snapshot.js";
import { clockText, PHASES, type Phase } from "../../core/calendar.js";
import type { Values } from "../../core/fields.js";
import type { Wait } from "../../core/hours/waits.js";
import { adjustable, type Condition } from "../../core/rules.js";
import { followsSun, isReminder, layersOf, type TimedEvent } from "../../core/schedule.js";
import { dateText } from "../../foundry/calendar.js";
import { spanText, t } from "../../foundry/language.js";
import { conditionControl } from "../condition-controls.js";
import { marksOf } from "./marks.js";
import { chipsFor, eventName, eventStatus, startCommand, startText, untilText } from "./words.js";

export const PHASE_ICONS = { day: "fa-sun", night: "fa-moon" };

const DAYS_DRAWN = 3;
const CHART_WIDTH = 100;
const EVENTS_ON_CHIPS = 2;

/** The controls for one layer. What it leaves unstated shows as it is in `under`, any of which may impose it. */
function layerControls({ rules }: Snapshot, place: Place, when: string, layer: Values, under: readonly Values[]) {
  const [usual = {}] = under;
  const isImposed = (condition: Condition) =>
    under.some(({ [condition.id]: value }) => value !== undefined && condition.severity(value) > 0);
  return adjustable(rules, { ...usual, ...layer }).map((condition) => {
    const { id } = condition;
    const off = <T>(harmless: T) => (isImposed(condition) ? harmless : null);
    const control = conditionControl(condition, layer[id] ?? usual[id], [place.uuid], off, { when });
    return {
      ...control,
      // It is off as things are, and only some other part of the schedule brings it.
      lift: !control.on && !(id in layer) && isImposed(condition) && control.asItIs,
      overridden: id in layer && isImposed(condition),
      inherited: !(id in layer) && id in usual,
    };
  });
}

function phaseRow(snapshot: Snapshot, place: Place, phase: Phase, unfolded: string | null) {
  const { calendar, rules } = snapshot;
  const hours = [calendar.dawn, calendar.dusk].map((time) => clockText(calendar, calendar.midnight + time));
  const [from = "", to = ""] = phase === "day" ? hours : hours.toReversed();
  const layer = place.schedule[phase];
  const under = [usualIn(snapshot, place), ...layersAround(snapshot, place)];
  return {
    id: phase,
    icon: PHASE_ICONS[phase],
    label: t(`schedule.${phase}`),
    hint: t("schedule.hours", { from, to }),
    now: snapshot.phase === phase,
    chips: chipsFor(rules, layer),
    blank: t("schedule.asUsual"),
    conditions: unfolded === phase && layerControls(snapshot, place, phase, layer, under),
  };
}

/** All that an event may have to override. */
function layersUnder(snapshot: Snapshot, place: Place, id: string): Values[] {
  const others = { ...place.schedule, events: place.schedule.events.filter((other) => other.id !== id) };
  return [usualIn(snapshot, place), ...layersOf({ ...place, schedule: others }), ...layersAround(snapshot, place)];
}

function eventRow(snapshot: Snapshot, place: Place, event: TimedEvent, unfolded: string | null) {
  const { id, at, seconds, every, name, byHand = false, players = "usual" } = event;
  const target = place.uuid;
  const status = eventStatus(snapshot, place, event);
  const change = { type: "schedule", target, id } as const;
  const until = untilText(snapshot, event);
  const hints = [
    status.due && dateText(snapshot.worldTime + at),
    byHand && at > 0 && t("schedule.afterStart", { time: startText(snapshot, event) }),
    seconds === null
      ? !isReminder(event) && !status.isOn && t("schedule.forGood")
      : (until ?? t("schedule.lasts", { time: spanText(seconds, 2) })),
    every && t("common.every", { time: { seconds: every } }),
  ];
  return {
    ...status,
    id,
    icon: { usual: "fa-bolt", shown: "fa-eye", hidden: "fa-eye-slash" }[players],
    label: name || t("schedule.unnamed"),
    hint: hints.filter(Boolean).join(" · "),
    now: status.isOn,
    chips: chipsFor(snapshot.rules, event.conditions),
    blank: t("schedule.reminder"),
    drag: startCommand(place, event),
    end: status.isOn && sends({ type: "unschedule", target, id, thisTime: true }),
    remove: (!status.isOn || every) && sends({ type: "unschedule", target, id }),
    fields: unfolded === id && {
      change: sends(change),
      name,
      in: !status.isOn && startText(snapshot, event),
      for: seconds === null ? "" : (until ?? spanText(seconds)),
      every: every ? spanText(every) : "",
      byHand: !status.isOn && { on: byHand, label: t("field.byHand"), send: sends({ ...change, byHand: !byHand }) },
      players: (["usual", "shown", "hidden"] as const).map((choice) => ({
        label: t(`option.players.${choice}`),
        pressed: choice === players,
        send: sends({ ...change, players: choice }),
      })),
    },
    conditions:
      unfolded === id && layerControls(snapshot, place, id, event.conditions, layersUnder(snapshot, place, id)),
  };
}

function orderLine({ uuid }: Place, { id }: TimedEvent, { after, seconds, canGoFirst, passes, isHeld, slots }: Wait) {
  const sentences = [
    after &&
      (seconds === undefined
        ? t("schedule.comesAfter", { name: eventName(after) })
        : t("schedule.comesLater", { name: eventName(after), time: spanText(seconds, 2) })),
    passes && t("schedule.mayPass", { name: eventName(passes) }),
    isHeld && t("schedule.isHeld"),
  ];
  return {
    text: sentences.filter(Boolean).join(" "),
    putBefore: canGoFirst && after && sends({ type: "putBefore", target: uuid, id, other: after.id }),
    choose: slots.length > 0 && { uuid, id, isWanted: true },
  };
}

/** For `templates/schedule/window.hbs`. `unfolded` is "day", "night" or an event's id. */
export function scheduleView(snapshot: Snapshot, stored: Place, unfolded: string | null) {
  const { worldTime, calendar, rules } = snapshot;
  const place = fromNow(snapshot, stored);
  const events = eventsAsTyped(snapshot, stored);
  const waits = waitsIn(snapshot, place);
  const lastEnd = Math.max(
    0,
    ...eventsAhead(snapshot, stored).flatMap((event) =>
      event.byHand ? [] : event.at + (event.every ?? 0) * 2 + (event.seconds ?? 0),
    ),
  );
  const wholeDays = Math.max(DAYS_DRAWN, Math.floor(lastEnd / calendar.daySeconds) + 1) * calendar.daySeconds;
  // With no nights to draw, an event that is minutes away still has room on the chart.
  const seconds = lastEnd > 0 && !followsSun(place.schedule) ? lastEnd * 1.25 : wholeDays;
  return {
    always: chipsFor(rules, place.conditions),
    idle: !scheduleRuns(snapshot, place),
    chart: {
      ...marksOf(snapshot, [stored], seconds, CHART_WIDTH),
      width: CHART_WIDTH,
      to: scheduleRuns(snapshot, place) ? dateText(worldTime + seconds) : spanText(seconds, 2),
    },
    unsettled: events.flatMap(({ id }) => (waits.get(id)?.isUnanswered ? id : [])),
    phases: PHASES.map((phase) => phaseRow(snapshot, place, phase, unfolded)),
    events: events.map((event) => {
      const wait = waits.get(event.id);
      return { ...eventRow(snapshot, place, event, unfolded), order: wait && orderLine(place, event, wait) };
    }),
  };
}

/** For `templates/schedule/chips.hbs`: a place's schedule in one line. */
export function scheduleChips(snapshot: Snapshot, place: Place) {
  const { schedule } = fromNow(snapshot, place);
  const phases = PHASES.map((phase) => ({
    icon: PHASE_ICONS[phase],
    title: t(`schedule.${phase}`),
    text: chipsFor(snapshot.rules, schedule[phase])
      .map(({ text }) => text)
      .join(", "),
  }));
  const events = eventsAsTyped(snapshot, place)
    .slice(0, EVENTS_ON_CHIPS)
    .map((event) => ({
      icon: "fa-bolt",
      title: t("schedule.events"),
      text: eventName(event),
      ...eventStatus(snapshot, place, event),
    }));
  const count = schedule.events.length - events.length;
  const more = { icon: "fa-bolt", title: t("schedule.events"), text: count > 0 && t("change.more", { count }) };
  return [...phases, ...events, more].filter(({ text }) => text);
}
