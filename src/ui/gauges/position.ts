import { MODULE_ID } from "../../app/module-id.js";

interface Point {
  readonly x: number;
  readonly y: number;
}

const STEP_PIXELS = 20;

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -STEP_PIXELS, y: 0 },
  ArrowRight: { x: STEP_PIXELS, y: 0 },
  ArrowUp: { x: 0, y: -STEP_PIXELS },
  ArrowDown: { x: 0, y: STEP_PIXELS },
};

/**
 * In the lower half of the screen, `y` is its foot, and it grows upwards. The style sheet keeps it on the screen, however
 * the browser is resized.
 */
function put(display: HTMLElement, { x, y }: Point): void {
  display.classList.toggle("hh-low", y > innerHeight / 2);
  display.style.setProperty("--hh-x", `${x}px`);
  display.style.setProperty("--hh-y", `${y}px`);
}

/** Where `put` must put it for it to have moved so far from where it was. */
function movedBy({ left, top, bottom }: DOMRect, { x, y }: Point = { x: 0, y: 0 }): Point {
  const isLow = (top + bottom) / 2 + y > innerHeight / 2;
  return { x: left + x, y: (isLow ? bottom : top) + y };
}

const remember = (display: HTMLElement) =>
  void game.settings.set(MODULE_ID, "gaugesAt", { ...movedBy(display.getBoundingClientRect()) });

function drag(display: HTMLElement, handle: HTMLElement, press: PointerEvent): void {
  const from = display.getBoundingClientRect();
  const follow = ({ clientX, clientY }: PointerEvent) =>
    put(display, movedBy(from, { x: clientX - press.clientX, y: clientY - press.clientY }));
  const drop = () => {
    handle.removeEventListener("pointermove", follow);
    remember(display);
  };
  handle.setPointerCapture(press.pointerId);
  handle.addEventListener("pointermove", follow);
  handle.addEventListener("lostpointercapture", drop, { once: true });
}

/** Puts the display where this browser last had it, and lets its handle move it by pointer or by keys. */
export function makeMovable(display: HTMLElement, handle: HTMLElement): void {
  const { x, y } = game.settings.get(MODULE_ID, "gaugesAt");
  if (typeof x === "number" && typeof y === "number") put(display, { x, y });
  handle.addEventListener("pointerdown", (press) => press.button === 0 && drag(display, handle, press));
  handle.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const from = display.getBoundingClientRect();
    put(display, movedBy(from, step));
    remember(display);
  });
}
