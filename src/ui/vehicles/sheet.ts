import { Refusal } from "../../core/refusal.js";
import { uuidOf } from "../../foundry/api/calls.js";
import { request } from "../../foundry/connection.js";
import { attempt } from "../kit/controls.js";
import { mount, viewAbout } from "../kit/live.js";
import { sheetView } from "./sheet-view.js";

export class VehicleSheet extends foundry.applications.sheets.ActorSheetV2 {
  /** Foundry stores it in the world, so it must outlast minifying. */
  static override readonly name = "VehicleSheet";

  static override DEFAULT_OPTIONS = {
    classes: ["hh-window"],
    position: { width: 650 },
    window: { icon: "fa-solid fa-truck-monster", resizable: true },
    // Only Foundry's own picture picker submits the form.
    form: { submitOnChange: true },
  };

  readonly #body = this.#createBody();

  #createBody(): HTMLElement {
    const body = document.createElement("div");
    body.addEventListener("dragover", (event) => event.preventDefault());
    body.addEventListener("drop", (event) => this.#seat(event));
    body.addEventListener("change", (event) => void attempt(() => this.#write(event.target as HTMLInputElement)));
    body.addEventListener("keydown", (event) => {
      const target = event.target as HTMLElement;
      if (event.key === "Enter" && target.matches("img")) target.click();
    });
    return body;
  }

  /** Foundry's own handling of drops is for the sheet's owners only. */
  #seat(event: DragEvent): void {
    const { type, uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as Record<
      string,
      unknown
    >;
    if (type !== "Actor" && type !== "Token") return;
    event.preventDefault();
    event.stopPropagation();
    void attempt(() => request({ type: "board", vehicle: this.actor.uuid, targets: [uuidOf(uuid)] }));
  }

  /** The name and the notes mean nothing to the rules, so they go straight to the actor. */
  async #write({ dataset: { hhWrite }, value }: HTMLInputElement): Promise<void> {
    if (hhWrite === "name" && !value.trim()) throw new Refusal("required", { field: { key: "vehicle.name" } });
    if (hhWrite) await this.actor.update({ [hhWrite]: value });
  }

  protected override _renderHTML(): Promise<HTMLElement> {
    return Promise.resolve(
      mount(
        this.#body,
        viewAbout(() => [this.actor.uuid], sheetView(this.actor)),
      ),
    );
  }

  protected override _replaceHTML(_body: unknown, content: HTMLElement): void {
    if (this.#body.parentElement !== content) content.replaceChildren(this.#body);
  }

  /** The view decides for each control, because a driver need not own the vehicle. */
  protected override _toggleDisabled(): void {}
}
