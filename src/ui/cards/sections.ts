import type { Line, SeenSection } from "../../app/cards/card.js";
import { say, signed, spanText, t } from "../../foundry/language.js";
import { rollView } from "../rolls.js";
import { isGrave } from "./lead.js";
import { lineText, numberTexts } from "./words.js";

/** A longer section folds its routine away behind totals. */
const LINES_UNFOLDED = 4;
/** A card about several people with more rows than this gives each of them one row, which unfolds. */
const ROWS_UNFOLDED = 12;

function lineView(line: Line, timed: boolean) {
  const { after, rolls = [], hp } = line;
  return {
    when: timed && spanText(after, 2),
    text: lineText(line),
    rolls: rolls.filter((roll) => roll.faces.length).map(rollView),
    hp: hp ? signed(hp) : null,
    harm: (hp ?? 0) < 0,
    grave: isGrave(line),
  };
}

const foldsRoutine = ({ whole, omitted, lines }: SeenSection) =>
  whole && (omitted > 0 || lines.filter((line) => line.routine).length > LINES_UNFOLDED);

/** With its heading, and the control that unfolds it. */
const rowsOf = (section: SeenSection) =>
  foldsRoutine(section)
    ? 2 + section.totals.length + section.lines.filter((line) => !line.routine).length
    : 1 + section.lines.length;

const isTimed = ({ lines }: SeenSection) => lines.some((line) => line.after > 0);

export const isFresh = ({ lines }: SeenSection): boolean => lines.some(({ added }) => added);

/** The dice of one moment are what the table is waiting to see. A span of time is folded by person, as are earlier turns. */
export const isCrowded = (sections: readonly SeenSection[]): boolean =>
  sections.length > 1 &&
  sections.some((section) => isTimed(section) || isFresh(section)) &&
  sections.reduce((rows, section) => rows + rowsOf(section), 0) > ROWS_UNFOLDED;

/** Whether something grave could be overlooked among the rest. */
export const isLong = (sections: readonly SeenSection[]): boolean =>
  sections.some(foldsRoutine) || sections.reduce((rows, section) => rows + rowsOf(section), 0) > ROWS_UNFOLDED / 2;

interface Folding {
  readonly crowded: boolean;
  /** What is folded is only drawn once the user has opened it. */
  readonly opened: boolean;
}

export function sectionView(section: SeenSection, { crowded, opened }: Folding) {
  const { uuid, name, viewers, lines, omitted, totals, whole } = section;
  const folded = crowded || foldsRoutine(section);
  const views = (shown: readonly Line[]) => shown.map((line) => lineView(line, isTimed(section)));
  return {
    uuid,
    name,
    private: whole && viewers !== null,
    numbers: whole && numberTexts(section),
    crowded,
    folded,
    totals:
      folded &&
      (opened || !crowded) &&
      totals.map(({ routine, name, count, hp }) => ({
        label: name === undefined ? t(`hazard.${routine}`) : say(name),
        count,
        hp: hp ? signed(hp) : null,
        harm: hp < 0,
      })),
    lines: crowded ? [] : views(folded ? lines.filter((line) => !line.routine) : lines),
    log: folded && opened && views(lines),
    omitted,
  };
}
