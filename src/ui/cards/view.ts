import { sectionsFor, type Card, type Line, type SeenSection } from "../../app/cards/card.js";
import { SOMEONE, type Viewer } from "../../app/read/visibility.js";
import { say, signed, spanText, t } from "../../foundry/language.js";
import { draw } from "../kit/templates.js";
import { waitingText } from "../questions.js";
import { rollView } from "../rolls.js";
import type { LiveParts } from "./live-parts.js";
import { noteText } from "../schedule/words.js";
import { stopperOf } from "../stops.js";

/** A longer section folds its routine away behind totals. */
const LINES_UNFOLDED = 4;

function lineView({ after, kind, words = {}, rolls = [], hp }: Line, timed: boolean) {
  const { modifier } = words;
  return {
    when: timed && spanText(after, 2),
    text: t(`event.${kind}`, typeof modifier === "number" ? { ...words, modifier: signed(modifier) } : words),
    rolls: rolls.filter((roll) => roll.faces.length).map(rollView),
    hp: hp ? signed(hp) : null,
    harm: (hp ?? 0) < 0,
  };
}

function sectionView({ uuid, name, viewers, hp, lines, omitted, totals, whole, named }: SeenSection) {
  const timed = lines.some((line) => line.after > 0);
  const folded = whole && (omitted > 0 || lines.filter((line) => line.routine).length > LINES_UNFOLDED);
  const views = (shown: readonly Line[]) => shown.map((line) => lineView(line, timed));
  return {
    uuid,
    name: named ? name : say(SOMEONE),
    private: whole && viewers !== null,
    hp: whole && hp.before !== hp.after && t("card.hp", hp),
    totals:
      folded &&
      totals.map(({ routine, count, hp }) => ({
        label: t(`hazard.${routine}`),
        count,
        hp: hp ? signed(hp) : null,
        harm: hp < 0,
      })),
    lines: views(folded ? lines.filter((line) => !line.routine) : lines),
    log: folded && views(lines),
    omitted,
  };
}

/** A viewer of null stands for the table as a whole: what anyone may see. */
export function drawCard(card: Card, viewer: Viewer | null, parts: LiveParts): string {
  const sections = sectionsFor(card, viewer);
  const weather = viewer?.isGM ? card.weather : undefined;
  const stopper = stopperOf(
    { ...card, weather },
    sections.filter(({ whole }) => whole),
  );
  const [question] = card.sections.length ? [] : card.questions;
  return draw("card", {
    ...parts,
    title: question ? t(`question.heading.${question}`) : t(`title.${card.title.key}`, card.title.words),
    rolls: card.rolls?.map(rollView),
    undone: card.undone,
    answered: question && viewer?.isGM && !parts?.asking?.length,
    weather: weather?.map((note) => ({ when: spanText(note.after, 2), text: noteText(note) })),
    quiet: !question && !weather && !card.sections.length,
    stop: parts?.stopHolds && stopper && card.stop && t(`stop.${card.stop.reason}`, { name: stopper }),
    waiting: viewer?.isGM && card.waiting && waitingText(card.waiting),
    sections: sections.map((section, index) => ({ ...sectionView(section), ...parts?.people[index] })),
  });
}
