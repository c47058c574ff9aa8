import { waitingNames } from "../../app/cards/build.js";
import { NOTICE_SECONDS } from "../../app/clock/steps.js";
import { sends } from "../../app/commands/index.js";
import { peopleInPlay } from "../../app/presence/standing.js";
import { awayFromTokens } from "../../app/presence/tokens.js";
import { readErrorsOf } from "../../app/reading/errors.js";
import { clockNow, type Snapshot } from "../../app/world/snapshot.js";
import { writer } from "../../foundry/connection.js";
import { explain, spanText, t } from "../../foundry/language.js";
import { currentGame } from "../../foundry/plugins.js";
import { actionButton, mayPress } from "../actions.js";
import { namesOf, questionViews, waitingText } from "../questions.js";
import { acceptAll, decisionView } from "../rolls.js";
import { strays } from "./got-out.js";

const note = (text: string, label?: string, send?: object) => ({ text, label, send });

/** Whom the module is sparing, or hurting, where the GM might expect otherwise. */
function notesOf(snapshot: Snapshot) {
  const away = awayFromTokens(snapshot);
  const targets = away?.actors.map(({ uuid }) => uuid) ?? [];
  const waiting = waitingNames(snapshot);
  const lag = snapshot.clock.keepWaiting ? clockNow(snapshot).lag : 0;
  return [
    lag > NOTICE_SECONDS &&
      note(
        t("console.clocksWait", { time: spanText(lag, 2) }),
        t("question.resume"),
        sends({
          type: "answer",
          choice: "resume",
        }),
      ),
    away &&
      note(
        t("console.awayFromTokens", {
          names: namesOf(snapshot, targets),
          place: snapshot.places.get(away.scene)?.name ?? "",
        }),
        t("console.followTokens"),
        sends({ type: "followTokens", targets, scene: away.scene }),
      ),
    ...strays(snapshot).map(({ uuid, name, carrier }) =>
      note(
        t("console.strayed", { name, vehicle: carrier }),
        t("console.gotOut"),
        sends({ type: "leave", target: uuid, tokenStays: true }),
      ),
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
    ruleQuestions: [...ruleQuestions(snapshot), ...(currentGame().questions?.(snapshot) ?? [])],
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
