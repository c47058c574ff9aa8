import * as v from "valibot";
import { named, type Values } from "../../core/fields.js";
import { forget, without } from "../../core/own/compile.js";
import { readDefinition } from "../../core/own/definition.js";
import { about, readName } from "../../core/own/reading.js";
import type { Definition } from "../../core/own/kit.js";
import { Refusal, type Word } from "../../core/refusal.js";
import { layersOf, type EventTerms } from "../../core/schedule.js";
import type { Table } from "../ports.js";
import { same } from "../same.js";
import { called } from "../numbered.js";
import { asListed } from "../schedules/plan-order.js";
import { planOf } from "../schedules/plan.js";
import { checkPlan } from "../schedules/timing.js";
import type { Preset } from "../storage/library.js";
import { actorsWithData, command, requireGM, titled } from "../world/command.js";
import type { Draft } from "../world/draft.js";
import { placeWord, type Place } from "../world/places.js";
import { fromNow, ownerOf, setupOf, type Snapshot } from "../world/snapshot.js";
import { planImport } from "./file.js";
import {
  builtInNames,
  holderOf,
  mapSchedule,
  requireFreeId,
  requireFreeName,
  usable,
  withHazard,
  withPreset,
} from "./library.js";
import { shelve } from "./shelve.js";
import { defineSupply, deleteSupply } from "./supply-commands.js";

/** Takes a hazard off every person, place and preset. An event that it leaves empty stays, and the GM is told. */
function switchOffEverywhere(draft: Draft, { id, name }: Definition): Preset[] {
  const drop = (conditions: Values) => without(conditions, id);
  draft.world = { ...draft.world, people: draft.world.people.map((person) => forget(person, id)) };
  for (const { uuid } of draft.world.people) {
    const { overrides } = setupOf(draft.snapshot, uuid);
    if (id in overrides) draft.setUp(uuid, { overrides: drop(overrides) });
  }
  const uses = (owner: Place | Preset) => layersOf(owner).some((layer) => id in layer);
  const isEmptied = ({ conditions }: EventTerms) => same(Object.keys(conditions), [id]);
  const cleared = <T extends Place | Preset>(owner: T, title: Word): T => {
    const emptied = owner.schedule.events.filter(isEmptied).map((event) => event.name || name);
    const key = emptied.length ? "eventsEmptied" : "hazardTakenFrom";
    draft.notes.push({ key, words: { name, place: title, events: emptied.join(", ") } });
    const events = owner.schedule.events.map((event) =>
      isEmptied(event) ? { ...event, name: event.name || name } : event,
    );
    return {
      ...owner,
      conditions: drop(owner.conditions),
      schedule: mapSchedule({ ...owner.schedule, events }, drop),
      hidden: owner.hidden?.filter((each) => each !== id),
    };
  };
  for (const place of draft.snapshot.places.values()) if (uses(place)) draft.setPlace(cleared(place, placeWord(place)));
  return draft.snapshot.library.presets.map((preset) => (uses(preset) ? cleared(preset, preset.name) : preset));
}

/** Maps that are not running, ships, and people who wait can have a switch on too. */
const allThatIsStored = (table: Table): string[] => [
  ...table.scenes().map(({ uuid }) => uuid),
  ...actorsWithData(table),
];

/** A status goes by its id or its name. One that a hazard came with from another world stays, whether or not it is known. */
function withKnownStatus({ statuses, library }: Snapshot, definition: Definition): Definition {
  const { id, status } = definition;
  if (status === undefined || named(library.hazards, id)?.status === status) return definition;
  const all = statuses();
  const known = all.find((each) => each.id === status) ?? named(all, status) ?? called(all, status);
  if (!known) throw new Refusal("unknownStatus", about("status", status));
  return { ...definition, status: known.id };
}

/** With `isNew`, it never replaces another. */
const defineHazard = command({ definition: v.unknown(), isNew: v.optional(v.boolean()) }, (draft, input, sender) => {
  requireGM(sender);
  const { library, options } = draft.snapshot;
  const definition = withKnownStatus(draft.snapshot, readDefinition(library.builtIn, input.definition, options));
  requireFreeId(library.builtIn, input.isNew ? library.hazards : [], definition.id);
  const old = named(library.hazards, definition.id);
  const others = [...builtInNames(draft.snapshot).hazards, ...library.hazards.filter((each) => each !== old)];
  if (old?.name !== definition.name) requireFreeName(others, definition.name);
  shelve(draft, withHazard(library.builtIn, library, definition));
  return { title: titled("hazardSaved"), subject: definition.name };
});

const deleteHazard = command({ id: v.string() }, (draft, { id }, sender) => {
  requireGM(sender);
  const { hazards, supplies, presets, builtIn } = draft.snapshot.library;
  const old = named(hazards, id);
  if (!old) throw new Refusal("unknownHazard", { id: id.slice(0, 40) });
  const supply = supplies.find(({ without }) => without === old.id);
  if (supply) throw new Refusal("hazardOfSupply", { name: old.name, supply: supply.name ?? "" });
  // One that is set aside has no switches of its own.
  const kept = holderOf(builtIn, old.id) ? presets : switchOffEverywhere(draft, old);
  shelve(draft, { hazards: hazards.filter((each) => each !== old), supplies, presets: kept });
  return { title: titled("hazardDeleted"), subject: old.name };
});

function presetOf(snapshot: Snapshot, place: Place, name: string): Preset {
  const { conditions, safe, hidden } = fromNow(snapshot, place);
  const schedule = asListed(planOf(snapshot, place));
  checkPlan(snapshot.rules, usable(snapshot.rules, { name, conditions, schedule }).schedule);
  return { name, conditions, schedule, ...(safe && { safe }), ...(hidden.length > 0 && { hidden }) };
}

/** With `isNew`, it never replaces another. */
const savePreset = command(
  { place: v.string(), name: v.unknown(), isNew: v.optional(v.boolean()) },
  (draft, input, sender) => {
    requireGM(sender);
    const { snapshot } = draft;
    const given = snapshot.places.get(input.place);
    const place = given && ownerOf(snapshot, given);
    if (!place || place.error) throw place?.error ?? new Refusal("unknownPlace");
    const preset = presetOf(snapshot, place, readName(input.name));
    const { presets } = snapshot.library;
    if (input.isNew || !called(presets, preset.name))
      requireFreeName([...builtInNames(snapshot).presets, ...presets], preset.name);
    shelve(draft, withPreset(snapshot.library, preset));
    return { title: titled("presetSaved"), subject: preset.name };
  },
);

const deletePreset = command({ name: v.string() }, (draft, { name }, sender) => {
  requireGM(sender);
  const { library } = draft.snapshot;
  const { presets } = library;
  const old = called(presets, name);
  if (!old) throw new Refusal("unknownPreset", { name: name.slice(0, 60) });
  shelve(draft, { ...library, presets: presets.filter((each) => each !== old) });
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
  defineSupply,
  deleteSupply: { ...deleteSupply, alsoReads: allThatIsStored },
};
