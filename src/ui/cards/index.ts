import type { Card } from "../../app/cards/card.js";
import { namedOn, renamed } from "../../app/cards/names.js";
import { readHead } from "../../app/storage/ledger.js";
import { knows } from "../../app/visibility.js";
import type { Snapshot } from "../../app/world/snapshot.js";
import { orRefusal, Refusal } from "../../core/refusal.js";
import { actorFrom } from "../../foundry/documents.js";
import { table } from "../../foundry/table.js";
import { listen } from "../kit/controls.js";
import { onRefresh, refreshViews, viewedSnapshot } from "../kit/live.js";
import { paint } from "../kit/paint.js";
import { animateDice } from "./dice-so-nice.js";
import { cardOf } from "./message.js";
import { liveParts, pauseParts } from "./live-parts.js";
import { drawCard } from "./view.js";

interface Shown {
  readonly card: Card;
  /** The log, a popped-out log and a notification each draw the message. */
  readonly elements: readonly HTMLElement[];
  /** The sections that the user has unfolded. */
  readonly opened: string[];
  /** What its buttons and names were when it was last drawn. */
  key?: string;
}

const COPIES_KEPT = 4;

/** By message id. */
const shown = new Map<string, Shown>();
/** The cards that have a button or a notice, and may lose it. Any other can gain one only by being in History, or just undone. */
const lively = new Set<string>();

/** Whether the operation that wrote it has yet to be marked done. */
const isFresh = ({ count }: Card) => orRefusal(() => count > readHead(table).count) === true;

function snapshotForCards(): Snapshot | null {
  const snapshot = game.ready ? orRefusal(() => viewedSnapshot()) : null;
  return snapshot instanceof Refusal ? null : snapshot;
}

/** A card keeps the name that it was made with for a user who may not know the new one. */
function nameNow(snapshot: Snapshot | null, uuid: string): string | undefined {
  const read = snapshot?.actors.get(uuid);
  if (snapshot && read) return knows(snapshot, game.user, read) ? read.name : undefined;
  const actor = uuid.startsWith("Actor.") ? actorFrom(uuid) : undefined;
  return actor?.isOwner ? actor.name : undefined;
}

const newestUndone = () =>
  [...shown].filter(([, { card }]) => card.undone).sort(([, a], [, b]) => b.card.count - a.card.count)[0]?.[0];

function update(id: string, snapshot: Snapshot | null): void {
  const entry = shown.get(id);
  if (!entry) return;
  const parts =
    snapshot && (entry.card.undone ? pauseParts(snapshot, id === newestUndone()) : liveParts(snapshot, entry.card, id));
  const nameOf = (uuid: string) => nameNow(snapshot, uuid);
  const key = JSON.stringify([parts, entry.opened, namedOn(entry.card).map(nameOf)]);
  if (parts || !snapshot) lively.add(id);
  else lively.delete(id);
  if (key === entry.key) return;
  entry.key = key;
  const html = drawCard(renamed(entry.card, nameOf), game.user, parts, entry.opened);
  for (const element of entry.elements) paint(element, html);
}

function unfold(id: string, { target }: Event): void {
  const { hhFold } = (target as HTMLElement).dataset;
  const opened = shown.get(id)?.opened;
  if (!hhFold || !opened || opened.includes(hhFold)) return;
  opened.push(hhFold);
  update(id, snapshotForCards());
}

function drawMessage(message: ChatMessage.Implementation, html: HTMLElement): void {
  const card = cardOf(message);
  if (!card) return;
  const id = message.id ?? "";
  const element = Object.assign(document.createElement("div"), { className: "hh" });
  listen(element, () => undefined);
  element.addEventListener("toggle", (event) => unfold(id, event), { capture: true });
  const { elements = [], opened = [] } = shown.get(id) ?? {};
  shown.set(id, { card, opened, elements: [...elements, element].slice(-COPIES_KEPT) });
  // Foundry scrolls to a new message once, so it must have its buttons from the start.
  if (isFresh(card)) refreshViews();
  update(id, snapshotForCards());
  html.querySelector(".message-content")?.replaceChildren(element);
}

function refreshCards(): void {
  const snapshot = shown.size ? snapshotForCards() : null;
  const inHistory = snapshot?.head.history.flatMap(({ card }) => card ?? []) ?? [];
  if (snapshot) for (const id of new Set([...lively, ...inHistory, newestUndone() ?? ""])) update(id, snapshot);
}

/** Its cards are drawn again with the next refresh, by which time the new name has been read. */
function noteRename(actor: { readonly uuid: string } | null, changed: object): void {
  if (!actor || !("name" in changed)) return;
  for (const [id, { card }] of shown) if (namedOn(card).includes(actor.uuid)) lively.add(id);
  refreshViews();
}

function animate(message: ChatMessage.Implementation, options: { onlyAdded?: boolean }): void {
  const card = "dice3d" in game ? cardOf(message) : null;
  if (card && isFresh(card)) animateDice(card, message.author ?? game.user, options);
}

/** What is stored as the message's text: the part that anyone may see, without buttons. */
export const cardContent = (card: Card): string => drawCard(card, null, null);

export function registerCards(): void {
  onRefresh(refreshCards);
  Hooks.on("renderChatMessageHTML", drawMessage);
  Hooks.on("updateActor", noteRename);
  Hooks.on("updateToken", (token, changed) => noteRename("name" in changed ? token.actor : null, changed));
  Hooks.on("createChatMessage", (message) => animate(message, {}));
  Hooks.on("updateChatMessage", (message) => animate(message, { onlyAdded: true }));
  Hooks.on("deleteChatMessage", ({ id }) => {
    shown.delete(id ?? "");
    lively.delete(id ?? "");
  });
}
