// All that changes where something is stored as being.
import type { Word } from "../../core/refusal.js";
import { leave } from "../../core/seats.js";
import { wordFor } from "../../core/texts.js";
import { findPerson, personIn, vehicleOf, withPerson } from "../../core/world.js";
import type { ActorRecord } from "../ports.js";
import { same } from "../same.js";
import { NO_SETUP } from "../storage/person.js";
import { documentOf, type Spot, type Where } from "../storage/where.js";
import { Draft } from "../world/draft.js";
import { PARTY } from "../world/places.js";
import { actorAt, decksOf, setupOf, vesselOfPlace, whereOf, type Snapshot } from "../world/snapshot.js";
import { inParty, partyOf } from "./party.js";
import { idleScenesOf, isHarmful } from "./running.js";
import { heldParty, standingWhenRunning } from "./standing.js";
import { ANYWHERE, chainOf, isAtHandAnywhere, shownScene, tokensOn, whereabouts } from "./whereabouts.js";

/** `where`, now in `chain`. A ship that it has left is remembered, so that showing the deck plan does not take it back. */
function movedTo({ vessels }: Snapshot, where: Where, old: readonly string[], chain: readonly string[]): Where {
  const left = old.find((each) => vessels.has(each) && !chain.includes(each));
  return { ...where, in: chain, berth: left ?? where.berth };
}

export function leaveCamp(draft: Draft, uuid: string): void {
  const { camping } = draft.snapshot.rules;
  const person = findPerson(draft.world, uuid);
  if (person && camping?.isCamped(person)) draft.world = withPerson(draft.world, camping.leave(person, draft.step()));
}

/** Puts a person, a vehicle or a ship in a scene, a ship, a hull or the party's place. They leave any seat and any camp. */
export function move(draft: Draft, uuid: string, holder: string, spot: Spot | null = null): void {
  const { snapshot } = draft;
  const old = chainOf(snapshot, uuid);
  const chain = [holder, ...chainOf(snapshot, holder)];
  if (chain.includes(uuid)) return;
  if (vehicleOf(draft.world, uuid)) draft.world = leave(draft.world, personIn(draft.world, uuid), draft.step());
  if (old[0] !== holder) leaveCamp(draft, uuid);
  draft.setWhere(uuid, { ...movedTo(snapshot, whereOf(snapshot, uuid), old, chain), spot });
}

export interface Stepping {
  /** Their token has been moved out already. */
  readonly tokenStays?: boolean;
}

/** Whoever gets out of a vehicle or a ship stands where it does, token and all. `holder` is that place, or its hull. */
export function stepOut(draft: Draft, uuid: string, carrier: string, holder: string, { tokenStays }: Stepping): void {
  const { tokens, spots } = whereabouts(draft.snapshot, actorAt(draft.snapshot, carrier));
  const [{ behaviours = [], elevationMetres = 0 } = {}] = spots;
  const actor = actorAt(draft.snapshot, uuid);
  const [own] = tokensOn(actor, tokens[0]?.scene ?? "");
  move(draft, uuid, holder, spots === ANYWHERE ? null : { behaviours, elevationMetres });
  if (!own || !tokens[0] || tokenStays) return;
  const { position, footprint } = tokens[0];
  const centre = { x: footprint.x, y: footprint.y, z: footprint.z };
  draft.moveToken(
    { ...own, position, behaviours, elevationMetres, footprint: { ...own.footprint, ...centre } },
    "jump",
  );
}

/** Takes something off a scene: to its token on a running one, or else the party's place. A safe ship keeps its own. */
export function leaveScene(draft: Draft, uuid: string, scene: string): void {
  const { snapshot } = draft;
  const ship = vesselOfPlace(snapshot, scene)?.uuid;
  const fallback = ship && !isHarmful(snapshot, ship) ? ship : PARTY;
  move(draft, uuid, shownScene(snapshot, actorAt(snapshot, uuid)) ?? fallback);
}

/** The party, those who were included or are aboard with it, and its vehicles and ships. */
export const travels = (snapshot: Snapshot, actor: ActorRecord): boolean =>
  actor.kind === "person"
    ? inParty(snapshot, actor) || ["included", "aboard"].includes(standingWhenRunning(snapshot, actor))
    : whereOf(snapshot, actor.uuid).boarded;

/** Ships before vehicles before people, so that nobody is taken out of something that comes along. */
export function outermostFirst({ vessels, world, actors }: Snapshot): ActorRecord[] {
  const things = [...vessels.values(), ...world.vehicles, ...world.people];
  return things.flatMap(({ uuid }) => actors.get(uuid) ?? []).filter(({ isPattern }) => !isPattern);
}

