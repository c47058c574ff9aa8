import { Refusal } from "../core/refusal.js";

/** The actor of the one token that this user has targeted. */
export function targeted(): string {
  const [token, another] = game.user.targets;
  if (!token?.actor || another) throw new Refusal("targetOne");
  return token.actor.uuid;
}
