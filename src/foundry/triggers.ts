// Turns Foundry's hooks into news for the writer and the views. A hook only says where to look; what changed is read.
import type { OurStep, Position } from "../app/ports.js";
import type { Crossing } from "../app/exposure/arrivals.js";
import { addedItems } from "./actors.js";
import { expectRoundTime } from "./connection.js";
import { read } from "./documents.js";
import { actorChanged, contentsChanged, forgetAll, forgetContents, forgetSheets, sceneChanged } from "./records.js";
import { OURS } from "./store.js";
import { crossedBehaviours } from "./tokens.js";

export interface Listeners {
  changed(crossing?: Crossing): void;
  tokenShifted(): void;
  tick(worldTime: number, seconds: number, ours?: OurStep): void;
}

interface Movement {
  readonly origin: Position;
  readonly passed: { readonly waypoints: readonly object[] };
}

interface Nested {
  readonly parent: Nested | null;
}

const VERBS = ["create", "update", "delete"] as const;

/** The changes to a token after which it stands for another actor, or for the same under another name. */
const RECASTING = ["actorId", "actorLink", "delta", "name"];

function ancestor<T>(document: Nested | null, kind: abstract new (...args: never[]) => T): T | undefined {
  return !document || document instanceof kind
    ? ((document as T | null) ?? undefined)
    : ancestor(document.parent, kind);
}

/** Only a player's move, or one in a combat, is a walk. A GM who drags a token about is setting the stage. */
function crossingOf(token: TokenDocument.Implementation, { origin, passed }: Movement, user: User.Implementation) {
  const isFighting = game.combats.some(({ started, scene }) => started && (!scene || scene === token.parent));
  const behaviours = user.isGM && !isFighting ? [] : crossedBehaviours(token, [origin, ...passed.waypoints]);
  const from = { x: origin.x, y: origin.y, elevation: origin.elevation };
  return behaviours.length ? { token: token.uuid, from, behaviours } : undefined;
}

export function registerTriggers(listeners: Listeners): void {
  // One request can change thousands of documents, with a hook for each. They are looked at together.
  const scenes = new Set<Scene.Implementation>();
  let news: "no" | "shifted" | "yes" = "no";
  let isQueued = false;

  function deliver(): void {
    isQueued = false;
    const all = [news, ...[...scenes].map(contentsChanged)];
    scenes.clear();
    news = "no";
    if (all.includes("yes")) listeners.changed();
    else if (all.includes("shifted")) listeners.tokenShifted();
  }
  function soon({ isNews }: { isNews: boolean }): void {
    if (isNews) news = "yes";
    if (!isQueued) queueMicrotask(deliver);
    isQueued = true;
  }
  function onAnything(): void {
    forgetAll();
    soon({ isNews: true });
  }
  function onActor(document: Nested): void {
    const actor = ancestor<Actor.Implementation>(document, Actor);
    if (actor && !actor.pack) soon({ isNews: actorChanged(actor) });
  }
  function onScene(document: Nested): void {
    const scene = ancestor<Scene.Implementation>(document, Scene);
    if (!scene || scene.pack) return;
    forgetContents(scene);
    scenes.add(scene);
    soon({ isNews: false });
  }

  Hooks.on("createItem", (item) => void addedItems.add(item.uuid));
  for (const verb of VERBS) {
    for (const name of ["Item", "ActiveEffect"] as const) Hooks.on(`${verb}${name}`, onActor);
    for (const name of ["Region", "RegionBehavior"] as const) Hooks.on(`${verb}${name}`, onScene);
    for (const name of ["Combat", "Combatant"] as const) Hooks.on(`${verb}${name}`, () => soon({ isNews: true }));
  }
  for (const verb of ["create", "delete"] as const)
    for (const name of ["Actor", "Token", "Scene", "User"] as const) Hooks.on(`${verb}${name}`, onAnything);
  Hooks.on("updateActor", onActor);
  Hooks.on("updateUser", (_user, changed) => ("role" in changed ? onAnything() : soon({ isNews: "flags" in changed })));
  Hooks.on("updateToken", (token, changed) =>
    RECASTING.some((key) => key in changed) ? onAnything() : onScene(token),
  );
  Hooks.on("updateScene", (scene) => {
    onScene(scene);
    soon({ isNews: sceneChanged() });
  });
  Hooks.on("moveToken", (token, movement, options, user) => {
    const crossing = game.user.isGM && !(OURS in options) ? crossingOf(token, movement as Movement, user) : undefined;
    if (!crossing) return;
    deliver();
    listeners.changed(crossing);
  });
  Hooks.on("updateCombat", (_combat, _changed, options) =>
    expectRoundTime(Number(read(options, "worldTime.delta") ?? 0)),
  );
  Hooks.on("userConnected", () => soon({ isNews: true }));
  Hooks.on("updateWorldTime", (worldTime, seconds, options) => {
    forgetSheets();
    listeners.tick(worldTime, seconds, read(options, OURS) as OurStep | undefined);
  });
}
