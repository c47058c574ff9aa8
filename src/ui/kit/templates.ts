import { MODULE_ID } from "../../app/module-id.js";
import type { Words } from "../../core/refusal.js";
import { t } from "../../foundry/language.js";

const helpers = {
  t: (key: string, options: Handlebars.HelperOptions) => t(key, options.hash as Words),
  /** The `size` of a field that has room for this placeholder. Its unit is wider than most letters. */
  sizeFor: (text?: string) => Math.max(1, Math.ceil(0.8 * (text?.length ?? 0))),
  json: (value: unknown) => JSON.stringify(value),
};

/** They are part of the script, because a tab must be put into the host's sheet in the same moment as it is drawn. */
const sources = import.meta.glob<string>("./**/*.hbs", {
  base: "/templates",
  query: "?raw",
  import: "default",
  eager: true,
});

/** An environment of our own: in the shared one, another package's helper hides any value of the same name. */
const environment = Handlebars.create();
environment.registerHelper(helpers);
const partials = Object.fromEntries(
  Object.entries(sources).map(([path, source]) => [
    path.slice("./".length, -".hbs".length),
    environment.compile(source, { preventIndent: true }),
  ]),
);
environment.registerPartial(partials);

/** Draws `templates/<name>.hbs`. Handlebars escapes every value, so text stays text. */
export function draw(name: string, view: object): string {
  const template = partials[name];
  if (!template) throw new Error(`${MODULE_ID} has no template ${name}`);
  return template(view);
}
