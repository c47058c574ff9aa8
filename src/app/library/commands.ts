import * as v from "valibot";
import { named, type Values } from "../../core/fields.js";
import { forget, without } from "../../core/own/compile.js";
import { readDefinition, readName } from "../../core/own/definition.js";
import { Refusal } from "../../core/refusal.js";
import type { Table } from "../ports.js";
import { same } from "../same.js";
import { planOf } from "../schedules/plan.js";
import type { Shelf } from "../storage/library.js";
import { actorsWithData, command, requireGM, titled } from "../world/command.js";
import type { Draft } from "../world/draft.js";
import { ownerOf, setupOf } from "../world/snapshot.js";
import { planImport } from "./file.js";
import { holderOf, presetNamed, requireFreeId, withHazard, withPreset, withShelf } from "./library.js";
import { mapPreset, mapSchedule } from "./library.js";

/** Takes a condition off every person and place. */
function switchOffEverywhere(draft: Draft, id: string): void {
  const drop = (conditions: Values) => without(conditions, id);
  draft.world = { ...draft.world, people: draft.world.people.map((person) => forget(person, id)) };
  for (const { uuid } of draft.world.people) {
    const { overrides } = setupOf(draft.snapshot, uuid);
    if (id in overrides) draft.setUp(uuid, { overrides: drop(overrides) });
  }
  for (const place of draft.snapshot.places.values()) {
    const cleared = { ...place, conditions: drop(place.conditions), schedule: mapSchedule(place.schedule, drop) };
    if (!same(cleared, place)) draft.setPlace(cleared);
  }
}

/**
 * A hazard that goes leaves no switch on. Nor does a new one begin with any: an add-on that is switched off may have
 * left some under its id.
 */
function shelve(draft: Draft, shelf: Shelf): void {
  const { library } = draft.snapshot;
  const had = library.hazards.map(({ id }) => id);
  const has = shelf.hazards.map(({ id }) => id);
  const comeOrGone = [...had, ...has].filter((id) => had.includes(id) !== has.includes(id));
  let { presets } = shelf;
  for (const id of comeOrGone.filter((each) => !holderOf(library.builtIn, each))) {
    switchOffEverywhere(draft, id);
    const drop = (conditions: Values) => without(conditions, id);
    presets = presets.map((preset) => (library.presets.includes(preset) ? mapPreset(preset, drop) : preset));
  }
  draft.change(withShelf(library, { hazards: shelf.hazards, presets }));
}

/** Maps that are not running, ships, and people who wait can have a switch on too. */
const allThatIsStored = (table: Table): string[] => [
  ...table.scenes().map(({ uuid }) => uuid),
  ...actorsWithData(table),
];

/** With `isNew`, it never replaces another. */
const defineHazard = command({ definition: v.unknown(), isNew: v.optional(v.boolean()) }, (draft, input, sender) => {
  requireGM(sender);
  const { library, options } = draft.snapshot;
  const definition = readDefinition(library.builtIn, input.definition, options);
  if (input.isNew) requireFreeId(library.builtIn, library.hazards, definition.id);
  shelve(draft, withHazard(library.builtIn, library, definition));
  return { title: titled("hazardSaved"), subject: definition.name };
});

const deleteHazard = command({ id: v.string() }, (draft, { id }, sender) => {
  requireGM(sender);
  const { hazards, presets } = draft.snapshot.library;
  const old = named(hazards, id);
  if (!old) throw new Refusal("unknownHazard", { id: id.slice(0, 40) });
  shelve(draft, { hazards: hazards.filter((each) => each !== old), presets });
  return { title: titled("hazardDeleted"), subject: old.name };
});

const savePreset = command({ place: v.string(), name: v.unknown() }, (draft, input, sender) => {
  requireGM(sender);
  const { snapshot } = draft;
  const given = snapshot.places.get(input.place);
  const place = given && ownerOf(snapshot, given);
  if (!place || place.error) throw place?.error ?? new Refusal("unknownPlace");
  const preset = { name: readName(input.name), conditions: place.conditions, schedule: planOf(snapshot, place) };
  shelve(draft, withPreset(snapshot.library, preset));
  return { title: titled("presetSaved"), subject: preset.name };
});

const deletePreset = command({ name: v.string() }, (draft, { name }, sender) => {
  requireGM(sender);
  const { hazards, presets } = draft.snapshot.library;
  const old = presetNamed(presets, name);
  if (!old) throw new Refusal("unknownPreset", { name: name.slice(0, 60) });
  shelve(draft, { hazards, presets: presets.filter((each) => each !== old) });
  return { title: titled("presetDeleted"), subject: old.name };
});

/** `file` is the file's name. */
const importLibrary = command({ text: v.string(), file: v.string() }, (draft, { text, file }, sender) => {
  requireGM(sender);
  shelve(draft, planImport(draft.snapshot, text, file).shelf);
  return { title: titled("imported"), subject: file.slice(0, 60) };
});

export const LIBRARY_COMMANDS = {
  defineHazard: { ...defineHazard, alsoReads: allThatIsStored },
  deleteHazard: { ...deleteHazard, alsoReads: allThatIsStored },
  importLibrary: { ...importLibrary, alsoReads: allThatIsStored },
  savePreset,
  deletePreset,
};
