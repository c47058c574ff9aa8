import type { Line, Section } from "../../app/cards/card.js";
import { yieldsToNews } from "../../app/cards/news.js";
import type { Title } from "../../app/storage/ledger.js";
import type { News, Phrase } from "../../app/storage/news.js";
import { say, signed, t } from "../../foundry/language.js";

/** A modifier has its sign, and a condition its value. */
export function lineText({ kind, words = {} }: Pick<Line, "kind" | "words">): string {
  const { modifier, condition, value } = words;
  return t(`event.${kind}`, {
    ...words,
    ...(typeof modifier === "number" && { modifier: signed(modifier) }),
    ...(condition && value && { condition: `${say(condition)} ${say(value)}` }),
  });
}

/** "Nadira, Tariq and 4 more", where `count` is all of them. */
export function listText(shown: readonly string[], count = shown.length): string {
  const list = shown.join(", ");
  return count > shown.length ? `${list} ${t("change.more", { count: count - shown.length })}` : list;
}

export const phrasesText = (phrases: readonly Phrase[] = []): string =>
  phrases.map(({ key, words }) => t(`change.${key}`, words)).join(", ");

/** "HP 7 → 3" and "Mind Points 6 → 1", for those that have changed. */
export const numberTexts = ({ hp, meters = [] }: Pick<Section, "hp" | "meters">): string[] => [
  ...(hp.before === hp.after ? [] : [t("card.hp", hp)]),
  ...meters.map(({ id, before, after }) => t("change.amount", { label: t(`meter.${id}`), before, after })),
];

export const newsText = ({ names, count, phrases }: News): string =>
  t("common.pair", {
    label: listText(names.map(say), count),
    value: phrasesText(phrases),
  });

/** What heads a card or an entry of History, and the news that is left to go under it. */
export function headline(title: Title, news: readonly News[] = []) {
  const [first, ...rest] = news.map(newsText);
  return first !== undefined && yieldsToNews(title)
    ? { title: first, news: rest }
    : { title: t(`title.${title.key}`, title.words), news: news.map(newsText) };
}
