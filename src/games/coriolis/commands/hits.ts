import * as v from "valibot";
import type { MessageRecord, UserRecord } from "../../../app/ports.js";
import { untouchable } from "../../../app/presence/standing.js";
import { data, type Data } from "../../../app/storage/schemas.js";
import { noteWreck } from "../../../app/vehicles/wreck.js";
import type { Viewer } from "../../../app/visibility.js";
import { command, requireGM, targets, titled } from "../../../app/world/command.js";
import type { Draft } from "../../../app/world/draft.js";
import { actorAt, isOwner, personAt, type Snapshot } from "../../../app/world/snapshot.js";
import {
  applyHit,
  describeHit,
  hitFields,
  weaponRollSchema,
  type Hit,
  type WeaponRoll,
} from "../../../core/coriolis/hits.js";
import { isVehicle } from "../../../core/coriolis/vehicles/impact.js";
import { readFields } from "../../../core/fields.js";
import { Refusal } from "../../../core/refusal.js";
import { findVehicle } from "../../../core/seats.js";
import { hitsOn, noteHit, type Claim } from "./hit-record.js";

/** The weapon's roll on a message, for a GM, or for the player who made it unless it was made blind. */
export function weaponRollOn(message: MessageRecord | undefined, viewer: Viewer): WeaponRoll | undefined {
  const roll = v.safeParse(weaponRollSchema, message?.roll);
  const isTheirs = viewer.isGM || (message?.author === viewer.id && !message.blind);
  return roll.success && isTheirs ? roll.output : undefined;
}

/** What someone has seen of a roll. It is only ever compared with the message, and never read for its numbers. */
export const printOf = (roll: WeaponRoll): string => JSON.stringify(roll);

function rollAt(snapshot: Snapshot, message: string, sender: UserRecord): WeaponRoll {
  const roll = weaponRollOn(snapshot.messages.get(message), sender);
  if (!roll) throw new Refusal("noWeaponRoll");
  return roll;
}

function isPrivate({ messages }: Snapshot, uuid: string): boolean {
  const { blind = false, isWhispered = false } = messages.get(uuid) ?? {};
  return blind || isWhispered;
}

/** A player is told the outcome through the actors that they own. */
const actorsOf = (snapshot: Snapshot, ...users: readonly unknown[]) =>
  [...snapshot.actors.values()].filter(({ owners }) => owners.some((id) => users.includes(id))).map(({ uuid }) => uuid);

function targetOf({ snapshot }: Draft, uuid: string, message: string) {
  const target = findVehicle(snapshot.world, uuid) ?? personAt(snapshot, uuid);
  const obstacle = untouchable(snapshot, uuid);
  if (obstacle) throw obstacle;
  if (hitsOn(actorAt(snapshot, uuid)).applied.includes(message))
    throw new Refusal("alreadyApplied", { name: target.name });
  return target;
}

function land(draft: Draft, hit: Hit, message: string): void {
  const step = draft.step();
  const { world, wreckedBy } = applyHit(draft.world, hit, step);
  draft.world = world;
  if (wreckedBy !== undefined && isVehicle(hit.target)) noteWreck(draft, hit.target, step.operation ?? "");
  noteHit(draft, hit.target.uuid, message, "applied");
}

/** The card and the console show all that the GM is asked to confirm. */
function claim(draft: Draft, hit: Hit, message: string, by: string): void {
  const { target, roll, choices, others } = hit;
  const step = draft.step();
  const made: Claim = { id: step.operation ?? "", message, by, seen: printOf(roll), input: JSON.stringify(choices) };
  const waiting = hitsOn(actorAt(draft.snapshot, target.uuid)).claims;
  if (waiting.some((each) => each.message === message && each.seen === made.seen && each.input === made.input))
    throw new Refusal("alreadyClaimed");
  describeHit(hit, step);
  const player = draft.snapshot.users.find(({ id }) => id === by)?.name ?? "";
  const words = { player, claim: made.id };
  step.report(target, { kind: "hitClaimed", words, concerns: [target.uuid, ...others] });
  noteHit(draft, target.uuid, message, made);
}

const request = { message: v.string(), input: v.optional(data, {}), seen: v.optional(v.string()) };

/** A chat message is no proof of a roll, so a player's hit on what they do not own is put to the GM. */
export const hit = command({ ...request, targets }, (draft, { message, input, seen, targets }, sender) => {
  const { snapshot } = draft;
  const roll = rollAt(snapshot, message, sender);
  if (seen !== undefined && seen !== printOf(roll)) throw new Refusal("rollChanged");
  if (targets.length > 1 && !roll.blastPower) throw new Refusal("oneTarget");
  const choices = readFields(hitFields(roll), input);
  const others = actorsOf(snapshot, sender.id, snapshot.messages.get(message)?.author);
  const isOwn = (uuid: string) => isOwner(snapshot, sender, uuid);
  for (const uuid of targets) {
    const hit = {
      roll,
      choices,
      target: targetOf(draft, uuid, message),
      others,
      isPrivate: isPrivate(snapshot, message),
    };
    if (isOwn(uuid)) land(draft, hit, message);
    else claim(draft, hit, message, sender.id);
  }
  return { title: titled(targets.some(isOwn) ? "weaponHit" : "hitClaimed") };
});

const answer = { target: v.string(), claim: v.string() };

function claimOf(snapshot: Snapshot, { target, claim }: { target: string; claim: string }, sender: UserRecord): Claim {
  requireGM(sender);
  const open = hitsOn(actorAt(snapshot, target)).claims.find(({ id }) => id === claim);
  if (!open) throw new Refusal("claimSettled");
  return open;
}

/**
 * If a prayer or an edit has changed the roll since it was claimed, the GM is asked again. The request names
 * the message so that it is read.
 */
export const confirmHit = command({ ...answer, message: v.string() }, (draft, asked, sender) => {
  const { snapshot } = draft;
  const { by, message, seen, input } = claimOf(snapshot, asked, sender);
  const roll = rollAt(snapshot, message, sender);
  const target = targetOf(draft, asked.target, message);
  const hit = {
    roll,
    choices: readFields(hitFields(roll), JSON.parse(input) as Data),
    target,
    others: actorsOf(snapshot, by),
    isPrivate: isPrivate(snapshot, message),
  };
  if (seen === printOf(roll)) {
    land(draft, hit, message);
    return { title: titled("weaponHit") };
  }
  draft.step().report(target, { kind: "hitChanged", concerns: [target.uuid, ...hit.others] });
  claim(draft, hit, message, by);
  return { title: titled("hitClaimed") };
});

export const dismissHit = command(answer, (draft, asked, sender) => {
  const { by, message } = claimOf(draft.snapshot, asked, sender);
  const uuid = asked.target;
  draft.step().report({ uuid }, { kind: "hitDismissed", concerns: [uuid, ...actorsOf(draft.snapshot, by)] });
  noteHit(draft, uuid, message, "dismissed");
  return { title: titled("hitDismissed") };
});
