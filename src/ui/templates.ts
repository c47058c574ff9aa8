import { MODULE_ID } from "../app/formats.js";
import type { Words } from "../core/refusal.js";
import { t } from "../foundry/language.js";

/** Bundled, because a tab must be put into the host's sheet in the same moment as it is drawn. */
const SOURCES = import.meta.glob<string>("../../templates/**/*.hbs", { query: "?raw", import: "default", eager: true });

const helpers = {
  t: (key: string, options: Handlebars.HelperOptions) => t(key, options.hash as Words),
  json: (value: unknown) => JSON.stringify(value),
};

/** Helpers and partials are passed on each call, so that they cannot collide with a host's or another module's. */
const partials: Record<string, Handlebars.TemplateDelegate> = {};

export function compileTemplates(): void {
  for (const [path, source] of Object.entries(SOURCES)) {
    partials[path.replace(/^.*templates\/|\.hbs$/g, "")] = Handlebars.compile(source, { preventIndent: true });
  }
}

/** Draws `templates/<name>.hbs`. Handlebars escapes every value, so text stays text. */
export function draw(name: string, view: object): string {
  const template = partials[name];
  if (!template) throw new Error(`${MODULE_ID} has no template ${name}`);
  return template(view, { helpers, partials });
}
