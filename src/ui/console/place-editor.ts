import type { Place } from "../../app/read/places.js";
import type { Snapshot } from "../../app/read/snapshot.js";
import type { Values } from "../../core/fields.js";
import { adjustable, inForce } from "../../core/rules.js";
import { t } from "../../foundry/language.js";
import { conditionControl } from "../condition-controls.js";
import { conditionText } from "../kit/field-view.js";

export const placeName = ({ kind, name }: Place): string => (kind === "party" ? t("console.partyPlace") : name);

const holds = ({ conditions }: Place, wanted: Values) =>
  Object.entries(wanted).every(([id, value]) => conditions[id] === value);

const removing = (ids: readonly string[]) => Object.fromEntries(ids.map((id) => [id, null]));

/** For `templates/console/place-summary.hbs`. Venting also switches on a region that was prepared and left off. */
export function placeSummary({ rules }: Snapshot, place: Place) {
  const { conditions, enabled } = place;
  const expose = { type: "expose", targets: [place.uuid], conditions: {} };
  const { airless } = rules;
  const vented = enabled && holds(place, airless);
  return {
    name: placeName(place),
    enabled,
    chips: inForce(rules, conditions).map((condition) => conditionText(condition, conditions[condition.id] ?? "")),
    power: place.kind === "region" && {
      on: enabled,
      label: t("console.enabled"),
      send: { ...expose, enabled: !enabled },
    },
    vented,
    airlock: vented
      ? { ...expose, conditions: removing(Object.keys(airless)) }
      : { ...expose, conditions: airless, enabled: true },
  };
}

/** For `templates/console/place-editor.hbs`. A preset replaces the place's conditions under the current rule set. */
export function placeEditor({ rules }: Snapshot, place: Place, since?: string) {
  const targets = [place.uuid];
  const none = removing(rules.conditions.map(({ id }) => id));
  const count = (conditions: Values) => inForce(rules, conditions).length;
  return {
    presets: Object.entries({ safe: {}, ...rules.presets }).map(([id, preset]) => ({
      label: t(`preset.${id}`),
      pressed: holds(place, preset) && count(preset) === count(place.conditions),
      send: { type: "expose", targets, conditions: { ...none, ...preset }, since: count(preset) ? since : undefined },
    })),
    conditions: adjustable(rules, place.conditions).map((condition) =>
      conditionControl(condition, place.conditions[condition.id], targets, () => null, { since }),
    ),
  };
}
