// What both generations of application share: a movable frame with a header.
const SHORTEST_WINDOW = 830;
const BELOW_MAP = 720;
let topLayer = 100;

export const element = (tag, properties = {}, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child || child === 0));
  return made;
};

export const icon = (className) => element("i", { className, ariaHidden: "true" });

export const button = (label, onclick, properties = {}) =>
  element("button", { type: "button", onclick, ...properties }, label);

export const bringToFront = (frame) => (frame.style.zIndex = ++topLayer);

/** Follows the pointer from a press until it is released. */
export function drag(press, onMove, onEnd = () => {}) {
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("pointermove", (move) => onMove(move.clientX - press.clientX, move.clientY - press.clientY), {
    signal,
  });
  addEventListener("pointerup", () => (listening.abort(), onEnd()), { signal });
}

export function createFrame({ tag = "div", id, classes, title, controls }) {
  const header = element(
    "header",
    { className: "window-header" },
    element("h1", { className: "window-title" }, title),
    ...controls,
  );
  const frame = element(
    tag,
    { id, className: classes.join(" ") },
    header,
    element("section", { className: "window-content" }),
  );
  frame.addEventListener("pointerdown", () => bringToFront(frame));
  header.addEventListener("pointerdown", (press) => {
    const { offsetLeft, offsetTop } = frame;
    drag(press, (x, y) =>
      Object.assign(frame.style, { left: `${offsetLeft + x}px`, top: `${Math.max(0, offsetTop + y)}px` }),
    );
  });
  return frame;
}

/** Centred over the board unless told otherwise. */
export function place(frame, { width, height, left, top }) {
  const pixels = (size) => (typeof size === "number" ? `${size}px` : "");
  // Its height is capped by the screen, wherever its top is (SOURCES.md, 7).
  Object.assign(frame.style, { width: pixels(width), height: pixels(height), maxHeight: "calc(100vh - 8px)" });
  frame.style.left = pixels(left ?? Math.max(4, (innerWidth - 320 - frame.offsetWidth) / 2));
  // In a tall pane a large window goes below the map, and hides none of it.
  const below = frame.offsetHeight > 600 && BELOW_MAP + frame.offsetHeight < innerHeight;
  const wanted = top ?? (below ? BELOW_MAP : (SHORTEST_WINDOW - frame.offsetHeight) / 2);
  // It stays in sight when its pane is given the whole page, and so becomes shorter.
  frame.style.top = `max(4px, min(${wanted}px, 100vh - ${frame.offsetHeight + 4}px))`;
}
