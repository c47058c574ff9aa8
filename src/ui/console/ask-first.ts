// Passing time says that the party has left a scene that is not running, so the GM is asked first.
import type { Command } from "../../app/commands/index.js";
import { heldParty } from "../../app/presence/standing.js";
import { request } from "../../foundry/connection.js";
import { t } from "../../foundry/language.js";
import { onOpen, sendPressesThrough } from "../kit/controls.js";
import { viewedSnapshot } from "../kit/live.js";
import { draw } from "../kit/templates.js";
import { LiveWindow } from "../kit/window.js";
import { heldTexts } from "../questions.js";

type Passing = Extract<Command, { type: "passTime" | "answer" }>;

const passesTime = (command: Command): command is Passing =>
  command.type === "passTime" || (command.type === "answer" && command.choice === "apply");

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

let asking: AskFirstWindow | undefined;

/** Sends a command, unless it passes time while some of the party are held. */
export async function sendAsking(command: Command): Promise<unknown> {
  if (!passesTime(command) || !heldParty(viewedSnapshot()).size) return request(command);
  await asking?.close();
  asking = new AskFirstWindow(command);
  await asking.render({ force: true });
  // Not on a button: a second Enter would answer a question that nobody has read.
  return Object.assign(asking.body, { tabIndex: -1 }).focus();
}

export function registerAskingFirst(): void {
  sendPressesThrough(sendAsking);
  onOpen("passAnyway", (command: Passing) => Promise.all([asking?.close(), request(command)]));
}
