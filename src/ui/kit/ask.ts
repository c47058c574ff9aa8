import type { Data } from "../../app/ports.js";
import type { Field, Values } from "../../core/fields.js";
import { Refusal } from "../../core/refusal.js";
import { explain } from "../../foundry/language.js";
import { valueOf } from "./controls.js";
import { fieldView } from "./field-view.js";
import { redraw } from "./live.js";
import { draw } from "./templates.js";
import { LiveWindow } from "./window.js";

export interface Question {
  readonly title: string;
  readonly note?: string;
  readonly fields: readonly Field[];
  readonly values?: Values;
  readonly confirm: string;
  submit(input: Data): Promise<unknown>;
}

/** A small form. After a refusal it stays open, with the cause and everything that was typed. */
export async function ask(question: Question): Promise<void> {
  const { title, note, fields, values = {}, confirm } = question;
  let error = "";
  let sending = false;
  const options = { id: `ask-${foundry.utils.randomID()}`, title, icon: "fa-solid fa-dice", width: 380 };
  const app = new LiveWindow(options, (snapshot) =>
    draw("ask", { note, error, confirm, fields: fields.map((field) => fieldView(field, snapshot, values[field.id])) }),
  );
  const inputs = () => [...app.body.querySelectorAll<HTMLInputElement>("[data-field]")];

  async function submit(): Promise<void> {
    sending = true;
    try {
      await question.submit(Object.fromEntries(inputs().map((input) => [input.dataset.field ?? "", valueOf(input)])));
      await app.close();
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      error = explain(refusal);
      redraw(app.body);
    } finally {
      sending = false;
    }
  }

  app.body.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!sending) void submit();
  });
  await app.render({ force: true });
  inputs()[0]?.focus();
}
