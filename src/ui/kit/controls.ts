import type { Command } from "../../app/commands/index.js";
import { Refusal } from "../../core/refusal.js";
import { request } from "../../foundry/connection.js";
import { explain, notify, t } from "../../foundry/language.js";

type Opener = (argument: never, control: HTMLElement) => unknown;

const openers = new Map<string, Opener>();

/** Makes `data-hh-open="<name>"` on a button call `open` with its `data-hh-with`. */
export function onOpen(name: string, open: Opener): void {
  openers.set(name, open);
}

let send: (command: Command) => Promise<unknown> = request;

/** Has `sender` send the command of every button, so that it can ask the user something first. */
export function sendPressesThrough(sender: typeof send): void {
  send = sender;
}

/** Shows a refusal to the user, with any text of theirs that it turns down. Resolves to whether all went well. */
export async function attempt(action: () => unknown, typed = ""): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const reason = explain(error);
    notify(reason.includes(typed) ? reason : t("common.notSaved", { reason, typed }));
    return false;
  }
}

export const valueOf = (input: HTMLInputElement | HTMLSelectElement): string | boolean =>
  input.type === "checkbox" ? input.checked : input.value;

/** The control's own command, with the value of every `data-hh-into` input of its group, or of itself, laid in. */
function commandOf(control: HTMLElement): Command {
  const command = JSON.parse(control.dataset.hhSend ?? "") as Command;
  const inputs = control.dataset.hhInto
    ? [control]
    : (control.closest("[data-hh-group]")?.querySelectorAll("[data-hh-into]") ?? []);
  for (const input of inputs as Iterable<HTMLInputElement>)
    foundry.utils.setProperty(command, input.dataset.hhInto ?? "", valueOf(input));
  return command;
}

let dragged = (_control: HTMLElement, _command: Command): object | undefined => undefined;

/** Has `dataOf` make the drop data of a control that is dragged away. */
export function onDrag(dataOf: typeof dragged): void {
  dragged = dataOf;
}

function onDragStart(event: DragEvent): void {
  const control = event.target as HTMLElement;
  if (!control.draggable || !control.matches("[data-hh-send], [data-hh-drag]")) return;
  const { hhDrag } = control.dataset;
  const data = dragged(control, hhDrag ? (JSON.parse(hhDrag) as Command) : commandOf(control));
  if (data) event.dataTransfer?.setData("text/plain", JSON.stringify(data));
  else event.preventDefault();
}

const busy = new WeakSet<HTMLElement>();

async function press(button: HTMLElement): Promise<void> {
  const { hhOpen, hhWith = "null" } = button.dataset;
  if (busy.has(button) && !("hhRepeats" in button.dataset)) return;
  busy.add(button);
  try {
    await attempt(() =>
      hhOpen ? openers.get(hhOpen)?.(JSON.parse(hhWith) as never, button) : send(commandOf(button)),
    );
  } finally {
    busy.delete(button);
  }
}

let windowsBeforePress = new Set<unknown>();

/** The second click of two has raised its own window over the dialog that the first one opened. */
function raiseNewWindows(): void {
  for (const app of foundry.applications.instances.values())
    if (app.rendered && !windowsBeforePress.has(app)) app.bringToFront();
}

function onClick(event: MouseEvent): void {
  releaseFocus(event);
  const button = (event.target as Element).closest<HTMLElement>("button");
  if (!button) return;
  const presses = pressesOf(event, button);
  if (presses === 0) {
    // Nor may it submit a form, or reach a window's own listener.
    event.preventDefault();
    event.stopPropagation();
    raiseNewWindows();
    return;
  }
  windowsBeforePress = new Set(foundry.applications.instances.values());
  if (button.matches("[data-hh-send], [data-hh-open]"))
    for (let count = 0; count < presses; count++) void press(button);
}

/** Taken or refused, the field then shows what is stored, unless the user has typed on. */
async function commit(input: HTMLInputElement, redraw: () => void): Promise<void> {
  const sent = input.value;
  try {
    await attempt(() => request(commandOf(input)), isTyped(input) ? sent.trim() : "");
  } finally {
    if (input.value === sent) input.dataset.hhSent = "";
    redraw();
  }
}

/** Text fields that have been typed in since they were last sent. */
const edited = new WeakSet<HTMLElement>();

const isTyped = (control: HTMLElement) => control.matches("input[type=text][data-hh-send], textarea[data-hh-send]");

/**
 * Controls say in their markup what they do: `data-hh-send` holds a command, and `data-hh-open` names a window.
 * They have no `name`, and their events stop here, so that the host's form never submits them to the actor.
 */
export function listen(root: HTMLElement, redraw: () => void): void {
  root.addEventListener("click", onClick, { capture: true });
  root.addEventListener("dragstart", onDragStart);
  root.addEventListener("change", (event) => {
    event.stopPropagation();
    const input = event.target as HTMLInputElement;
    if (input.dataset.hhSend && !isTyped(input)) void commit(input, redraw);
  });
  root.addEventListener("input", ({ target }) => isTyped(target as HTMLElement) && edited.add(target as HTMLElement));
  // A host's redraw blurs a field too, and fires `change` on half a word. It is told by the field being gone, or back.
  root.addEventListener("focusout", ({ target }) =>
    queueMicrotask(() => {
      const input = target as HTMLInputElement;
      const left = input.isConnected && input !== input.ownerDocument.activeElement;
      if (left && edited.delete(input)) void commit(input, redraw);
    }),
  );
  root.addEventListener("keydown", (event) => {
    // Foundry takes these for the canvas unless the focus is in a field or a form.
    if (["Tab", " "].includes(event.key) || event.key.startsWith("Arrow")) event.stopPropagation();
    const input = event.target as HTMLInputElement;
    // A held Enter presses a button once.
    if (event.key === "Enter" && event.repeat && input.matches("button, input")) event.preventDefault();
    if (event.key !== "Enter" || !input.matches("input[data-hh-send]")) return;
    event.preventDefault();
    if (edited.delete(input)) void commit(input, redraw);
  });
}

/** Clicks that follow each other more slowly than this, on a button with `data-hh-repeats`, are each meant. */
const DOUBLE_CLICK_MS = 250;

let lastClick = { at: -Infinity, sent: "", dropped: false };

/**
 * How many presses a click on a button stands for. The browser counts clicks by time and place, so the second of a
 * double click is known even when the first has put another button under the pointer.
 */
export function pressesOf(event: MouseEvent, button: HTMLElement): number {
  const sent = button.dataset.hhSend ?? "";
  const before = lastClick;
  const repeats = "hhRepeats" in button.dataset && sent === before.sent;
  const isDouble = event.detail === 2 && event.timeStamp - before.at < DOUBLE_CLICK_MS;
  const dropped = event.detail > 1 && (!repeats || isDouble);
  lastClick = { at: event.timeStamp, sent, dropped };
  if (dropped) return 0;
  // A third click shows that the second was meant after all.
  return event.detail === 3 && before.dropped ? 2 : 1;
}

/** What the mouse has pressed keeps no focus, so that Space pauses the game and does not press it again. */
export function releaseFocus(event: MouseEvent): void {
  const pressed = (event.target as Element).closest<HTMLElement>("button, summary, input[type=checkbox]");
  const byKeyboard = event.detail === 0;
  if (!byKeyboard) pressed?.blur();
}
