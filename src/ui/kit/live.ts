import morphdom from "morphdom";
import { readSnapshot, type Snapshot } from "../../app/read/snapshot.js";
import { orRefusal, Refusal } from "../../core/refusal.js";
import { explain, spanText } from "../../foundry/language.js";
import { table } from "../../foundry/table.js";
import { listen } from "./controls.js";
import { canDraw, draw } from "./templates.js";

/** Markup for the present. It may throw a `Refusal`, which is then shown in its place. */
export type View = (snapshot: Snapshot) => string;

interface Mounted {
  readonly view: View;
  html: string | null;
  /** Once it has had time to reach the page, not being there means that it has been closed. */
  placed: boolean;
}

const PLACING_MS = 10_000;

const mounted = new Map<HTMLElement, Mounted>();
const listening = new WeakSet<HTMLElement>();
let cached: Snapshot | Refusal | undefined;
let refreshQueued = false;

/** One reading serves every view until something changes. */
export function viewedSnapshot(): Snapshot {
  cached ??= orRefusal(() => readSnapshot(table));
  if (cached instanceof Refusal) throw cached;
  return cached;
}

/** What the user is typing, and what they have unfolded, outlives a redraw. */
function keepUsersState(shown: HTMLElement, next: HTMLElement): boolean {
  if (shown instanceof HTMLDetailsElement && next instanceof HTMLDetailsElement) next.open = shown.open;
  if (shown instanceof HTMLTextAreaElement || (shown instanceof HTMLInputElement && shown.type === "text")) {
    const typing =
      (shown === shown.ownerDocument.activeElement || !shown.isConnected) &&
      shown.value !== shown.defaultValue &&
      !("hhSent" in shown.dataset);
    if (next.dataset.hhSend) shown.dataset.hhSend = next.dataset.hhSend;
    if (typing || shown.hasAttribute("aria-invalid")) return false;
  }
  return !shown.hasAttribute("data-hh-keep") || !next.hasAttribute("data-hh-keep");
}

const getNodeKey = (node: Node) => (node instanceof HTMLElement ? node.dataset.key : undefined);

export function redraw(element: HTMLElement, force = false): void {
  const entry = mounted.get(element);
  if (!entry || !canDraw()) return;
  const drawn = orRefusal(() => entry.view(viewedSnapshot()));
  const html = drawn instanceof Refusal ? draw("notice", { text: explain(drawn) }) : drawn;
  if (html === entry.html && !force) return;
  entry.html = html;
  morphdom(element, `<div>${html}</div>`, { childrenOnly: true, getNodeKey, onBeforeElUpdated: keepUsersState });
}

/** Draws `view` into `element` now, and again whenever anything changes, until the element leaves the page. */
export function mount(element: HTMLElement, view: View): HTMLElement {
  element.classList.add("hh");
  if (!listening.has(element)) listen(element, () => redraw(element, true));
  listening.add(element);
  const entry: Mounted = { view, html: null, placed: false };
  mounted.set(element, entry);
  // A card or a window is drawn a moment before it is put on the page.
  setTimeout(() => (entry.placed = true), PLACING_MS);
  redraw(element);
  return element;
}

export function refreshViews(): void {
  cached = undefined;
  if (refreshQueued) return;
  refreshQueued = true;
  queueMicrotask(() => {
    refreshQueued = false;
    for (const [element, entry] of mounted) {
      if (entry.placed && !element.isConnected) mounted.delete(element);
      else redraw(element);
    }
  });
}

/** A tick redraws nothing: it only rewrites the countdowns whose text has changed. */
export function tickViews(worldTime: number): void {
  cached = undefined;
  for (const [element, entry] of mounted) {
    if (entry.placed && !element.isConnected) mounted.delete(element);
    for (const countdown of element.querySelectorAll<HTMLElement>("[data-hh-due]")) {
      const text = spanText(Number(countdown.dataset.hhDue) - worldTime, 2);
      if (countdown.textContent === text) continue;
      countdown.textContent = text;
      entry.html = null;
    }
  }
}

/** For `templates/countdown.hbs`. */
export const countdown = (snapshot: Snapshot, dueAt: number) => ({
  due: dueAt - snapshot.world.at + snapshot.worldTime,
  text: spanText(dueAt - snapshot.world.at, 2),
});
