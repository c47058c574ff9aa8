import { orRefusal, Refusal } from "../../core/refusal.js";
import type { Vehicle } from "../../core/vehicle.js";
import type { Stock } from "../../core/world.js";
import type { SheetRecord, Table } from "../ports.js";
import { clockFor, hazardTime } from "../storage/clock.js";
import { readHead, type Head } from "../storage/ledger.js";
import { readBoard, withScenes } from "../world/board.js";
import { placed } from "../exposure/exposure.js";
import { layOut } from "../world/layout.js";
import { withDistinctName } from "../world/namesakes.js";
import { readPerson, type PersonRead } from "../world/person.js";
import { PARTY, partyPlace } from "../world/places.js";
import { actorsIn, digestOf, messagesNamed, scenesNamed, type Scope } from "./scope.js";
import { actorAt, type Snapshot } from "../world/snapshot.js";
import { inParty } from "../presence/standing.js";
import { withoutSpentRolls } from "../combat/spent-rolls.js";
import { readVehicle } from "../world/vehicle.js";
import { readFleet } from "./fleet.js";
import { phaseAt } from "../../core/calendar.js";

/** "Raider 2" comes before "Raider 10". Every window must agree on the order, whatever its language. */
const byName = new Intl.Collator("en", { numeric: true });
const inOrder = (a: SheetRecord, b: SheetRecord) => byName.compare(a.name, b.name) || (a.uuid < b.uuid ? -1 : 1);

/** An actor that is deleted or becomes a pattern gives up their seat, and a copied vehicle does not put anyone in two. */
function seated(vehicles: readonly Vehicle[], actors: Snapshot["actors"]): Vehicle[] {
  const taken = new Set<string>();
  return vehicles.map((vehicle) => {
    const occupants = vehicle.occupants.filter(
      (uuid) => actors.get(uuid)?.isPattern === false && !taken.has(uuid) && taken.add(uuid),
    );
    return { ...vehicle, occupants, driver: occupants.find((uuid) => uuid === vehicle.driver) ?? null };
  });
}

/** Those for whom no time runs have no conditions stored, and are shown with those around them. */
function withSurroundings(snapshot: Snapshot): Snapshot {
  const people = snapshot.world.people.map((person) => {
    const actor = actorAt(snapshot, person.uuid);
    const isRunning = person.pausedAt === null && (snapshot.origins.has(person.uuid) || inParty(snapshot, actor));
    return isRunning ? person : placed(snapshot, person);
  });
  return { ...snapshot, world: { ...snapshot.world, people } };
}

export interface ReadOptions extends Scope {
  /** In place of the stored one. */
  readonly head?: Head;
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
  const at = hazardTime(clock, worldTime);

  const digest = digestOf(table, rules);
  const running = readBoard(table);
  const found = [...actorsIn(reading, digest, running)].flatMap((uuid) => table.sheet(uuid) ?? []);
  const sheets = found.map((sheet) => withDistinctName(table, sheet)).sort(inOrder);
  const people: (PersonRead & { sheet: SheetRecord })[] = [];
  const vehicles: Vehicle[] = [];
  const stocks: Stock[] = [{ uuid: PARTY, water: party.water, food: party.food }];
  const readErrors = new Map<string, Refusal>();
  for (const sheet of sheets) {
    const error =
      reading.excluded?.(sheet) ??
      orRefusal(() => {
        if (sheet.kind === "person") people.push({ ...readPerson(table, rules, sheet, at), sheet });
        if (sheet.kind !== "vehicle") return;
        const { vehicle, stock } = readVehicle(sheet);
        vehicles.push(vehicle);
        stocks.push(stock);
      });
    if (error instanceof Refusal) readErrors.set(sheet.uuid, error);
  }

  const peopled = withScenes(table, running, [
    ...scenesNamed(reading),
    ...people.flatMap(({ setup, sheet }) => [setup.chosenPlace, ...(setup.included ? sheet.scenes : [])]),
  ]);
  const fleet = readFleet(table, rules, peopled, sheets, reading.excluded);
  const layout = layOut(rules, partyPlace(rules, party), fleet.board, new Set([...sheets, ...fleet.sheets]));
  const named = (vehicle: Vehicle) => ({ ...vehicle, name: layout.actors.get(vehicle.uuid)?.name ?? vehicle.name });
  return withSurroundings({
    ...settings,
    ...layout,
    head,
    worldTime,
    clock,
    phase: phaseAt(settings.calendar, worldTime),
    secret,
    world: {
      at,
      people: people.map(({ person }) => withoutSpentRolls(person, head)),
      vehicles: seated(vehicles.map(named), layout.actors),
      stocks: [...stocks, ...fleet.stocks],
    },
    vessels: fleet.vessels,
    setups: new Map(people.map(({ person, setup }) => [person.uuid, setup])),
    origins: new Map(people.flatMap(({ person, origin }) => (origin ? [[person.uuid, origin]] : []))),
    users: table.users(),
    messages: new Map(messagesNamed(reading).map((uuid) => [uuid, table.message(uuid)])),
    playersOwnAny: digest.playersOwnAny,
    readErrors: new Map([...readErrors, ...fleet.readErrors]),
  });
}

/** Just enough to tell of one actor. Whoever is on a running scene may be aboard a vessel. */
export function readOne(table: Table, uuid: string): Snapshot {
  const alone = readSnapshot(table, { reach: "named", named: [uuid] });
  return alone.vessels.has(uuid) ? readSnapshot(table, { reach: "map", named: [uuid] }) : alone;
}
