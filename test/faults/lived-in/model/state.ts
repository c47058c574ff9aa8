// The oracle's world, as plain data. Whatever lies deeper than a person, a place or a `where` is replaced, never changed.
import { CRAWLER, DECK, PARTY, PEOPLE, PORT, prepared, REGIONS, SCENES, sceneOf, SHIP, suitOf } from "../campaign.js";

export const [MINUTE, HOUR, DAY] = [60, 3_600, 86_400];
export const FULL_SUIT = 8 * HOUR;
export const HULL = `${SHIP}.Hull`;
/** From the outside in. */
export const THINGS = [SHIP, CRAWLER, ...PEOPLE];

const keyed = (uuids, make) => Object.fromEntries(uuids.map((uuid) => [uuid, make(uuid)]));

function tokensByActor(documents) {
  const tokens = {};
  for (const [uuid, token] of documents.ofKind("Token"))
    (tokens[token.actor] ??= []).push({ ...token, uuid, scene: sceneOf(uuid) });
  return tokens;
}

/** What users do in Foundry itself. */
export const boardOf = (documents) => ({
  active: SCENES.find((uuid) => documents.get(uuid).active),
  tokens: tokensByActor(documents),
  combats: documents.ofKind("Combat").map(([uuid, combat]) => ({ id: uuid, defeated: [], ...combat })),
  marked: PEOPLE.filter((uuid) => documents.get(uuid).badges?.defeated),
  suited: PEOPLE.filter((uuid) => documents.get(suitOf(uuid))?.system.equipped),
  isHoled: documents.get(SHIP).system.hp.value <= 0,
});

const STARTS = { ...keyed([...PARTY, CRAWLER, SHIP], () => PORT), "Actor.di": "party", "Actor.guide": CRAWLER };

export const firstState = (rules, documents) => ({
  game: rules.id,
  turnSeconds: rules.turnSeconds,
  board: boardOf(documents),
  /** The calendar, and hazard time. */
  time: 0,
  at: 0,
  lag: 0,
  uncounted: 0,
  uncountedAt: 0,
  paused: false,
  /** The party member who has refused a write, and is followed no further. */
  lost: undefined,
  /** What has been met and rested since the last operation, and what the oracle is told of the next. */
  notes: undefined,
  /** An `in` of null is for an NPC who has never been moved. */
  wheres: keyed(THINGS, (uuid) => ({ in: STARTS[uuid] ?? null, chain: [], spot: [], berth: null, boarded: false })),
  places: keyed(["party", SHIP, ...SCENES, ...REGIONS], (uuid) => ({
    conditions: prepared(rules.id)[uuid] ?? {},
    night: {},
    events: [],
    enabled: true,
    keepRunning: false,
  })),
  ship: { breached: false, inSpace: false },
  water: { party: null, [SHIP]: null, [CRAWLER]: null },
  people: keyed(PEOPLE, () => ({
    overrides: {},
    included: false,
    joined: false,
    camp: null,
    dead: false,
    /** How things last stood for them. */
    inPlay: false,
    turn: null,
    tokensSeen: [],
    conditions: {},
    /** The game's own among those, when they were last in play. Leaving one can hurt too. */
    hazards: [],
    /** Something has happened to them. Until then, an NPC is left alone, and does not even recover. */
    isKnown: false,
    /** They have a clock of the game's own that is measured in turns, and any such clock, acid included. */
    hasTurnClock: false,
    hadTurnHarm: false,
    /** All their seconds in grit, their turns of acid, and the seconds to the next of those. */
    grit: 0,
    acid: 0,
    nextAcid: null,
    /** By combat, the last round for which they have had their harm. */
    paid: {},
    air: FULL_SUIT,
    holed: false,
    /** The seconds towards a refill, a ration and a hit point. */
    refill: 0,
    meal: 0,
    rest: 0,
  })),
});

const copied = (records) => keyed(Object.keys(records), (uuid) => ({ ...records[uuid] }));

export const copyOf = (state) => ({
  ...state,
  wheres: copied(state.wheres),
  places: copied(state.places),
  people: copied(state.people),
  ship: { ...state.ship },
  water: { ...state.water },
});

/** A deck plan's conditions are its ship's. */
export const placeAt = (state, uuid) => state.places[uuid === DECK ? SHIP : uuid];
