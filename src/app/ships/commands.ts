// The GM's word on a vessel.
import * as v from "valibot";
import { readFields, type Values } from "../../core/fields.js";
import { Refusal } from "../../core/refusal.js";
import { inForce, type RuleSet } from "../../core/rules.js";
import { requireRoom } from "../exposure/admit.js";
import { aroundVessel } from "../exposure/exposure.js";
import { putAt } from "../presence/commands.js";
import { move } from "../presence/moves.js";
import { inParty } from "../presence/party.js";
import { isMarkedDead } from "../presence/standing.js";
import { exposed, freshIds, withEvents } from "../schedules/commands.js";
import { eventsAhead } from "../schedules/dating.js";
import { typedNameOf } from "../event-names.js";
import { command, requireGM, titled } from "../world/command.js";
import type { Draft } from "../world/draft.js";
import { NO_CONTENTS, type Place } from "../world/places.js";
import {
  actorAt,
  conditionsNow,
  fromNow,
  personAt,
  requirePlace,
  vesselAt,
  whereOf,
  type Snapshot,
} from "../world/snapshot.js";
import type { Vessel } from "../world/vessel.js";
import { goAboard } from "./airlock.js";

/** What Reactor leak sets, in a game that has one. */
export const leakOf = (rules: RuleSet): Values => rules.presets.reactorLeak ?? {};

/** Those of a vessel's own conditions that Seal ends, scheduled ones included. */
export function sealable(snapshot: Snapshot, place: Place): string[] {
  const { rules } = snapshot;
  return inForce(rules, conditionsNow(snapshot, place))
    .map(({ id }) => id)
    .filter((id) => id in rules.airless || id in leakOf(rules));
}

/** A GM who presses Breach expects vacuum, unless they have said what else is outside. */
function breach(draft: Draft, vessel: Vessel): void {
  const isUnsaid = !aroundVessel(draft.snapshot, vessel).size;
  draft.setVessel(vessel.uuid, { breached: true, inSpace: vessel.inSpace || isUnsaid });
  const step = draft.step();
  if (!vessel.breached) step.report(vessel, { kind: "breached" });
  if (isUnsaid) step.report(vessel, { kind: "takenAsInSpace" });
}

function closeBreach(draft: Draft, vessel: Vessel): void {
  draft.setVessel(vessel.uuid, { breached: false });

  draft.step().report(vessel, { kind: vessel.holed ? "stillHoled" : "sealed" });
}

/** What a scene said of itself passes to its vessel, where the vessel says nothing. A copy of its deck plan brings nothing twice. */
function takingOver(snapshot: Snapshot, vessel: Place, scene: Place): Place {
  const { day, night, events } = vessel.schedule;
  const idFor = freshIds(snapshot, vessel);
  const added = scene.schedule.events
    .filter((event) => !events.some((each) => each.id === event.id && typedNameOf(each) === typedNameOf(event)))
    .map((event) => (events.some(({ id }) => id === event.id) ? { ...event, id: idFor(event.name) } : event));
  const place = {
    ...vessel,
    conditions: { ...scene.conditions, ...vessel.conditions },
    schedule: { day: { ...scene.schedule.day, ...day }, night: { ...scene.schedule.night, ...night }, events },
    hidden: [...new Set([...vessel.hidden, ...scene.hidden])],
    notes: [...new Set([vessel.notes, scene.notes])].filter(Boolean).join("\n\n"),
  };
  return withEvents(place, [...events, ...added]);
}

const SWITCHES = (["breached", "inSpace"] as const).map((id) => ({ id, kind: "flag" as const, optional: true }));

