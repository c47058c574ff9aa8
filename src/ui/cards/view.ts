import { sectionsFor, titleFor, type Card } from "../../app/cards/card.js";
import { isIn, SOMEONE, type Viewer } from "../../app/visibility.js";
import { say, spanText, t } from "../../foundry/language.js";
import { draw } from "../kit/templates.js";
import { waitingText } from "../questions.js";
import { rollView } from "../rolls.js";
import { noteText } from "../schedule/words.js";
import { stopperOf } from "../stops.js";
import { leadOf, spanOf } from "./lead.js";
import type { LiveParts } from "./live-parts.js";
import { isCrowded, isFresh, isLong, sectionView } from "./sections.js";
import { headline } from "./words.js";

/** A player is told what changed only if it is one thing, and they see someone whom it reached. */
function newsFor(card: Card, viewer: Viewer | null): Card["news"] {
  if (viewer?.isGM) return card.news;
  const [only, ...more] = card.news ?? [];
  const isWitness = sectionsFor(card, viewer).some(({ whole }) => whole);
  return only && !more.length && only.count === 1 && isWitness && isIn(only.viewers, viewer) ? [only] : [];
}

/** A viewer of null stands for the table as a whole: what anyone may see. `opened` has the sections that they unfolded. */
export function drawCard(card: Card, viewer: Viewer | null, parts: LiveParts, opened: readonly string[] = []): string {
  const sections = sectionsFor(card, viewer).map((each) =>
    each.named ? each : { ...each, name: each.plate ?? say(SOMEONE) },
  );
  const filled = sections.filter(({ lines }) => lines.length > 0);
  const crowded = isCrowded(filled);
  const scheduled = viewer?.isGM ? card.scheduled : undefined;
  const stopper = stopperOf(
    { ...card, scheduled },
    sections.filter(({ whole }) => whole),
  );
  const [question] = card.sections.length || card.title.key === "apply" ? [] : card.questions;
  const notes = viewer?.isGM ? card.notes?.map(({ key, words }) => t(`aside.${key}`, words)) : undefined;
  return draw("card", {
    ...parts,
    ...(question
      ? { title: t(`question.heading.${question}`) }
      : headline(titleFor(card, viewer), newsFor(card, viewer))),
    lead: isLong(filled) && leadOf(filled, spanOf(card.title)),
    crowded,
    rolls: card.rolls?.map(rollView),
    undone: card.undone,
    answered: question && viewer?.isGM && !parts?.asking?.length,
    scheduled: scheduled?.map((note) => ({ when: spanText(note.after, 2), text: noteText(note) })),
    notes,
    quiet: !question && !scheduled && !(notes && card.title.key !== "passed") && !card.sections.length,
    stop: parts?.stopHolds && stopper && card.stop && t(`stop.${card.stop.reason}`, { name: stopper }),
    waiting: viewer?.isGM && card.waiting && waitingText(card.waiting),
    sections: sections.flatMap((section, index) => {
      const live = parts?.people[index];
      const view = {
        ...sectionView(section, { crowded: crowded && !isFresh(section), opened: opened.includes(section.uuid) }),
        ...live,
      };
      return section.lines.length || live?.decisions.length || live?.buttons.length ? view : [];
    }),
  });
}
