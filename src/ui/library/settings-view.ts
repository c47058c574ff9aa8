// The parts of the hazard form that depend on the game and on the world.
import type { Snapshot } from "../../app/world/snapshot.js";
import { named } from "../../core/fields.js";
import type { HazardKit, KitField } from "../../core/own/kit.js";
import { t } from "../../foundry/language.js";
import { isPerson } from "../../foundry/people.js";
import { currentHost } from "../../foundry/plugins.js";
import { statPaths } from "../../foundry/settings.js";

import { fieldView } from "../kit/field-view.js";
import { numberPaths } from "../paths/sheet-paths.js";
import { bearing, type Typed } from "./form-state.js";

interface Option {
  readonly value: string;
  readonly label: string;
}

/** What a macro or a file has set stays on offer, whatever it is. */
const withChosen = (options: readonly Option[], chosen: string): readonly Option[] =>
  options.some(({ value }) => value === chosen) ? options : [...options, { value: chosen, label: chosen }];

/** A host's bonuses are picked by name. On any other sheet, its numbers are suggested as the path is typed. */
function pathView(field: KitField, snapshot: Snapshot, typed: string) {
  const bonuses = currentHost().bonuses?.();
  if (!bonuses) return { ...fieldView(field, snapshot, typed), suggestions: numberPaths(game.actors.find(isPerson)) };
  const chosen = named(bonuses, typed)?.name ?? typed;
  const options = [
    { value: "0", label: t("library.none") },
    ...bonuses.map(({ name, label }) => ({ value: name, label })),
  ];
  return fieldView(field, snapshot, chosen, withChosen(options, chosen));
}

/** The game's own settings: those that do something besides damage, or the rest. */
export const settingViews = (kit: HazardKit, snapshot: Snapshot, typed: Typed, { harms }: { harms: boolean }) =>
  bearing(kit, typed)
    .filter((field) => (field.harms === true) === harms)
    .filter(({ id, stat }) => !stat || stat in statPaths() || typed[id])
    .map((field) => ({
      ...(field.isPath
        ? pathView(field, snapshot, String(typed[field.id]))
        : fieldView(field, snapshot, typed[field.id])),
      text: typed[field.id],
    }));

export function statusView(snapshot: Snapshot, chosen: string) {
  const known = snapshot
    .statuses()
    .map(({ id, name }) => ({ value: id, label: name }))
    .toSorted((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
  const options = withChosen([{ value: "", label: t("library.none") }, ...known], chosen);
  return fieldView({ id: "status", kind: "text" }, snapshot, chosen, options);
}
