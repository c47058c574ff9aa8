// Enriched text, and what is dropped (SOURCES.md, 15).
import { element } from "./apps/frame.js";

const getDragEventData = (event) => JSON.parse(event.dataTransfer.getData("text/plain") || "{}");

/** It is told by its `enricher` attribute whose it is, so an enricher with no id is never called back. */
class HTMLEnrichedContentElement extends HTMLElement {
  connectedCallback() {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender(this);
  }
}
customElements.define("enriched-content", HTMLEnrichedContentElement);

function textsIn(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  return texts;
}

function wrapped(made, { id, onRender }) {
  if (!id || !onRender) return made;
  const wrapper = element("enriched-content", {}, made);
  wrapper.setAttribute("enricher", id);
  return wrapper;
}

/** The result is markup, so no listener that an enricher adds is kept. */
async function enrichHTML(html, options = {}) {
  const root = element("div", { innerHTML: html ?? "" });
  for (const config of CONFIG.TextEditor.enrichers) {
    for (const text of textsIn(root)) {
      for (const match of [...text.data.matchAll(config.pattern)].reverse()) {
        const made = await config.enricher(match, options);
        if (!made) continue;
        const found = text.splitText(match.index);
        found.splitText(match[0].length);
        found.replaceWith(wrapped(made, config));
      }
    }
  }
  return root.innerHTML;
}

export const TextEditor = { implementation: { getDragEventData, enrichHTML } };
