import { phaseAt } from "../../core/calendar.js";
import { orRefusal, Refusal } from "../../core/refusal.js";
import type { RuleSet } from "../../core/rules.js";
import type { Vehicle } from "../../core/vehicle.js";
import type { Stock } from "../../core/world.js";
import { withoutSpentRolls } from "../combat/rolls.js";
import { placed } from "../exposure/exposure.js";
import { isOnSheets, withPacksCounted } from "../exposure/packs.js";
import type { SheetRecord, Table } from "../ports.js";
import { inParty } from "../presence/party.js";
import { clockFor, readClock } from "../storage/clock.js";
import { readHead, type Head } from "../storage/ledger.js";
import type { Where } from "../storage/where.js";
import { readBoard, withScenes } from "../world/board.js";
import { layOut } from "../world/layout.js";
import { withDistinctName } from "../world/namesakes.js";
import { readPerson, type PersonRead } from "../world/person.js";
import { PARTY, partyPlace } from "../world/places.js";
import { actorAt, type Snapshot } from "../world/snapshot.js";
import { readVehicle } from "../world/vehicle.js";
import { readWhere, writtenFor } from "../world/where.js";
import { readFleet } from "./fleet.js";
import { actorsIn, digestOf, messagesNamed, scenesNamed, type Scope } from "./scope.js";

/** "Raider 2" comes before "Raider 10". Every window must agree on the order, whatever its language. */
const byName = new Intl.Collator("en", { numeric: true });
const inOrder = (a: SheetRecord, b: SheetRecord) => byName.compare(a.name, b.name) || (a.uuid < b.uuid ? -1 : 1);

/** An actor that is deleted or becomes a pattern gives up their seat, and a copied vehicle does not put anyone in two. */
function seated(vehicles: readonly Vehicle[], actors: Snapshot["actors"], heirs: Snapshot["heirs"]): Vehicle[] {
  const taken = new Set<string>();
  const now = (uuid: string) => heirs.get(uuid) ?? uuid;
  return vehicles.map((vehicle) => {
    const occupants = vehicle.occupants
      .map(now)
      .filter((uuid) => actors.get(uuid)?.isPattern === false && !taken.has(uuid) && taken.add(uuid));
    return { ...vehicle, occupants, driver: occupants.find((uuid) => uuid === now(vehicle.driver ?? "")) ?? null };
  });
}

/** By each actor that has gone, the one of these that has its data. */
function heirsAmong(table: Table, rules: RuleSet, uuids: readonly string[]): Map<string, string> {
  const pairs = uuids.flatMap((uuid) => {
    const sheet = table.sheet(uuid);
    const old = sheet?.isSynthetic && orRefusal(() => writtenFor(rules, sheet));
    return typeof old === "string" && !table.exists(old) ? [[old, uuid] as const] : [];
  });
  return new Map(pairs);
}

/** Those for whom no time runs have no conditions stored, and are shown with those around them. */
function withSurroundings(snapshot: Snapshot): Snapshot {
  const people = snapshot.world.people.map((person) => {
    const actor = actorAt(snapshot, person.uuid);
    const isFollowed = person.pausedAt === null && (snapshot.origins.has(person.uuid) || inParty(snapshot, actor));
    return isFollowed ? person : placed(snapshot, person);
  });
  // Whoever was afloat in water that has gone would otherwise be so again in the next.
  const changed = people.filter(({ state }, index) => state !== snapshot.world.people[index]?.state);
  const outdated = new Set([...snapshot.outdated, ...changed.map(({ uuid }) => uuid)]);
  return { ...snapshot, outdated, world: { ...snapshot.world, people } };
}

export interface ReadOptions extends Scope {
  /** In place of the stored one. */
  readonly head?: Head;
  /** The actors of tokens that have just taken the place of others. */
  readonly replacing?: readonly string[];
  /** Why an actor is to be left out, if it is. */
  readonly excluded?: (sheet: SheetRecord) => Refusal | undefined;
}

