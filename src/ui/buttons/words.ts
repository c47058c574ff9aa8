import type { JournalButton } from "../../app/commands/buttons.js";
import type { Place } from "../../app/world/places.js";
import { fromNow, ownerOf, type Snapshot } from "../../app/world/snapshot.js";
import { labelOf, readField, type Value } from "../../core/fields.js";
import { orRefusal, Refusal } from "../../core/refusal.js";
import { say, spanText, t } from "../../foundry/language.js";
import { conditionText } from "../kit/field-view.js";
import { eventName } from "../schedule/words.js";

function conditionWords(
  { rules }: Snapshot,
  { conditions, hazards = [] }: Extract<JournalButton, { type: "expose" }>,
): string[] {
  return Object.entries(conditions).map(([id, value]) => {
    const condition = rules.conditions.find((each) => each.id === id);
    const label = condition ? labelOf(condition) : (hazards.find((each) => each.id === id)?.name ?? id);
    const read = condition && value !== null ? orRefusal(() => readField(condition, value)) : value;
    if (!condition || read instanceof Refusal) return value ? say(label) : t("change.ended", { label });
    const isOn = read !== null && condition.severity(read as Value) > 0;
    return isOn ? conditionText(condition, read as Value) : t("change.ended", { label });
  });
}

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
  if (button.type === "expose") return conditionWords(snapshot, button).join(", ") || t("preset.safe");
  const event = place && fromNow(snapshot, ownerOf(snapshot, place)).schedule.events.find(({ id }) => id === button.id);
  return event ? eventName(event) : t("button.eventOver");
}
