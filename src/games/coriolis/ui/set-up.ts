import type { Snapshot } from "../../../app/world/snapshot.js";
import { t } from "../../../foundry/language.js";
import type { SetUpStep } from "../../../plugins/game.js";

export function setUp({ options }: Snapshot): SetUpStep[] {
  const done = options.injuryTable !== null;
  const buttons = done ? [] : [{ label: t("welcome.openSettings"), open: "welcome.settings", call: null }];
  const text = t(done ? "welcome.injuryTableSet" : "welcome.injuryTableHint");
  return [{ label: t("welcome.injuryTable"), done, text, buttons }];
}
