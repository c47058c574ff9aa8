import { clockFor, readClock } from "../../../app/storage/clock.js";
import { readHead } from "../../../app/storage/ledger.js";
import { notesPath, readNotes } from "../../../app/world/gear.js";
import type { Snapshot } from "../../../app/world/snapshot.js";
import { campOf } from "../../../core/coriolis/camp.js";
import { doseOf } from "../../../core/coriolis/radiation.js";
import { setAir } from "../../../core/coriolis/suits.js";
import { airIn, capacityOf, clockOn, notesOfCopy, tanksOf, type Tank } from "../../../core/coriolis/tanks.js";
import type { Values } from "../../../core/fields.js";
import type { Person } from "../../../core/person.js";
import { read } from "../../../foundry/documents.js";
import { say, spanText, t } from "../../../foundry/language.js";
import { currentHost } from "../../../foundry/plugins.js";
import { table } from "../../../foundry/table.js";
import type { PanelSection } from "../../../plugins/game.js";
import { actionButton, mayPress } from "../../../ui/actions.js";
import { inTheDark } from "../../../ui/clocks.js";
import { countdown } from "../../../ui/kit/countdown.js";
import { draw } from "../../../ui/kit/templates.js";
import { hasPressureTent } from "../commands/equipment.js";
import { defenceOffer } from "./offers.js";

export const dose: PanelSection = (_snapshot, person) =>
  doseOf(person).total > 0 ? draw("coriolis/dose", { text: t("panel.dose", { ...doseOf(person) }) }) : "";

export const gaugeNote = (person: Person, hazard: string): string | undefined =>
  hazard === "radiation" ? t("gauges.dose", { total: doseOf(person).total }) : undefined;

export const defences: PanelSection = (snapshot, { uuid }) =>
  draw("coriolis/defences", { buttons: defenceOffer(snapshot, uuid) });

function airView(snapshot: Snapshot, person: Person, tank: Tank) {
  const dueAt = person.pausedAt === null ? clockOn(person, tank)?.dueAt : null;
  if (typeof dueAt === "number") return countdown(snapshot, dueAt, { lengthSeconds: capacityOf(tank) });
  const seconds = airIn(person, tank, snapshot.world.at);
  return { text: seconds ? spanText(seconds, 2) : t("air.empty") };
}

/** Air that is being used up would give the surroundings away. */
export const air: PanelSection = (snapshot, person) =>
  draw("coriolis/air", {
    tanks: (inTheDark(snapshot) ? [] : tanksOf(person)).map((tank) => ({
      id: tank.id,
      name: say(tank.name),
      count: tank.count > 1 && tank.count,
      stowed: !tank.worn,
      holed: tank.notes.holed,
      left: airView(snapshot, person, tank),
      button: mayPress(snapshot, setAir, person) && actionButton(setAir, [person.uuid], tank.id),
    })),
  });

export const camp: PanelSection = (_snapshot, person) => {
  const source = campOf(person);
  return source ? draw("coriolis/camp", { text: t("camp.sheltered", { source }) }) : "";
};

export const campValues = (snapshot: Snapshot, uuid: string, action: string): Values =>
  action === "makeCamp" ? { pressureTent: hasPressureTent(snapshot, uuid) } : {};

/** Handing a suit over copies its item. The copy holds what the suit held at that moment, wherever it is put. */
export function shutCopiedTank(item: Item.Implementation): void {
  const notes = readNotes(read(item, notesPath("coriolis")));
  if (!Object.keys(notes).length) return;
  const worldTime = table.worldTime();
  const { at } = readClock(clockFor("coriolis", readHead(table).shared.clock, worldTime), worldTime);
  const { quantity = 1 } = currentHost().item(item);
  item.updateSource({ [notesPath("coriolis")]: JSON.stringify(notesOfCopy(notes, at, quantity)) });
}
