// A card's sentences hold names as text. It also notes whose they are, so that it can follow a rename.
import type { Word } from "../../core/refusal.js";
import { vehicleOf } from "../../core/world.js";
import { vesselAboard } from "../presence/whereabouts.js";
import type { Snapshot } from "../world/snapshot.js";
import type { Card, Line, Section } from "./card.js";

const wordsIn = ({ words = {}, rolls = [] }: Line) => [...Object.values(words), ...rolls.map(({ source }) => source)];

/** Of the actors that bear each name, the one who is meant: the only one, or else the only one of those `near`. */
function bearersOf({ actors }: Snapshot, names: readonly unknown[], near: readonly unknown[]): Section["mentions"] {
  const said = new Set(names.filter((name) => typeof name === "string"));
  const bearers = said.size ? [...actors.values()].filter(({ name }) => said.has(name)) : [];
  const meant = [...said].flatMap((name) => {
    const all = bearers.filter((actor) => actor.name === name);
    const [only, ...others] = all.length > 1 ? all.filter(({ uuid }) => near.includes(uuid)) : all;
    return only && !others.length ? { name, uuid: only.uuid } : [];
  });
  return meant.length ? meant : undefined;
}

/** The actors that someone's lines name. Of two crawlers, it is the one that they were in or got into. */
export function mentionsIn(
  sides: readonly [Snapshot, Snapshot],
  uuid: string,
  lines: readonly Line[],
): Section["mentions"] {
  const carriers = sides.flatMap((side) => [vehicleOf(side.world, uuid)?.uuid, vesselAboard(side, uuid)?.uuid]);
  return bearersOf(sides[1], lines.flatMap(wordsIn), [uuid, ...carriers]);
}

/** The actors that a card's heading names. */
export const mentionsInNews = (snapshot: Snapshot, news: Card["news"] = []): Card["mentions"] =>
  bearersOf(
    snapshot,
    news.flatMap(({ names }) => names),
    [],
  );

/** What an actor is called now, or nothing where the card is to keep the name that it has. */
export type Naming = (uuid: string) => string | undefined;

function renamer(nameOf: Naming, mentions: Section["mentions"] = []) {
  return (word: Word): Word => {
    const meant = mentions.find(({ name }) => name === word);
    return (meant && nameOf(meant.uuid)) ?? word;
  };
}

function renamedSection(section: Section, nameOf: Naming): Section {
  const now = renamer(nameOf, section.mentions);
  const renamedLine = (line: Line): Line => ({
    ...line,
    words: line.words && Object.fromEntries(Object.entries(line.words).map(([id, word]) => [id, now(word)])),
    rolls: line.rolls?.map((roll) => ({ ...roll, source: roll.source && now(roll.source) })),
  });
  const lines = section.mentions ? section.lines.map(renamedLine) : section.lines;
  return { ...section, name: nameOf(section.uuid) ?? section.name, lines };
}

export const renamed = (card: Card, nameOf: Naming): Card => ({
  ...card,
  sections: card.sections.map((section) => renamedSection(section, nameOf)),
  news: card.news?.map((item) => ({ ...item, names: item.names.map(renamer(nameOf, card.mentions)) })),
});

/** All whose rename would change the card. */
export const namedOn = ({ sections, mentions = [] }: Card): string[] =>
  [...mentions, ...sections, ...sections.flatMap((section) => section.mentions ?? [])].map(({ uuid }) => uuid);
