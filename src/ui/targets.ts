import { Refusal } from "../core/refusal.js";

/** The actor of the one token that this user has targeted. */
export function targeted(): string {
  const [token, another] = game.user.targets;
  if (!token?.actor || another) throw new Refusal("targetOne");
  return token.actor.uuid;
}

/** The actors of all the tokens that this user has targeted, of which there is at least one. */
export function allTargeted(): string[] {
  const actors = [...game.user.targets].flatMap(({ actor }) => actor?.uuid ?? []);
  return actors.length ? [...new Set(actors)] : [targeted()];
}
