import { MODULE_ID } from "../../app/module-id.js";
import type { Words } from "../../core/refusal.js";
import { t } from "../../foundry/language.js";

const helpers = {
  t: (key: string, options: Handlebars.HelperOptions) => t(key, options.hash as Words),
  json: (value: unknown) => JSON.stringify(value),
};

/** Helpers and partials are passed on each call, so that they cannot collide with a host's or another module's. */
const partials: Record<string, Handlebars.TemplateDelegate> = {};

/** All at once and ahead of time, because a tab must be put into the host's sheet in the same moment as it is drawn. */
export async function loadTemplates(): Promise<void> {
  const sources = (await (await fetch(`modules/${MODULE_ID}/templates.json`)).json()) as Record<string, string>;
  for (const [name, source] of Object.entries(sources))
    partials[name] = Handlebars.compile(source, { preventIndent: true });
}

export const canDraw = (): boolean => "notice" in partials;

/** Draws `templates/<name>.hbs`. Handlebars escapes every value, so text stays text. */
export function draw(name: string, view: object): string {
  const template = partials[name];
  if (!template) throw new Error(`${MODULE_ID} has no template ${name}`);
  return template(view, { helpers, partials });
}
