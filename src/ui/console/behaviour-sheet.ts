import type { Snapshot } from "../../app/world/snapshot.js";
import { Refusal } from "../../core/refusal.js";
import { mount, viewAbout } from "../kit/live.js";
import { draw } from "../kit/templates.js";
import { placeEditor, placeSummary } from "./place-editor.js";

function drawBehaviour(snapshot: Snapshot, uuid: string): string {
  const place = snapshot.places.get(uuid);
  if (!place) throw new Refusal("notInWorld");
  return draw("console/behaviour", { ...placeSummary(snapshot, place), editor: placeEditor(snapshot, place) });
}

/** The console's own editor, so that each change is checked, takes effect at once and can be undone. */
export class HazardBehaviourSheet extends foundry.applications.api.DocumentSheetV2<RegionBehavior.Implementation> {
  /** Foundry stores it in the world, so it must outlast minifying. */
  static override readonly name = "HazardBehaviourSheet";

  static override DEFAULT_OPTIONS = { classes: ["hh-window"], position: { width: 620 }, window: { resizable: true } };

  readonly #body = document.createElement("div");

  protected override _renderHTML(): Promise<HTMLElement> {
    return Promise.resolve(
      mount(
        this.#body,
        viewAbout(
          () => [this.document.uuid],
          (snapshot) => drawBehaviour(snapshot, this.document.uuid),
        ),
      ),
    );
  }

  protected override _replaceHTML(_body: unknown, content: HTMLElement): void {
    if (this.#body.parentElement !== content) content.replaceChildren(this.#body);
  }
}
