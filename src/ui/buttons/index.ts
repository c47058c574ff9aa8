import * as v from "valibot";
import { buttonFor, commandOfButton, decodeButton, encodeButton, placeOfButton } from "../../app/commands/buttons.js";
import type { Command } from "../../app/commands/index.js";
import { MODULE_ID } from "../../app/module-id.js";
import { orRefusal, Refusal } from "../../core/refusal.js";
import { badgeIcon } from "../../foundry/badges.js";
import { explain, t } from "../../foundry/language.js";
import { table } from "../../foundry/table.js";
import { sendAsking } from "../console/ask-first.js";
import { attempt, onDrag, onOpen } from "../kit/controls.js";
import { mount, viewAbout, viewedSnapshot, type View } from "../kit/live.js";
import { draw } from "../kit/templates.js";
import { placeName } from "../schedule/words.js";
import { deedText } from "./words.js";

// Buttons that a GM drags from the console into a journal page or onto the hotbar.

const DROP_TYPE = "HarshHorizonButton";
const PATTERN = /@Horizon\[([^\]]+)\](?:\{([^}]*)\})?/g;

interface Dragged {
  readonly type: typeof DROP_TYPE;
  readonly text: string;
  readonly label: string;
}

const isOurs = (data: unknown): data is Dragged =>
  v.is(v.object({ type: v.literal(DROP_TYPE), text: v.string(), label: v.string() }), data);

function drop(control: HTMLElement, command: Command): Dragged | undefined {
  const snapshot = viewedSnapshot();
  const button = buttonFor(snapshot, command);
  if (!button) return undefined;
  const place = button.type === "passTime" ? undefined : snapshot.places.get(button.target);
  const label = "hhNamed" in control.dataset ? control.textContent.trim() : deedText(snapshot, button, place);
  return { type: DROP_TYPE, text: encodeButton(button), label };
}

async function press(text: string): Promise<void> {
  if (!game.user.isGM) throw new Refusal("gmOnly");
  await sendAsking(commandOfButton(table, decodeButton(text)));
}

function buttonView(text: string, label: string): View {
  const button = orRefusal(() => decodeButton(text));
  const placeOf = () =>
    button instanceof Refusal
      ? button
      : button.type === "passTime"
        ? ""
        : orRefusal(() => placeOfButton(table, button));
  return viewAbout(
    () => [placeOf()].filter((uuid) => typeof uuid === "string"),
    (snapshot) => {
      const uuid = placeOf();
      if (button instanceof Refusal || uuid instanceof Refusal)
        return draw("journal-button", { label, problem: explain(uuid as Refusal) });
      const place = snapshot.places.get(uuid);
      const deed = deedText(snapshot, button, place);
      const hint = place ? t("common.pair", { label: placeName(place), value: deed }) : deed;
      return draw("journal-button", { label: label || deed, hint, text });
    },
  );
}

/** A player is given its label as plain text. */
function enrich([, text = "", label = ""]: RegExpMatchArray): HTMLElement {
  const element = Object.assign(document.createElement("span"), { textContent: label });
  if (game.user.isGM) element.dataset.hhButton = text;
  return element;
}

function bringToLife(enriched: HTMLElement): void {
  const element = enriched.querySelector<HTMLElement>("[data-hh-button]");
  if (!element || !game.user.isGM) return;
  element.dataset.hhLabel ??= element.textContent;
  mount(element, buttonView(element.dataset.hhButton ?? "", element.dataset.hhLabel));
}

/** It listens to the page's own event, which comes before any plug-in's `handleDrop`, Foundry's included. */
const dropPlugin = () =>
  new foundry.prosemirror.Plugin({
    props: {
      handleDOMEvents: {
        drop(view, event) {
          const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
          if (!isOurs(data)) return false;
          event.preventDefault();
          event.stopPropagation();
          const { pos = view.state.selection.from } =
            view.posAtCoords({ left: event.clientX, top: event.clientY }) ?? {};
          const label = data.label.replaceAll("}", ")").replaceAll("{", "(");
          view.dispatch(view.state.tr.insertText(`@Horizon[${data.text}]{${label}}`, pos));
          return true;
        },
      },
    },
  });

async function putOnHotbar({ text, label }: Dragged, slot: number): Promise<void> {
  const command = `await game.modules.get("${MODULE_ID}").api.press(${JSON.stringify(text)});`;
  const macro =
    game.macros.find((each) => each.command === command) ??
    (await Macro.create({ name: label, type: "script", img: badgeIcon("hazard"), command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export const buttonCalls = { press: (text: string): Promise<boolean> => attempt(() => press(text)) };

export function registerButtons(): void {
  // Foundry finds `onRender` by the id.
  const enricher = { id: MODULE_ID, pattern: PATTERN, enricher: enrich, onRender: bringToLife };
  CONFIG.TextEditor.enrichers.push(enricher);
  onOpen("button", press);
  onDrag(drop);
  Hooks.on("createProseMirrorEditor", (_uuid, plugins) => void Object.assign(plugins, { [MODULE_ID]: dropPlugin() }));
  Hooks.on("hotbarDrop", (_hotbar, data: unknown, slot) => {
    if (!isOurs(data)) return true;
    if (game.user.isGM) void putOnHotbar(data, slot);
    return false;
  });
}
