import { decodeCard, type Card } from "../../app/cards/card.js";
import { orRefusal, Refusal } from "../../core/refusal.js";
import { flagsOf } from "../../foundry/documents.js";
import { mount } from "../kit/live.js";
import { drawCard, sectionsFor } from "./view.js";

const DICE_ANIMATED = 30;
const SHAPES = [4, 6, 8, 10, 12, 20];

interface DiceSoNice {
  show(data: object, user: User.Implementation, synchronize: boolean): Promise<boolean>;
}

/** A player can write any flag on a message of their own, so only a GM's is taken for a card. */
function cardOf(message: ChatMessage.Implementation): Card | null {
  const flag = flagsOf(message).card;
  const card = flag !== undefined && message.author?.isGM ? orRefusal(() => decodeCard(flag)) : null;
  return card instanceof Refusal ? null : card;
}

function drawMessage(message: ChatMessage.Implementation, html: HTMLElement): void {
  const card = cardOf(message);
  if (!card || !message.isContentVisible) return;
  const messageId = message.id ?? "";
  const body = mount(document.createElement("div"), (snapshot) => drawCard(card, game.user, { snapshot, messageId }));
  html.querySelector(".message-content")?.replaceChildren(body);
}

/** Each client animates the dice that its user may see, when they are few enough to follow. */
function animate(message: ChatMessage.Implementation): void {
  const { dice3d } = game as { dice3d?: DiceSoNice };
  const card = dice3d && message.isContentVisible ? cardOf(message) : null;
  const rolls = card
    ? sectionsFor(card, game.user).flatMap(({ lines }) => lines.flatMap((line) => line.rolls ?? []))
    : [];
  const dice = rolls
    .filter(({ sides }) => SHAPES.includes(sides))
    .flatMap(({ sides, faces }) =>
      faces.map((result) => ({ result, resultLabel: result, type: `d${sides}`, vectors: [], options: {} })),
    );
  if (dice.length > 0 && dice.length <= DICE_ANIMATED)
    void dice3d?.show({ throws: [{ dice }] }, message.author ?? game.user, false);
}

/** What is stored as the message's text: the part that anyone may see, without buttons. */
export const cardContent = (card: Card): string => drawCard(card, null);

export function registerCards(): void {
  Hooks.on("renderChatMessageHTML", drawMessage);
  Hooks.on("createChatMessage", animate);
}
