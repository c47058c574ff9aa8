import { exportText } from "../../app/library/file.js";
import { called } from "../../app/numbered.js";
import { exposureTo } from "../../app/library/library.js";
import { doubtIn } from "../../app/schedules/plan-order.js";
import type { Data } from "../../app/storage/schemas.js";
import { Refusal } from "../../core/refusal.js";
import { t } from "../language.js";
import { readSettings } from "../settings.js";
import { explained, send, uuidOf, type Target } from "./calls.js";

/** The library tells of what is still to come, down to the names in it. */
function settingsForGM() {
  if (!game.user.isGM) throw new Refusal("gmOnly");
  return readSettings();
}

function exposureToPreset(name: unknown) {
  const { rules, library, calendar } = settingsForGM();
  const preset = called(library.presets, String(name));
  if (!preset) throw new Refusal("unknownPreset", { name: String(name) });
  const exposure = exposureTo(rules, preset);
  // A macro has nobody to ask.
  if (doubtIn(exposure.plan, { calendar, worldTime: game.time.worldTime }))
    throw new Refusal("presetInDoubt", { name: preset.name });
  return exposure;
}

export const libraryCalls = {
  defineHazard: (definition: Data) => send(() => ({ type: "defineHazard", definition })),
  deleteHazard: (id: string) => send(() => ({ type: "deleteHazard", id })),
  defineSupply: (definition: Data) => send(() => ({ type: "defineSupply", definition })),
  deleteSupply: (id: string) => send(() => ({ type: "deleteSupply", id })),
  savePreset: (place: Target, name: string) =>
    send(() => ({ type: "savePreset", place: uuidOf(place, "place"), name })),
  applyPreset: (place: Target, name: string) =>
    send(() => ({ type: "expose", targets: [uuidOf(place, "place")], ...exposureToPreset(name) })),
  deletePreset: (name: string) => send(() => ({ type: "deletePreset", name })),
  exportLibrary: (): string => explained(() => exportText(settingsForGM())),
  importLibrary: (text: string) => send(() => ({ type: "importLibrary", text, file: t("library.file") })),
};