const nameOf = (snapshot: Snapshot, uuid: string): Word =>
  uuid === PARTY ? wordFor("console.partyPlace") : (snapshot.places.get(uuid)?.name ?? wordFor("aside.deletedScene"));

const namesOf = ({ actors }: Snapshot, uuids: readonly string[]) =>
  uuids.map((uuid) => actors.get(uuid)?.name).join(", ");

/** The party has left these scenes that are not running, or all of them. Each leaves with whatever it is in. */
export function leaveIdleScenes(draft: Draft, isLeft = (_scene: string) => true): void {
  const earlier = draft.snapshot;
  const held = heldParty(earlier);
  for (const { uuid } of outermostFirst(earlier).filter((actor) => travels(earlier, actor))) {
    for (const scene of idleScenesOf(draft.snapshot, uuid).filter(isLeft)) {
      const chain = [uuid, ...chainOf(draft.snapshot, uuid)];
      const outermost = chain[chain.indexOf(scene) - 1];
      if (outermost && !draft.snapshot.readErrors.has(outermost)) leaveScene(draft, outermost, scene);
    }
  }
  for (const [scene, people] of held) {
    const names = people.map(({ name }) => name).join(", ");
    if (isLeft(scene)) draft.notes.push({ key: "left", words: { names, place: nameOf(earlier, scene) } });
  }
}

/** Whether its place has to be stored. An unlinked token that has not been moved is on its scene, and needs no write. */
function isPlaced(snapshot: Snapshot, actor: ActorRecord, carriers: ReadonlySet<string>): boolean {
  const { uuid, kind } = actor;
  if (whereOf(snapshot, uuid).in.length) return true;
  if (actor.isPattern || isAtHandAnywhere(snapshot, uuid)) return false;
  if (kind === "vessel") return carriers.has(uuid) || decksOf(snapshot, actor).length > 0;
  if (kind === "vehicle") return carriers.has(uuid);
  if (vehicleOf(snapshot.world, uuid)) return true;
  return !actor.isSynthetic && (inParty(snapshot, actor) || setupOf(snapshot, uuid) !== NO_SETUP);
}

/** Stores each chain as it now is, and tells the GM of those whose holder has been deleted. */
export function storePlaces(draft: Draft): void {
  const isGone = (holder: string) =>
    ![draft.snapshot.places, draft.snapshot.actors].some((all) => all.has(documentOf(holder)));
  const orphans = [...draft.snapshot.wheres].flatMap(
    ([
      uuid,
      {
        in: [holder],
      },
    ]) => (holder && isGone(holder) ? uuid : []),
  );
  for (const uuid of orphans) {
    const [holder = PARTY] = chainOf(draft.snapshot, uuid);
    // With their scene goes the choice of keeping it running, but not the question whether the party's place is right.
    if (isGone(holder) && !wouldHoldParty(draft.snapshot, uuid)) leaveScene(draft, uuid, holder);
  }

  const { snapshot } = draft;
  const { people, vehicles } = snapshot.world;
  const things = [...people, ...vehicles, ...snapshot.vessels.values()];
  const chains = new Map(things.map(({ uuid }) => [uuid, chainOf(snapshot, uuid)]));
  const carriers = new Set(people.flatMap(({ uuid }) => chains.get(uuid) ?? []));
  const withParty = new Set(partyOf(snapshot).flatMap(({ uuid }) => chains.get(uuid) ?? []));
  const changed = [...chains].flatMap(([uuid, chain]) => {
    const actor = actorAt(snapshot, uuid);
    if (!isPlaced(snapshot, actor, carriers)) return [];
    const old = whereOf(snapshot, uuid);
    const spot = tokensOn(actor, chain[0] ?? "").length || vehicleOf(snapshot.world, uuid) ? null : old.spot;
    const where = { ...movedTo(snapshot, old, old.in, chain), spot, boarded: old.boarded || withParty.has(uuid) };
    return same(where, old) ? [] : [[uuid, where] as const];
  });
  if (changed.length) draft.change({ wheres: new Map([...snapshot.wheres, ...changed]) });

  const placeNow = (uuid: string) => documentOf(chains.get(uuid)?.[0] ?? PARTY);
  const rehoused = orphans.filter((uuid) => !isGone(placeNow(uuid)));
  for (const place of new Set(rehoused.map(placeNow))) {
    const names = namesOf(
      snapshot,
      rehoused.filter((uuid) => placeNow(uuid) === place),
    );
    draft.notes.push({ key: "holderDeleted", words: { names, place: nameOf(snapshot, place) } });
  }
}

const wouldHoldParty = (snapshot: Snapshot, uuid: string): boolean =>
  [...heldParty(snapshot).values()].flat().some((each) => [each.uuid, ...chainOf(snapshot, each.uuid)].includes(uuid));
