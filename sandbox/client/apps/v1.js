// AppV1 sheets, with their traps (SOURCES.md, 7): jQuery in the hook, tabs bound before it, named inputs submitted.
import { callForClasses } from "../hooks.js";
import { bringToFront, button, createFrame, icon, place } from "./frame.js";

let lastId = 0;

class Application {
  static defaultOptions = { classes: [], tabs: [] };
  appId = ++lastId;
  element = $();
  #activeTab;

  constructor() {
    this.options = this.constructor.defaultOptions;
    this.#activeTab = this.options.tabs[0]?.initial;
  }

  get rendered() {
    return this.element.length > 0;
  }

  render(force = false) {
    this.rendering = (this.rendering ?? Promise.resolve()).then(() => (force || this.rendered) && this.#draw(force));
    return this;
  }

  async #draw(force) {
    const data = await this.getData();
    const inner = $(await this.renderInner(data));
    const first = !this.rendered;
    if (first) this.#open();
    this.element.find(".window-content").empty().append(inner);
    if (first) place(this.element[0], this.options);
    if (force) bringToFront(this.element[0]);
    this.#bindTabs(inner);
    this.activateListeners(inner);
    callForClasses(this, (name) => `render${name}`, first ? this.element : inner, data);
  }

  #open() {
    const buttons = [{ label: "Close", class: "close", icon: "fa-solid fa-xmark", onclick: () => this.close() }];
    callForClasses(this, (name) => `get${name}HeaderButtons`, buttons);
    const controls = buttons.map((each) => {
      const control = button(game.i18n.localize(each.label), each.onclick, {
        className: `header-button ${each.class}`,
      });
      control.prepend(icon(each.icon), " ");
      return control;
    });
    const classes = ["app", "window-app", "themed", "theme-light", ...this.options.classes];
    this.element = $(createFrame({ id: `app-${this.appId}`, classes, title: this.document.name, controls })).appendTo(
      document.body,
    );
    this.document.apps[this.appId] = this;
  }

  #bindTabs(inner) {
    const [tabs] = this.options.tabs;
    if (!tabs) return;
    this.activateTab(this.#activeTab);
    inner
      .find(tabs.navSelector)
      .on("click", "[data-tab]", (event) => this.activateTab(event.currentTarget.dataset.tab));
  }

  /** A tab that is not there falls back to the first (foundryvtt issue 7723). */
  activateTab(name) {
    const [{ navSelector, contentSelector }] = this.options.tabs;
    const links = this.element.find(`${navSelector} [data-tab]`).toArray();
    this.#activeTab = links.some((link) => link.dataset.tab === name) ? name : links[0].dataset.tab;
    for (const part of [...links, ...this.element.find(`${contentSelector} .tab[data-tab]`)]) {
      part.classList.toggle("active", part.dataset.tab === this.#activeTab);
    }
  }

  async close() {
    callForClasses(this, (name) => `close${name}`, this.element);
    delete this.document.apps[this.appId];
    this.element.remove();
    this.element = $();
  }
}

export function valueOf(input) {
  if (input.type === "checkbox") return input.checked;
  if (input.dataset.dtype !== "Number" && input.type !== "number") return input.value;
  // A cleared number is submitted as null (foundryvtt issue 13804).
  return input.value.trim() === "" ? null : Number(input.value);
}

class DocumentSheet extends Application {
  static forDocument(document) {
    return Object.assign(new this(), { document, object: document });
  }

  get isEditable() {
    return this.document.isOwner;
  }

  getData() {
    return { editable: this.isEditable };
  }

  activateListeners(form) {
    if (!this.isEditable) return void form.find("input, select, textarea, button").prop("disabled", true);
    form.on("submit", (event) => event.preventDefault());
    form.on("change", "input, select, textarea", () =>
      this.document.update(
        Object.fromEntries(
          form
            .find("[name]")
            .toArray()
            .map((input) => [input.name, valueOf(input)]),
        ),
      ),
    );
  }
}

export class ActorSheet extends DocumentSheet {
  get actor() {
    return this.document;
  }
}

export class ItemSheet extends DocumentSheet {
  get item() {
    return this.document;
  }
}