export const VESSEL_COMMANDS = {
  /** A blank `place` takes it to its token. */
  setVessel: command(
    {
      vessel: v.string(),
      breached: v.optional(v.unknown()),
      inSpace: v.optional(v.unknown()),
      place: v.optional(v.string()),
    },
    (draft, { vessel: uuid, place, ...switches }, sender) => {
      requireGM(sender);
      const { breached, inSpace } = readFields(SWITCHES, switches);
      vesselAt(draft.snapshot, uuid);
      if (draft.snapshot.vessels.has(place ?? "")) throw new Refusal("unknownPlace");
      if (place !== undefined) putAt(draft, uuid, place);
      if (inSpace !== undefined) draft.setVessel(uuid, { inSpace: inSpace === true });
      const vessel = vesselAt(draft.snapshot, uuid);
      if (breached === true) breach(draft, vessel);
      if (breached === false && vessel.breached) closeBreach(draft, vessel);
      return { title: titled(breached === true ? "breach" : "ship"), namesWaiting: true };
    },
  ),

  /** A deck plan stands for its vessel. A scene that has none any more is sealed by itself. `airOnly` leaves a leak. */
  seal: command({ vessel: v.string(), airOnly: v.optional(v.boolean()) }, (draft, input, sender) => {
    requireGM(sender);
    const isScene = draft.snapshot.places.get(input.vessel)?.kind === "scene";
    const place = draft.openPlace(isScene ? input.vessel : vesselAt(draft.snapshot, input.vessel).uuid);
    const vessel = draft.snapshot.vessels.get(place.uuid);
    const ended = sealable(draft.snapshot, place).filter((id) => !input.airOnly || id in draft.snapshot.rules.airless);
    if (!vessel?.breached && !ended.length)
      throw new Refusal(vessel?.holed ? "holed" : "nothingToSeal", { name: place.name });
    const conditions = Object.fromEntries(ended.map((id) => [id, null]));
    draft.setPlace(exposed(draft.snapshot, place, { conditions, atOnce: true }));
    if (vessel && (vessel.breached || !input.airOnly)) closeBreach(draft, vessel);
    return { title: titled("seal") };
  }),

  /** A `vessel` of null takes the mark away. */
  markInside: command({ scene: v.string(), vessel: v.nullable(v.string()) }, (draft, input, sender) => {
    requireGM(sender);
    const scene = fromNow(draft.snapshot, requirePlace(draft.snapshot, input.scene));
    if (scene.error) throw scene.error;
    if (scene.kind !== "scene") throw new Refusal("unknownPlace");
    // Those who were put aboard stay aboard when the scene is no longer their ship's.
    for (const [
      uuid,
      {
        berth,
        in: [holder],
      },
    ] of draft.snapshot.wheres)
      if (berth && holder === scene.uuid && berth === scene.inside && berth !== input.vessel) move(draft, uuid, berth);
    if (input.vessel === null) draft.setPlace({ ...scene, inside: null });
    else {
      const place = draft.openPlace(vesselAt(draft.snapshot, input.vessel).uuid);
      const { snapshot } = draft;
      const given = requirePlace(snapshot, scene.uuid);
      const events = snapshot.runningSince.has(place.uuid) ? eventsAhead(snapshot, given) : scene.schedule.events;
      draft.setPlace(takingOver(snapshot, place, { ...scene, schedule: { ...scene.schedule, events } }));
      draft.setPlace({ ...scene, ...NO_CONTENTS, inside: place.uuid });
    }
    return { title: titled("ship"), namesWaiting: true };
  }),

  /** `crew` are those whose crew position names it. A player character who is not in play stays out of play. */
  crewAboard: command({ vessel: v.string(), crew: v.array(v.string()) }, (draft, input, sender) => {
    requireGM(sender);
    const { snapshot } = draft;
    const vessel = vesselAt(snapshot, input.vessel);
    const crew = input.crew.filter((uuid) => !snapshot.readErrors.has(uuid)).map((uuid) => actorAt(snapshot, uuid));
    const living = crew.filter(
      (actor) => !actor.isPattern && (inParty(snapshot, actor) || !isMarkedDead(snapshot, actor)),
    );
    if (!living.length) throw new Refusal("noCrew", { name: vessel.name });
    for (const actor of living) {
      const wasBoarded = whereOf(snapshot, actor.uuid).berth === vessel.uuid;
      const idle = actor.isPlayer && !inParty(snapshot, actor) && !wasBoarded;
      goAboard(draft, vessel, personAt(snapshot, actor.uuid), sender, { idle });
    }
    requireRoom(draft);
    return { title: titled("aboard") };
  }),
};
