import type { Snapshot } from "../../app/world/snapshot.js";
import { readFields, wholeNumber } from "../../core/fields.js";
import { findPerson } from "../../core/world.js";
import { documentAt } from "../../foundry/documents.js";
import { OWN_HIT_POINTS } from "../../foundry/generic-host.js";
import { explain, t } from "../../foundry/language.js";
import { currentHost } from "../../foundry/plugins.js";
import type { PanelSection } from "../../plugins/game.js";
import { owns } from "../actions.js";
import { ask } from "../kit/ask.js";
import { viewedSnapshot } from "../kit/live.js";
import { draw } from "../kit/templates.js";

const FIELDS = [wholeNumber("hp", -1e6, 1e6), wholeNumber("fullHp", 1, 1e6)];

/** Where the numbers come from: hit points on a host that has none, and the GM's way to the mapping form. */
function sourcesView(snapshot: Snapshot, uuid: string): string {
  const person = findPerson(snapshot.world, uuid);
  const readError = snapshot.readErrors.get(uuid);
  const ours = snapshot.actors.get(uuid)?.hp.path.startsWith(OWN_HIT_POINTS);
  return draw("paths/sources", {
    uuid,
    notice: readError && explain(readError),
    hp: ours && person && t("paths.hitPoints", { hp: person.hp, max: person.maxHp }),
    typeHp: ours && owns(snapshot, uuid),
    map: game.user.isGM,
  });
}

/** A game on its own system has every number that it needs. */
export const sources: PanelSection = (snapshot, { uuid }) =>
  currentHost().game === snapshot.rules.id ? "" : sourcesView(snapshot, uuid);

/** Stands in for the whole panel of an actor whose hit points cannot be read. */
export const hitPointsPrompt = (snapshot: Snapshot, uuid: string): string =>
  snapshot.readErrors.get(uuid)?.code === "missingStat" ? sourcesView(snapshot, uuid) : "";

export function askHitPoints(uuid: string): Promise<void> {
  const person = findPerson(viewedSnapshot().world, uuid);
  return ask({
    title: t("field.hp"),
    fields: FIELDS,
    values: person && { hp: person.hp, fullHp: person.maxHp },
    confirm: t("common.save"),
    async submit(input) {
      const { hp: value, fullHp: max } = readFields(FIELDS, input);
      await documentAt(uuid)?.update({ [OWN_HIT_POINTS]: { value, max } });
    },
  });
}
