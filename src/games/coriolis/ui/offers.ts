import type { Snapshot } from "../../../app/world/snapshot.js";
import { nameFor } from "../../../app/visibility.js";
import { canAct } from "../../../core/coriolis/skill-test.js";
import { declarationAgainst, idOfRam, ramsAt, type RamId } from "../../../core/coriolis/vehicles/defence.js";
import type { Happening } from "../../../core/events.js";
import { findPerson } from "../../../core/world.js";
import { t } from "../../../foundry/language.js";
import { openWreck } from "../../../app/vehicles/wreck.js";
import { sends } from "../../../app/commands/index.js";
import type { Button } from "../../../plugins/game.js";
import { owns } from "../../../ui/actions.js";

type OfferLine = Pick<Happening, "kind" | "words">;

/** The rams at someone of this user's, against which no defence has been declared. */
function undefended(snapshot: Snapshot, uuid: string): RamId[] {
  const person = findPerson(snapshot.world, uuid);
  if (!person || !canAct(person) || !owns(snapshot, uuid)) return [];
  return ramsAt(snapshot.world, person)
    .map(idOfRam)
    .filter((id) => !declarationAgainst(person, id));
}

const defendButton = (target: string, against: RamId, label = t("title.defend")) => ({
  label,
  asks: true,
  open: "coriolis.defend",
  call: { target, against },
});

/** For `templates/action.hbs`: one button for each ram. Where there are several, each names its driver. */
export function defenceOffer(snapshot: Snapshot, uuid: string) {
  const rams = undefended(snapshot, uuid);
  const named = ({ by }: RamId) => t("vehicle.defendAgainst", { name: nameFor(snapshot, game.user, by) });
  return rams.map((id) => defendButton(uuid, id, rams.length > 1 ? named(id) : undefined));
}

function offersOf(snapshot: Snapshot, uuid: string, { kind, words = {} }: OfferLine): Button[] {
  if (kind === "ramTarget") {
    const rams = undefended(snapshot, uuid).filter(({ by, ram }) => by === words.by && ram === words.ram);
    return rams.map((id) => defendButton(uuid, id));
  }
  if (kind !== "wreckedByHit" || !game.user.isGM) return [];
  const wreck = openWreck(snapshot, uuid);
  if (!wreck || wreck.id !== words.wreck) return [];
  // Naming those who were aboard has them read, even if they have got out and are on no map.
  const send = sends({
    type: "coriolis.hurtAboard",
    target: uuid,
    points: words.damage,
    wreck: wreck.id,
    aboard: wreck.aboard,
  });
  return [{ label: t("vehicle.hurtAboard", words), send }];
}

/** The buttons on a card's section: a target's defence against that card's ram, and the GM's offer after its wreck. */
export const vehicleOffers = (snapshot: Snapshot, { uuid, lines }: { uuid: string; lines: readonly OfferLine[] }) =>
  lines.flatMap((line) => offersOf(snapshot, uuid, line));
