import { sends, type Command } from "../../app/commands/index.js";
import { asListed, byTheClock, doubtIn } from "../../app/schedules/plan-order.js";
import type { Plan } from "../../app/storage/place.js";
import type { Snapshot } from "../../app/world/snapshot.js";
import { t } from "../../foundry/language.js";
import { viewedSnapshot } from "../kit/live.js";
import { QuestionWindow } from "./question.js";
import { eventName, startText } from "./words.js";

/** For `templates/schedule/question.hbs`, if the command applies a preset whose order is in doubt. */
function orderView(snapshot: Snapshot, command: Command) {
  if (command.type !== "expose" || !command.plan) return undefined;
  const { plan } = command;
  const doubt = doubtIn(plan, snapshot);
  if (!doubt) return undefined;
  const { event, earlier } = doubt;
  const timeOf = ({ in: at, hour }: typeof event) => startText(snapshot, { at, hour });
  const answer = (label: string, settled: Plan) => ({ label, send: sends({ ...command, plan: settled }) });
  const words = { name: eventName(event), time: timeOf(event), other: eventName(earlier), otherTime: timeOf(earlier) };
  return {
    note: t("schedule.presetInDoubt", words),
    answers: [
      answer(t("schedule.asListed"), asListed(plan)),
      answer(t("schedule.byTheClock"), byTheClock(plan, snapshot)),
    ],
  };
}

/** The window that asks about it, and applies the preset with the answer. */
export function presetQuestion(command: Command): QuestionWindow | undefined {
  const view = orderView(viewedSnapshot(), command);
  return view && new QuestionWindow("preset-order", () => view);
}
