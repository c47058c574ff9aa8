import { isOwner, type Snapshot } from "../../app/world/snapshot.js";
import { labelOf, type Field, type Value } from "../../core/fields.js";
import { diceIn, type Pool } from "../../core/pool.js";
import { unambiguous } from "../../core/quantity.js";
import type { Word } from "../../core/refusal.js";
import { say, signed, spanText, t } from "../../foundry/language.js";

/** A field's value in words. */
export function valueText(field: Field, value: Value): string {
  if (field.kind === "choice") return t(`option.${field.id}.${String(value)}`);
  if (typeof value === "boolean") return t(value ? "common.yes" : "common.no");
  if (field.kind === "span") return value ? t("common.every", { time: { seconds: Number(value) } }) : t("common.no");
  return say(value);
}

/** "Radiation: Strong", or just "Vacuum". */
export const conditionText = (field: Field, value: Value): string =>
  value === true ? say(labelOf(field)) : t("common.pair", { label: labelOf(field), value: valueText(field, value) });

/** A value as the user would type it, so that it reads back the same. */
export function typedText(field: Field, value: Value | undefined): string {
  if (value === undefined) return "";
  if (field.kind === "span" && typeof value === "number") return spanText(value);
  return unambiguous(String(value));
}

function optionsOf(field: Field, snapshot: Snapshot): readonly { value: string; label: string }[] | null {
  if (field.kind === "choice") return field.options.map((value) => ({ value, label: valueText(field, value) }));
  if (field.kind !== "person") return null;
  return snapshot.world.people
    .filter(({ uuid, dead }) => !dead && !snapshot.actors.get(uuid)?.isPattern && isOwner(snapshot, game.user, uuid))
    .toSorted((a, b) => Number(b.isPlayer) - Number(a.isPlayer))
    .map(({ uuid, name }) => ({ value: uuid, label: name }));
}

/** For `templates/field.hbs`. */
export function fieldView(field: Field, snapshot: Snapshot, given?: Value, options = optionsOf(field, snapshot)) {
  const value = given ?? field.initial;
  return {
    id: field.id,
    label: say(labelOf(field)),
    isFlag: field.kind === "flag",
    checked: value === true,
    text: typedText(field, value),
    options: options?.map((option) => ({ ...option, selected: option.value === value })),
  };
}

/** The parts that have a tick. */
export const tickViews = (pool: Pool) =>
  pool.flatMap(({ item, label, dice, leftOut }) =>
    item === undefined ? [] : { item, label: say(label), dice: signed(dice), counts: !leftOut },
  );

/** For `templates/ask.hbs`. */
export const poolView = (pool: Pool) => ({
  total: diceIn(pool) > 0 ? t("pool.total", { dice: diceIn(pool) }) : t("event.desperate"),
  fixed: pool
    .filter(({ item }) => item === undefined)
    .map(({ kind, label, dice }) => `${say(label)} ${kind === "base" ? say(dice) : signed(dice)}`)
    .join(" · "),
  ticks: tickViews(pool),
});

/** For a condition whose value this user may not know. */
export const withheldText = (label: Word): string => t("common.pair", { label, value: "?" });
