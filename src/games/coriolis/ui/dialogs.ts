import type { Data } from "../../../app/storage/schemas.js";
import { nameFor } from "../../../app/visibility.js";
import { personAt, vehicleAt, type Snapshot } from "../../../app/world/snapshot.js";
import { MODIFIER } from "../../../core/coriolis/skills.js";
import { declarationAgainst, defencePool, type RamId } from "../../../core/coriolis/vehicles/defence.js";
import { pilotPool, POOL } from "../../../core/coriolis/vehicles/pilot.js";
import { DEFENDS } from "../../../core/coriolis/vehicles/ram.js";
import type { Values } from "../../../core/fields.js";
import { POINTS } from "../../../core/vehicles/hull.js";
import { findPerson } from "../../../core/world.js";
import { request } from "../../../foundry/connection.js";
import { t } from "../../../foundry/language.js";
import { owns } from "../../../ui/actions.js";
import { ask, type Form } from "../../../ui/kit/ask.js";
import { viewedSnapshot } from "../../../ui/kit/live.js";
import { targeted } from "../../../ui/targets.js";

function askAbout(uuid: string, key: string, form: Omit<Form, "title" | "confirm">) {
  const confirm = t(`title.${key}`);
  const title = t("common.pair", { label: confirm, value: nameFor(viewedSnapshot(), game.user, uuid) });
  return ask({ ...form, title, confirm });
}

/** A manoeuvre, or a ram at the targeted token. */
export function askPilotTest({ kind, vehicle }: { kind: "ram" | "manoeuvre"; vehicle: string }) {
  const snapshot = viewedSnapshot();
  const { driver } = vehicleAt(snapshot, vehicle);
  const target = kind === "ram" ? targeted() : undefined;
  const mayDefend = target && findPerson(snapshot.world, target) && owns(snapshot, target);
  const fields = [driver ? MODIFIER : POOL, ...(mayDefend ? [DEFENDS] : [])];
  const submit = (input: Data) =>
    request(
      target === undefined
        ? { type: "coriolis.manoeuvre", vehicle, input }
        : { type: "coriolis.ram", vehicle, target, input },
    );
  if (!driver) return askAbout(target ?? vehicle, kind, { fields, submit, note: t("note.typedPool") });
  const pool = (now: Snapshot, input: Values) => pilotPool(personAt(now, driver), vehicleAt(now, vehicle), input);
  return askAbout(target ?? vehicle, kind, { fields, submit, pool });
}

/** The defence is declared first, so that the ram waits for the dialog. Closing it unrolled takes that back. */
export async function askDefence({ target, against }: { target: string; against: RamId }): Promise<void> {
  await request({ type: "coriolis.declareDefence", target, against });
  await askAbout(target, "defend", {
    note: t("note.defence"),
    fields: [MODIFIER],
    pool: (snapshot, input) => defencePool(personAt(snapshot, target), input),
    submit: (input) => request({ type: "coriolis.defend", target, against, input }),
    async cancel() {
      const person = findPerson(viewedSnapshot().world, target);
      const declared = person && declarationAgainst(person, against);
      if (declared) await request({ type: "coriolis.decide", targets: [target], roll: declared.id, choice: "accept" });
    },
  });
}

export const askOccupantHit = (target: string) =>
  askAbout(target, "occupantHit", {
    note: t("note.occupantHit"),
    fields: [POINTS],
    submit: (input) => request({ type: "coriolis.damage", target, ...input }),
  });
