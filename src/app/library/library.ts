import { labelOf, named, type Values } from "../../core/fields.js";
import { withOwnHazards } from "../../core/own/compile.js";
import { ICONS, readDefinition } from "../../core/own/definition.js";
import type { Definition } from "../../core/own/kit.js";
import { OWN_LIMITS } from "../../core/own/reading.js";
import { readSupply, withLack, withOwnSupplies, type SupplyDefinition } from "../../core/own/supplies.js";
import { tidy } from "../../core/quantity.js";
import { orRefusal, Refusal, type Word } from "../../core/refusal.js";
import type { RuleSet } from "../../core/rules.js";
import type { Timetable } from "../../core/schedule.js";
import { wordFor } from "../../core/texts.js";
import { stemOf } from "../exposure/packs.js";
import { called, numbered } from "../numbered.js";
import type { Settings } from "../ports.js";
import {
  decodeLibrary,
  encodeLibrary,
  LIBRARY_NAME,
  type Library,
  type Preset,
  type Shelf,
  type Shelves,
} from "../storage/library.js";
import type { Data } from "../storage/schemas.js";

/** The name of the game's or an add-on's condition that has this id, if one has. */
export function holderOf(builtIn: RuleSet, id: string): Word | undefined {
  const condition = named(builtIn.conditions, id);
  return condition && labelOf(condition);
}

export function requireFreeName(others: readonly { readonly name?: string }[], name: string): void {
  if (others.some((each) => tidy(each.name ?? "") === tidy(name)))
    throw new Refusal("nameTaken", { field: wordFor("field.name"), id: "name", name });
}

function readShelf(builtIn: RuleSet, saved: Data): Shelf {
  const { hazards = [], supplies = [], presets = [] } = decodeLibrary(saved)[builtIn.id] ?? {};
  const readAll = <T>(list: string, entries: readonly Data[], read: (stored: Data) => T) =>
    entries.map((stored, index) => {
      const definition = orRefusal(() => read(stored));
      if (definition instanceof Refusal) throw new Refusal("damaged", { name: LIBRARY_NAME, path: `${list}.${index}` });
      return definition;
    });
  return {
    hazards: readAll("hazards", hazards, (stored) => readDefinition(builtIn, stored)),
    supplies: readAll("supplies", supplies, (stored) => readSupply(builtIn, stored, builtIn)),
    presets,
  };
}

/** A game's shelf is its starter until the first change stores it. */
function started(builtIn: RuleSet, saved: Data): Data {
  const shelves = builtIn.starter && orRefusal(() => decodeLibrary(saved));
  if (!shelves || shelves instanceof Refusal || builtIn.id in shelves) return saved;
  const whole = encodeLibrary({ ...shelves, [builtIn.id]: builtIn.starter?.() } as Shelves);
  return encodeLibrary({ ...shelves, [builtIn.id]: storable(readShelf(builtIn, whole)) });
}

const storable = ({ hazards, supplies, presets }: Shelf) => ({
  hazards: [...hazards],
  supplies: supplies.map((each) => ({ ...each })),
  presets: [...presets],
});

/** The rules with the hazards of a shelf, and not yet its supplies. */
const withHazardsOf = (builtIn: RuleSet, { hazards }: Shelf) =>
  withOwnHazards(
    builtIn,
    hazards.filter(({ id }) => !holderOf(builtIn, id)),
  );

function rulesWith(builtIn: RuleSet, shelf: Shelf): RuleSet {
  const iconOf = (lack: string) => named(shelf.hazards, lack)?.icon ?? ICONS[0];
  return withOwnSupplies(withHazardsOf(builtIn, shelf), shelf.supplies, iconOf);
}

interface Opened {
  readonly rules: RuleSet;
  readonly library: Library;
}

function open(builtIn: RuleSet, stored: Data): Opened {
  const saved = started(builtIn, stored);
  const shelf = orRefusal(() => readShelf(builtIn, saved));
  if (shelf instanceof Refusal)
    return { rules: builtIn, library: { hazards: [], supplies: [], presets: [], builtIn, saved, error: shelf } };
  return { rules: rulesWith(builtIn, shelf), library: { ...shelf, builtIn, saved, error: null } };
}

const opened = new WeakMap<Data, Opened>();

/** The rules with the GM's own hazards in them. They are the same object until the setting changes. */
export function withLibrary(builtIn: RuleSet, saved: Data): Opened {
  const known = opened.get(saved);
  const fresh = known?.library.builtIn === builtIn ? known : open(builtIn, saved);
  opened.set(saved, fresh);
  return fresh;
}

export function withShelf({ builtIn, saved, error }: Library, shelf: Shelf): Opened {
  if (error) throw error;
  const shelves = { ...decodeLibrary(saved), [builtIn.id]: storable(shelf) };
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
  return { ...shelf, hazards };
}

/** What the game's own conditions and presets are called, beside which the GM's stand. */
export function builtInNames({
  library: { builtIn },
  say,
}: Settings): Record<"hazards" | "presets", { name: string }[]> {
  const presets = ["asScene", "safe", ...Object.keys(builtIn.presets)].map((id) => wordFor(`preset.${id}`));
  const said = (word: Word) => ({ name: say(word) });
  return { hazards: builtIn.conditions.map(labelOf).map(said), presets: presets.map(said) };
}

/** A hazard from elsewhere gets a number if another has its name. */
export function withArrival(settings: Settings, shelf: Shelf, definition: Definition): Shelf {
  const old = named(shelf.hazards, definition.id);
  const others = [...builtInNames(settings).hazards, ...shelf.hazards.filter((each) => each !== old)];
  const name = old?.name === definition.name ? old.name : numbered(others, definition.name, OWN_LIMITS.nameLength);
  return withHazard(settings.library.builtIn, shelf, { ...definition, name });
}

/** One of the game's own that is counted from no items needs no entry. */
export function withSupply({ builtIn }: Library, shelf: Shelf, given: SupplyDefinition): Shelf {
  const old = named(shelf.supplies, given.id);
  const others = shelf.supplies.filter((each) => each !== old);
  const supply = withLack(rulesWith(builtIn, { ...shelf, supplies: others }), { ...given, id: old?.id ?? given.id });
  const { name = "" } = supply;
  if (name) requireFreeName(others, name);
  const counted = others.flatMap(({ items }) => items.map(stemOf));
  const item = supply.items.find((each) => counted.includes(stemOf(each)));
  if (item !== undefined) throw new Refusal("itemTaken", { field: wordFor("supply.item"), id: "items", item });
  const supplies = name || supply.items.length ? put(shelf.supplies, old, supply) : others;
  if (supplies.length > OWN_LIMITS.supplies) throw new Refusal("tooManySupplies", { limit: OWN_LIMITS.supplies });
  return { ...shelf, supplies };
}

/** The refusal, naming also the file or place that an entry is in. */
export function inEntry({ code, words }: Refusal, file: string, { name, id }: Data): Refusal {
  const entry = [name, id].find((each) => typeof each === "string" && each.trim()) ?? "?";
  return new Refusal(code, { ...words, file, entry: (entry as string).slice(0, OWN_LIMITS.nameLength) });
}

export function withPreset(shelf: Shelf, preset: Preset): Shelf {
  const presets = put(shelf.presets, called(shelf.presets, preset.name), preset);
  if (presets.length > OWN_LIMITS.presets) throw new Refusal("tooManyPresets", { limit: OWN_LIMITS.presets });
  return { ...shelf, presets };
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
