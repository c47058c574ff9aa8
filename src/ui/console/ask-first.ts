// A command that would act on a guess asks the GM first.
import type { Command } from "../../app/commands/index.js";
import { heldParty } from "../../app/presence/standing.js";
import { request } from "../../foundry/connection.js";
import { t } from "../../foundry/language.js";
import { onOpen, sendPressesThrough } from "../kit/controls.js";
import { viewedSnapshot } from "../kit/live.js";
import { draw } from "../kit/templates.js";
import { LiveWindow, openWindow } from "../kit/window.js";
import { heldTexts } from "../questions.js";
import { presetQuestion } from "../schedule/preset-order.js";

type Passing = Extract<Command, { type: "passTime" | "answer" }>;

const passesTime = (command: Command): command is Passing =>
  command.type === "passTime" || (command.type === "answer" && command.choice === "apply");

/** Passing time says that the party has left a scene that is not running. */
class AskFirstWindow extends LiveWindow {
  constructor(command: Passing) {
    super({ id: "ask-first", title: t("console.pass"), icon: "fa-solid fa-hourglass-half", width: 440 }, (snapshot) => {
      const held = heldTexts(snapshot);
      const answer = (label: string, stay: boolean) => ({ label, open: "passAnyway", call: { ...command, stay } });
      const stay = held.every(({ canRun }) => canRun) ? [answer(t("console.keepRunning"), true)] : [];
      // The question may have been answered somewhere else since it was opened.
      const buttons = held.length ? [...stay, answer(t("question.gone"), false)] : [answer(t("console.pass"), false)];
      return draw("console/ask-first", { held, buttons });
    });
  }
}

const questionAbout = (command: Command) =>
  passesTime(command) && heldParty(viewedSnapshot()).size ? new AskFirstWindow(command) : presetQuestion(command);

/** Resolves to whether the command has been sent. If not, the answer will send it. */
export async function sendAsking(command: Command): Promise<boolean> {
  const question = questionAbout(command);
  if (!question) return request(command).then(() => true);
  await foundry.applications.instances.get(question.id)?.close();
  await question.render({ force: true });
  // Not on a button: a second Enter would answer a question that nobody has read.
  Object.assign(question.body, { tabIndex: -1 }).focus();
  return false;
}

export function registerAskingFirst(): void {
  sendPressesThrough(sendAsking);
  onOpen("passAnyway", (command: Passing) => Promise.all([openWindow("ask-first")?.close(), request(command)]));
}
