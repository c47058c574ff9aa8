import type { ActorRecord, TokenRecord, TurnRecord } from "../app/ports.js";
import { badgesOf } from "./badges.js";
import { dataAt, flagsOf, read, typeOf, VEHICLE_TYPE } from "./documents.js";
import { currentHost } from "./hosts/index.js";
import { tokenRecord } from "./scenes.js";
import { statPaths } from "./settings.js";

/** By actor UUID. Of several combats the active one counts, and of several turns in one, the first. */
function turnRecords(): Map<string, TurnRecord> {
  const turns = new Map<string, TurnRecord>();
  const started = game.combats.filter((combat) => combat.started);
  for (const combat of started.toSorted((a, b) => Number(b.active) - Number(a.active))) {
    const current = combat.turn ?? -1;
    combat.turns.forEach(({ actor, token }, index) => {
      if (!actor || turns.has(actor.uuid)) return;
      turns.set(actor.uuid, {
        combat: combat.uuid,
        scene: token?.parent?.uuid ?? null,
        round: combat.round - Number(index > current),
        isCurrent: index === current,
        isWaiting: index > current,
        position: `${combat.uuid} ${combat.round} ${combat.combatant?.id ?? ""}`,
      });
    });
  }
  return turns;
}

interface Found {
  readonly actor: Actor.Implementation;
  readonly tokens: TokenRecord[];
  name: string;
}

/** The sidebar's actors and those of unlinked tokens, on every scene whether viewed or not. */
function findActors(): { found: Found[]; patterns: Set<string | null> } {
  const found = new Map<string, Found>(
    game.actors.map((actor) => [actor.uuid, { actor, tokens: [], name: actor.name }]),
  );
  const patterns = new Set<string | null>();
  for (const scene of game.scenes) {
    for (const token of scene.tokens) {
      const { actor } = token;
      if (!actor) continue;
      if (actor.isToken) patterns.add(token.actorId);
      const entry = found.get(actor.uuid) ?? { actor, tokens: [], name: token.name };
      // Players know a stranger's vehicle by what its token says.
      if (typeOf(actor) === VEHICLE_TYPE && !actor.hasPlayerOwner && token.name) entry.name = token.name;
      entry.tokens.push(tokenRecord(token, scene));
      found.set(actor.uuid, entry);
    }
  }
  return { found: [...found.values()], patterns };
}

export function actorRecords(): ActorRecord[] {
  const host = currentHost();
  const { hp = "", maxHp = "", ...paths } = statPaths();
  const turns = turnRecords();
  const players = game.users.filter((user) => !user.isGM);
  const { found, patterns } = findActors();
  return found.map(({ actor, tokens, name }) => {
    const kind = typeOf(actor) === VEHICLE_TYPE ? "vehicle" : host.isPerson(actor) ? "person" : "other";
    return {
      uuid: actor.uuid,
      name,
      kind,
      isPlayer: kind === "person" && host.isPlayer(actor),
      isPublic: kind === "vehicle" ? actor.hasPlayerOwner : host.isPublic(actor),
      isTemplate: !actor.isToken && !tokens.length && patterns.has(actor.id),
      isSynthetic: actor.isToken,
      owners: players.filter((user) => actor.testUserPermission(user, "OWNER")).map((user) => user.id),
      hp: { path: hp, value: read(actor, hp), max: read(actor, maxHp) },
      stats: Object.fromEntries(Object.entries(paths).map(([id, path]) => [id, { path, value: read(actor, path) }])),
      system: actor.system,
      flags: flagsOf(actor),
      items: actor.items.map((item) => ({
        id: item.id ?? "",
        name: item.name,
        switches: dataAt(flagsOf(item), "traits"),
        ...host.item(item),
      })),
      badges: badgesOf(actor),
      tokens,
      turn: turns.get(actor.uuid) ?? null,
    };
  });
}
