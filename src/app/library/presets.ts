import type { Values } from "../../core/fields.js";
import type { RuleSet } from "../../core/rules.js";
import { withConditions, type Timetable } from "../../core/schedule.js";
import type { Preset } from "../storage/library.js";

/** For a place's schedule, or a preset's. */
export function mapSchedule<T extends Timetable>(schedule: T, change: (conditions: Values) => Values): T {
  const events = schedule.events.flatMap((event) => withConditions(event, change(event.conditions)));
  return { ...schedule, day: change(schedule.day), night: change(schedule.night), events };
}

export const mapPreset = (preset: Preset, change: (conditions: Values) => Values): Preset => ({
  name: preset.name,
  conditions: change(preset.conditions),
  schedule: mapSchedule(preset.schedule, change),
});

/** Leaves out the conditions of an add-on that is switched off. */
export const usable = (rules: RuleSet, preset: Preset): Preset =>
  mapPreset(preset, (conditions) =>
    Object.fromEntries(Object.entries(conditions).filter(([id]) => rules.conditions.some((each) => each.id === id))),
  );

/** The part of an `expose` command that makes a place like the preset. */
export function exposureTo(rules: RuleSet, preset: Preset) {
  const { conditions, schedule } = usable(rules, preset);
  const none = Object.fromEntries(rules.conditions.map(({ id }) => [id, null]));
  return { conditions: { ...none, ...conditions }, plan: schedule };
}
