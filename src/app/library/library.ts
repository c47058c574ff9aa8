import { labelOf, named, type Values } from "../../core/fields.js";
import { withOwnHazards } from "../../core/own/compile.js";
import { OWN_LIMITS, readDefinition } from "../../core/own/definition.js";
import type { Definition } from "../../core/own/kit.js";
import { tidy } from "../../core/quantity.js";
import { orRefusal, Refusal, type Word } from "../../core/refusal.js";
import type { RuleSet } from "../../core/rules.js";
import type { Timetable } from "../../core/schedule.js";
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

/** A hazard or a preset by its name, however that is typed. */
export const called = <T extends { readonly name: string }>(list: readonly T[], name: string): T | undefined =>
  list.find((each) => tidy(each.name) === tidy(name));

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
  const fresh = withLibrary(builtIn, encodeLibrary(shelves));
  if (fresh.library.error) throw fresh.library.error;
  return fresh;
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

/** A hazard from elsewhere gets a number if another has its name. */
export function withArrival(builtIn: RuleSet, shelf: Shelf, definition: Definition): Shelf {
  const others = shelf.hazards.filter((each) => each !== named(shelf.hazards, definition.id));
  let { name } = definition;
  for (let number = 2; called(others, name); number++)
    name = `${definition.name.slice(0, OWN_LIMITS.nameLength - 5).trim()} (${number})`;
  return withHazard(builtIn, shelf, { ...definition, name });
}

/** The refusal, naming also the file or place that an entry is in. */
export function inEntry({ code, words }: Refusal, file: string, { name, id }: Data): Refusal {
  const entry = [name, id].find((each) => typeof each === "string" && each.trim()) ?? "?";
  return new Refusal(code, { ...words, file, entry: (entry as string).slice(0, OWN_LIMITS.nameLength) });
}

export function withPreset(shelf: Shelf, preset: Preset): Shelf {
  const presets = put(shelf.presets, called(shelf.presets, preset.name), preset);
  if (presets.length > OWN_LIMITS.presets) throw new Refusal("tooManyPresets", { limit: OWN_LIMITS.presets });
  return { hazards: shelf.hazards, presets };
}

/** For a place's schedule, or a preset's. */
export function mapSchedule<T extends Timetable>(schedule: T, change: (conditions: Values) => Values): T {
  const events = schedule.events.map((event) => ({ ...event, conditions: change(event.conditions) }));
  return { ...schedule, day: change(schedule.day), night: change(schedule.night), events };
}

export const mapPreset = (preset: Preset, change: (conditions: Values) => Values): Preset => ({
  ...preset,
  conditions: change(preset.conditions),
  schedule: mapSchedule(preset.schedule, change),
});

/** Leaves out the conditions of an add-on that is switched off. */
export const usable = (rules: RuleSet, preset: Preset): Preset =>
  mapPreset(preset, (conditions) =>
    Object.fromEntries(Object.entries(conditions).filter(([id]) => rules.conditions.some((each) => each.id === id))),
  );

/** The part of an `expose` command that makes a place like the preset. It reveals nothing that was hidden there. */
export function exposureTo(rules: RuleSet, preset: Preset) {
  const { conditions, schedule, safe = false, hidden = [] } = usable(rules, preset);
  const hiding = rules.conditions.flatMap(({ id }) => (hidden.includes(id) ? [[id, true] as const] : []));
  return { conditions, replaces: true, plan: schedule, safe, hidden: Object.fromEntries(hiding) };
}
