import { decodeCard, type Card } from "../../app/cards/card.js";
import { orRefusal, Refusal } from "../../core/refusal.js";
import { flagsOf } from "../../foundry/documents.js";

/** A player can write any flag on a message of their own, so only a GM's is taken for a card. */
export function cardOf(message: ChatMessage.Implementation): Card | null {
  const flag = flagsOf(message).card;
  const isOurs = flag !== undefined && message.author?.isGM && message.isContentVisible;
  const card = isOurs ? orRefusal(() => decodeCard(flag)) : null;
  return card instanceof Refusal ? null : card;
}
