// AppV1 windows, with their traps (SOURCES.md, 7): jQuery in the hook, and tabs that are bound before it.
import { callForClasses } from "../hooks.js";
import { reportError } from "../strict.js";
import { renderTemplate } from "../templates.js";
import { bringToFront, button, createFrame, icon, place } from "./frame.js";

let lastId = 0;

export class Application {
  static get defaultOptions() {
    return { id: "", title: "", classes: [], template: null, tabs: [], scrollY: [] };
  }

  appId = ++lastId;
  element = $();
  rendering = Promise.resolve();
  #activeTab;

  constructor(options = {}) {
    this.options = { ...this.constructor.defaultOptions, ...options };
    const { width, height, left, top } = this.options;
    this.position = { width, height, left, top };
    this.#activeTab = this.options.tabs[0]?.initial;
  }

  get rendered() {
    return this.element.length > 0;
  }
  get template() {
    return this.options.template;
  }
  get title() {
    return game.i18n.localize(this.options.title);
  }

  getData() {
    return {};
  }
  activateListeners() {}

  render(force = false) {
    this.rendering = this.rendering.then(() => (force || this.rendered) && this._render(force)).catch(reportError);
    return this;
  }

  async _renderInner(data) {
    return $($.parseHTML((await renderTemplate(this.template, data)).trim()));
  }

  async _render(force) {
    const data = await this.getData(this.options);
    const inner = await this._renderInner(data);
    const first = !this.rendered;
    if (first && !force) return;
    if (first) this.#open();
    const scrolling = () => this.options.scrollY.flatMap((selector) => this.element.find(selector).toArray());
    const scrolled = scrolling().map(({ scrollTop }) => scrollTop);
    this.element.find(".window-title").text(this.title);
    this.element.find(".window-content").empty().append(inner);
    if (force) bringToFront(this.element[0]);
    this.#bindTabs(inner);
    this.activateListeners(inner);
    if (first) place(this.element[0], this.position);
    this.setPosition();
    scrolling().forEach((part, index) => (part.scrollTop = scrolled[index] ?? 0));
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
    const id = this.options.id || `app-${this.appId}`;
    this.element = $(createFrame({ id, classes, title: this.title, controls })).appendTo(document.body);
  }

  setPosition(position = {}) {
    Object.assign(this.position, position);
    if (Object.keys(position).length) place(this.element[0], this.position);
    return this.position;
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
    this.#activeTab = links.some((link) => link.dataset.tab === name) ? name : links[0]?.dataset.tab;
    for (const part of [...links, ...this.element.find(`${contentSelector} .tab[data-tab]`)]) {
      part.classList.toggle("active", part.dataset.tab === this.#activeTab);
    }
  }

  async close() {
    callForClasses(this, (name) => `close${name}`, this.element);
    this.element.remove();
    this.element = $();
  }
}

export class Dialog extends Application {
  constructor(data, options) {
    super({ classes: ["dialog"], width: 400, title: data.title, ...options });
    this.data = data;
  }

  _renderInner() {
    const choices = Object.values(this.data.buttons).map(({ label, callback }) =>
      button(label, () => {
        callback?.(this.element);
        void this.close();
      }),
    );
    return $("<div>").append(this.data.content, $('<div class="flexrow">').append(choices));
  }
}
