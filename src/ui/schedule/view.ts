import { sends } from "../../app/commands/index.js";
import type { Place } from "../../app/world/places.js";
import { layersAround } from "../../app/schedules/plan.js";
import type { Snapshot } from "../../app/world/snapshot.js";
import { clockText, PHASES, type Phase } from "../../core/calendar.js";
import type { Values } from "../../core/fields.js";
import { adjustable, type Condition } from "../../core/rules.js";
import { endOf, followsSun, settled, type TimedEvent } from "../../core/schedule.js";
import { dateText } from "../../foundry/calendar.js";
import { spanText, t } from "../../foundry/language.js";
import { conditionControl } from "../condition-controls.js";
import { countdown } from "../kit/countdown.js";
import { marksOf } from "./marks.js";
import { chipsFor, eventName } from "./words.js";

export const PHASE_ICONS = { day: "fa-sun", night: "fa-moon" };

const DAYS_DRAWN = 3;
const CHART_WIDTH = 100;

/** The controls for one layer. What it leaves unstated shows as it is in `under`, any of which may impose it. */
function layerControls({ rules }: Snapshot, place: Place, when: string, layer: Values, under: readonly Values[]) {
  const [usual = {}] = under;
  const isImposed = (condition: Condition) =>
    under.some(({ [condition.id]: value }) => value !== undefined && condition.severity(value) > 0);
  return adjustable(rules, { ...usual, ...layer }).map((condition) => {
    const { id } = condition;
    const off = <T>(harmless: T) => (isImposed(condition) ? harmless : null);
    return {
      ...conditionControl(condition, layer[id] ?? usual[id], [place.uuid], off, { when }),
      overridden: id in layer && isImposed(condition),
      inherited: !(id in layer) && id in usual,
    };
  });
}

function usualIn(snapshot: Snapshot, place: Place): Values {
  const [scene] = layersAround(snapshot, place);
  return { ...scene, ...place.conditions };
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
    conditions: unfolded === phase && layerControls(snapshot, place, phase, layer, under),
  };
}

function eventRow(snapshot: Snapshot, place: Place, event: TimedEvent, unfolded: string | null) {
  const { world, worldTime, rules } = snapshot;
  const { id, at, seconds, name } = event;
  const { day, night } = place.schedule;
  const now = at <= world.at;
  const change = sends({ type: "schedule", target: place.uuid, id });
  const lasts = seconds === null ? t("schedule.forGood") : t("schedule.lasts", { time: spanText(seconds, 2) });
  const under = [usualIn(snapshot, place), day, night, ...layersAround(snapshot, place)];
  return {
    id,
    icon: "fa-bolt",
    label: name || t("schedule.unnamed"),
    hint: `${dateText(worldTime + at - world.at)} · ${lasts}`,
    now,
    chips: chipsFor(rules, event.conditions),
    due: countdown(snapshot, now ? endOf(event) : at),
    remove: sends({ type: "unschedule", target: place.uuid, id }),
    fields: unfolded === id && {
      change,
      name,
      in: !now && spanText(at - world.at),
      for: seconds === null ? "" : spanText(seconds),
    },
    conditions: unfolded === id && layerControls(snapshot, place, id, event.conditions, under),
  };
}

/** For `templates/schedule/window.hbs`. `unfolded` is "day", "night" or an event's id. */
export function scheduleView(snapshot: Snapshot, stored: Place, unfolded: string | null) {
  const { world, worldTime, calendar, rules } = snapshot;
  const place = settled(stored, world.at);
  const { events } = place.schedule;
  const lastEnd = Math.max(0, ...events.map(({ at, seconds }) => at + (seconds ?? 0) - world.at));
  const wholeDays = Math.max(DAYS_DRAWN, Math.floor(lastEnd / calendar.daySeconds) + 1) * calendar.daySeconds;
  // With no nights to draw, an event that is minutes away still has room on the chart.
  const seconds = lastEnd > 0 && !followsSun(place.schedule) ? lastEnd * 1.25 : wholeDays;
  return {
    always: chipsFor(rules, place.conditions),
    chart: {
      ...marksOf(snapshot, [place], seconds, CHART_WIDTH),
      width: CHART_WIDTH,
      to: dateText(worldTime + seconds),
    },
    phases: PHASES.map((phase) => phaseRow(snapshot, place, phase, unfolded)),
    events: events.map((event) => eventRow(snapshot, place, event, unfolded)),
  };
}

/** For `templates/schedule/chips.hbs`: a place's schedule in one line. */
export function scheduleChips(snapshot: Snapshot, place: Place) {
  const { schedule } = settled(place, snapshot.world.at);
  const phases = PHASES.map((phase) => ({
    icon: PHASE_ICONS[phase],
    title: t(`schedule.${phase}`),
    text: chipsFor(snapshot.rules, schedule[phase])
      .map(({ text }) => text)
      .join(", "),
  }));
  const events = schedule.events.slice(0, 2).map((event) => ({
    icon: "fa-bolt",
    title: t("schedule.events"),
    text: eventName(event),
    due: event.at > snapshot.world.at && countdown(snapshot, event.at),
  }));
  return [...phases.filter(({ text }) => text), ...events];
}
