// AppV1 forms and sheets (SOURCES.md, 7). Every input with a name is submitted, whoever put it there.
import { Application } from "./v1.js";

export function valueOf(input) {
  if (input.type === "checkbox") return input.checked;
  if (input.dataset.dtype === "Boolean") return input.value === "true";
  if (input.dataset.dtype !== "Number" && input.type !== "number") return input.value;
  // A cleared number is submitted as null (foundryvtt issue 13804).
  return input.value.trim() === "" ? null : Number(input.value);
}

export class FormApplication extends Application {
  static get defaultOptions() {
    return { ...super.defaultOptions, classes: ["form"], editable: true, closeOnSubmit: true, submitOnChange: false };
  }

  constructor(object = {}, options = {}) {
    super(options);
    this.object = object;
  }

  get form() {
    return this.element.find("form")[0] ?? null;
  }
  get isEditable() {
    return this.options.editable;
  }

  /** The named input that had the focus gets it back. */
  async _render(force) {
    const { name } = this.element.find(":focus")[0] ?? {};
    await super._render(force);
    if (name) this.form?.elements[name]?.focus?.();
  }

  activateListeners(html) {
    if (!this.isEditable) return void html.find("input, select, textarea, button").prop("disabled", true);
    this.form.onsubmit = (event) => void this._onSubmit(event);
    html.on("change", "input, select, textarea", (event) => this._onChangeInput(event));
  }

  _onChangeInput(event) {
    if (this.options.submitOnChange) return this._onSubmit(event);
  }

  _getSubmitData(updateData = {}) {
    const inputs = [...this.form.querySelectorAll(":is(input, select, textarea)[name]:enabled")];
    const sent = inputs.filter(({ type, checked }) => type !== "radio" || checked);
    return { ...Object.fromEntries(sent.map((input) => [input.name, valueOf(input)])), ...updateData };
  }

  async _onSubmit(event, { updateData } = {}) {
    event.preventDefault();
    await this._updateObject(event, this._getSubmitData(updateData));
    if (this.options.closeOnSubmit) await this.close();
  }
}

export class DocumentSheet extends FormApplication {
  static get defaultOptions() {
    return { ...super.defaultOptions, classes: ["sheet"], closeOnSubmit: false, submitOnChange: true };
  }

  static forDocument(document) {
    return new this(document, { editable: document.isOwner });
  }

  get document() {
    return this.object;
  }
  get title() {
    return this.document.name;
  }
  get isEditable() {
    return this.document.isOwner;
  }

  getData() {
    const { document, isEditable: editable, options, title } = this;
    const cssClass = editable ? "editable" : "locked";
    return { document, data: document.toObject(), editable, cssClass, owner: document.isOwner, options, title };
  }

  _render(force) {
    this.document.apps[this.appId] = this;
    return super._render(force);
  }

  _updateObject(_event, formData) {
    return this.document.update(formData);
  }

  close() {
    delete this.document.apps[this.appId];
    return super.close();
  }
}

export class ActorSheet extends DocumentSheet {
  get actor() {
    return this.document;
  }

  getData() {
    const context = super.getData();
    return { ...context, actor: this.actor, items: context.data.items, effects: context.data.effects };
  }
}

export class ItemSheet extends DocumentSheet {
  get item() {
    return this.document;
  }
  get actor() {
    return this.item.actor;
  }

  getData() {
    return { ...super.getData(), item: this.item };
  }
}

/** A system may extend it. The sandbox has no journal to open it on. */
export class JournalSheet extends DocumentSheet {}
