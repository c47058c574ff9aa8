import { combine, type Rule, type RuleSet } from "../core/rules.js";
import type { Game } from "./game.js";
import type { Host } from "./host.js";

const LISTS = [
  "conditions",
  "hazards",
  "actions",
  "decisions",
  "traits",
  "badges",
  "states",
  "supplies",
  "meters",
] as const;

/** A game's id is also the name of its flag on an actor, and a value of the setting that chooses it. */
const RESERVED = ["auto", "operation", "belowZero", "hp", "wreck", "place", "vessel", "where", "hits"];

/** Ids name texts and stored data, so within a game no two things of a kind share one. */
function requireUnique(rules: RuleSet): void {
  for (const list of LISTS) {
    const ids: readonly string[] = rules[list].map(({ id }) => id);
    const twice = ids.find((id, index) => ids.indexOf(id) !== index);
    if (twice !== undefined) throw new Error(`${rules.id} already has "${twice}" among its ${list}`);
  }
}

/** The games and hosts that a world can run. It is never changed in place, so a failed addition leaves nothing behind. */
export class Registry<Actor = unknown, Item = unknown> {
  constructor(
    readonly games: ReadonlyMap<string, Game> = new Map(),
    readonly hosts: ReadonlyMap<string, Host<Actor, Item>> = new Map(),
  ) {}

  withGame(game: Game): Registry<Actor, Item> {
    const { id } = game.rules;
    if (!/^[a-z][\w-]*$/i.test(id) || RESERVED.includes(id)) throw new Error(`"${id}" cannot be the id of a game`);
    if (this.games.has(id)) throw new Error(`there is already a game called ${id}`);
    requireUnique(game.rules);
    return new Registry(new Map(this.games).set(id, game), this.hosts);
  }

  withRule(gameId: string, rule: Rule): Registry<Actor, Item> {
    const game = this.games.get(gameId);
    if (!game) throw new Error(`there is no game called ${gameId}`);
    const rules = { ...game.rules, ...combine([game.rules, rule]) };
    requireUnique(rules);
    return new Registry(new Map(this.games).set(gameId, { ...game, rules }), this.hosts);
  }

  /** A later host for the same system replaces an earlier one. */
  withHost(host: Host<Actor, Item>): Registry<Actor, Item> {
    return new Registry(this.games, new Map(this.hosts).set(host.system, host));
  }
}
