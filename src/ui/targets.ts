import { Refusal } from "../core/refusal.js";
import { personUuid } from "../foundry/people.js";

type Tokens = Iterable<{ readonly actor: Actor.Implementation | null }>;

/** By UUID. */
export const peopleOf = (tokens: Tokens = []): string[] =>
  [...tokens].flatMap(({ actor }) => (actor ? personUuid(actor) : []));

/** The actor of the one token that this user has targeted. */
export function targeted(): string {
  const [token, another] = game.user.targets;
  if (!token?.actor || another) throw new Refusal("targetOne");
  return personUuid(token.actor);
}

/** The actors of all the tokens that this user has targeted, of which there is at least one. */
export function allTargeted(): string[] {
  const actors = peopleOf(game.user.targets);
  return actors.length ? [...new Set(actors)] : [targeted()];
}
