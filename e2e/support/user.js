// One user's window, as a test drives it. Actors are named by their names.
import { mkdirSync } from "node:fs";

/** Runs in the page. */
export function installHelpers() {
  window.hh = () => game.modules.get("harsh-horizon").api;
  window.named = (name) =>
    game.actors.getName(name) ??
    game.scenes.getName(name) ??
    game.scenes.contents.map((scene) => scene.tokens.getName(name)).find(Boolean)?.actor;
}

export class User {
  constructor(page, name) {
    this.page = page;
    this.name = name;
  }

  get frame() {
    return this.page.frame(this.name);
  }

  async ready() {
    await this.page.waitForFunction(
      (name) => document.querySelector(`iframe[name="${name}"]`)?.contentWindow.game?.ready,
      this.name,
    );
    return this;
  }

  /** As pressing F5 in this window. */
  async reload() {
    await this.frame.goto(this.frame.url());
    return this.ready();
  }

  run = (fn, argument) => this.frame.evaluate(fn, argument);

  /** Calls the macro API. An argument like "@Nadira" stands for that actor or scene. */
  api = (call, ...args) =>
    this.run(
      ([call, args]) =>
        hh()[call](...args.map((each) => (typeof each === "string" && each[0] === "@" ? named(each.slice(1)) : each))),
      [call, args],
    );

  settled = () => this.api("settled");

  async status(name) {
    await this.settled();
    return this.api("status", `@${name}`);
  }

  async advance(seconds) {
    await this.run((by) => game.time.advance(by), seconds);
    await this.settled();
  }

  async update(name, changes) {
    await this.run(
      ([name, changes]) =>
        named(name)
          .update(changes)
          .then(() => {}),
      [name, changes],
    );
    await this.settled();
  }

  /** The next dice show these faces, given as `6` for a D6 or `[face, sides]`. After them every D6 shows `rest`. */
  dice = (faces, rest = 1) =>
    this.run(
      ([faces, rest]) => {
        CONFIG.Dice.randomUniform = () => {
          const [face, sides = 6] = [faces.shift() ?? rest].flat();
          return 1 - (face - 0.5) / sides;
        };
      },
      [faces, rest],
    );

  /** A Coriolis character, owned by `owner` if one is named. Strength 3 and Agility 4 unless told. */
  async person(name, { owner, type = "character", items = [], strength = 3, agility = 4, wits = 3, ...skills } = {}) {
    const scores = (values) => Object.fromEntries(Object.entries(values).map(([id, value]) => [id, { value }]));
    // The real system's sheet throws on a talent with no category.
    const filed = (item) =>
      item.type === "talent" ? { ...item, system: { category: "general", ...item.system } } : item;
    await this.create(
      {
        name,
        type,
        items: items.map(filed),
        system: { attributes: scores({ strength, agility, wits }), skills: scores(skills) },
      },
      owner,
    );
  }

  create = (data, owner) =>
    this.run(
      async ([data, owner]) =>
        void (await Actor.create({ ...data, ownership: owner ? { [game.users.getName(owner).id]: 3 } : {} })),
      [data, owner],
    );

  /** Moves a token of the scene in view to a grid square, in one move. */
  async drag(name, column, row) {
    await this.run(
      ([name, to]) => canvas.scene.tokens.getName(name).move(to, { method: "dragging" }),
      [name, { x: column * 50, y: row * 50 }],
    );
    await this.settled();
  }

  /** Starts a combat with these actors, in this order. */
  async fight(...names) {
    await this.run(async (names) => {
      const combat = await Combat.create({});
      const fighters = names.map(named).map(({ id, token }, seat) => ({
        actorId: id,
        tokenId: token?.id,
        sceneId: token?.parent.id,
        initiative: 20 - seat,
      }));
      await combat.createEmbeddedDocuments("Combatant", fighters);
      await combat.startCombat();
    }, names);
    await this.settled();
  }

  /** `nextTurn`, `nextRound`, `previousRound` or `endCombat`. */
  async track(move) {
    await this.run((move) => game.combat[move]().then(() => {}), move);
    await this.settled();
  }

  /** Opens an actor's sheet from the sidebar. */
  async sheet(name) {
    await this.click("Actors");
    await this.frame.locator("#sidebar").getByRole("button", { name, exact: true }).click();
    return this.window(name);
  }

  /** Opens the Environment tab of a Coriolis sheet. */
  async environment(name) {
    const sheet = await this.sheet(name);
    await sheet.getByRole("tab", { name: "Environment" }).click();
    return sheet;
  }

  /** Deletes an item with its button on an open Coriolis sheet. The real system asks first. */
  async deleteItem(sheet, name) {
    await sheet.locator("[data-item-id]", { hasText: name }).locator(".item-delete").click();
    if (await this.run(() => sandbox.world === "system")) await this.click("Yes");
  }

  window = (title) =>
    this.frame
      .locator(".application, .window-app")
      .filter({ has: this.frame.getByRole("heading", { name: title, exact: true, level: 1 }) });

  click = (name, within = this.frame) => within.getByRole("button", { name, exact: typeof name === "string" }).click();

  get cards() {
    return this.frame.locator("#chat-log .hh-card");
  }

  notices = () => this.frame.locator(".notification").allTextContents();

  /** Saves a picture of this window, or of one part of it, in e2e/screenshots. */
  async screenshot(name, part) {
    mkdirSync("e2e/screenshots", { recursive: true });
    await this.page.evaluate((shown) => sandbox.show(shown), this.name);
    await this.page.waitForTimeout(200);
    // Showing one window alone moves its chat log.
    await this.frame.locator("#chat-log").evaluate((log) => (log.scrollTop = log.scrollHeight));
    await (part ?? this.page.locator("main")).screenshot({ path: `e2e/screenshots/${name}.png` });
    await this.page.evaluate(() => sandbox.show());
  }
}
