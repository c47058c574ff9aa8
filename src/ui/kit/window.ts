import { MODULE_ID } from "../../app/module-id.js";
import { mount, type View } from "./live.js";

const { ApplicationV2 } = foundry.applications.api;

export const MODULE_ICON = "fa-solid fa-mountain-sun";

export interface WindowOptions {
  /** There is one window for each id. */
  readonly id: string;
  readonly title: string;
  readonly icon: string;
  readonly width: number;
  readonly height?: number;
}

/** A window around one live view. */
export class LiveWindow extends ApplicationV2 {
  readonly body = document.createElement("div");
  readonly #view: View;

  constructor({ id, title, icon, width, height }: WindowOptions, view: View) {
    super({
      id: windowId(id),
      classes: ["hh-window"],
      window: { title, icon, resizable: true },
      position: { width, height: height ?? "auto" },
    });
    this.#view = view;
    // Foundry caps a window's height by the screen, wherever its top is (its issue 12448).
    new ResizeObserver(() => this.#keepOnScreen()).observe(this.body);
  }

  #keepOnScreen(): void {
    const screen = this.body.ownerDocument.defaultView;
    if (this.rendered && screen && this.element.getBoundingClientRect().bottom > screen.innerHeight)
      this.setPosition({});
  }

  protected override _renderHTML(): Promise<HTMLElement> {
    return Promise.resolve(mount(this.body, this.#view));
  }

  protected override _replaceHTML(_body: unknown, content: HTMLElement): void {
    if (this.body.parentElement !== content) content.replaceChildren(this.body);
  }
}

const windowId = (id: string) => `${MODULE_ID}-${id.replaceAll(".", "-")}`;

export const openWindow = (id: string) => foundry.applications.instances.get(windowId(id));

/** Brings the window with this id to the front, making it first if it is not open. */
export async function showWindow(id: string, create: () => LiveWindow): Promise<void> {
  const app = openWindow(id) ?? create();
  await app.render({ force: true });
}
