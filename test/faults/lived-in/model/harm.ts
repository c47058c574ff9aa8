// What people's surroundings, the tracker and the time that counts do to them.
import { CRAWLER, DECK, PARTY, PEOPLE, sceneOf, SHIP } from "../campaign.js";
import { GAUGES } from "../gauges.js";
import {
  chainOf,
  conditionsOf,
  heldOn,
  holderOf,
  isMarked,
  isRunning,
  isShown,
  noteMoves,
  reasonOf,
} from "./presence.js";
import { severity, spotOf, stockOf, turnOf } from "./presence.js";
import { DAY, FULL_SUIT, HOUR } from "./state.js";

export const REST_SECONDS = { coriolis: HOUR, exp: DAY };

const isLiving = ({ inPlay, dead }) => inPlay && !dead;

/** Time reaches those in play, but not a party member who is marked dead. */
const isCharged = (person) => isLiving(person) && !person.isMarked;

/** A mark does not stop their turn's harm in a combat. */
const takesTurns = (person) => isLiving(person) && (!person.isMarked || person.turn !== null);

const needsAir = ({ conditions, isInCabin }) => conditions.vacuum === true && !isInCabin;
const isOnSuit = (person) => needsAir(person) && person.isSuited && person.air > 0;
const isRefilling = (person) => !needsAir(person) && person.air < FULL_SUIT && !person.holed;

/** Nothing protects them from one of the game's own hazards that is measured in turns. */
function isInSuddenHazard(person) {
  const { flames, fire, depth, pressure } = person.conditions;
  if (needsAir(person)) return !isOnSuit(person);
  return Boolean(flames || fire || (!person.isInCabin && (depth || pressure === 0)));
}

export const isUrgent = (person) => takesTurns(person) && (person.conditions.acid || isInSuddenHazard(person));

/** A hazard that begins for a visible token, on a scene that was running and still is, brings its person into play. */
function isEndangered(state, uuid, conditions) {
  const { overrides, tokensSeen, conditions: old } = state.people[uuid];
  const { token } = spotOf(state, uuid);
  const isWorse = ([id, value]) =>
    !(id in overrides) && !(id === "thirst" && stockOf(state, uuid)) && severity(id, value) > severity(id, old[id]);
  const isInSight = token && !token.hidden && tokensSeen.includes(token.uuid) && isRunning(state, token.scene);
  return isInSight && Object.entries(conditions).some(isWorse);
}

/** Whoever brings a hazard into a combat owes the round in hand. One that begins in a combat waits for their next turn. */
function openAccount(person, was, { undone, mayJoin }) {
  const { id, round, begun } = person.turn;
  if (!undone && was.hadTurnHarm && was.inPlay && was.turn?.id === id && id in person.paid) return;
  const { last = 0, undoneAfter } = person.paid[id] ?? {};
  const owes = !undone && (was.hadTurnHarm || (mayJoin && !was.turn));
  const now = Math.max(last, owes ? round - 1 : begun);
  person.paid = {
    ...person.paid,
    [id]: { last: now, undoneAfter: undoneAfter ?? (undone && now > last ? last : undefined) },
  };
}

/** One turn's harm a round. A turn whose harm was undone is owed again once the tracker has gone back to before it. */
function takeTurns(person, turnSeconds) {
  const { id, due, begun } = person.turn;
  let { last, undoneAfter } = person.paid[id];
  if (undoneAfter !== undefined) last = Math.min(last, Math.max(undoneAfter, begun));
  if (due > last && person.hadTurnHarm) {
    if (person.nextAcid !== null) Object.assign(person, { acid: person.acid + due - last, nextAcid: turnSeconds });
    [last, undoneAfter] = [due, undefined];
  }
  person.paid = { ...person.paid, [id]: { last, undoneAfter } };
}

/**
 * Brings everyone into line with where they are. `admits` is false where nobody did anything, as at dusk. While a token
 * is `crossing`, acid strikes whoever has just come into it. Only a change in Foundry `mayJoin` someone to a combat.
 */
