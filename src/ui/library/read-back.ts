import { settingsOf } from "../../core/own/definition.js";
import { hinders } from "../../core/own/effects.js";
import { harmOf, isHarmless } from "../../core/own/harm.js";
import { statusBadge } from "../../core/own/ids.js";
import type { Clause, Definition, HazardKit } from "../../core/own/kit.js";
import { signed, t } from "../../foundry/language.js";

function clauseText({ key, words = {} }: Clause): string {
  const { modifier } = words;
  return t(`readBack.${key}`, typeof modifier === "number" ? { ...words, modifier: signed(modifier) } : words);
}

/** What a hazard does, in sentences. */
export function readBack(kit: HazardKit, definition: Definition): string {
  const {
    name,
    every,
    onEntering,
    pool,
    damage = 0,
    grows,
    stopsHealing,
    protectedBy,
    items,
    status,
    lasts,
    text,
  } = definition;
  const when =
    every === "turn" ? t("readBack.eachTurn", { name }) : t("readBack.timed", { name, time: { seconds: every } });
  const harm = pool === undefined ? t("readBack.sum", { damage }) : t("readBack.pool", { count: pool });
  const hasDamage = !isHarmless(harmOf(definition));
  const protections = [
    ...protectedBy.map((id) => t(`trait.${id}`)),
    ...items.map((item) => (item.includes(",") ? t("common.quoted", { text: item }) : item)),
  ];
  const clauses: (Clause | false)[] = [
    hasDamage
      ? { key: onEntering ? "strikesOnEntering" : "strikes", words: { when, harm } }
      : { key: onEntering ? "affectsOnEntering" : "affects", words: { when } },
    status !== undefined && { key: "status", words: { status: t(`badge.${statusBadge(status)}`) } },
    grows && { key: harmOf(definition).count ? "growsDie" : "growsPoint" },
    ...kit.describe(settingsOf(kit, definition), hasDamage),
    lasts !== undefined
      ? { key: "lasts", words: { time: { seconds: lasts } } }
      : hinders(definition) && { key: "whileMet" },
    text !== undefined && { key: "text", words: { text } },
    stopsHealing && { key: "stopsHealing" },
    definition.hidden === true && { key: "hidden" },
    protections.length > 0 && { key: "protection", words: { list: protections.join(", ") } },
  ];
  return clauses.flatMap((clause) => (clause ? clauseText(clause) : [])).join(" ");
}
