// Files on the user's machine and on the server (SOURCES.md, 13).
import { element } from "./apps/frame.js";
import { ApplicationV2 } from "./apps/v2.js";

export function saveDataToFile(data, type, filename) {
  const href = URL.createObjectURL(new Blob([data], { type }));
  element("a", { href, download: filename }).click();
}

export function readTextFromFile(file) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result), onerror: reject });
    reader.readAsText(file);
  });
}

/** It lists no folders: the path is typed. */
export class FilePicker extends ApplicationV2 {
  static DEFAULT_OPTIONS = { window: { title: "Image Browser" }, position: { width: 420 } };
  static get implementation() {
    return FilePicker;
  }

  constructor({ callback, ...options } = {}) {
    super(options);
    this.callback = callback;
  }

  browse() {
    return this.render({ force: true });
  }

  async _renderHTML() {
    const input = element("input", { type: "text", ariaLabel: "Selected", value: this.options.current ?? "" });
    const onclick = () => {
      this.callback(input.value, this);
      this.close();
    };
    return [input, element("button", { type: "button", textContent: "Select File", onclick })];
  }

  _replaceHTML(parts, content) {
    content.replaceChildren(...parts);
  }
}
