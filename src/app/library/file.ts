// The file that carries hazards, supplies and presets from one world to another.
import * as v from "valibot";
import { labelOf, mergeFields, named } from "../../core/fields.js";
import { readDefinition } from "../../core/own/definition.js";
import { OWN_LIMITS, readName } from "../../core/own/reading.js";
import { readSupply } from "../../core/own/supplies.js";
import { orRefusal, Refusal, type Word } from "../../core/refusal.js";
import type { RuleSet } from "../../core/rules.js";
import { MODULE_ID } from "../module-id.js";
import { called, numbered } from "../numbered.js";
import type { Settings } from "../ports.js";
import { same } from "../same.js";
import { checkPlan } from "../schedules/timing.js";
import type { Preset, Shelf } from "../storage/library.js";
import { NO_PLAN, placeTerms, planSchema } from "../storage/place.js";
import { data, type Data } from "../storage/schemas.js";
import { Draft } from "../world/draft.js";
import { builtInNames, inEntry, usable, withArrival, withPreset, withShelf, withSupply } from "./library.js";

/** The file's own version, which is apart from that of a world's data. */
const FILE_FORMAT = 2;

const header = v.object({ module: v.literal(MODULE_ID), format: v.pipe(v.number(), v.integer(), v.minValue(1)) });
export const presetInFile = v.strictObject({
  name: v.string(),
  conditions: data,
  schedule: v.optional(planSchema, NO_PLAN),
  ...placeTerms,
});

const contents = v.strictObject({
  ...header.entries,
  game: v.string(),
  hazards: v.optional(v.array(data), []),
  supplies: v.optional(v.array(data), []),
  presets: v.optional(v.array(presetInFile), []),
});

export function requireSmall(file: string, bytes: number): void {
  if (bytes > OWN_LIMITS.fileKB * 1_000) throw new Refusal("fileTooLarge", { file, limit: OWN_LIMITS.fileKB });
}

export function exportText({ rules, library }: Settings): string {
  if (library.error) throw library.error;
  const { hazards } = library;
  const supplies = library.supplies.length ? library.supplies : undefined;
  const presets = library.presets.map((preset) => usable(rules, preset));
  return `${JSON.stringify({ module: MODULE_ID, format: FILE_FORMAT, game: rules.id, hazards, supplies, presets }, null, 2)}\n`;
}

const fitsInFile = (settings: Settings) =>
  v.is(v.pipe(v.string(), v.maxBytes(OWN_LIMITS.fileKB * 1_000)), exportText(settings));

/** Whatever a library can hold, a file can carry. Only a change that adds to it is refused for that. */
export function requireExportable({ before, snapshot }: Draft): void {
  if (!fitsInFile(snapshot) && exportText(snapshot).length > exportText(before).length)
    throw new Refusal("libraryFull", { limit: OWN_LIMITS.fileKB });
}

function parse<Schema extends v.GenericSchema>(schema: Schema, input: unknown, file: string): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;
  throw new Refusal("notOurFile", { file, path: (v.getDotPath(result.issues[0]) ?? "module").slice(0, 60) });
}

function readContents(text: string, file: string, game: string) {
  requireSmall(file, text.length);
  // Trimming also takes off a byte-order mark.
  const json = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), text);
  if (!json.success) throw new Refusal("notJson", { file });
  const { format } = parse(header, json.output, file);
  if (format > FILE_FORMAT) throw new Refusal("newerFile", { file, format });
  const read = parse(contents, json.output, file);
  if (read.game !== game) throw new Refusal("fileOfOtherGame", { file, game: read.game.slice(0, 40) });
  return read;
}

function readEntry<T>(file: string, entry: Data, read: () => T): T {
  const result = orRefusal(read);
  if (result instanceof Refusal) throw inEntry(result, file, entry);
  return result;
}

export function readPreset(rules: RuleSet, given: v.InferOutput<typeof presetInFile>): Preset {
  return {
    ...given,
    name: readName(given.name),
    conditions: mergeFields(rules.conditions, {}, given.conditions, rules),
    schedule: checkPlan(rules, given.schedule),
  };
}

/** What an import does with one entry. */
export interface Arrival {
  readonly kind: "hazard" | "supply" | "preset";
  readonly name: Word;
  readonly effect: "adds" | "replaces" | "keeps";
  /** The name of what it takes the place of. */
  readonly old: string | undefined;
}

function arrival<T extends { name?: string; id?: string }>(
  kind: Arrival["kind"],
  old: T | undefined,
  item: T,
): Arrival {
  const effect = old === undefined ? "adds" : same(old, item) ? "keeps" : "replaces";
  return { kind, name: item.name ?? labelOf({ id: item.id ?? "" }), effect, old: old?.name };
}

/** The shelf with the file's contents laid over it. Anything wrong in the file refuses all of it. */
export function planImport(settings: Settings, text: string, file: string): { shelf: Shelf; arrivals: Arrival[] } {
  const { rules, library } = settings;
  const { builtIn } = library;
  const given = readContents(text, file, rules.id);
  const hazards = given.hazards.map((each) => readEntry(file, each, () => readDefinition(builtIn, each)));
  let shelf: Shelf = library;
  for (const hazard of hazards) {
    if (named(hazards, hazard.id) !== hazard) throw new Refusal("twiceInFile", { file, name: hazard.id });
    shelf = readEntry(file, hazard, () => withArrival(settings, shelf, hazard));
  }
  const supplies = given.supplies.map((each) => readEntry(file, each, () => readSupply(builtIn, each, builtIn)));
  for (const supply of supplies) {
    if (named(supplies, supply.id) !== supply) throw new Refusal("twiceInFile", { file, name: supply.id });
    shelf = readEntry(file, { ...supply }, () => withSupply(library, shelf, supply));
  }
  const joined = withShelf(library, shelf).rules;
  const taken = builtInNames(settings).presets;
  const presets = given.presets.map((each) => {
    const preset = readEntry(file, each, () => readPreset(joined, each));
    if (!called(taken, preset.name) || called(library.presets, preset.name)) return preset;
    const others = library.presets.filter((other) => !same(other, { ...preset, name: other.name }));
    return { ...preset, name: numbered([...given.presets, ...others], preset.name, OWN_LIMITS.nameLength) };
  });
  for (const preset of presets) {
    if (called(presets, preset.name) !== preset) throw new Refusal("twiceInFile", { file, name: preset.name });
    shelf = readEntry(file, preset, () => withPreset(shelf, preset));
  }
  const arrivals = [
    ...hazards.map((each) => arrival("hazard", named(library.hazards, each.id), named(shelf.hazards, each.id) ?? each)),
    ...supplies.map((each) =>
      arrival("supply", named(library.supplies, each.id), named(shelf.supplies, each.id) ?? each),
    ),
    ...presets.map((each) => arrival("preset", called(library.presets, each.name), each)),
  ];
  return { shelf, arrivals };
}
