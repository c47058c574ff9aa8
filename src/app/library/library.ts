import { labelOf, named, type Values } from "../../core/fields.js";
import { withOwnHazards } from "../../core/own/compile.js";
import { OWN_LIMITS, readDefinition } from "../../core/own/definition.js";
import type { Definition } from "../../core/own/kit.js";
import { orRefusal, Refusal, type Word } from "../../core/refusal.js";
import type { RuleSet } from "../../core/rules.js";
import { withConditions, type Timetable } from "../../core/schedule.js";
import {
  decodeLibrary,
  encodeLibrary,
  LIBRARY_NAME,
  type Library,
  type Preset,
  type Shelf,
} from "../storage/library.js";
import type { Data } from "../storage/schemas.js";

/** The name of the game's or an add-on's condition that has this id, if one has. */
export function holderOf(builtIn: RuleSet, id: string): Word | undefined {
  const condition = named(builtIn.conditions, id);
  return condition && labelOf(condition);
}

export const presetNamed = (presets: readonly Preset[], name: string): Preset | undefined =>
  presets.find((each) => each.name.toLowerCase() === name.trim().normalize("NFC").toLowerCase());

function readShelf(builtIn: RuleSet, saved: Data): Shelf {
  const { hazards = [], presets = [] } = decodeLibrary(saved)[builtIn.id] ?? {};
  const read = (stored: Data, index: number) => {
    const definition = orRefusal(() => readDefinition(builtIn, stored));
    if (definition instanceof Refusal) throw new Refusal("damaged", { name: LIBRARY_NAME, path: `hazards.${index}` });
    return definition;
  };
  return { hazards: hazards.map(read), presets };
}

interface Opened {
  readonly rules: RuleSet;
  readonly library: Library;
}

function open(builtIn: RuleSet, saved: Data): Opened {
  const shelf = orRefusal(() => readShelf(builtIn, saved));
  if (shelf instanceof Refusal)
    return { rules: builtIn, library: { hazards: [], presets: [], builtIn, saved, error: shelf } };
  const running = shelf.hazards.filter(({ id }) => !holderOf(builtIn, id));
  return { rules: withOwnHazards(builtIn, running), library: { ...shelf, builtIn, saved, error: null } };
}

const opened = new WeakMap<Data, Opened>();

/** The rules with the GM's own hazards in them. They are the same object until the setting changes. */
export function withLibrary(builtIn: RuleSet, saved: Data): Opened {
  const known = opened.get(saved);
  const fresh = known?.library.builtIn === builtIn ? known : open(builtIn, saved);
  opened.set(saved, fresh);
  return fresh;
}

export function withShelf({ builtIn, saved, error }: Library, { hazards, presets }: Shelf): Opened {
  if (error) throw error;
  const shelves = { ...decodeLibrary(saved), [builtIn.id]: { hazards: [...hazards], presets: [...presets] } };
  return withLibrary(builtIn, encodeLibrary(shelves));
}

const put = <T>(list: readonly T[], old: T | undefined, item: T): T[] =>
  old === undefined ? [...list, item] : list.with(list.indexOf(old), item);

export function requireFreeId(builtIn: RuleSet, taken: readonly Definition[], id: string): void {
  const name = holderOf(builtIn, id) ?? named(taken, id)?.name;
  if (name !== undefined) throw new Refusal("idTaken", { id, name });
}

/** Ids are told apart as they are typed, whatever their case. One that replaces another keeps that one's spelling. */
export function withHazard(builtIn: RuleSet, shelf: Shelf, definition: Definition): Shelf {
  requireFreeId(builtIn, [], definition.id);
  const old = named(shelf.hazards, definition.id);
  const hazards = put(shelf.hazards, old, { ...definition, id: old?.id ?? definition.id });
  if (hazards.length > OWN_LIMITS.hazards) throw new Refusal("tooManyHazards", { limit: OWN_LIMITS.hazards });
  return { hazards, presets: shelf.presets };
}

export function withPreset(shelf: Shelf, preset: Preset): Shelf {
  const presets = put(shelf.presets, presetNamed(shelf.presets, preset.name), preset);
  if (presets.length > OWN_LIMITS.presets) throw new Refusal("tooManyPresets", { limit: OWN_LIMITS.presets });
  return { hazards: shelf.hazards, presets };
}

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
