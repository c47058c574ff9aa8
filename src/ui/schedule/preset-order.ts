import { sends, type Command } from "../../app/commands/index.js";
import { asListed, byTheClock, doubtIn } from "../../app/schedules/plan-order.js";
import type { Plan } from "../../app/storage/place.js";
import { t } from "../../foundry/language.js";
import { listText } from "../cards/words.js";
import { viewedSnapshot } from "../kit/live.js";
import { QuestionWindow } from "./question.js";
import { eventName, placeName, startText } from "./words.js";

/** The window that asks what a preset's order means, if that is in doubt, and applies it with the answer. */
export function presetQuestion(command: Command): QuestionWindow | undefined {
  if (command.type !== "expose" || !command.plan) return undefined;
  const { plan, targets } = command;
  const opened = viewedSnapshot(...targets);
  const doubt = doubtIn(plan, opened);
  if (!doubt) return undefined;
  const { event, earlier } = doubt;
  const timeOf = ({ in: at, hour }: typeof event) => startText(opened, { at, hour });
  const place = listText(targets.flatMap((uuid) => opened.places.get(uuid) ?? []).map(placeName));
  const words = { name: eventName(event), time: timeOf(event), other: eventName(earlier), otherTime: timeOf(earlier) };
  const answer = (label: string, settled: Plan) => ({ label, send: sends({ ...command, plan: settled }) });
  return new QuestionWindow(`preset-order-${targets.join()}`, (snapshot) => ({
    note: t("schedule.presetInDoubt", { ...words, place }),
    answers: [
      answer(t("schedule.asListed"), asListed(plan)),
      answer(t("schedule.byTheClock"), byTheClock(plan, snapshot)),
    ],
  }));
}
