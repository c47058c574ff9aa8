import type { Exposing, JournalButton } from "../../app/commands/buttons.js";
import { rivalOf } from "../../app/library/carried.js";
import { findEvent } from "../../app/schedules/commands.js";
import { NO_PLAN } from "../../app/storage/place.js";
import type { Data } from "../../app/storage/schemas.js";
import type { Place } from "../../app/world/places.js";
import { fromNow, ownerOf, type Snapshot } from "../../app/world/snapshot.js";
import { labelOf, readField, type Value } from "../../core/fields.js";
import { PHASES } from "../../core/calendar.js";
import { orRefusal, Refusal } from "../../core/refusal.js";
import { say, spanText, t } from "../../foundry/language.js";
import { conditionText } from "../kit/field-view.js";
import { eventName, placeName } from "../schedule/words.js";

/** The button's own hazards may not be in this world's library yet. */
function conditionWords({ rules }: Snapshot, { hazards = [] }: Exposing, conditions: Data): string[] {
  return Object.entries(conditions).map(([id, value]) => {
    const condition = rules.conditions.find((each) => each.id === id);
    const label = condition ? labelOf(condition) : (hazards.find((each) => each.id === id)?.name ?? id);
    const read = condition && value !== null ? orRefusal(() => readField(condition, value)) : value;
    if (!condition || read instanceof Refusal) return value ? say(label) : t("change.ended", { label });
    const isOn = read !== null && condition.severity(read as Value) > 0;
    return isOn ? conditionText(condition, read as Value) : t("change.ended", { label });
  });
}

function exposingText(snapshot: Snapshot, button: Exposing, place?: Place): string {
  const { conditions, plan = NO_PLAN, replaces, safe, enabled, hazards = [] } = button;
  const words = [
    ...conditionWords(snapshot, button, conditions),
    ...PHASES.flatMap((phase) =>
      conditionWords(snapshot, button, plan[phase]).map((value) =>
        t("common.pair", { label: t(`schedule.${phase}`), value }),
      ),
    ),
    ...plan.events.map(eventName),
    ...hazards.flatMap((each) => rivalOf(snapshot, each) ?? []).map(({ name }) => t("button.yourRules", { name })),
  ];
  const switching = enabled === undefined ? [] : [t(enabled ? "button.switchOn" : "button.switchOff")];
  if (!words.length) return switching[0] ?? t(place?.kind === "region" && !safe ? "preset.asScene" : "preset.safe");
  const deed = [...words, ...(enabled === place?.enabled ? [] : switching)].join(", ");
  return replaces ? t("button.replaces", { deed }) : deed;
}

/** The event of a button that starts one, counted from now. */
export const eventOfButton = (snapshot: Snapshot, { id, name }: { id: string; name?: string }, place?: Place) =>
  place && findEvent(fromNow(snapshot, ownerOf(snapshot, place)), id, name);

/** What a button does, from its data alone: its label can say anything. */
export function deedText(snapshot: Snapshot, button: JournalButton, place?: Place): string {
  if (button.type === "passTime") {
    const { seconds } = button;
    return t("common.pair", {
      label: t("console.pass"),
      value: typeof seconds === "number" ? spanText(seconds) : seconds,
    });
  }
  if (button.type === "seal") return t("console.seal");
  if (button.type === "expose") return exposingText(snapshot, button, place);
  const event = eventOfButton(snapshot, button, place);
  return event ? t("schedule.startOne", { name: eventName(event) }) : t("button.eventOver");
}

export const withPlace = (text: string, place?: Place): string =>
  place ? t("common.pair", { label: placeName(place), value: text }) : text;
