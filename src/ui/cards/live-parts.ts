import { sectionsFor, type Card, type Section, type SeenSection } from "../../app/cards/card.js";
import { lastPass } from "../../app/clock/commands.js";
import { sends } from "../../app/commands/index.js";
import { waitingInHazard } from "../../app/exposure/admit.js";
import type { Snapshot } from "../../app/world/snapshot.js";
import { findPerson } from "../../core/world.js";
import { spanText, t } from "../../foundry/language.js";
import { currentGame } from "../../foundry/plugins.js";
import { actionButton, mayPress } from "../actions.js";
import { nobodyThereView, questionViews } from "../questions.js";
import { acceptAll, decisionView } from "../rolls.js";
import { mayAcceptRest, stillHolds } from "../stops.js";
import { cardOf } from "./message.js";

/** A card that tells a player nothing of someone takes no button off the one before. */
function tellsOf(messageId: string | null, uuid: string): boolean {
  const message = game.messages.get(messageId ?? "");
  const card = message && cardOf(message);
  return card ? sectionsFor(card, game.user).some((section) => section.uuid === uuid) : false;
}

function sectionParts(snapshot: Snapshot, section: SeenSection, messageId: string) {
  const { uuid } = section;
  const person = findPerson(snapshot.world, uuid);
  const newest = snapshot.head.history.findLast(
    ({ about, card }) => about.includes(uuid) && (game.user.isGM || card === messageId || tellsOf(card, uuid)),
  );
  const isTheirNewest = newest?.card === messageId;
  // Nothing is urgent for someone whose clocks are held.
  const urgent =
    person && isTheirNewest && !person.rolls.length && person.pausedAt === null
      ? snapshot.rules.actions.filter((action) => action.urgent && mayPress(snapshot, action, person))
      : [];
  const rolls = person?.rolls.filter(({ id }) => section.rolls.includes(id)) ?? [];
  const decisions = person ? rolls.map((roll) => decisionView(snapshot, person, roll)) : [];
  return {
    decisions: decisions.filter(({ mayDecide }) => mayDecide || section.whole),
    buttons: [
      ...urgent.map((action) => actionButton(action, [uuid])),
      ...(currentGame().cardButtons?.(snapshot, { uuid, lines: section.lines, isNewest: isTheirNewest }) ?? []),
    ],
  };
}

function gmParts(snapshot: Snapshot, card: Card, messageId: string, open: readonly { target: string; roll: string }[]) {
  const newest = snapshot.head.history.at(-1);
  const isNewest = newest?.card === messageId;
  const pass = lastPass(snapshot.head);
  // The answer to a roll is an entry of its own, on the same card.
  const left = isNewest && pass?.card === messageId ? (card.stop?.leftSeconds ?? 0) : 0;
  const asked = card.questions.length ? [...questionViews(snapshot), nobodyThereView(snapshot)] : [];
  return {
    // Why the time is not counted is shown with it.
    asking: asked.filter(
      (each) =>
        each &&
        card.questions.some(
          (kind) => kind === each.kind || (kind === "uncounted" && ["held", "paused"].includes(each.kind)),
        ),
    ),
    include:
      isNewest && card.waiting && waitingInHazard(snapshot).length > 0 && sends({ type: "include", included: true }),
    acceptAll: acceptAll(open),
    resume: left > 0 && {
      label: t("card.continue", { time: spanText(left, 2) }),
      send: sends({ type: "passTime", seconds: left, after: pass?.id }),
    },
    acceptRest:
      left > 0 &&
      card.stop !== null &&
      mayAcceptRest(snapshot, card.stop) &&
      sends({ type: "passTime", seconds: left, after: pass?.id, accept: true }),
    undo: isNewest && sends({ type: "undo", operation: newest.id }),
  };
}

const isSomething = (part: unknown): boolean => (Array.isArray(part) ? part.length > 0 : Boolean(part));

/** The buttons and notices that still apply, or null if none does. They follow the world, and not the card's own time. */
export function liveParts(snapshot: Snapshot, card: Card, messageId: string) {
  const sections = sectionsFor(card, game.user);
  const people = sections.map((section) => sectionParts(snapshot, section, messageId));
  const open = sections.flatMap(
    ({ uuid }, index) => people[index]?.decisions.map(({ id }) => ({ target: uuid, roll: id })) ?? [],
  );
  const isRecent = snapshot.head.history.some((entry) => entry.card === messageId);
  const isOpenHere = ({ uuid, rolls }: Section) =>
    findPerson(snapshot.world, uuid)?.rolls.some(({ id }) => rolls.includes(id));
  const isSettled = card.stop?.reason === "decision" && !card.sections.some(isOpenHere);
  const own = {
    stopHolds: isRecent && !isSettled && card.stop !== null && stillHolds(snapshot, card.stop),
    ...(game.user.isGM && gmParts(snapshot, card, messageId, open)),
  };
  return [own, ...people].some((parts) => Object.values(parts).some(isSomething)) ? { ...own, people } : null;
}

export type LiveParts = ReturnType<typeof liveParts>;

/** A GM who has paused the clocks with a card's Undo is told so on that card. */
export function pauseParts(snapshot: Snapshot, isNewestUndone: boolean): LiveParts {
  if (!isNewestUndone || !game.user.isGM || !snapshot.clock.paused) return null;
  return { stopHolds: false, people: [], asking: questionViews(snapshot).filter(({ kind }) => kind === "paused") };
}
