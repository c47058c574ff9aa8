import type { Snapshot } from "../../app/world/snapshot.js";
import { ICONS, kitOf, readDefinition } from "../../core/own/definition.js";
import type { Definition, HazardKit } from "../../core/own/kit.js";
import { orRefusal, Refusal } from "../../core/refusal.js";
import { iconPath } from "../../foundry/badges.js";
import { request } from "../../foundry/connection.js";
import { explain, t } from "../../foundry/language.js";
import { valueOf } from "../kit/controls.js";

import { redraw, viewedSnapshot } from "../kit/live.js";
import { draw } from "../kit/templates.js";
import { LiveWindow } from "../kit/window.js";
import { definitionFrom, freeIdFor, itemFields, protectionTicks, typedFrom, type Typed } from "./form-state.js";
import { OddsPreview } from "./odds.js";
import { readBack } from "./read-back.js";
import { settingViews, statusView } from "./settings-view.js";

/** The form for a hazard of the GM's own. After a refusal it stays open, with everything that was typed. */
export class HazardForm extends LiveWindow {
  readonly #kit: HazardKit;
  readonly #typed: Typed;
  readonly #isNew: boolean;
  readonly #note: string | undefined;
  readonly #odds = new OddsPreview(() => redraw(this.body));
  #error = "";
  #isSending = false;

  /** It edits the hazard whose id is `given`. Without one, it makes a new hazard. */
  constructor(windowId: string, given: Partial<Definition>, note?: string) {
    const options = { id: windowId, title: t("library.formTitle"), icon: "fa-solid fa-flask", width: 1_000 };
    super(options, (snapshot) => this.#draw(snapshot));
    this.#kit = kitOf(viewedSnapshot().rules);
    this.#typed = typedFrom(this.#kit, given);
    this.#isNew = given.id === undefined;
    this.#note = note;
    this.body.addEventListener("input", ({ target }) => this.#onInput(target as HTMLInputElement));
    this.body.addEventListener("click", ({ target }) => this.#onClick(target as Element));
    this.body.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.#isSending) void this.#submit();
    });
  }

  #change(changes: Typed): void {
    Object.assign(this.#typed, changes);
    this.#error = "";
    redraw(this.body, { force: true });
  }

  #onInput(input: HTMLInputElement): void {
    const { field } = input.dataset;
    if (!field) this.#odds.subject = input.value;
    this.#change(field ? { [field]: valueOf(input) } : {});
  }

  #onClick(target: Element): void {
    const { sets, browse } = target.closest("button")?.dataset ?? {};
    if (sets) this.#change(JSON.parse(sets) as Typed);
    if (browse === undefined) return;
    const current = String(this.#typed.iconPath);
    const callback = (path: string) => this.#change({ iconPath: path });
    void new foundry.applications.apps.FilePicker.implementation({ type: "image", current, callback }).browse();
  }

  #draw(snapshot: Snapshot): string {
    const kit = this.#kit;
    const typed = this.#typed;
    const { library, options } = snapshot;
    const name = String(typed.name).trim() || t("library.formTitle");
    const read = orRefusal(() =>
      readDefinition(library.builtIn, definitionFrom(kit, library, { ...typed, name }), options),
    );
    const segments = (field: string, ids: readonly string[]) =>
      ids.map((id) => ({ label: t(`library.${id}`), pressed: typed[field] === id, sets: { [field]: id } }));
    const isOurs = !String(typed.iconPath).trim();
    return draw("library/form", {
      typed,
      note: this.#note,
      isNew: this.#isNew,
      freeId: freeIdFor(library, name),
      icons: ICONS.map((id) => ({
        label: t(`icon.${id}`),
        src: iconPath(id),
        pressed: isOurs && typed.ourIcon === id,
        sets: { ourIcon: id, iconPath: "" },
      })),
      paces: segments("pace", ["timed", "eachTurn"]),
      isTimed: typed.pace === "timed",
      harms: segments("harm", [...(kit.sumsOnly && typed.harm !== "pool" ? [] : ["pool"]), "sum", "fixed", "noDamage"]),
      amount: typed.harm !== "noDamage" && {
        id: typed.harm,
        label: t(typed.harm === "pool" ? "field.pool" : "field.damage"),
        text: typed[String(typed.harm)],
      },
      settings: settingViews(kit, snapshot, typed, { harms: false }),
      status: statusView(snapshot, String(typed.status)),
      effects: settingViews(kit, snapshot, typed, { harms: true }),
      items: itemFields(typed),
      protections: protectionTicks(kit, typed).map((tick) => ({ ...tick, label: t(`trait.${tick.trait}`) })),
      preview: !(read instanceof Refusal) && {
        icon: iconPath(read.icon),
        sentence: readBack(kit, read),
        odds: typed.harm !== "noDamage" && this.#odds.view(snapshot, read),
      },
      error: this.#error || (read instanceof Refusal && explain(read)),
    });
  }

  async #submit(): Promise<void> {
    this.#isSending = true;
    try {
      const definition = definitionFrom(this.#kit, viewedSnapshot().library, this.#typed);
      await request({ type: "defineHazard", definition, isNew: this.#isNew });
      await this.close();
    } catch (refusal) {
      this.#isSending = false;
      if (!(refusal instanceof Refusal)) throw refusal;
      this.#error = explain(refusal);
      redraw(this.body);
    }
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#odds.stop();
  }
}
