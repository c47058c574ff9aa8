import { sends } from "../app/commands/index.js";
import { isPartyPlaceEmpty } from "../app/commands/surroundings.js";
import type { Card } from "../app/cards/card.js";
import { PARTY } from "../app/world/places.js";
import { questionsOf, type GMQuestion } from "../app/clock/questions.js";
import type { Snapshot } from "../app/world/snapshot.js";
import { stoppedClocks } from "../app/clock/stopped.js";
import type { Words } from "../core/refusal.js";
import { spanText, t } from "../foundry/language.js";

const CHOICES = {
  leap: ["apply", "ignore"],
  unseen: ["apply", "ignore"],
  rewind: ["resume", "keep"],
  stillThere: ["stay", "gone"],
} as const;

export const namesOf = (snapshot: Snapshot, uuids: readonly string[]): string =>
  uuids.map((uuid) => snapshot.actors.get(uuid)?.name).join(", ");

/** For `templates/question.hbs`. */
function questionView(snapshot: Snapshot, question: GMQuestion) {
  const { kind } = question;
  const scene = kind === "stillThere" ? question.scene : undefined;
  const words: Words =
    kind === "stillThere"
      ? { names: namesOf(snapshot, question.people), place: snapshot.places.get(question.scene)?.name ?? "" }
      : { time: spanText(question.seconds, 2) };
  return {
    kind,
    text: t(`question.${kind}`, words),
    answers: CHOICES[kind].map((choice) => ({
      label: t(`question.${choice}`),
      send: sends({ type: "answer", choice, scene }),
    })),
  };
}

export const questionViews = (snapshot: Snapshot) => questionsOf(snapshot).map((each) => questionView(snapshot, each));

export const nobodyThereView = (snapshot: Snapshot) =>
  isPartyPlaceEmpty(snapshot) && {
    kind: "nobodyThere",
    text: t("question.nobodyThere"),
    answers: [{ label: t("console.moveParty"), send: sends({ type: "moveParty", place: PARTY }) }],
  };

export const stoppedViews = (snapshot: Snapshot) =>
  stoppedClocks(snapshot).map(({ person: { uuid, name }, timer: { hazard, leftSeconds } }) => ({
    kind: "stopped",
    text: t("console.clockStopped", { name, clock: t(`hazard.${hazard}`), time: spanText(leftSeconds, 2) }),
    answers: [{ label: t("question.resume"), send: sends({ type: "resumeClocks", targets: [uuid] }) }],
  }));

/** "Raider × 3, Guard". */
export const waitingText = (waiting: NonNullable<Card["waiting"]>): string =>
  t("question.waiting", {
    names: waiting.map(({ name, count }) => (count > 1 ? `${name} × ${count}` : name)).join(", "),
  });
