// Turns Foundry's hooks into news for the writer and the views. A hook only says where to look; what changed is read.
import type { Telling } from "../app/clock/watch.js";
import type { Position } from "../app/ports.js";
import { isPlayedElsewhere } from "../app/presence/tokens.js";
import type { Happened, TokenDeed } from "../app/writer/witness.js";
import { addedItems } from "./actors.js";
import { expectRoundTime } from "./connection.js";
import { OURS, read } from "./documents.js";
import {
  actorChanged,
  contentsChanged,
  forgetAll,
  forgetContents,
  forgetRegions,
  forgetSheets,
  sceneChanged,
  tokenCameOrWent,
} from "./records.js";
import { table } from "./table.js";
import { actorUuidOf, crossedBehaviours } from "./tokens.js";
import { onClockStep } from "./world-clock.js";

export interface Listeners {
  changed(happened?: Happened): void;
  tokenShifted(): void;
  tick(worldTime: number, seconds: number, marks: Telling): void;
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

const deedOf = (how: TokenDeed["how"], token: TokenDocument.Implementation): TokenDeed => ({
  how,
  token: token.uuid,
  actor: actorUuidOf(token),
  scene: token.parent?.uuid ?? "",
});

export function registerTriggers(listeners: Listeners): void {
  // One request can change thousands of documents, with a hook for each. They are looked at together.
  const scenes = new Set<Scene.Implementation>();
  let news: "no" | "shifted" | "yes" = "no";
  const deeds: TokenDeed[] = [];
  let isQueued = false;

  function deliver(): void {
    isQueued = false;
    const all = [news, ...[...scenes].map(contentsChanged)];
    scenes.clear();
    news = "no";
    if (all.includes("yes")) listeners.changed({ deeds: deeds.splice(0) });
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
  function onToken(how: "created" | "deleted", token: TokenDocument.Implementation): void {
    if (token.pack) return;
    tokenCameOrWent(token, how);
    deeds.push(deedOf(how, token));
    onScene(token);
    soon({ isNews: true });
  }

  Hooks.on("createItem", (item) => void addedItems.add(item.uuid));
  for (const verb of VERBS) {
    for (const name of ["Item", "ActiveEffect"] as const) Hooks.on(`${verb}${name}`, onActor);
    for (const name of ["Region", "RegionBehavior"] as const) Hooks.on(`${verb}${name}`, onScene);
    for (const name of ["Scene", "Region", "RegionBehavior"] as const) Hooks.on(`${verb}${name}`, forgetRegions);
    for (const name of ["Combat", "Combatant"] as const) Hooks.on(`${verb}${name}`, () => soon({ isNews: true }));
  }
  for (const verb of ["create", "delete"] as const)
    for (const name of ["Actor", "Scene", "User"] as const) Hooks.on(`${verb}${name}`, onAnything);
  Hooks.on("createToken", (token) => onToken("created", token));
  Hooks.on("deleteToken", (token) => onToken("deleted", token));
  Hooks.on("updateActor", onActor);
  Hooks.on("updateUser", (_user, changed) =>
    "role" in changed || "character" in changed ? onAnything() : soon({ isNews: "flags" in changed }),
  );
  Hooks.on("updateToken", (token, changed) =>
    RECASTING.some((key) => key in changed) ? onAnything() : onScene(token),
  );
  Hooks.on("updateScene", (scene) => {
    onScene(scene);
    soon({ isNews: sceneChanged() });
  });
  Hooks.on("moveToken", (token, movement, options, user) => {
    if (!game.user.isGM || OURS in options) return;
    const crossing = crossingOf(token, movement as Movement, user);
    const walks = [deedOf("walked", token)].filter((walk) => !user.isGM && isPlayedElsewhere(table, walk));
    if (!crossing && !walks.length) return;
    deliver();
    listeners.changed({ crossing, deeds: walks });
  });
  Hooks.on("updateCombat", (_combat, _changed, options) =>
    expectRoundTime(Number(read(options, "worldTime.delta") ?? 0)),
  );
  Hooks.on("userConnected", () => soon({ isNews: true }));
  onClockStep((worldTime, seconds, marks) => {
    forgetSheets();
    listeners.tick(worldTime, seconds, marks);
  });
}
