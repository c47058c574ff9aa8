import type { Snapshot } from "../../app/read/snapshot.js";
import { rollKey, type Card, type Line, type Section } from "../../app/cards/card.js";
import { questionOf } from "../../app/sync/catch-up.js";
import { findPerson } from "../../core/world.js";
import { signed, spanText, t } from "../../foundry/language.js";
import { actionButton, mayPress } from "../actions.js";
import { driftOffers } from "../../games/exp/ui/motion.js";
import { decisionView, rollView } from "../rolls.js";
import { draw } from "../kit/templates.js";
import { vehicleOffers } from "../vehicles/offers.js";

/** A longer section folds its routine away behind totals. */
const LINES_UNFOLDED = 4;

/** Null stands for the table as a whole: what anyone may see. */
type Viewer = { readonly id: string; readonly isGM: boolean } | null;

export const sectionsFor = (card: Card, viewer: Viewer): Section[] =>
  card.sections.filter(
    ({ viewers }) => viewer?.isGM === true || viewers === null || viewers.includes(viewer?.id ?? ""),
  );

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

function sectionView({ uuid, name, viewers, hp, lines, omitted, totals }: Section) {
  const timed = lines.some((line) => line.after > 0);
  const folded = omitted > 0 || lines.filter((line) => line.routine).length > LINES_UNFOLDED;
  const views = (shown: readonly Line[]) => shown.map((line) => lineView(line, timed));
  return {
    uuid,
    name,
    private: viewers !== null,
    hp: hp.before !== hp.after && t("card.hp", hp),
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

/** For `templates/question.hbs`. */
export function questionView(snapshot: Snapshot) {
  const question = questionOf(snapshot);
  if (!question || !game.user.isGM) return null;
  const choices = question.kind === "leap" ? ["apply", "ignore"] : ["resume", "keep"];
  return {
    text: t(`question.${question.kind}`, { time: spanText(question.seconds, 2) }),
    answers: choices.map((choice) => ({ label: t(`question.${choice}`), send: { type: "answer", choice } })),
  };
}

/** The buttons that still apply: they follow the present, and not the moment at which the card was made. */
function liveParts(card: Card, sections: readonly Section[], snapshot: Snapshot, messageId: string) {
  const newest = snapshot.head.history.at(-1);
  const isNewest = newest?.card === messageId;
  const isOpen = ({ uuid, pending }: Section) => {
    const roll = findPerson(snapshot.world, uuid)?.rolls.at(-1);
    return Boolean(roll && rollKey(roll) === pending);
  };
  const people = sections.map((section) => {
    const person = findPerson(snapshot.world, section.uuid);

    const urgent =
      person && isNewest && !person.rolls.length
        ? snapshot.rules.actions.filter((action) => action.urgent && mayPress(snapshot, action, person))
        : [];
    return {
      decision: person && isOpen(section) && decisionView(snapshot, person),
      buttons: [
        ...urgent.map((action) => actionButton(action, [section.uuid])),
        ...(isNewest ? driftOffers(snapshot, person) : []),
        ...vehicleOffers(snapshot, section),
      ],
    };
  });
  const waiting = sections.filter((_section, index) => people[index]?.decision).map(({ uuid }) => uuid);
  const { isGM } = game.user;
  const left = card.stop?.leftSeconds ?? 0;
  return {
    people,
    asking: card.question === questionOf(snapshot)?.kind && questionView(snapshot),
    acceptAll: isGM && waiting.length > 1 && { type: "decide", targets: waiting, choice: "accept" },
    resume: isGM &&
      isNewest &&
      left > 0 && { label: t("card.continue", { time: spanText(left, 2) }), send: { type: "passTime", seconds: left } },
    undo: isGM && isNewest && { type: "undo", operation: newest.id },
  };
}

export function drawCard(card: Card, viewer: Viewer, live?: { snapshot: Snapshot; messageId: string }): string {
  const sections = sectionsFor(card, viewer);
  const parts = live && !card.undone ? liveParts(card, sections, live.snapshot, live.messageId) : undefined;
  const stopper = sections.find(({ uuid }) => uuid === card.stop?.uuid);
  return draw("card", {
    ...parts,
    title: card.question && !sections.length ? t("question.title") : t(`title.${card.title.key}`, card.title.words),
    undone: card.undone,
    answered: card.question && !sections.length && live && !parts?.asking,
    quiet: !card.question && !card.sections.length,
    stop: stopper && card.stop && t(`stop.${card.stop.reason}`, { name: stopper.name }),
    sections: sections.map((section, index) => ({ ...sectionView(section), ...parts?.people[index] })),
  });
}
