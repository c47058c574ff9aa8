import type { Line } from "../../app/cards/card.js";
import { yieldsToNews } from "../../app/cards/news.js";
import type { Title } from "../../app/storage/ledger.js";
import type { News } from "../../app/storage/news.js";
import { say, signed, t } from "../../foundry/language.js";

export function lineText({ kind, words = {} }: Pick<Line, "kind" | "words">): string {
  const { modifier } = words;
  return t(`event.${kind}`, typeof modifier === "number" ? { ...words, modifier: signed(modifier) } : words);
}

/** "Nadira, Tariq and 4 more", where `count` is all of them. */
export function listText(shown: readonly string[], count = shown.length): string {
  const list = shown.join(", ");
  return count > shown.length ? `${list} ${t("change.more", { count: count - shown.length })}` : list;
}

export const newsText = ({ names, count, phrases }: News): string =>
  t("common.pair", {
    label: listText(names.map(say), count),
    value: phrases.map(({ key, words }) => t(`change.${key}`, words)).join(", "),
  });

/** What heads a card or an entry of History, and the news that is left to go under it. */
export function headline(title: Title, news: readonly News[] = []) {
  const [first, ...rest] = news.map(newsText);
  return first !== undefined && yieldsToNews(title)
    ? { title: first, news: rest }
    : { title: t(`title.${title.key}`, title.words), news: news.map(newsText) };
}
