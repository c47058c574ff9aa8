import { MODULE_ID } from "../../app/module-id.js";
import { isPartyMember } from "../../app/presence/party.js";
import type { Snapshot } from "../../app/world/snapshot.js";
import { t } from "../../foundry/language.js";
import { currentGame } from "../../foundry/plugins.js";
import type { SetUpStep } from "../../plugins/game.js";
import { draw } from "../kit/templates.js";

function partyStep(snapshot: Snapshot): SetUpStep {
  const party = [...snapshot.actors.values()].filter(({ uuid }) => isPartyMember(snapshot, uuid));
  const names = party.map(({ name }) => name).join(", ");
  const who = snapshot.playersOwnAny ? names : t("welcome.partyUnowned", { names });
  return {
    label: t("welcome.party"),
    done: party.length > 0 && snapshot.playersOwnAny,
    text: party.length ? who : t("welcome.partyNone"),
  };
}

export const drawWelcome = (snapshot: Snapshot): string =>
  draw("welcome", {
    setUp: [partyStep(snapshot), ...(currentGame().setUp?.(snapshot) ?? [])],
    // A release's manifest has the address of its guide. A copy that was built by hand has none.
    guide: game.modules.get(MODULE_ID).readme,
  });
