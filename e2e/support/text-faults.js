/** Runs in the page. Describes each text of ours in `root` that is cut off, broken inside a word, or on top of another. */
export function textFaults(root) {
  const SLACK = 2;
  const faults = [];
  const quote = (text) => `“${text.trim().slice(0, 40)}”`;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });

  /** What is left of a line once each box around it has cut it. What can be scrolled down to is not a fault. */
  function visiblePart(node, { left, right, top, bottom }) {
    const height = bottom - top;
    for (let box = node.parentElement; root.contains(box); box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      const isButton = box.matches("button");
      if (overflowX === "visible" && !isButton) continue;
      const edge = box.getBoundingClientRect();
      // A box of one pixel holds text for screen readers.
      if (edge.width <= 1) return null;
      const scrolls = ["auto", "scroll"].includes(overflowY);
      const beside = Math.max(edge.left - left, right - edge.right) > SLACK;
      const beyond = !scrolls && Math.max(edge.top - top, bottom - edge.bottom) > height / 4;
      if (beside || beyond) faults.push(`${quote(node.data)} is cut off`);
      top = Math.max(top, edge.top);
      bottom = Math.min(bottom, edge.bottom);
      if (bottom <= top) return null;
    }
    return { node, left, right, top, bottom, height };
  }

  /** Text may scroll under a button that sticks to the foot of its window. */
  const isStuck = ({ node }) => getComputedStyle(node.parentElement).position === "sticky";

  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    if (!node.data.trim() || !parent.closest(".hh") || parent.closest("select, textarea") || !isShown(parent)) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const { 0: word, index } of node.data.matchAll(/\p{L}{2,}/gu)) {
      const span = document.createRange();
      span.setStart(node, index);
      span.setEnd(node, index + word.length);
      const isBroken = new Set([...span.getClientRects()].map(({ top }) => top)).size > 1;
      if (isBroken && parent.clientWidth !== 1) faults.push(`${quote(word)} is broken across lines`);
    }
    lines.push(...[...range.getClientRects()].flatMap((line) => visiblePart(node, line) ?? []));
  }
  lines.forEach((a, index) => {
    for (const b of lines.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (a.node !== b.node && isStuck(a) === isStuck(b) && across > SLACK && down > Math.min(a.height, b.height) / 3)
        faults.push(`${quote(a.node.data)} overlaps ${quote(b.node.data)}`);
    }
  });

  const ARROW = 18;
  const ruler = document.createElement("canvas").getContext("2d");
  for (const field of [...root.querySelectorAll('.hh :is(input[type="text"], select)')].filter(isShown)) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(field);
    ruler.font = font;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - (field.options ? ARROW : 0);
    // Any option may be picked, and is then shown in the closed list.
    const texts = field.options ? [...field.options].map(({ text }) => text) : [field.value || field.placeholder];
    for (const text of texts)
      if (ruler.measureText(text).width > room + SLACK) faults.push(`${quote(text)} is cut off`);
  }
  return faults;
}
