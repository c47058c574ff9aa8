import * as v from "valibot";
import { placeOfButton } from "../../app/commands/button-places.js";
import {
  buttonFor,
  commandOfButton,
  decodeButton,
  encodeButton,
  type JournalButton,
} from "../../app/commands/buttons.js";
import type { Command } from "../../app/commands/index.js";
import { MODULE_ID } from "../../app/module-id.js";
import { canStart } from "../../app/schedules/commands.js";
import type { Place } from "../../app/world/places.js";
import { ownerOf, type Snapshot } from "../../app/world/snapshot.js";
import { orRefusal, Refusal } from "../../core/refusal.js";
import { registerAliases, rememberAlias } from "../../foundry/aliases.js";
import { badgeIcon } from "../../foundry/badges.js";
import { explain, notify, t } from "../../foundry/language.js";
import { table } from "../../foundry/table.js";
import { sendAsking } from "../console/ask-first.js";
import { attempt, onDrag, onOpen } from "../kit/controls.js";
import { mount, viewAbout, viewedSnapshot, type View } from "../kit/live.js";
import { draw } from "../kit/templates.js";
import { eventStatus } from "../schedule/words.js";
import { deedText, eventOfButton, withPlace } from "./words.js";

// Buttons that a GM drags from the console into a journal page or onto the hotbar.

const DROP_TYPE = "HarshHorizonButton";
const PATTERN = /@Horizon\[([^\]]+)\](?:\{([^}]*)\})?/g;

const draggedSchema = v.object({
  type: v.literal(DROP_TYPE),
  text: v.string(),
  label: v.string(),
  /** On the hotbar there is no page around it to say which place it is about. */
  name: v.string(),
});

type Dragged = v.InferOutput<typeof draggedSchema>;

const isOurs = (data: unknown): data is Dragged => v.is(draggedSchema, data);

/** The UUID of its place, if it is about one. */
const placesOf = (button: JournalButton) => (button.type === "passTime" ? [] : [placeOfButton(table, button)]);

const placeIn = ({ places }: Snapshot, button: JournalButton) => places.get(placesOf(button)[0] ?? "");

function drop(control: HTMLElement, command: Command): Dragged | undefined {
  const snapshot = viewedSnapshot();
  const button = buttonFor(snapshot, command, control.closest<HTMLElement>("[data-hh-place]")?.dataset.hhPlace);
  if (!button) return undefined;
  const place = placeIn(snapshot, button);
  if (button.type !== "passTime")
    for (const uuid of [button.target, button.deck ?? []].flat()) void rememberAlias(uuid);
  const label = "hhNamed" in control.dataset ? control.textContent.trim() : deedText(snapshot, button, place);
  return { type: DROP_TYPE, text: encodeButton(button), label, name: withPlace(label, place) };
}

/** A change to a place may make no card, and the console may be closed. */
async function press(text: string): Promise<void> {
  if (!game.user.isGM) throw new Refusal("gmOnly");
  const button = decodeButton(text);
  const places = placesOf(button);
  const [uuid = ""] = places;
  const snapshot = viewedSnapshot(...places);
  const place = snapshot.places.get(uuid);
  const deed = withPlace(deedText(snapshot, button, place), place);
  const isSent = await sendAsking(commandOfButton(snapshot, button, uuid));
  if (isSent && place) notify(t("button.pressed", { deed }), "info");
}

/** An event that has been started shows its time beside the button. */
function eventState(snapshot: Snapshot, button: JournalButton, place?: Place) {
  if (button.type !== "startEvent" || !place) return {};
  const event = eventOfButton(snapshot, button, place);
  if (!event) return { disabled: true, status: t("button.eventOver") };
  return !canStart(event, button) && { disabled: true, ...eventStatus(snapshot, ownerOf(snapshot, place), event) };
}

function buttonView(text: string, label: string): View {
  const about = () => {
    const places = orRefusal(() => placesOf(decodeButton(text)));
    return places instanceof Refusal ? [] : places;
  };
  const stateIn = (snapshot: Snapshot) => {
    const button = decodeButton(text);
    const place = placeIn(snapshot, button);
    const deed = deedText(snapshot, button, place);
    return { ...eventState(snapshot, button, place), label: label || deed, hint: withPlace(deed, place), text };
  };
  return viewAbout(about, (snapshot) => {
    const state = orRefusal(() => stateIn(snapshot));
    const broken = (refusal: Refusal) => ({ label, disabled: true, status: explain(refusal) });
    return draw("journal-button", state instanceof Refusal ? broken(state) : state);
  });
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

async function putOnHotbar({ text, name }: Dragged, slot: number): Promise<void> {
  const command = `await game.modules.get("${MODULE_ID}").api.press(${JSON.stringify(text)});`;
  const macro =
    game.macros.find((each) => each.command === command) ??
    (await Macro.create({ name, type: "script", img: badgeIcon("hazard"), command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export const buttonCalls = { press: (text: string): Promise<boolean> => attempt(() => press(text)) };

export function registerButtons(): void {
  // Foundry finds `onRender` by the id.
  const enricher = { id: MODULE_ID, pattern: PATTERN, enricher: enrich, onRender: bringToLife };
  CONFIG.TextEditor.enrichers.push(enricher);
  onOpen("button", press);
  onDrag(drop);
  registerAliases();
  Hooks.on("createProseMirrorEditor", (_uuid, plugins) => void Object.assign(plugins, { [MODULE_ID]: dropPlugin() }));
  Hooks.on("hotbarDrop", (_hotbar, data: unknown, slot) => {
    if (!isOurs(data)) return true;
    if (game.user.isGM) void putOnHotbar(data, slot);
    return false;
  });
}
