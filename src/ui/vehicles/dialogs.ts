import { nameFor } from "../../app/read/visibility.js";
import type { Data } from "../../app/ports.js";
import { vehicleAt } from "../../app/read/snapshot.js";
import { MODIFIER } from "../../core/coriolis/skills.js";
import { POINTS } from "../../core/coriolis/vehicles/harm.js";
import { POOL } from "../../core/coriolis/vehicles/pilot.js";
import { DEFENDS } from "../../core/coriolis/vehicles/ram.js";
import type { Field } from "../../core/fields.js";
import { Refusal } from "../../core/refusal.js";
import { findPerson } from "../../core/world.js";
import { request } from "../../foundry/connection.js";
import { t } from "../../foundry/language.js";
import { owns } from "../actions.js";
import { ask } from "../kit/ask.js";
import { viewedSnapshot } from "../kit/live.js";

/** The actor of the one token that this user has targeted. */
export function targeted(): string {
  const [token, another] = game.user.targets;
  if (!token?.actor || another) throw new Refusal("targetOne");
  return token.actor.uuid;
}

function askAbout(
  uuid: string,
  key: string,
  fields: Field[],
  submit: (input: Data) => Promise<unknown>,
  note?: string,
) {
  const confirm = t(`title.${key}`);
  const title = t("common.pair", { label: confirm, value: nameFor(viewedSnapshot(), game.user, uuid) });
  return ask({ title, note: note && t(`note.${note}`), fields, confirm, submit });
}

/** A manoeuvre, or a ram at the targeted token. */
export function askPilotTest({ type, vehicle }: { type: "ram" | "manoeuvre"; vehicle: string }) {
  const snapshot = viewedSnapshot();
  const { driver } = vehicleAt(snapshot, vehicle);
  const target = type === "ram" ? targeted() : undefined;
  const mayDefend = target && findPerson(snapshot.world, target) && owns(snapshot, target);
  const fields = [driver ? MODIFIER : POOL, ...(mayDefend ? [DEFENDS] : [])];
  const submit = (input: Data) => request({ type, vehicle, target, input });
  return askAbout(target ?? vehicle, type, fields, submit, driver ? undefined : "typedPool");
}

export const askDefence = (target: string) =>
  askAbout(target, "defend", [MODIFIER], (input) => request({ type: "defend", target, input }), "defence");

export const askOccupantHit = (target: string) =>
  askAbout(target, "occupantHit", [POINTS], (input) => request({ type: "damage", target, ...input }), "occupantHit");
