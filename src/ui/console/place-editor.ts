import { sends } from "../../app/commands/index.js";
import { sceneAround, sceneNow, switchedOff } from "../../app/exposure/around.js";
import { partyOf } from "../../app/presence/party.js";
import { isRunning } from "../../app/presence/running.js";
import { peopleInPlay } from "../../app/presence/standing.js";
import { whereabouts } from "../../app/presence/whereabouts.js";
import { followsPlan, presetPlan } from "../../app/schedules/plan.js";
import { hiddenIn } from "../../app/presence/hidden.js";
import type { Place } from "../../app/world/places.js";
import { actorAt, conditionsNow, layersAround, type Snapshot } from "../../app/world/snapshot.js";
import { labelOf, type Field, type Values } from "../../core/fields.js";
import { LIMITS } from "../../core/limits.js";
import { adjustable, hasVacuum, inForce, isAirless } from "../../core/rules.js";
import { layersOf } from "../../core/schedule.js";
import { say, t } from "../../foundry/language.js";
import { conditionControl } from "../condition-controls.js";
import { conditionText } from "../kit/field-view.js";
import { ownPresets } from "../library/view.js";
import { scheduleChips } from "../schedule/view.js";
import { placeName } from "../schedule/words.js";

export const isViewed = ({ uuid }: Place): boolean => uuid === canvas?.scene?.uuid;

const holds = (conditions: Values, wanted: Values) =>
  Object.entries(wanted).every(([id, value]) => conditions[id] === value);

function chipsOf(snapshot: Snapshot, place: Place) {
  const { rules } = snapshot;
  const { kind } = place;
  const conditions = conditionsNow(snapshot, place);
  const harmful = inForce(rules, conditions);
  const lifted =
    kind === "region" ? rules.conditions.filter((each) => each.id in conditions && !harmful.includes(each)) : [];
  const chip = (condition: Field) => conditionText(condition, conditions[condition.id] ?? "");
  const hiddenIds = hiddenIn(snapshot, [place]);
  const hidden = harmful.filter(({ id }) => hiddenIds.includes(id)).map((each) => say(labelOf(each)));
  return {
    chips: harmful.map(chip),
    hidden: hidden.length > 0 && t("console.hiddenHere", { labels: hidden.join(", ") }),
    safeChips: place.safe ? [t(harmful.length ? "console.otherwiseSafe" : "preset.safe")] : lifted.map(chip),
  };
}

/** Vent and Seal are for a place that is in the story or in view, and that is neither open country nor under water. */
function hasAirlock(snapshot: Snapshot, place: Place, { vented }: { vented: boolean }): boolean {
  const { rules, places } = snapshot;
  if (!hasVacuum(rules)) return false;
  const scene = places.get(place.scene ?? "");
  const isSomeoneAt = (where: Place) =>
    [...peopleInPlay(snapshot), ...partyOf(snapshot)].some(
      ({ uuid }) => whereabouts(snapshot, actorAt(snapshot, uuid)).place === where.uuid,
    );
  if (place.kind === "party" && !vented && !isSomeoneAt(place)) return false;
  const isInStory = !scene || isViewed(scene) || isRunning(snapshot, scene.uuid) || isSomeoneAt(scene);
  const harmful = inForce(rules, { ...sceneAround(snapshot, place), ...place.conditions });
  return isInStory && (vented || !harmful.some(({ id }) => rules.outdoors?.includes(id)));
}

/** For `templates/console/place-summary.hbs`. Vent and Seal also switch on a region that was prepared and left off. */
export function placeSummary(snapshot: Snapshot, place: Place, since?: string) {
  const { enabled } = place;
  const expose = sends({ type: "expose", targets: [place.uuid], conditions: {} });
  const { airless } = snapshot.rules;
  const vented = isAirless(snapshot.rules, {
    ...sceneNow(snapshot, place),
    ...(enabled && conditionsNow(snapshot, place)),
  });
  const sealed = Object.fromEntries(Object.keys(airless).map((id) => [id, switchedOff(snapshot, place, id)]));
  return {
    ...chipsOf(snapshot, place),
    schedule: scheduleChips(snapshot, place),
    name: placeName(place),
    notes: place.notes,
    enabled,
    power: place.kind === "region" && {
      on: enabled,
      draggable: true,
      label: t(enabled ? "console.enabled" : "console.disabled"),
      send: { ...expose, enabled: !enabled, since: enabled ? undefined : since },
    },
    vented,
    airlock: hasAirlock(snapshot, place, { vented }) && {
      ...expose,
      conditions: vented ? sealed : airless,
      atOnce: true,
      enabled: true,
    },
  };
}

/** For `templates/console/place-editor.hbs`. A preset replaces the place's conditions and schedule under the current rule set. */
export function placeEditor(snapshot: Snapshot, place: Place, since?: string) {
  const { rules } = snapshot;
  const targets = [place.uuid];
  const isRegion = place.kind === "region";

  const presets = { ...(isRegion && { asScene: {} }), safe: {}, ...rules.presets };
  const stated = (conditions: Values) =>
    isRegion && !place.safe ? rules.conditions.filter(({ id }) => id in conditions) : inForce(rules, conditions);
  const around = sceneAround(snapshot, place);
  const hiddenEverywhere = hiddenIn(snapshot, []);
  const isStated = (id: string) =>
    layersOf(place).some((layer) => inForce(rules, layer).some((each) => each.id === id));
  return {
    scheduled: { uuid: place.uuid, name: placeName(place) },
    ownPresets: ownPresets(snapshot, place, since),
    toSave: { place: place.uuid, name: place.name },
    notes: {
      text: place.notes,
      limit: LIMITS.notesLength,
      send: sends({ type: "notes", place: place.uuid, notes: "" }),
    },
    presets: Object.entries(presets).map(([id, preset]) => ({
      label: t(`preset.${id}`),
      pressed:
        place.safe === (isRegion && id === "safe") &&
        followsPlan(place, presetPlan(snapshot, id)) &&
        holds(place.conditions, preset) &&
        stated(preset).length === stated(place.conditions).length,
      send: sends({
        type: "expose",
        targets,
        conditions: preset,
        replaces: true,
        safe: id === "safe",
        plan: presetPlan(snapshot, id),
        since: inForce(rules, preset).length ? since : undefined,
      }),
    })),
    conditions: adjustable(rules, { ...around, ...place.conditions }).map((condition) => {
      const { id } = condition;
      const value = place.conditions[id] ?? around[id];
      const isHidden = place.hidden.includes(id);
      return {
        ...conditionControl(condition, value, targets, () => switchedOff(snapshot, place, id), { since }),
        draggable: true,
        hiding: (isHidden || isStated(id)) && {
          on: isHidden,
          everywhere: hiddenEverywhere.includes(id),
          send: sends({ type: "expose", targets, conditions: {}, hidden: { [id]: !isHidden } }),
        },
        overridden: id in place.conditions && [around, ...layersAround(snapshot, place)].some((layer) => id in layer),
        inherited: !(id in place.conditions) && id in around,
      };
    }),
  };
}
