import { exportText } from "../../app/library/file.js";
import { MODULE_ID } from "../../app/module-id.js";
import type { Definition } from "../../core/own/kit.js";
import { request } from "../../foundry/connection.js";
import { t } from "../../foundry/language.js";
import { ask } from "../kit/ask.js";
import { onOpen } from "../kit/controls.js";
import { viewedSnapshot } from "../kit/live.js";
import { showWindow } from "../kit/window.js";
import { HazardForm } from "./form.js";
import { IMPORT, ImportWindow } from "./import.js";
import { askSupply } from "./supply-form.js";

const hazardWith = (id: string) => viewedSnapshot().library.hazards.find((each) => each.id === id);

const openForm = (id: string, given: Partial<Definition>, note?: string) =>
  showWindow(id, () => new HazardForm(id, given, note));

function openExample(id: string): Promise<void> {
  const example = viewedSnapshot().rules.hazardKit?.examples.find((each) => each.id === id);
  return openForm(`example-${id}`, { ...example, id: undefined, name: t(`example.${id}`) }, t("library.exampleNote"));
}

function askPresetName({ place, name }: { place: string; name: string }): Promise<void> {
  return ask({
    title: t("library.saveAsPreset"),
    note: t("library.presetNote"),
    fields: [
      { id: "name", kind: "text" },
      { id: "replace", kind: "flag" },
    ],
    values: { name },
    confirm: t("library.save"),
    submit: (input) => request({ type: "savePreset", place, name: input.name, isNew: !input.replace }),
  });
}

function saveFile(): void {
  const snapshot = viewedSnapshot();
  foundry.utils.saveDataToFile(exportText(snapshot), "application/json", `${MODULE_ID}-${snapshot.rules.id}.json`);
}

export function registerLibraryControls(): void {
  onOpen("newHazard", () => openForm("hazard", {}));
  onOpen("editHazard", (id: string) => openForm(`hazard-${id}`, { ...hazardWith(id) }));
  onOpen("copyHazard", (id: string) => openForm(`copy-${id}`, { ...hazardWith(id), id: undefined }));
  onOpen("exampleHazard", openExample);
  onOpen("newSupply", () => askSupply());
  onOpen("editSupply", askSupply);
  onOpen("savePreset", askPresetName);
  onOpen("export", saveFile);
  onOpen(IMPORT, () => showWindow(IMPORT, () => new ImportWindow()));
}
