import { sends } from "../../app/commands/index.js";
import { waitingNames } from "../../app/cards/build.js";
import { readErrorsOf } from "../../app/reading/errors.js";
import { TICK_SECONDS } from "../../app/clock/questions.js";
import { actorAt, type Snapshot } from "../../app/world/snapshot.js";
import { inParty, runningTokens } from "../../app/presence/standing.js";
import { peopleInPlay } from "../../app/exposure/admit.js";
import { whereabouts } from "../../app/presence/whereabouts.js";
import { lagOf } from "../../app/storage/clock.js";
import { writer } from "../../foundry/connection.js";
import { explain, spanText, t } from "../../foundry/language.js";
import { currentGame } from "../../foundry/plugins.js";
import { actionButton, mayPress } from "../actions.js";
import { namesOf, questionViews, stoppedViews, waitingText } from "../questions.js";
import { acceptAll, decisionView } from "../rolls.js";

const note = (text: string, label?: string, send?: object) => ({ text, label, send });

/** Whom the module is sparing, or hurting, where the GM might expect otherwise. */
function notesOf(snapshot: Snapshot) {
  const party = peopleInPlay(snapshot)
    .map(({ uuid }) => actorAt(snapshot, uuid))
    .filter((actor) => inParty(snapshot, actor));
  const keptAway = party.filter((actor) => {
    const { reason, place } = whereabouts(snapshot, actor);
    return reason === "chosen" && runningTokens(snapshot, actor).some(({ scene }) => scene !== place);
  });
  const targets = keptAway.map(({ uuid }) => uuid);
  const waiting = waitingNames(snapshot);
  const lag = snapshot.clock.keepWaiting ? lagOf(snapshot.clock, snapshot.worldTime) : 0;
  return [
    lag > TICK_SECONDS &&
      note(
        t("console.clocksWait", { time: spanText(lag, 2) }),
        t("question.resume"),
        sends({
          type: "answer",
          choice: "resume",
        }),
      ),
    targets.length > 0 &&
      note(
        t("console.keptAway", { names: namesOf(snapshot, targets) }),
        t("console.followTokens"),
        sends({
          type: "setUp",
          targets,
          place: "",
        }),
      ),
    waiting && note(waitingText(waiting), t("console.includeThem"), sends({ type: "include", included: true })),
  ].filter(Boolean);
}

/** What the rules want the GM to say about someone. */
const ruleQuestions = (snapshot: Snapshot) =>
  peopleInPlay(snapshot).flatMap((person) =>
    snapshot.rules.actions
      .filter((action) => action.question && mayPress(snapshot, action, person))
      .flatMap((action) =>
        (action.subjects?.(person) ?? [undefined]).flatMap((subject) => {
          const asked = action.question?.(person, subject);
          return asked
            ? { text: t(asked.key, asked.words), buttons: [actionButton(action, [person.uuid], subject)] }
            : [];
        }),
      ),
  );

/** For `templates/console/alerts.hbs`: what waits for the GM. */
export function alertsView(snapshot: Snapshot) {
  const deciding = snapshot.world.people.filter(({ rolls, pausedAt }) => rolls.length > 0 && pausedAt === null);
  return {
    questions: questionViews(snapshot),
    ruleQuestions: [
      ...ruleQuestions(snapshot),
      ...stoppedViews(snapshot).map(({ text, answers }) => ({ text, buttons: answers })),
      ...(currentGame().questions?.(snapshot) ?? []),
    ],
    errors: [...readErrorsOf(snapshot), ...(writer()?.refusing ?? [])].map(([uuid, error]) => ({
      text: explain(error),
      person: snapshot.actors.get(uuid)?.kind === "person" && uuid,
    })),
    rolls: deciding.flatMap((person) =>
      person.rolls.map((roll) => ({
        uuid: person.uuid,
        name: person.name,
        decision: decisionView(snapshot, person, roll),
      })),
    ),
    acceptAll: acceptAll(deciding.flatMap(({ uuid, rolls }) => rolls.map(({ id }) => ({ target: uuid, roll: id })))),
    notes: notesOf(snapshot),
  };
}
