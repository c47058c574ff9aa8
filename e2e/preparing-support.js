// What the tests of prepared places share: a schedule's window, a journal, and drags between them and the console.
import { openConsole } from "./console-support.js";
import { onScreen } from "./support/screen.js";

/** Moves a window by its title bar, so that its top left corner is there. */
async function moveWindow({ page }, window, left, top) {
  const { x, y } = await window.boundingBox();
  await page.mouse.move(x + 200, y + 12);
  await page.mouse.down();
  await page.mouse.move(left + 200, top + 12);
  await page.mouse.up();
}

/** The console, on a screen that has room for a journal on its left and the sidebar on its right. */
export async function openDesk(gm) {
  await onScreen(gm, 1660, 900);
  const desk = await openConsole(gm);
  await moveWindow(gm, desk.window, 420, 56);
  return desk;
}

/** Unfolds the place first. */
export async function openSchedule(gm, desk, place) {
  await desk.tab("Places");
  if (!(await desk.part(place).getByRole("button", { expanded: true }).count())) await desk.edit(place);
  await desk.press("Schedule…", desk.part(place));
  const window = gm.window(`Schedule: ${place}`);
  const form = window.getByRole("form", { name: "Add event" });
  return {
    window,
    form,
    row: (name) => window.getByRole("region", { name, exact: true }),
    close: () => gm.click("Close", window),
    /** Uncovers the journal. */
    moveAside: () => moveWindow(gm, window, 420, 56),
    async add(name, begins, lasts, { repeats = "", waits = false } = {}) {
      await form.getByLabel("Name").fill(name);
      await form.getByLabel("Begins in").fill(begins);
      await form.getByLabel("Lasts").fill(lasts);
      await form.getByLabel("Repeats every").fill(repeats);
      await form.getByLabel("Waits for Start").setChecked(waits);
      await desk.press("Add event", form);
    },
  };
}

/** An entry of one page, which players may read. Each line is a paragraph of markup. */
export const createJournal = (gm, name, ...lines) =>
  gm.run(
    async ([name, content]) =>
      void (await JournalEntry.create({
        name,
        ownership: { default: 2 },
        pages: [{ name: "For the GM", text: { content } }],
      })),
    [name, lines.map((line) => `<p>${line}</p>`).join("")],
  );

export async function openJournal(user, name) {
  await user.click("Journal");
  await user.click(name, user.frame.locator("#sidebar"));
  const window = user.window(name);
  const editor = window.getByRole("textbox");
  const button = (name) => window.getByRole("button", { name, exact: true });
  return {
    window,
    editor,
    button,
    edit: () => button("Edit page").click(),
    async save() {
      await button("Save page").click();
      await button("Edit page").waitFor();
    },
    /** Drags a control to the end of the paragraph with this text, and types `label` over the words in its braces. */
    async drop(control, text, label) {
      const paragraph = editor.locator("p", { hasText: text });
      const { width, height } = await paragraph.boundingBox();
      const end = { x: width - 2, y: height - 4 };
      await control.dragTo(paragraph, { targetPosition: end });
      if (label === undefined) return;
      await paragraph.click({ position: { x: 2, y: 4 } });
      await paragraph.evaluate(({ lastChild: text }) =>
        getSelection().setBaseAndExtent(text, text.data.lastIndexOf("{") + 1, text, text.length - 1),
      );
      await user.page.keyboard.insertText(label);
    },
    async press(name) {
      await button(name).click();
      await user.settled();
    },
  };
}

export const gaugesOf = (user) => user.frame.locator(".hh-gauges");

/** The notifications since this was last asked. */
export const takeNotices = (user) =>
  user.frame.locator(".notification").evaluateAll((all) => all.map((each) => (each.remove(), each.textContent)));
