// Putting things on a shelf. Each refuses what would not fit, and changes nothing in place.
import { named } from "../../core/fields.js";
import { OWN_LIMITS } from "../../core/own/definition.js";
import type { Definition } from "../../core/own/kit.js";
import { Refusal } from "../../core/refusal.js";
import type { RuleSet } from "../../core/rules.js";
import type { Preset } from "../storage/library.js";
import { holderOf, presetNamed, type Shelf } from "./library.js";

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
