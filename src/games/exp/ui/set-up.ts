import { isPartyMember } from "../../../app/presence/party.js";
import type { Snapshot } from "../../../app/world/snapshot.js";
import { findPerson } from "../../../core/world.js";
import { t } from "../../../foundry/language.js";
import type { SetUpStep } from "../../../plugins/game.js";

/** The attributes that hazards are rolled against, and the wate that gravity acts on. */
const NEEDED = ["con", "pstr", "dex", "mstr", "wate"] as const;

export function setUp(snapshot: Snapshot): SetUpStep[] {
  const party = [...snapshot.actors.values()].filter(({ uuid }) => isPartyMember(snapshot, uuid));
  const lacking = party.filter(({ uuid }) =>
    NEEDED.some((id) => findPerson(snapshot.world, uuid)?.stats[id] === undefined),
  );
  const done = party.length > 0 && lacking.length === 0;
  const buttons = lacking.map(({ uuid, name }) => ({ label: name, asks: true, open: "panel", call: uuid }));
  return [{ label: t("welcome.stats"), done, text: t(done ? "welcome.statsSet" : "welcome.statsHint"), buttons }];
}
