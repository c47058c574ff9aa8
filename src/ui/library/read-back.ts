import { settingsOf } from "../../core/own/definition.js";
import { harmOf } from "../../core/own/harm.js";
import type { Clause, Definition, HazardKit } from "../../core/own/kit.js";
import { signed, t } from "../../foundry/language.js";

function clauseText({ key, words = {} }: Clause): string {
  const { modifier } = words;
  return t(`readBack.${key}`, typeof modifier === "number" ? { ...words, modifier: signed(modifier) } : words);
}

/** What a hazard does, in sentences. */
export function readBack(kit: HazardKit, definition: Definition): string {
  const { name, every, onEntering, pool, damage = 0, grows, stopsHealing, protectedBy, items } = definition;
  const when =
    every === "turn" ? t("readBack.eachTurn", { name }) : t("readBack.timed", { name, time: { seconds: every } });
  const harm = pool === undefined ? t("readBack.sum", { damage }) : t("readBack.pool", { count: pool });
  const protections = [
    ...protectedBy.map((id) => t(`trait.${id}`)),
    ...items.map((item) => (item.includes(",") ? t("common.quoted", { text: item }) : item)),
  ];
  const clauses: (Clause | false)[] = [
    { key: onEntering ? "strikesOnEntering" : "strikes", words: { when, harm } },
    grows && { key: harmOf(definition).count ? "growsDie" : "growsPoint" },
    ...kit.describe(settingsOf(kit, definition)),
    stopsHealing && { key: "stopsHealing" },
    definition.hidden === true && { key: "hidden" },
    protections.length > 0 && { key: "protection", words: { list: protections.join(", ") } },
  ];
  return clauses.flatMap((clause) => (clause ? clauseText(clause) : [])).join(" ");
}