export function readSnapshot(table: Table, reading: ReadOptions = { reach: "map" }): Snapshot {
  const settings = table.settings();
  const { rules } = settings;
  const { head = readHead(table) } = reading;
  const { party, secret } = head.shared;
  const worldTime = table.worldTime();
  const clock = clockFor(rules.id, head.shared.clock, worldTime);
  const { at } = readClock(clock, worldTime);
  const digest = digestOf(table, rules);
  const board = withScenes(table, readBoard(table), reading.reach === "map" ? digest.scenes : []);
  const ours = head.shared.running.filter(({ game }) => game === rules.id);
  const runningSince = new Map(
    ours.map(({ place, since, worldTime: then = worldTime - (at - since) }) => [place, { at: since, worldTime: then }]),
  );
  // A schedule that was running has to be stopped, even where nothing else is of interest any more.
  const scope = {
    ...reading,
    // What one person has of such a supply depends on all the party's sheets.
    reach: reading.reach === "named" && rules.supplies.some(isOnSheets) ? ("play" as const) : reading.reach,
    named: [...(reading.named ?? []), ...(reading.reach === "map" ? runningSince.keys() : [])],
  };
  const found = [...actorsIn(scope, digest, board)].flatMap((uuid) => table.sheet(uuid) ?? []);
  const sheets = found.map((sheet) => withDistinctName(table, sheet)).sort(inOrder);
  const heirs = heirsAmong(table, rules, reading.replacing ?? []);
  const formerly = new Map([...heirs].map(([old, heir]) => [heir, old]));

  const people: PersonRead[] = [];
  const vehicles: Vehicle[] = [];
  const wheres = new Map<string, Where>();
  const stocks: Stock[] = [{ uuid: PARTY, amounts: party.supplies }];
  const readErrors = new Map<string, Refusal>();
  const scenes = scenesNamed(scope);
  for (const sheet of sheets) {
    const { uuid, kind } = sheet;
    const owner = formerly.get(uuid) ?? uuid;
    const error =
      reading.excluded?.(sheet) ??
      orRefusal(() => {
        if (kind !== "person" && kind !== "vehicle") return;
        const where = readWhere(rules, sheet, sheet.name, owner);
        if (kind === "person") people.push(readPerson(table, rules, sheet, at, owner));
        else {
          const { vehicle, stock } = readVehicle(sheet);
          // A copy has the seats of its original, and nobody in them.
          const isCopy = (writtenFor(rules, sheet) ?? owner) !== owner;
          vehicles.push(isCopy ? { ...vehicle, occupants: [], driver: null } : vehicle);
          stocks.push(stock);
        }
        wheres.set(uuid, where);
        const isOnMap = sheet.scenes.some((scene) => board.running.includes(scene));
        scenes.push(...(where.in.length || isOnMap ? where.in : sheet.scenes.slice(0, 1)));
      });
    if (error instanceof Refusal) readErrors.set(uuid, error);
  }

  const fleet = readFleet(table, rules, withScenes(table, board, scenes), sheets, reading.excluded);
  const layout = layOut(rules, partyPlace(rules, party), fleet.board, new Set([...sheets, ...fleet.sheets]));
  const named = (vehicle: Vehicle) => ({ ...vehicle, name: layout.actors.get(vehicle.uuid)?.name ?? vehicle.name });
  const stopped = people.filter(({ wasStopped }) => wasStopped).map(({ person }) => person.uuid);
  const read: Snapshot = {
    ...settings,
    ...layout,
    head,
    worldTime,
    clock: stopped.length ? { ...clock, paused: true } : clock,
    phase: phaseAt(settings.calendar, worldTime),
    runningSince,
    secret,
    world: {
      at,
      people: people.map(({ person }) => withoutSpentRolls(person, head)),
      vehicles: seated(vehicles.map(named), layout.actors, heirs),
      stocks: [...stocks, ...fleet.stocks],
    },
    vessels: fleet.vessels,
    setups: new Map(people.map(({ person, setup }) => [person.uuid, setup])),
    wheres: new Map([...wheres, ...fleet.wheres]),
    heirs,
    outdated: new Set([...heirs.values(), ...stopped]),
    origins: new Map(people.flatMap(({ person, origin }) => (origin ? [[person.uuid, origin]] : []))),
    users: table.users(),
    messages: new Map(messagesNamed(reading).map((uuid) => [uuid, table.message(uuid)])),
    playersOwnAny: digest.playersOwnAny,
    trace: table.trace,
    readErrors: new Map([...readErrors, ...fleet.readErrors]),
  };
  return withSurroundings(withPacksCounted(read));
}

/** Just enough to tell of one actor. Whoever is on a running scene may be aboard a vessel. */
export function readOne(table: Table, uuid: string): Snapshot {
  const alone = readSnapshot(table, { reach: "named", named: [uuid] });
  return alone.vessels.has(uuid) ? readSnapshot(table, { reach: "map", named: [uuid] }) : alone;
}
