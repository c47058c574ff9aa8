import { readSnapshot } from "../../app/reading/read-snapshot.js";
import { CARD_PATH, cardUuid, ofKind } from "../../app/storage/changes.js";
import { readHead, unfinished, type Head } from "../../app/storage/ledger.js";
import type { Snapshot } from "../../app/world/snapshot.js";
import { orRefusal, Refusal } from "../../core/refusal.js";
import { writer } from "../../foundry/connection.js";
import { explain } from "../../foundry/language.js";
import { table } from "../../foundry/table.js";
import { listen } from "./controls.js";
import { tickCountdowns } from "./countdown.js";
import { paint } from "./paint.js";
import { draw } from "./templates.js";

/** Markup for the present. It may throw a `Refusal`, which is then shown in its place. */
export interface View {
  (snapshot: Snapshot): string;
  /** The actors and places that it shows, and that may not be in play. */
  readonly about?: () => readonly string[];
}

export const viewAbout = (about: () => readonly string[], view: View): View =>
  Object.assign((snapshot: Snapshot) => view(snapshot), { about });

interface Mounted {
  readonly view: View;
  html: string | null;
  /** Once it has had time to reach the page, not being there means that it has been closed. */
  placed: boolean;
}

const PLACING_MS = 10_000;
/** An operation can be a hundred writes. The views wait for its end, or for so long. */
const WRITING_MS = 300;

const mounted = new Map<HTMLElement, Mounted>();
const listening = new WeakSet<HTMLElement>();
let cached: Snapshot | Refusal | undefined;
let refreshQueued = false;
let waiting: ReturnType<typeof setTimeout> | undefined;

const listeners: (() => void)[] = [];

/** An operation's card is its last write. Once that is there, the views go by the operation, marked done or not. */
export function shownHead(): Head {
  const operation = unfinished(table);
  const cards = ofKind(operation?.changes ?? [], "card");
  const isShown = cards.length > 0 && cards.every(({ id, after }) => table.valueAt(cardUuid(id), CARD_PATH) === after);
  return operation && isShown ? operation.head : readHead(table);
}

function readViewed(more: readonly string[]): Snapshot {
  const head = shownHead();
  const onCards = head.history.flatMap(({ about }) => about).filter((uuid) => uuid.startsWith("Actor."));
  const onScreen = [...mounted].flatMap(([element, { view, placed }]) =>
    placed && !element.isConnected ? [] : (view.about?.() ?? []),
  );
  return readSnapshot(table, { reach: "map", head, named: [...onCards, ...onScreen, ...more] });
}

/** One reading serves every view until something changes. It has these actors in it too. */
export function viewedSnapshot(...actors: readonly string[]): Snapshot {
  const lacks = (uuid: string) => cached instanceof Refusal || !cached?.actors.has(uuid);
  if (!cached || actors.some(lacks)) cached = orRefusal(() => readViewed(actors));
  if (cached instanceof Refusal) throw cached;
  return cached;
}

/** Calls `listener` whenever the views have been redrawn. */
export const onRefresh = (listener: () => void): void => void listeners.push(listener);

export function redraw(element: HTMLElement, { force = false } = {}): void {
  const entry = mounted.get(element);
  if (!entry) return;
  const drawn = orRefusal(() => entry.view(viewedSnapshot()));
  const html = drawn instanceof Refusal ? draw("notice", { text: explain(drawn) }) : drawn;
  if (html === entry.html && !force) return;
  entry.html = html;
  paint(element, html);
}

/** Draws `view` into `element` now, and again whenever anything changes, until the element leaves the page. */
export function mount(element: HTMLElement, view: View): HTMLElement {
  element.classList.add("hh");
  if (!listening.has(element)) listen(element, () => redraw(element, { force: true }));
  listening.add(element);
  const entry: Mounted = { view, html: null, placed: false };
  mounted.set(element, entry);
  if (view.about) cached = undefined;
  // A card or a window is drawn a moment before it is put on the page.
  setTimeout(() => (entry.placed = true), PLACING_MS);
  redraw(element);
  return element;
}

function redrawAll(): void {
  clearTimeout(waiting);
  waiting = undefined;
  for (const [element, entry] of mounted) {
    if (entry.placed && !element.isConnected) mounted.delete(element);
    else redraw(element);
  }
  for (const listener of listeners) listener();
}

/** What follows from a change is drawn with it, once this window's writer has done that. */
export function refreshViews(): void {
  cached = undefined;
  waiting ??= setTimeout(redrawAll, WRITING_MS);
  if (refreshQueued) return;
  refreshQueued = true;
  void Promise.resolve(writer()?.idle()).then(() => {
    refreshQueued = false;
    if (waiting !== undefined && orRefusal(() => unfinished(table) !== null) !== true) redrawAll();
  });
}

/** A tick only rewrites the countdowns whose text has changed, and redraws a view that has a time left in a field. */
export function tickViews(worldTime: number): void {
  cached = undefined;
  for (const [element, entry] of mounted) {
    if (entry.placed && !element.isConnected) mounted.delete(element);
    if (tickCountdowns(element, worldTime)) entry.html = null;
    if ([...element.querySelectorAll("[data-hh-ticks]")].some((field) => field.checkVisibility())) redraw(element);
  }
}