export function settle(state, { admits = true, undone = false, crossing = false, mayJoin = false } = {}) {
  noteMoves(state);
  const running = Object.values(state.board.tokens)
    .flat()
    .flatMap(({ uuid, scene }) => (isRunning(state, scene) ? uuid : []));
  for (const uuid of PEOPLE) {
    const person = state.people[uuid];
    const was = { ...person };
    const conditions = conditionsOf(state, uuid);
    if (isMarked(state, uuid)) person.joined &&= heldOn(state, uuid) !== undefined;
    else if (admits && !undone && !reasonOf(state, uuid) && isEndangered(state, uuid, conditions)) person.joined = true;
    Object.assign(person, {
      conditions,
      tokensSeen: running,
      inPlay: reasonOf(state, uuid) !== undefined && !heldOn(state, uuid),
      turn: turnOf(state, uuid),
      isMarked: isMarked(state, uuid),
      isSuited: state.board.suited.includes(uuid),
      isInCabin: holderOf(state, uuid) === CRAWLER || person.camp === "tent",
      stock: stockOf(state, uuid),
    });
    if (!person.inPlay) continue;
    // Whoever has met something on a map stays in the story when their combat or their ride ends.
    person.isKnown ||= PARTY.includes(uuid) || Object.keys(conditions).length > 0 || person.stock !== undefined;
    person.joined ||= person.isKnown && spotOf(state, uuid).token !== undefined;
    person.hazards = Object.keys(conditions).filter((id) => !GAUGES.includes(id));
    for (const id of person.hazards) state.notes.met.add(`${uuid} ${id}`);
    if (isCharged(person)) {
      if (conditions.thirst) person.rest = 0;
      if (!isRefilling(person)) person.refill = 0;
    }
    if (!takesTurns(person)) continue;
    person.nextAcid = conditions.acid ? (person.nextAcid ?? state.turnSeconds) : null;
    person.hadTurnHarm = person.nextAcid !== null || isInSuddenHazard(person) || person.hasTurnClock;
    if (person.turn && person.hadTurnHarm) openAccount(person, was, { undone, mayJoin });
    if (crossing && conditions.acid && !(was.conditions.acid && was.nextAcid !== null)) person.acid++;
    if (!crossing && person.turn?.id in person.paid) takeTurns(person, state.turnSeconds);
  }
}

/** The places whose conditions may reach those in play. */
export function occupiedPlaces(state) {
  const placesOf = (uuid) => {
    const { place, regions } = spotOf(state, uuid);
    return [place, ...regions, ...(place === SHIP || place === DECK ? [SHIP, ...placesOf(SHIP)] : [])];
  };
  return PEOPLE.filter((uuid) => isLiving(state.people[uuid])).flatMap(placesOf);
}

export const isScheduled = ({ enabled, night, events }) => enabled && Object.keys(night).length + events.length > 0;

/** A ship that is nowhere in particular, with nobody in play aboard and never boarded, is only prepared. */
function scheduleRuns(state, uuid) {
  if (uuid !== SHIP) return state.places[uuid].enabled && isRunning(state, sceneOf(uuid));
  const holder = holderOf(state, SHIP);
  const isAboard = (each) => state.people[each].inPlay && chainOf(state, each).includes(SHIP);
  const isInUse = holder !== "party" || state.wheres[SHIP].boarded || PEOPLE.some(isAboard);
  return isShown(state, DECK) || (isRunning(state, holder) && isInUse);
}

/** Those whose events are running, and those with a schedule that someone in play is in. */
export const scheduledPlaces = (state) =>
  Object.entries(state.places).flatMap(([uuid, place]) => {
    const matters = (place.events.length > 0 && scheduleRuns(state, uuid)) || occupiedPlaces(state).includes(uuid);
    return isScheduled(place) && matters ? uuid : [];
  });

export const postponed = (event, seconds) => ({ ...event, from: event.from + seconds, to: event.to + seconds });

/** The events of a place that is not running keep the time that they have left. */
function holdEvents(state, seconds) {
  for (const [uuid, place] of Object.entries(state.places))
    if (!scheduleRuns(state, uuid)) place.events = place.events.map((event) => postponed(event, seconds));
}

/** Forgets the events that are over, or awaits their next coming. */
function tidy(state) {
  const next = (event) => (event.to > state.at ? event : event.every ? postponed(event, event.every) : []);
  for (const place of Object.values(state.places))
    place.events = place.events.flatMap(next).sort((a, b) => a.from - b.from);
}

const drinks = (person) => isCharged(person) && person.stock !== undefined && !person.conditions.thirst;

