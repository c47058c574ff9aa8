import type { Card } from "../../app/cards/card.js";
import type { Values } from "../../core/fields.js";
import type { RuleSet } from "../../core/rules.js";
import type { TimedEvent } from "../../core/schedule.js";
import { t } from "../../foundry/language.js";
import { currentRules } from "../../foundry/settings.js";
import { conditionText } from "../kit/field-view.js";

/** Each stated condition in words, harmless ones included. */
export const chipsFor = (rules: RuleSet, conditions: Values) =>
  rules.conditions.flatMap((condition) => {
    const value = conditions[condition.id];
    return value === undefined ? [] : { text: conditionText(condition, value), harmful: condition.severity(value) > 0 };
  });

/** An event with no name goes by what it brings. */
export function eventName({ name, conditions }: Pick<TimedEvent, "name" | "conditions">): string {
  const brings = chipsFor(currentRules(), conditions).map(({ text }) => text);
  return name || brings.join(", ") || t("schedule.unnamed");
}

type Note = NonNullable<Card["scheduled"]>[number];

export const noteText = (note: Note): string =>
  t(`schedule.${note.kind}`, { event: eventName(note), place: note.place ?? t("console.partyPlace") });

/** The events for which Pass time stopped. */
export function begunText({ scheduled = [] }: Card): string {
  const last = scheduled.at(-1)?.after;
  return scheduled
    .filter(({ kind, after }) => kind === "began" && after === last)
    .map(noteText)
    .join(" ");
}
