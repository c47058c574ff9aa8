import * as v from "valibot";
import { named } from "../../core/fields.js";
import { partId } from "../../core/own/ids.js";
import { readSupply } from "../../core/own/supplies.js";
import { Refusal } from "../../core/refusal.js";
import { wordFor } from "../../core/texts.js";
import { stopTimer } from "../../core/timers.js";
import { command, requireGM, titled } from "../world/command.js";
import { withSupply } from "./library.js";
import { shelve } from "./shelve.js";

/** With `isNew`, it never replaces another. */
export const defineSupply = command(
  { definition: v.unknown(), isNew: v.optional(v.boolean()) },
  (draft, input, sender) => {
    requireGM(sender);
    const { library, options, rules } = draft.snapshot;
    const definition = readSupply(library.builtIn, input.definition, options);
    const { id, name = wordFor(`field.${id}`) } = definition;
    if (input.isNew && named(rules.supplies, id)) throw new Refusal("idTaken", { id, name });
    shelve(draft, withSupply(library, library, definition));
    return { title: titled("supplySaved"), subject: definition.name };
  },
);

/** What was counted of it stays stored, and counts again if it is defined again. */
export const deleteSupply = command({ id: v.string() }, (draft, { id }, sender) => {
  requireGM(sender);
  const { library } = draft.snapshot;
  const old = named(library.supplies, id);
  if (!old) throw new Refusal("unknownSupply", { id: id.slice(0, 40) });
  const people = draft.world.people.map((person) => stopTimer(person, partId(old.id, "use")));
  draft.world = { ...draft.world, people };
  shelve(draft, { ...library, supplies: library.supplies.filter((each) => each !== old) });
  return { title: titled("supplyDeleted"), subject: old.name };
});