/** The seconds to the next moment at which anything changes. */
function nextChange(state) {
  const { at, time, people, places, notes } = state;
  const running = Object.keys(places).filter((uuid) => scheduleRuns(state, uuid));
  const events = running.flatMap((uuid) => places[uuid].events.flatMap(({ from, to }) => [from, to]));
  const moments = [...events, ...Object.values(notes.deaths)].filter((moment) => moment > at);
  const own = Object.values(people).flatMap((person) => [
    isCharged(person) && isOnSuit(person) ? person.air : Infinity,
    drinks(person) ? DAY - person.meal : Infinity,
  ]);
  const halfDay = 12 * HOUR;
  const sun = halfDay - ((((time - 6 * HOUR) % halfDay) + halfDay) % halfDay);
  return Math.min(sun, ...own, ...moments.map((moment) => moment - at));
}

function spend(state, uuid, seconds, { isPass }) {
  const person = state.people[uuid];
  const { notes, turnSeconds } = state;
  if (person.conditions.grit) person.grit += seconds;
  // Only Pass time plays a combatant's turns.
  if (person.nextAcid !== null && (isPass || !person.turn)) {
    const strikes = Math.floor((seconds - person.nextAcid) / turnSeconds) + 1;
    person.acid += strikes;
    person.nextAcid += strikes * turnSeconds - seconds;
  }
  if (isOnSuit(person)) person.air -= seconds;
  if (isRefilling(person) && (person.refill += seconds) >= HOUR) person.air = FULL_SUIT;
  if (drinks(person)) person.meal += seconds;
  if (person.conditions.thirst || !person.isKnown) return;
  person.rest += seconds;
  notes.rested[uuid] = (notes.rested[uuid] ?? 0) + Math.floor(person.rest / REST_SECONDS[state.game]);
  person.rest %= REST_SECONDS[state.game];
}

/** Returns those who have been left without water. */
function useRations(state) {
  const drinking = PEOPLE.filter((uuid) => drinks(state.people[uuid]));
  for (const uuid of drinking.filter((each) => state.people[each].meal === DAY)) {
    const stock = stockOf(state, uuid);
    state.water[stock] = Math.max(0, state.water[stock] - 1);
    state.people[uuid].meal = 0;
  }
  const dry = PEOPLE.filter((uuid) => {
    const person = state.people[uuid];
    return isLiving(person) && !person.conditions.thirst && state.water[stockOf(state, uuid)] === 0;
  });
  for (const uuid of dry) state.people[uuid].meal = 0;
  return dry;
}

/** The dice decide who dies, and the oracle is told when. */
export function bury(state, at) {
  for (const [uuid, moment] of Object.entries(state.notes.deaths)) if (moment <= at) state.people[uuid].dead = true;
}

/** The party members who are in acid. */
export const inAcid = (state) => PARTY.filter((uuid) => state.people[uuid].nextAcid !== null && uuid !== state.lost);

/**
 * Plays so many seconds, and says whether it came to something that stops them. For Pass time, that is a timed event,
 * or new danger or want in the party. For an outside step, it is anyone in the party being urgent.
 */
export function play(state, seconds, kind) {
  const party = PARTY.filter((uuid) => uuid !== state.lost);
  const isAnyUrgent = () => party.some((uuid) => isUrgent(state.people[uuid]));
  const end = state.at + seconds;
  while (state.at < end) {
    bury(state, state.at);
    if (kind === "outside" && isAnyUrgent()) return true;
    const change = nextChange(state);
    const stretch = Math.min(change, end - state.at);
    const [breathing, burning] = [party.filter((uuid) => isOnSuit(state.people[uuid])), inAcid(state)];
    for (const uuid of PEOPLE)
      if (isCharged(state.people[uuid])) spend(state, uuid, stretch, { isPass: kind === "pass" });
    holdEvents(state, stretch);
    state.time += stretch;
    if (stretch < change) {
      state.at += stretch;
      break;
    }
    const dry = useRations(state);
    // What comes again and again stops nothing.
    const begins = ({ from, every }) => from === state.at && !every;
    // Whoever is at home in a place is at home in its nights too.
    const waiting = PEOPLE.filter((uuid) => !state.people[uuid].inPlay);
    state.at += stretch - 0.5;
    for (const uuid of waiting) state.people[uuid].conditions = conditionsOf(state, uuid);
    state.at += 0.5;
    tidy(state);
    const isAnnounced = Object.entries(state.places).some(
      ([uuid, { events }]) => scheduleRuns(state, uuid) && events.some(begins),
    );
    settle(state);
    const isNews = (uuid) =>
      dry.includes(uuid) || (breathing.includes(uuid) && isCharged(state.people[uuid]) && !state.people[uuid].air);
    if (kind === "pass" && (isAnnounced || party.some(isNews) || inAcid(state).some((uuid) => !burning.includes(uuid))))
      return true;
  }
  return false;
}
