import type { Card } from "../app/cards/card.js";
import { lastPass } from "../app/clock/commands.js";
import { NOTICE_SECONDS, urgentPeople } from "../app/clock/steps.js";
import { asTimeBegins } from "../app/clock/what-if.js";
import { sends } from "../app/commands/index.js";
import { isPartyPlaceEmpty } from "../app/commands/surroundings.js";
import { heldParty } from "../app/presence/standing.js";
import { whereabouts } from "../app/presence/whereabouts.js";
import { PARTY } from "../app/world/places.js";
import { actorAt, clockNow, type Snapshot } from "../app/world/snapshot.js";
import { spanText, t } from "../foundry/language.js";
import { placeName } from "./schedule/words.js";

export const namesOf = (snapshot: Snapshot, uuids: readonly string[]): string =>
  uuids.map((uuid) => snapshot.actors.get(uuid)?.name).join(", ");

const answerButton = (choice: string, label: string, more: { scene?: string; after?: string } = {}) => ({
  label,
  send: sends({ type: "answer", choice, ...more }),
});

function uncountedView(snapshot: Snapshot) {
  const { uncounted } = clockNow(snapshot);
  if (uncounted < 1) return [];
  const names = urgentPeople(snapshot).map(({ name }) => name);
  const why = names.length ? [t("question.urgent", { names: names.join(", ") })] : [];
  return {
    kind: "uncounted",
    // A screen reader would read it out at every tick.
    grows: true,
    text: [t("question.uncounted", { time: spanText(uncounted, 2) }), ...why].join(" "),
    answers: [
      { label: t("forecast.title"), open: "forecastUncounted" },
      answerButton("apply", t("question.apply"), { after: lastPass(snapshot.head)?.id ?? "" }),
      answerButton("ignore", t("question.ignore")),
    ],
  };
}

/** Each also says where they would go, which may be into danger. */
export function heldTexts(snapshot: Snapshot) {
  const held = [...heldParty(snapshot)];
  const later = held.length ? asTimeBegins(snapshot) : snapshot;
  return held.map(([scene, people]) => {
    const place = snapshot.places.get(scene)?.name;
    const next = people.flatMap(({ uuid }) => later.places.get(whereabouts(later, actorAt(later, uuid)).place) ?? []);
    return {
      scene,
      canRun: place !== undefined,
      text: t("question.held", {
        names: people.map(({ name }) => name).join(", "),
        place: place ?? t("aside.deletedScene"),
        next: [...new Set(next)].map(placeName).join(", "),
      }),
    };
  });
}

/** For `templates/question.hbs`: why clocks are held, each with what the GM can do about it. */
export function questionViews(snapshot: Snapshot) {
  const { paused, keepWaiting } = snapshot.clock;
  const { lag } = clockNow(snapshot);
  const held = heldTexts(snapshot).map(({ scene, canRun, text }) => ({
    kind: "held",
    text,
    answers: [
      ...(canRun ? [answerButton("stay", t("console.keepRunning"), { scene })] : []),
      answerButton("gone", t("question.gone"), { scene }),
    ],
  }));
  const pause = {
    kind: "paused",
    text: t("question.paused"),
    answers: [answerButton("resume", t("question.unpause"))],
  };
  const rewind = {
    kind: "rewind",
    text: t("question.rewind", { time: spanText(lag, 2) }),
    answers: [answerButton("resume", t("question.resume")), answerButton("keep", t("question.keep"))],
  };
  return [
    held,
    paused ? pause : [],
    lag > NOTICE_SECONDS && !keepWaiting ? rewind : [],
    uncountedView(snapshot),
  ].flat();
}

export const nobodyThereView = (snapshot: Snapshot) =>
  isPartyPlaceEmpty(snapshot) && {
    kind: "nobodyThere",
    text: t("question.nobodyThere"),
    answers: [{ label: t("console.moveParty"), send: sends({ type: "moveParty", place: PARTY }) }],
  };

/** "Raider × 3, Guard". */
export const waitingText = (waiting: NonNullable<Card["waiting"]>): string =>
  t("question.waiting", {
    names: waiting.map(({ name, count }) => (count > 1 ? `${name} × ${count}` : name)).join(", "),
  });
