import { command, requireGM, requireOwner, titled } from "../app/world/command.js";
import { holderOf, withLibrary } from "../app/library/library.js";
import { MODULE_ID } from "../app/module-id.js";
import { LIBRARY } from "../app/storage/library.js";
import type { RuleSet } from "../core/rules.js";
import type { Game } from "../plugins/game.js";
import type { Host } from "../plugins/host.js";
import type { Register, Toolkit } from "../plugins/index.js";
import { Registry } from "../plugins/registry.js";
import { shieldGame, shieldHost, shieldRule } from "../plugins/shield.js";
import { genericHost } from "./generic-host.js";
import { notify, t } from "./language.js";

export type FoundryHost = Host<Actor.Implementation, Item.Implementation>;

let registry = new Registry<Actor.Implementation, Item.Implementation>();

export const allGames = (): Game[] => [...registry.games.values()];

export const currentHost = (): FoundryHost => registry.hosts.get(game.system.id) ?? genericHost;

/** The GM's choice, or the host's. A game whose add-on is switched off keeps its data, and is chosen again when it is back. */
export function currentGame(): Game {
  const { games } = registry;
  const chosen = games.get(game.settings.get(MODULE_ID, "rules")) ?? games.get(currentHost().game ?? "");
  const current = chosen ?? allGames().find(({ suitsAnySystem }) => suitsAnySystem);
  if (!current) throw new Error("No game suits this system.");
  return current;
}

/** The GM is told once, and the browser's console has each different error. */
function faultReporter(moduleId: string) {
  const logged = new Set<string>();
  return (error: unknown): void => {
    const reason = error instanceof Error ? error.message : String(error);
    if (logged.has(reason)) return;
    const tell = () =>
      game.user.isGM &&
      notify(t("common.addOnFailed", { name: game.modules.get(moduleId)?.title ?? moduleId, reason }));
    if (!logged.size && game.ready) tell();
    else if (!logged.size) Hooks.once("ready", tell);
    logged.add(reason);
    console.error(`${MODULE_ID} | ${moduleId} |`, error);
  };
}

export function addBuiltIn(games: readonly Game[], hosts: readonly FoundryHost[]): void {
  for (const each of games) registry = registry.withGame(each);
  for (const each of hosts) registry = registry.withHost(each);
}

/** A world's hazards go on as they were, so an add-on that comes later cannot have the id of one. */
function requireFreeIds(rules: RuleSet): void {
  const { hazards } = withLibrary(rules, game.settings.get(MODULE_ID, LIBRARY)).library;
  const taken = hazards.find(({ id }) => holderOf(rules, id));
  if (taken) throw new Error(t("library.addOnClash", { id: taken.id, name: taken.name }));
}

/** Calls the hook in which other modules add their rules, games and hosts. */
export function inviteAddOns(core: Toolkit["core"]): void {
  const register: Register<Actor.Implementation, Item.Implementation> = (moduleId, add) => {
    const onFault = faultReporter(moduleId);
    let added = registry;
    try {
      add({
        core,
        commands: { command, requireGM, requireOwner, titled },
        addRule: (gameId, rule) => void (added = added.withRule(gameId, shieldRule(rule, onFault))),
        addGame: (each) => void (added = added.withGame(shieldGame(each, onFault))),
        addHost: (host) => void (added = added.withHost(shieldHost({ ...genericHost, ...host }, genericHost, onFault))),
      });
      for (const each of added.games.values())
        if (each !== registry.games.get(each.rules.id)) requireFreeIds(each.rules);
      registry = added;
    } catch (error) {
      onFault(error);
    }
  };
  Hooks.callAll("harshHorizon.register", register);
}

export function installPlugins(): void {
  for (const each of allGames()) each.install?.();
  currentHost().install?.();
}
