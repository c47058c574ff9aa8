// Makes what the checks need, and takes it away again.
export const ID = "harsh-horizon";

const NAME = "Quench";

export const api = () => game.modules.get(ID).api!;
export const read = (source: object, path: string): unknown => foundry.utils.getProperty(source, path);
export const isV14 = (): boolean => game.release.generation >= 14;
export const isCoriolisHost = (): boolean => game.system.id === "yzecoriolis";

/** Sub-types and their data differ from host to host, so the declarations cannot check them. */
export const data = (values: object) => values as never;

interface Removable {
  delete(): Promise<unknown>;
}

const undoing: (() => unknown)[] = [];

/** Runs when the present check is over, newest first. */
export const afterwards = (step: () => unknown): void => void undoing.push(step);

export async function clearUp(): Promise<void> {
  const step = undoing.pop();
  try {
    await (step ?? api().settled)();
  } finally {
    if (step) await clearUp();
  }
}

export async function kept<T extends Removable>(making: Promise<T | undefined>): Promise<T> {
  const made = (await making)!;
  afterwards(() => made.delete());
  return made;
}

/** The arguments of each call of a hook, from now until the check is over. */
export function heard(hook: string, listener?: (...args: never[]) => void): unknown[][] {
  const calls: unknown[][] = [];
  const id = Hooks.on(hook as "init", (...args: never[]) => void (calls.push(args), listener?.(...args)));
  afterwards(() => Hooks.off(hook as "init", id));
  return calls;
}

export async function until<T>(look: () => T): Promise<NonNullable<T>> {
  for (let tries = 0; tries < 160; tries++) {
    const found = look();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(`Never true: ${String(look)}`);
}

/** Every die shows its highest face, or its lowest. */
export function loadDice(face: "highest" | "lowest"): void {
  const { randomUniform } = CONFIG.Dice;
  CONFIG.Dice.randomUniform = () => (face === "highest" ? 0 : 0.9999);
  afterwards(() => (CONFIG.Dice.randomUniform = randomUniform));
}

export function person(values: object = {}): Promise<Actor.Implementation> {
  const types: string[] = game.documentTypes.Actor;
  const type = types.includes("character") ? "character" : types.find((each) => each !== "base");
  const hp = { value: 7, max: 7 };
  const bar = game.system.primaryTokenAttribute;
  const stats = isCoriolisHost()
    ? { system: { hitPoints: hp, attributes: { strength: { value: 3 }, agility: { value: 4 } } } }
    : { [bar ? `system.${bar}` : `flags.${ID}.hp`]: hp };
  return kept(Actor.create(data({ name: NAME, type, ...stats, ...values })));
}

/** A scene that nobody views, with three unlinked tokens of this actor: two where `region` will be, and one outside. */
export async function map(actor: Actor.Implementation) {
  const scene = await kept(Scene.create({ name: NAME, active: false }));
  const place = async (x: number) =>
    (
      await scene.createEmbeddedDocuments("Token", [{ name: NAME, actorId: actor.id, actorLink: false, x, y: 100 }])
    )[0]!;
  async function region() {
    const shapes = [{ type: "rectangle", x: 0, y: 0, width: 400, height: 400 }];
    const behaviors = [{ type: `${ID}.hazard` }];
    const made = data({ name: NAME, shapes, behaviors, elevation: { top: 5 } });
    return (await RegionDocument.create(made, { parent: scene })) as RegionDocument.Implementation;
  }
  return { scene, inside: await place(100), beside: await place(200), outside: await place(600), region };
}

export async function fight(actor: Actor.Implementation): Promise<Combat.Implementation> {
  const combat = await kept(Combat.create({}));
  await combat.createEmbeddedDocuments("Combatant", [{ actorId: actor.id, initiative: 1 }]);
  await combat.startCombat();
  return combat;
}

/** The checks move the clock, which reaches every actor, so they refuse a world that has any. */
export function borrowWorld(): () => Promise<void> {
  if (game.actors.size || !game.user.isActiveGM)
    throw new Error("This batch moves the clock. Run it as the active GM, in a world with no actors.");
  const stored = () =>
    (game.settings.storage.get("world") as foundry.documents.collections.WorldSettings).filter(
      ({ key }) => key === "core.time" || (key.startsWith(`${ID}.`) && key !== `${ID}.writer`),
    );
  const values = new Map(stored().map(({ key, value }) => [key, structuredClone(value)]));
  const messages = new Set(game.messages.keys());
  const time = game.time.worldTime;
  return async () => {
    await game.time.set(time);
    await api().settled();
    // The head goes last: under an older head, a newer ledger entry would count as unfinished.
    const isHead = ({ key }: { key: string }) => Number(key === `${ID}.head`);
    for (const setting of stored().sort((a, b) => isHead(a) - isHead(b))) {
      const [scope, key] = setting.key.split(".") as [typeof ID, "head"];
      await (values.has(setting.key)
        ? game.settings.set(scope, key, values.get(setting.key) as never)
        : setting.delete());
    }
    for (const message of game.messages.filter((each) => !messages.has(each.id) && ID in each.flags))
      await message.delete();
  };
}
