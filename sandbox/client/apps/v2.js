// ApplicationV2: the lifecycle, frame and header controls (SOURCES.md, 7). Renders are queued, and never overlap.
import { merge } from "../../common/objects.js";
import { callForClasses } from "../hooks.js";
import { bringToFront, button, createFrame, icon, place } from "./frame.js";

export const instances = new Map();
let lastId = 0;

export class ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    window: { title: "" },
    position: { width: "auto", height: "auto" },
  };
  element = null;
  #queue = Promise.resolve();
  #position = {};

  constructor({ document, ...options } = {}) {
    const chain = [options];
    for (let type = this.constructor; type.name; type = Object.getPrototypeOf(type)) {
      if (Object.hasOwn(type, "DEFAULT_OPTIONS")) chain.unshift(type.DEFAULT_OPTIONS);
    }
    this.options = { ...chain.reduce(merge, {}), classes: chain.flatMap((each) => each.classes ?? []), document };
    this.id = this.options.id.replace("{id}", ++lastId);
  }

  get title() {
    return game.i18n.localize(this.options.window.title);
  }
  get rendered() {
    return this.element !== null;
  }

  #queued(task) {
    const done = this.#queue.then(task).then(() => this);
    this.#queue = done.catch(() => {});
    return done;
  }

  render(given = {}) {
    const options = typeof given === "boolean" ? { force: given } : given;
    return this.#queued(
      () => (options.force || this.rendered) && this.#draw({ ...options, isFirstRender: !this.rendered }),
    );
  }

  async #draw(options) {
    const context = await this._prepareContext(options);
    const result = await this._renderHTML(context, options);
    if (options.isFirstRender) this.#open();
    this._replaceHTML(result, this.element.querySelector(".window-content"), options);
    if (options.isFirstRender) {
      this.#position = { ...this.options.position, ...options.position };
      place(this.element, this.#position);
      await this._onFirstRender(context, options);
    }
    if (options.force) this.bringToFront();
    await this._onRender(context, options);
    callForClasses(this, (name) => `render${name}`, this.element, context, options);
  }

  #open() {
    const entries = [];
    callForClasses(this, (name) => `getHeaderControls${name}`, entries);
    const controls = [
      ...entries,
      { label: "Close", icon: "fa-solid fa-xmark", action: "close", onClick: () => this.close() },
    ].map((entry) => {
      const label = game.i18n.localize(entry.label);
      const control = button(icon(entry.icon), entry.onClick, {
        className: "header-control",
        title: label,
        ariaLabel: label,
      });
      control.dataset.action = entry.action;
      return control;
    });
    const { tag, classes, window } = this.options;
    this.element = createFrame({ tag, id: this.id, classes: ["application", ...classes], title: this.title, controls });
    this.element.classList.toggle("resizable", window.resizable === true);
    if (window.icon) this.element.firstChild.prepend(icon(window.icon));
    document.body.append(this.element);
    instances.set(this.id, this);
  }

  setPosition(position) {
    const { offsetLeft: left, offsetTop: top } = this.element;
    this.#position = { ...this.#position, ...position };
    place(this.element, { ...this.#position, left, top, ...position });
  }

  bringToFront() {
    bringToFront(this.element);
  }

  close() {
    return this.#queued(() => {
      if (!this.rendered) return;
      this.element.remove();
      this.element = null;
      instances.delete(this.id);
      this._onClose({});
      callForClasses(this, (name) => `close${name}`);
    });
  }

  async _prepareContext() {
    return {};
  }
  _onFirstRender() {}
  _onRender() {}
  _onClose() {}
}

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { tag: "form", classes: ["sheet"] };

  static forDocument(document) {
    return new this({ document });
  }

  get document() {
    return this.options.document;
  }
  get title() {
    return this.document.name;
  }
  get isEditable() {
    return this.document.isOwner;
  }

  _onFirstRender() {
    this.document.apps[this.id] = this;
    this.element.addEventListener("submit", (event) => event.preventDefault());
  }

  /** A sheet that its user cannot edit has every form control switched off (types: DocumentSheetV2#_toggleDisabled). */
  _onRender() {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _toggleDisabled(disabled) {
    for (const control of this.element.querySelectorAll(".window-content :is(input, select, textarea, button)"))
      control.disabled = disabled;
  }

  _onClose() {
    delete this.document.apps[this.id];
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor() {
    return this.document;
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item() {
    return this.document;
  }
}
