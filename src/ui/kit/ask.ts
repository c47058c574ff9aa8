import type { Data } from "../../app/storage/schemas.js";
import type { Snapshot } from "../../app/world/snapshot.js";
import { readFields, type Field, type Values } from "../../core/fields.js";
import type { Pool, PoolPart } from "../../core/pool.js";
import { orRefusal, Refusal } from "../../core/refusal.js";
import { explain } from "../../foundry/language.js";
import { attempt, valueOf } from "./controls.js";
import { fieldView } from "./field-view.js";
import { redraw, viewAbout } from "./live.js";
import { poolView } from "./field-view.js";
import { draw } from "./templates.js";
import { LiveWindow } from "./window.js";

export interface Form {
  readonly title: string;
  readonly width?: number;
  readonly note?: string;
  readonly fields: readonly Field[];
  readonly values?: Values;
  /** By field, what can be picked, where the field itself does not say. */
  readonly options?: Readonly<Record<string, readonly { readonly value: string; readonly label: string }[]>>;
  /** By field, the values that others take when it is changed. */
  readonly follows?: Readonly<Record<string, (value: string) => Values>>;
  /** The actors that it reads, and that may not be in play. */
  readonly about?: readonly string[];
  readonly confirm: string;
  /** For a test: its dice as the form is now filled in. Changed ticks are sent as `withItems` and `withoutItems`. */
  pool?(snapshot: Snapshot, input: Values): Pool;
  submit(input: Data): Promise<unknown>;
  /** Called when it is closed without having gone through. */
  cancel?(): Promise<void>;
}

/** A small form. After a refusal it stays open, with the cause and everything that was typed. */
class FormWindow extends LiveWindow {
  readonly #form: Form;
  /** The items whose tick the user has changed. */
  readonly #flipped = new Set<string>();
  #pool: Pool | undefined;
  #error = "";
  #state: "open" | "sending" | "done" = "open";

  constructor(form: Form) {
    const id = `ask-${foundry.utils.randomID()}`;
    super(
      { id, title: form.title, icon: "fa-solid fa-dice", width: form.width ?? 380 },
      viewAbout(
        () => form.about ?? [],
        (snapshot) => this.#draw(snapshot),
      ),
    );
    this.#form = form;
    this.body.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#state === "open") void this.#submit();
    });
    this.body.addEventListener("input", ({ target }) => {
      const { item, field = "" } = (target as HTMLElement).dataset;
      this.#fill(form.follows?.[field]?.((target as HTMLInputElement).value) ?? {});
      if (item !== undefined && !this.#flipped.delete(item)) this.#flipped.add(item);
      redraw(this.body);
    });
  }

  get inputs(): HTMLInputElement[] {
    return [...this.body.querySelectorAll<HTMLInputElement>("[data-field]")];
  }

  #fill(values: Values): void {
    for (const input of this.inputs) input.value = String(values[input.dataset.field ?? ""] ?? input.value);
  }

  #typed(): Data {
    return Object.fromEntries(this.inputs.map((input) => [input.dataset.field ?? "", valueOf(input)]));
  }

  #isFlipped({ item = "" }: PoolPart): boolean {
    return this.#flipped.has(item);
  }

  #draw(snapshot: Snapshot): string {
    const { note, confirm, fields, options, values = {} } = this.#form;
    // While something half typed cannot be read, the pool stays as it was.
    const pool = orRefusal(() => this.#form.pool?.(snapshot, readFields(fields, this.#typed(), snapshot.options)));
    if (!(pool instanceof Refusal))
      this.#pool = pool?.map((part) => (this.#isFlipped(part) ? { ...part, leftOut: !part.leftOut } : part));
    return draw("ask", {
      note,
      confirm,
      error: this.#error,
      fields: fields.map((field) => fieldView(field, snapshot, values[field.id], options?.[field.id])),
      pool: this.#pool && poolView(this.#pool),
    });
  }

  #ticks(): Data {
    const flipped = this.#pool?.filter((part) => this.#isFlipped(part)) ?? [];
    if (!flipped.length) return {};
    const ids = (parts: Pool) => parts.map(({ item }) => item).join(",");
    return {
      withItems: ids(flipped.filter(({ leftOut }) => !leftOut)),
      withoutItems: ids(flipped.filter(({ leftOut }) => leftOut)),
    };
  }

  async #submit(): Promise<void> {
    this.#state = "sending";
    try {
      await this.#form.submit({ ...this.#typed(), ...this.#ticks() });
    } catch (refusal) {
      this.#state = "open";
      if (!(refusal instanceof Refusal)) throw refusal;
      this.#error = explain(refusal);
      redraw(this.body);
      return;
    }
    this.#state = "done";
    await this.close();
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    if (this.#state === "open") void attempt(() => this.#form.cancel?.());
  }
}

export async function ask(form: Form): Promise<void> {
  const app = new FormWindow(form);
  await app.render({ force: true });
  // The pool goes by the fields, which are there only now.
  redraw(app.body);
  (app.inputs[0] ?? app.body.querySelector("button"))?.focus();
}
