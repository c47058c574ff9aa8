// Which of the chapter's figures a hidden condition keeps from this window's user.
import { mayKnowFigures } from "../../../app/visibility.js";
import type { Snapshot } from "../../../app/world/snapshot.js";
import type { ConditionId } from "../../../core/names.js";

const hiddenBy =
  (...bearing: readonly ConditionId[]) =>
  (snapshot: Snapshot, { uuid }: { readonly uuid: string }): boolean =>
    !mayKnowFigures(snapshot, game.user, uuid, bearing);

export const cargoHidden = hiddenBy("gravity");

/** Load, movement, attributes and initiative. */
export const figuresHidden = hiddenBy("gravity", "depth");

export const weaponsHidden = hiddenBy("gravity", "depth", "pressure");
