// Handlebars templates, and those of Foundry's helpers that the tried systems use (SOURCES.md, 11).
import { escapeHTML } from "../common/objects.js";

const loading = new Map();

async function compile(path) {
  const response = await fetch(new URL(path, `${location.origin}/`));
  if (!response.ok) throw new Error(`The template ${path} was not found`);
  const template = Handlebars.compile(await response.text());
  Handlebars.registerPartial(path, template);
  return template;
}

/** Each template is also a partial, under its path. */
function getTemplate(path) {
  if (!loading.has(path)) loading.set(path, compile(path));
  return loading.get(path);
}

export const loadTemplates = (paths) => Promise.all(paths.map(getTemplate));

export async function renderTemplate(path, data) {
  const template = await getTemplate(path);
  await Promise.allSettled(loading.values());
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

const markup = (html) => new Handlebars.SafeString(html);

function select(selected, { fn }) {
  const list = Object.assign(document.createElement("select"), { innerHTML: fn(this) });
  [...list.options].find(({ value }) => value === String(selected))?.setAttribute("selected", "");
  return list.innerHTML;
}

function selectOptions(choices, { hash: { selected, valueAttr, labelAttr, localize } }) {
  const options = Object.entries(choices).map(([key, choice]) => {
    const value = choice[valueAttr] ?? key;
    const label = choice[labelAttr] ?? choice;
    const text = escapeHTML(localize ? game.i18n.localize(label) : label);
    return `<option value="${escapeHTML(value)}"${value === selected ? " selected" : ""}>${text}</option>`;
  });
  return markup(options.join(""));
}

Handlebars.registerHelper({
  localize: (key, { hash }) => (Object.keys(hash).length ? game.i18n.format(key, hash) : game.i18n.localize(key)),
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  // Rich text is shown, and cannot be edited.
  editor: (html) => markup(`<div class="editor"><div class="editor-content">${html ?? ""}</div></div>`),
  select,
  selectOptions,
});
