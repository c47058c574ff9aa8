// What the module and the sandbox take for granted about Foundry, and no public source settles.
import type { Context } from "./quench.d.js";
import { afterwards, data, fight, heard, ID, isV14, kept, map, person, read, until } from "./stage.js";

const FLAG = `flags.${ID}.quench`;

export function assumptions({ it, assert }: Context): void {
  const same = assert.deepEqual.bind(assert) as (actual: unknown, expected: unknown) => void;

  it("merges objects, replaces arrays and skips an empty update", async () => {
    const actor = await person({ [FLAG]: { a: 1, b: [1, 2], c: 1 } });
    await actor.update(data({ [FLAG]: { b: [3], c: null } }));
    same(read(actor, FLAG), { a: 1, b: [3], c: null });
    same(await actor.update(data({ [`${FLAG}.a`]: 1 })), undefined);
  });

  it("shows a pre-hook our options, and lets it alter the change", async () => {
    const actor = await person();
    heard("preUpdateActor", (_actor, changed: object, options: object) => {
      if (ID in options) foundry.utils.setProperty(changed, FLAG, Number(read(changed, FLAG)) + 1);
    });
    await actor.update(data({ [FLAG]: 1 }), data({ [ID]: true }));
    same(read(actor, FLAG), 2);
  });

  it("keeps a given id, and finds a document until it is deleted", async () => {
    const _id = foundry.utils.randomID();
    const message = (await ChatMessage.create({ _id, content: ID, whisper: [game.user.id] }, { keepId: true }))!;
    const find = () => fromUuidSync(`ChatMessage.${_id}`);
    const found = find();
    await message.delete();
    same([found === message, find(), fromUuidSync(`Actor.${_id}.Item.${_id}`)], [true, null, null]);
  });

  it("replaces a setting whole, and reads one through its field", async () => {
    const paths = game.settings.get(ID, "paths");
    afterwards(() => game.settings.set(ID, "paths", paths));
    await game.settings.set(ID, "paths", { a: 1 });
    await game.settings.set(ID, "paths", { "b.c": 2 });
    same(game.settings.get(ID, "paths"), { "b.c": 2 });
    assert.isNumber(game.settings.get(ID, "leapDays"));
  });

  it("tells of each step of the clock, forwards or back", async () => {
    const start = game.time.worldTime;
    const calls = heard("updateWorldTime");
    await game.time.advance(5);
    same(game.time.worldTime, start + 5);
    await game.time.advance(-5);
    same(
      calls.flatMap((args) => args.slice(0, 2)),
      [start + 5, 5, start, -5],
    );
  });

  it("hands the options of a step of the clock to its hook", async () => {
    const calls = heard("updateWorldTime");
    await game.time.advance(5, { mark: { seconds: 5 } } as object);
    await game.time.advance(-5);
    same(
      calls.map((args) => (args[2] as { mark?: unknown }).mark ?? null),
      [{ seconds: 5 }, null],
    );
  });

  it("hands an option that was added in preUpdateSetting to the clock's hook", async () => {
    // A world's first step creates the setting, and updates nothing.
    await game.time.advance(5);
    const start = game.time.worldTime;
    heard("preUpdateSetting", ({ key }: { key: string }, _changed, options: object) => {
      if (key === "core.time") Object.assign(options, { mark: game.time.worldTime });
    });
    const calls = heard("updateWorldTime");
    await game.time.advance(-5);
    same(
      calls.map((args) => read(args[2] as object, "mark")),
      [start],
    );
  });

  it("names the sender of a socket message, and sends them no echo", async () => {
    const channel = `module.${ID}`;
    const got: unknown[] = [];
    const listener = (message: unknown, sender: string) => typeof message === "number" && got.push(message, sender);
    game.socket.on(channel, listener);
    afterwards(() => game.socket.off(channel, listener));
    game.socket.emit(channel, 1);
    game.socket.emit(channel, 2, { recipients: [game.user.id] });
    await until(() => got.length);
    same(got, [2, game.user.id]);
  });

  it("gives a player their own actors, and no world settings", async () => {
    const user = await kept(User.create(data({ name: foundry.utils.randomID(), role: 1 })));
    const actors = [await person(), await person({ ownership: { [user.id]: 3 } })];
    same(
      actors.map((actor) => actor.testUserPermission(user, "OWNER")),
      [false, true],
    );
    same([user.can("SETTINGS_MODIFY"), game.user.can("SETTINGS_MODIFY")], [false, true]);
  });

  it("lets an unlinked token inherit a flag until it is written", async () => {
    const base = await person({ [FLAG]: 1 });
    const { inside, outside } = await map(base);
    const actor = inside.actor!;
    same([actor.uuid, fromUuidSync(actor.uuid) === actor], [`${inside.uuid}.Actor.${base.id}`, true]);
    await actor.update(data({ [FLAG]: 1 }), { diff: false });
    await base.update(data({ [FLAG]: 2 }));
    same(
      [inside, outside].map((token) => read(token.actor!, FLAG)),
      [1, 2],
    );
  });

  it("knows who stands in a new region, and up to what height", async () => {
    const { inside, outside, region } = await map(await person());
    const made = await region();
    await until(() => inside.regions?.has(made));
    same([outside.regions?.size, made.behaviors.contents[0]?.active], [0, true]);
    await inside.update({ elevation: 5 });
    same([inside._source.elevation, inside.regions?.has(made)], [5, !isV14()]);
  });

  it("moves the clock with each round, and may have no current turn", async () => {
    const combat = await fight(await person());
    const start = game.time.worldTime;
    await combat.nextRound();
    await until(() => game.time.worldTime > start);
    await combat.update({ turn: null });
    same([combat.started, combat.round, combat.turns.length, !combat.combatant], [true, 2, 1, true]);
  });
}
