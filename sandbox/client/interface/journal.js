// A journal entry's window (SOURCES.md, 15). Its editor is ProseMirror itself, with paragraphs of plain text.
import { DOMParser, DOMSerializer, Schema } from "prosemirror-model";
import { EditorState, Plugin } from "prosemirror-state";
import { EditorView } from "prosemirror-view";
import { button, element } from "../apps/frame.js";
import { DocumentSheetV2 } from "../apps/v2.js";
import { TextEditor } from "../text-editor.js";

const schema = new Schema({
  nodes: {
    doc: { content: "paragraph+" },
    paragraph: { content: "text*", parseDOM: [{ tag: "p" }], toDOM: () => ["p", 0] },
    text: {},
  },
});

/** Foundry's own plug-in comes first, and takes every drop that has a type, whether or not it makes a link of it. */
const contentLinks = () =>
  new Plugin({
    props: { handleDrop: (_view, event) => Boolean(TextEditor.implementation.getDragEventData(event).type) },
  });

function editor(page, onSaved) {
  const doc = DOMParser.fromSchema(schema).parse(element("div", { innerHTML: page.text.content }));
  const plugins = { contentLinks: contentLinks() };
  Hooks.callAll("createProseMirrorEditor", page.uuid, plugins, { state: EditorState.create({ doc }) });
  const frame = element("div", { className: "journal-editor" });
  const view = new EditorView(frame, {
    state: EditorState.create({ doc, plugins: Object.values(plugins) }),
    attributes: { role: "textbox", "aria-label": page.name },
  });
  async function save() {
    const written = element("div", {}, DOMSerializer.fromSchema(schema).serializeFragment(view.state.doc.content));
    view.destroy();
    await page.update({ "text.content": written.innerHTML });
    onSaved();
  }
  return [frame, button("Save page", save)];
}

export class JournalEntrySheet extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { tag: "div", classes: ["journal"], position: { width: 400, left: 8, top: 56 } };

  async #drawPage(page) {
    const text = element("div", { innerHTML: await TextEditor.implementation.enrichHTML(page.text.content) });
    const heading = element("h2", {}, page.name);
    const edit = () => article.replaceChildren(heading, ...editor(page, () => void this.render()));
    const article = element("article", {}, heading, text, this.isEditable && button("Edit page", edit));
    return article;
  }

  _renderHTML() {
    return Promise.all(this.document.pages.map((page) => this.#drawPage(page)));
  }

  _replaceHTML(pages, content) {
    content.replaceChildren(...pages);
  }
}
