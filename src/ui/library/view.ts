import { sends } from "../../app/commands/index.js";
import { holderOf } from "../../app/library/library.js";
import { exposureTo, usable } from "../../app/library/library.js";
import { same } from "../../app/same.js";
import { followsPlan } from "../../app/schedules/plan.js";
import type { Place } from "../../app/world/places.js";
import type { Snapshot } from "../../app/world/snapshot.js";
import type { Values } from "../../core/fields.js";
import { inForce } from "../../core/rules.js";
import { isScheduled } from "../../core/schedule.js";
import { iconPath } from "../../foundry/badges.js";
import { explain, t } from "../../foundry/language.js";
import { conditionText } from "../kit/field-view.js";
import { readBack } from "./read-back.js";

const byName = <T extends { readonly name: string }>(list: readonly T[]) =>
  list.toSorted((a, b) => a.name.localeCompare(b.name, game.i18n.lang));

/** For `templates/console/library.hbs`. */
export function libraryView({ rules, library }: Snapshot) {
  const kit = rules.hazardKit;
  return {
    error: library.error && explain(library.error),
    isEmpty: library.hazards.length + library.supplies.length + library.presets.length === 0,
    own: kit && {
      examples: kit.examples.map(({ id, icon = "" }) => ({ id, name: t(`example.${id}`), icon: iconPath(icon) })),
      hazards: byName(library.hazards).map((definition) => ({
        id: definition.id,
        name: definition.name,
        icon: iconPath(definition.icon),
        sentence: readBack(kit, definition),
        notes: definition.notes,
        setAside: holderOf(library.builtIn, definition.id) && t("library.setAside", { id: definition.id }),
        remove: sends({ type: "deleteHazard", id: definition.id }),
      })),
    },
    presets: byName(library.presets).map(({ name, conditions, schedule }) => ({
      name,
      chips: inForce(rules, conditions).map((each) => conditionText(each, conditions[each.id] ?? "")),
      scheduled: isScheduled(schedule),
      remove: sends({ type: "deletePreset", name }),
    })),
  };
}

/** The buttons of the GM's own presets, for a place's editor. */
export function ownPresets({ rules, library }: Snapshot, place: Place, since?: string) {
  const stated = (conditions: Values) => rules.conditions.map(({ id }) => conditions[id]);
  return byName(library.presets).map((preset) => {
    const { conditions, schedule } = usable(rules, preset);
    return {
      label: preset.name,
      pressed:
        place.safe === (place.kind === "region" && preset.safe === true) &&
        same(stated(conditions), stated(place.conditions)) &&
        followsPlan(place, schedule),
      send: sends({
        type: "expose",
        targets: [place.uuid],
        ...exposureTo(rules, preset),
        since: inForce(rules, conditions).length ? since : undefined,
      }),
    };
  });
}
