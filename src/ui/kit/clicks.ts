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
