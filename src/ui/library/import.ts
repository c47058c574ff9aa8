import { planImport, requireSmall } from "../../app/library/file.js";
import type { Snapshot } from "../../app/world/snapshot.js";
import { orRefusal, Refusal } from "../../core/refusal.js";
import { request } from "../../foundry/connection.js";
import { explain, say, t } from "../../foundry/language.js";
import { attempt } from "../kit/controls.js";
import { redraw } from "../kit/live.js";
import { draw } from "../kit/templates.js";
import { LiveWindow } from "../kit/window.js";

export const IMPORT = "import";

/** Shows what a file would add or replace, and then imports it. */
export class ImportWindow extends LiveWindow {
  #chosen: { readonly file: string; readonly text: string } | Refusal | undefined;

  constructor() {
    const options = { id: IMPORT, title: t("library.importTitle"), icon: "fa-solid fa-file-import", width: 480 };
    super(options, (snapshot) => this.#draw(snapshot));
    this.body.addEventListener("change", ({ target }) => void this.#read((target as HTMLInputElement).files?.[0]));
    this.body.addEventListener("submit", (event) => {
      event.preventDefault();
      void attempt(() => this.#submit());
    });
  }

  async #read(file: File | undefined): Promise<void> {
    const tooLarge = file && orRefusal(() => requireSmall(file.name, file.size));
    if (tooLarge instanceof Refusal) this.#chosen = tooLarge;
    else this.#chosen = file && { file: file.name, text: await foundry.utils.readTextFromFile(file) };
    redraw(this.body);
  }

  #draw(snapshot: Snapshot): string {
    const chosen = this.#chosen;
    const plan =
      !chosen || chosen instanceof Refusal ? chosen : orRefusal(() => planImport(snapshot, chosen.text, chosen.file));
    if (!plan || plan instanceof Refusal) return draw("library/import", { error: plan && explain(plan) });
    const groups = (["adds", "replaces", "keeps"] as const).map((effect) => ({
      label: t(`library.${effect}`),
      entries: plan.arrivals
        .filter((each) => each.effect === effect)
        .map(({ kind, name: word, old = say(word) }) => ({
          kind: t(`library.${kind}`),
          name: old === say(word) ? old : t("library.replacing", { name: word, old }),
        })),
    }));
    const ready = plan.arrivals.some(({ effect }) => effect !== "keeps");
    return draw("library/import", {
      groups: groups.filter(({ entries }) => entries.length),
      ready,
      nothingNew: !ready,
    });
  }

  async #submit(): Promise<void> {
    if (!this.#chosen || this.#chosen instanceof Refusal) return;
    await request({ type: "importLibrary", ...this.#chosen });
    await this.close();
  }
}
