import type { Person } from "../../core/person.js";
import type { Table } from "../ports.js";
import { notesPath } from "../read/gear.js";
import { actorAt, type Snapshot } from "../read/snapshot.js";
import { same } from "../same.js";
import { itemUuid, type Change } from "./changes.js";

/** The writes to a person's items: what they have put on or taken off, and what the rules remember of each. */
export function gearChanges(table: Table, after: Snapshot, was: Person, is: Person): Change[] {
  const { rules, world } = after;
  return is.gear.flatMap((item): Change[] => {
    const old = was.gear.find(({ id }) => id === item.id) ?? item;
    const uuid = itemUuid(is.uuid, item.id);
    const write = (path: string, label: "field.equipped" | null, value: unknown): Change => {
      const before = table.valueAt(uuid, path) ?? null;
      return { kind: "field", uuid, name: item.name, path, label, before, after: value };
    };
    const { equipPath } = actorAt(after, is.uuid).items.find(({ id }) => id === item.id) ?? {};
    const notes = rules.gearNotes?.(is, item, world.at) ?? item.notes;
    return [
      ...(equipPath && item.inUse !== old.inUse ? [write(equipPath, "field.equipped", item.inUse)] : []),
      ...(same(notes, old.notes) ? [] : [write(notesPath(rules.id), null, JSON.stringify(notes))]),
    ];
  });
}
