import { sectionsFor, type Card, type Line } from "../../app/cards/card.js";

const DICE_ANIMATED = 30;
const SHAPES = [4, 6, 8, 10, 12, 20];

interface DiceSoNice {
  show(data: object, user: User.Implementation, synchronize: boolean): Promise<boolean>;
}

/** Each client animates the dice that its user may see, when they are few enough to follow. */
export function animateDice(card: Card, author: User.Implementation, { onlyAdded = false }): void {
  const { dice3d } = game as { dice3d?: DiceSoNice };
  const lines: Pick<Line, "rolls" | "added">[] = [
    { rolls: card.rolls },
    ...sectionsFor(card, game.user).flatMap((section) => section.lines),
  ];
  const dice = lines
    .flatMap(({ rolls = [], added }) => (added || !onlyAdded ? rolls : []))
    .filter(({ sides }) => SHAPES.includes(sides))
    .flatMap(({ sides, faces }) =>
      faces.map((result) => ({ result, resultLabel: result, type: `d${sides}`, vectors: [], options: {} })),
    );
  if (dice.length > 0 && dice.length <= DICE_ANIMATED) void dice3d?.show({ throws: [{ dice }] }, author, false);
}
