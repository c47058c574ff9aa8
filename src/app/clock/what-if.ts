// The world that a forecast starts from.
import { seededDice } from "../../core/dice.js";
import type { Person } from "../../core/person.js";
import { Refusal } from "../../core/refusal.js";
import type { Shift } from "../../core/shifts.js";
import { personIn, vehicleOf, type World } from "../../core/world.js";
import { applyExposure } from "../exposure/apply.js";
import { readAmounts } from "../exposure/rations.js";
import { hasDepthByWord } from "../exposure/surface.js";
import { move } from "../presence/moves.js";
import { isPartyMember, partyOf } from "../presence/party.js";
import { peopleInPlay } from "../presence/standing.js";
import { whereabouts } from "../presence/whereabouts.js";
import { difference, shiftsAhead } from "../schedules/ahead.js";
import { jumpTo } from "../schedules/play.js";
import { keepHours } from "../schedules/running.js";
import type { Data } from "../storage/schemas.js";
import { Draft } from "../world/draft.js";
import { PARTY } from "../world/places.js";
import { actorAt, type Snapshot } from "../world/snapshot.js";
import { moveOn } from "./pass.js";

export interface WhatIf {
  /** The party is there, and it is running. */
  readonly place?: string;
  /** The amounts of supplies that the party has, as typed, in place of every stock of that supply. */
  readonly stock?: Data;
  /** The span began so long ago, and has the days and nights of that time. */
  readonly secondsAgo?: number;
  /** Surroundings stay as they are, whatever their schedules say. */
  readonly unscheduled?: boolean;
}

function putPartyIn(draft: Draft, uuid: string): void {
  const { snapshot } = draft;
  const place = snapshot.places.get(uuid);
  if (!place) throw new Refusal("unknownPlace");
  if (place.error) throw place.error;
  const scene = snapshot.places.get(place.scene ?? "");
  const isRegion = place.kind === "region";
  if (scene) draft.setPlace({ ...scene, keepRunning: true });
  if (isRegion) draft.setPlace({ ...place, enabled: true });
  const members = partyOf(snapshot).map((person) => vehicleOf(snapshot.world, person.uuid)?.uuid ?? person.uuid);
  // Their tokens would say which regions count.
  const actors = new Map(snapshot.actors);
  for (const each of [...members, ...partyOf(snapshot).map((person) => person.uuid)])
    actors.set(each, { ...actorAt(snapshot, each), tokens: [], turns: [] });
  draft.change({ actors });
  const spot = isRegion ? { behaviours: [uuid], elevationMetres: 0 } : null;
  for (const member of members) move(draft, member, scene?.uuid ?? uuid, spot);
}

function stockParty(draft: Draft, typed: Data): void {
  const given = readAmounts(draft.snapshot, {}, typed);
  const stocks = draft.world.stocks.map(({ uuid, amounts }) => {
    const others = Object.fromEntries(Object.entries(amounts).filter(([id]) => !(id in given)));
    return { uuid, amounts: uuid === PARTY ? { ...others, ...given } : others };
  });
  draft.world = { ...draft.world, stocks };
}

/** The world as Pass time would find it once the party has moved on. */
export function asTimeBegins(snapshot: Snapshot, { place, stock, secondsAgo = 0 }: WhatIf = {}): Snapshot {
  const draft = new Draft(snapshot, seededDice(0));
  if (place !== undefined) putPartyIn(draft, place);
  if (stock) stockParty(draft, stock);
  moveOn(draft, { forgiven: true });
  if (place !== undefined || stock) applyExposure(draft, { forgiven: true });
  const worldTime = snapshot.worldTime - secondsAgo;
  jumpTo(draft, worldTime);
  keepHours(draft, worldTime);
  return { ...draft.snapshot, worldTime };
}

/** Whoever is afloat somewhere else than where the snapshot has them gets out of that water first. */
function ashore(snapshot: Snapshot, person: Person): Person {
  const { motion } = snapshot.rules;
  if (!motion?.floating || hasDepthByWord(snapshot, motion, person.uuid)) return person;
  const { place } = whereabouts(snapshot, actorAt(snapshot, person.uuid));
  const landed = motion.floating(person, { place, isAtSurface: true });
  return Object.keys(landed.state).length === Object.keys(person.state).length ? person : { ...landed, conditions: {} };
}

/** Who is forecast, and the changes that lie ahead of them. Those who are put in a place enter it as the span begins. */
export function courseAhead(now: Snapshot, seconds: number, whatIf: WhatIf): { world: World; shifts: Shift[] } {
  const snapshot = asTimeBegins(now, whatIf);
  const shifts = whatIf.unscheduled ? [] : shiftsAhead(snapshot, seconds);
  const isOfInterest = ({ uuid, timers }: Person) =>
    isPartyMember(snapshot, uuid) ||
    (whatIf.place === undefined && (timers.length > 0 || shifts.some((shift) => uuid in shift.people)));
  const people = peopleInPlay(snapshot).filter(isOfInterest);
  if (whatIf.place === undefined) return { world: { ...snapshot.world, people }, shifts };

  const before = asTimeBegins(now, { stock: whatIf.stock }).world;
  const arriving = people.map(({ uuid, supply, granted }) => ({
    ...ashore(snapshot, personIn(before, uuid)),
    supply,
    granted,
  }));
  const entering = arriving.map(
    ({ uuid, conditions }) => [uuid, difference(conditions, personIn(snapshot.world, uuid).conditions)] as const,
  );
  return {
    world: { ...snapshot.world, people: arriving },
    shifts: [{ after: 0, people: Object.fromEntries(entering) }, ...shifts],
  };
}
