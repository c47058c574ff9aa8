// What the EXP tests share. Dice are given as `[face, sides]`.
import { token } from "./console-support.js";
import { openTable } from "./support/table.js";

export const STATS = { con: 12, pstr: 12, dex: 14, mstr: 10, level: 1, wate: 65 };

export const openExp = (generation, { more = "", ...rest } = {}) =>
  openTable({ world: "exp", more: `&generation=${generation}${more}`, ...rest });

export async function persona(gm, name, { hp = 100, stats = STATS, owner = "player1", switches, weapons = [] } = {}) {
  await gm.create({ name, type: "character", system: { health: { value: hp, max: hp } } }, owner);
  if (stats) await gm.api("setStats", `@${name}`, stats);
  if (switches) await gm.api("protect", `@${name}`, switches);
  for (const weapon of weapons) await gm.api("act", `@${name}`, "addWeapon", weapon);
}

/** Every die shows 1 from now on. */
export const ones = (user) => user.run(() => void (CONFIG.Dice.randomUniform = () => 0.9999));

export async function openPanel(user, name) {
  const sheet = await user.sheet(name);
  await user.click("Environment", sheet);
  await user.run((name) => named(name).sheet.close().then(Boolean), name);
  return user.window(`Environment: ${name}`);
}

export async function type(user, within, label, text) {
  const input = within.getByRole("textbox", { name: label, exact: true });
  await input.fill(text);
  await input.press("Enter");
  await user.settled();
}

/** Fills in the open form of an action, by label, and sends it. */
export async function submit(user, title, values = {}) {
  const form = user.window(title);
  for (const [label, value] of Object.entries(values)) {
    const input = form.getByLabel(label);
    if (typeof value === "boolean") await input.setChecked(value);
    else if (value.label) await input.selectOption(value);
    else await input.fill(value);
  }
  await form.locator("button[type=submit]").click();
  await user.settled();
}

export async function elevate(user, name, elevation) {
  await user.run(
    ([name, elevation]) => game.scenes.active.tokens.getName(name).update({ elevation }).then(Boolean),
    [name, elevation],
  );
  await user.settled();
}

/** A token of the scene in view, as its column, its row and its elevation. */
export const spotOf = (user, name) =>
  user.run((name) => {
    const { x, y, elevation } = canvas.scene.tokens.getName(name).toObject();
    return [x / 50, y / 50, elevation];
  }, name);

export const target = (user, name) => token(user, name).dispatchEvent("contextmenu");

/** Starts a combat from the sidebar, with every token of the scene in view. */
export async function beginCombat(gm) {
  await gm.click("Combat");
  await gm.click("Begin combat");
  await gm.frame.getByText("Round 1").waitFor();
  await gm.settled();
}

/** Presses Attack beside a weapon on an open panel, and sends the form. */
export async function attack(user, panel, weapon, values) {
  await user.click("Attack…", panel.locator(`[data-key="weapon-${weapon}"]`));
  await submit(user, `Attack: ${weapon}`, values);
}
