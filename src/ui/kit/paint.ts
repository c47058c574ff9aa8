// Changes a part of the page to match new markup. A detached window has classes and a document of its own, so nothing
// here goes by `instanceof` or the global `document`.
import morphdom from "morphdom";

const FIELDS = "input, select, textarea";

const isText = (element: Element): element is HTMLInputElement => element.matches("textarea, input[type=text]");

const isEdited = (field: HTMLInputElement) => field.value !== field.defaultValue && !("hhSent" in field.dataset);

/** What the user is typing, and what they have unfolded, outlives a redraw. */
function keepUsersState(shown: HTMLElement, next: HTMLElement, focused: Element | null): boolean {
  if (shown.matches("details")) next.toggleAttribute("open", shown.hasAttribute("open"));
  // morphdom would leave a list blank where the markup chooses nothing.
  if (next.matches("select:not(:has([selected]))")) next.querySelector("option")?.setAttribute("selected", "");
  if (isText(shown)) {
    if (next.dataset.hhSend) shown.dataset.hhSend = next.dataset.hhSend;
    if (isEdited(shown) && (shown === focused || !shown.isConnected)) return false;
  }
  return !shown.hasAttribute("data-hh-keep") || !next.hasAttribute("data-hh-keep");
}

const getNodeKey = (node: Node) => (node as Partial<HTMLElement>).dataset?.key;

/** A row that moves loses the focus, and a field that gets a new value its selection. The result gives both back. */
function noteFocus(root: HTMLElement, focused: HTMLElement | null): () => void {
  if (!focused || !root.contains(focused)) return () => undefined;
  const field = isText(focused) ? focused : undefined;
  const { value, selectionStart: start = null, selectionEnd: end = null } = field ?? {};

  return () => {
    if (root.contains(focused) && focused !== focused.ownerDocument.activeElement)
      focused.focus({ preventScroll: true });
    if (start === 0 && end === value?.length) field?.select();
    else field?.setSelectionRange(start, end);
  };
}

const alertsIn = (root: HTMLElement) => [...root.querySelectorAll("[role=alert]")].filter((each) => each.textContent);

/** A field's state is not in its markup. */
const isUnchanged = (shown: HTMLElement, next: HTMLElement) =>
  shown.isEqualNode(next) && !shown.matches(FIELDS) && !shown.querySelector(FIELDS);

export function paint(element: HTMLElement, html: string): void {
  if (!element.hasChildNodes()) return void (element.innerHTML = html);
  const focused = element.ownerDocument.activeElement as HTMLElement | null;
  const restoreFocus = noteFocus(element, focused);
  const said = alertsIn(element).map(({ textContent }) => textContent);
  morphdom(element, `<div>${html}</div>`, {
    childrenOnly: true,
    getNodeKey,
    onBeforeElUpdated: (shown, next) => !isUnchanged(shown, next) && keepUsersState(shown, next, focused),
  });
  restoreFocus();
  alertsIn(element)
    .find(({ textContent }) => !said.includes(textContent))
    ?.scrollIntoView({ block: "nearest" });
}
