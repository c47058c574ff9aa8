// What the tests of the console and of places share. Positions are grid squares.
import { rectangle, regionOf } from "../sandbox/demo/furniture.js";

export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86400;

/** `box` is column, row, columns and rows. Without conditions the region has no behaviour. */
export const region = (name, box, conditions, more) => regionOf(name, "#d98324", [rectangle(...box)], conditions, more);

/** Each token is an actor's name, a column, a row, and anything more for the token. */
export async function createScene(gm, name, { tokens = [], regions = [], ...data } = {}) {
  await gm.run(
    async ([name, tokens, regions, data]) => {
      const blank = (region) => ({ ...region, behaviors: region.behaviors.map(({ system: _set, ...rest }) => rest) });
      const scene = await Scene.create({ name, active: !game.scenes.size, ...data, regions: regions.map(blank) });
      for (const { name, behaviors } of regions.filter((region) => region.behaviors.length))
        await hh().expose(scene.regions.getName(name).behaviors.contents[0], behaviors[0].system.conditions);
      const placed = tokens.map(async ([actor, column, row, more]) =>
        (await named(actor).getTokenDocument({ x: column * 50, y: row * 50, actorLink: true, ...more })).toObject(),
      );
      await scene.createEmbeddedDocuments("Token", await Promise.all(placed));
    },
    [name, tokens, regions, data],
  );
  await gm.settled();
}

export const token = (user, name) =>
  user.frame.locator(".token").filter({ has: user.frame.locator(".nameplate", { hasText: name }) });

/** Moves a token without the mouse, on whichever scene has it first. */
export async function move(user, name, column, row) {
  await user.run(
    async ([name, x, y]) =>
      void (await game.scenes.contents
        .map((scene) => scene.tokens.getName(name))
        .find(Boolean)
        .update({ x, y })),
    [name, column * 50, row * 50],
  );
  await user.settled();
}

export async function activate(gm, scene) {
  await gm.run(async (scene) => void (await named(scene).activate()), scene);
  await gm.settled();
}

/** The grid square of a token on the active scene. */
export const squareOf = (user, name) =>
  user.run((name) => {
    const { x, y } = game.scenes.active.tokens.getName(name).toObject();
    return [x / 50, y / 50];
  }, name);

export const textOf = async (locator) => (await locator.allInnerTexts()).join(" ").replace(/\s+/g, " ");

export const worldTime = (user) => user.run(() => game.time.worldTime);

/** The GM's console, as a test drives it. Each method resolves once what it did is committed. */
export async function openConsole(gm) {
  await gm.click("Harsh Horizon console");
  const window = gm.window("Harsh Horizon console");
  const part = (name) => window.getByRole("region", { name, exact: true });
  const press = async (name, within = window, role = "button") => {
    await within.getByRole(role, { name, exact: typeof name === "string" }).click();
    await gm.settled();
  };
  const tab = (name) => press(name, window.getByRole("navigation"));
  const span = window.getByLabel("Time to pass");
  return {
    window,
    part,
    press,
    tab,
    span,
    selection: part("Selected people"),
    flip: (name, within) => press(name, within, "switch"),
    row: (name) => window.locator(".hh-people tr").filter({ has: gm.frame.getByRole("button", { name, exact: true }) }),
    outlook: (name) => window.locator('.hh-forecast[aria-busy="false"] tbody tr').filter({ hasText: name }),
    close: () => gm.click("Close", window),
    async unfold() {
      const closed = window.locator("details:not([open]) > summary", { hasText: "More actions, and backdating" });
      if (await closed.count()) await closed.click();
    },
    async select(...names) {
      await tab("People");
      const deselect = window.getByRole("button", { name: "Select nobody" });
      if (await deselect.count()) await deselect.click();
      for (const name of names) await window.getByRole("checkbox", { name: `Select ${name}`, exact: true }).check();
    },
    async edit(place) {
      await tab("Places");
      await part(place).getByRole("button", { name: place, exact: true }).click();
      return part(place);
    },
    async type(input, text) {
      await input.fill(text);
      await input.press("Enter");
      await gm.settled();
    },
    async pass(text) {
      await span.fill(text);
      await press("Pass time");
    },
    async forecast(text) {
      await span.fill(text);
      await press("Forecast");
    },
  };
}
