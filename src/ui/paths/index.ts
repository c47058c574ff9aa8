import { MODULE_ID } from "../../app/module-id.js";
import { labelOf, type NumberField } from "../../core/fields.js";
import { Refusal } from "../../core/refusal.js";
import type { Stat } from "../../core/rules.js";
import { actorFrom } from "../../foundry/documents.js";
import { explain, languageKey, say, t } from "../../foundry/language.js";
import { currentHost } from "../../foundry/plugins.js";
import { currentRules } from "../../foundry/settings.js";
import { onOpen } from "../kit/controls.js";
import { redraw } from "../kit/live.js";
import { draw } from "../kit/templates.js";
import { LiveWindow, showWindow } from "../kit/window.js";
import { askHitPoints } from "./hit-points.js";
import { fullPath, numberPaths, valueOn } from "./sheet-paths.js";

export const PATHS = "paths";

const fields = (): Stat[] => [
  ...(["hp", "maxHp"] as const).map((id) => ({ id, kind: "number" as const, min: -Infinity, max: Infinity })),
  ...currentRules().stats.filter(({ path }) => !path),
];

/** The label of `maxHp` is a vehicle's. */
const nameOf = ({ id }: NumberField) => labelOf({ id: id === "maxHp" ? "fullHp" : id });

const previewed = ({ actorId }: PathsForm) => game.actors.get(actorId) ?? game.actors.contents[0];

interface PathsForm {
  readonly typed: Record<string, unknown>;
  actorId: string;
  error: string;
}

function view(form: PathsForm): string {
  const { typed, error } = form;
  const actor = previewed(form);
  const own = currentHost().paths();
  const known = numberPaths(actor);
  return draw("paths/form", {
    error,
    actors: game.actors.map(({ id, name }) => ({ id, name, selected: id === actor?.id })),
    suggestions: known,
    rows: fields().map((field) => {
      const path = fullPath(typed[field.id], known) || own[field.id];
      const found = path && actor ? valueOn(actor, field, path) : "";
      return {
        id: field.id,
        label: say(nameOf(field)),
        text: typed[field.id],
        placeholder: own[field.id] ?? t(field.sheetOnly ? "paths.unused" : "paths.typed"),
        found: found instanceof Refusal ? explain(found) : say(found),
        wrong: found instanceof Refusal,
      };
    }),
  });
}

/** A path that fits no actor is a slip, and saving it would cut everyone off from that stat. */
async function save(form: PathsForm): Promise<void> {
  const known = numberPaths(previewed(form));
  const paths = Object.fromEntries(Object.entries(form.typed).map(([id, path]) => [id, fullPath(path, known)]));
  for (const field of fields()) {
    const path = paths[field.id];
    if (path && game.actors.size && !game.actors.some((actor) => typeof valueOn(actor, field, path) === "number"))
      throw new Refusal("pathFitsNobody", { field: nameOf(field), path });
  }
  await game.settings.set(MODULE_ID, PATHS, paths);
}

/** Maps stats to paths on the host's actors, showing what each finds as it is typed. */
export class PathsWindow extends LiveWindow {
  constructor(actorId = "") {
    const form: PathsForm = { typed: { ...game.settings.get(MODULE_ID, PATHS) }, actorId, error: "" };
    super({ id: PATHS, title: t("paths.name"), icon: "fa-solid fa-link", width: 620 }, () => view(form));
    this.body.addEventListener("input", ({ target }) => {
      const { dataset, value } = target as HTMLInputElement;
      if (dataset.field) form.typed[dataset.field] = value;
      else form.actorId = value;
      form.error = "";
      redraw(this.body);
    });
    this.body.addEventListener("submit", (event) => {
      event.preventDefault();
      void save(form).then(
        () => this.close(),
        (refusal: unknown) => {
          if (!(refusal instanceof Refusal)) throw refusal;
          form.error = explain(refusal);
          redraw(this.body);
        },
      );
    });
  }
}

export function registerPathsMenu(): void {
  game.settings.registerMenu(MODULE_ID, "pathsMenu", {
    name: languageKey("paths.name"),
    label: languageKey("paths.open"),
    hint: languageKey("paths.hint"),
    icon: "fa-solid fa-link",
    type: PathsWindow,
    restricted: true,
  });
}

export function registerPathsControls(): void {
  onOpen(PATHS, (uuid: string) => showWindow(PATHS, () => new PathsWindow(actorFrom(uuid)?.id ?? "")));
  onOpen("hitPoints", askHitPoints);
}
