// What each command means, and when it is refused.
import { CRAWLER, DECK, PARTY, PEOPLE, SHIP } from "../campaign.js";
import { postponed, settle } from "./harm.js";
import { AIRLESS, areTogether, chainOf, followScenes, followToken, harmfulIn, heldOn, holderOf } from "./presence.js";
import { leaveScenes, move, outsideShip, shownScene, spotOf, statedBy, tokensOf } from "./presence.js";
import { FULL_SUIT, HULL, placeAt } from "./state.js";
import { pass, passUncounted } from "./time.js";

const merged = (old, given) =>
  Object.fromEntries(Object.entries({ ...old, ...given }).filter(([, value]) => value !== null));

const heldScenes = (state) => PARTY.flatMap((uuid) => heldOn(state, uuid) ?? []);
const isInShip = (state, uuid) => [SHIP, DECK].includes(spotOf(state, uuid).place);
const sealable = (state) =>
  Object.keys(harmfulIn(statedBy(state, SHIP))).filter((id) => id === "radiation" || id in AIRLESS[state.game]);

function keepRunning(state, scenes) {
  const begun = scenes.filter((scene) => !state.places[scene].keepRunning && scene !== state.board.active);
  for (const scene of scenes) state.places[scene].keepRunning = true;
  followScenes(state, begun);
}

function stayFirst(state, stay) {
  if (!stay) return;
  keepRunning(state, heldScenes(state));
  settle(state);
}

function putAt(state, uuid, place) {
  move(state, uuid, place || (shownScene(state, uuid) ?? "party"));
  if (chainOf(state, uuid).includes(SHIP)) state.wheres[uuid].berth = SHIP;
}

function seat(state, uuid) {
  const isEmpty = !PEOPLE.some((each) => holderOf(state, each) === CRAWLER);
  const { place, isOnHull } = spotOf(state, uuid);
  if (isEmpty && !tokensOf(state, CRAWLER).length && !areTogether(state, uuid, CRAWLER))
    move(state, CRAWLER, isOnHull ? HULL : place);
  move(state, uuid, CRAWLER);
}

const ACTIONS = {
  makeCamp: (person, { pressureTent }) => (person.camp = pressureTent ? "tent" : "camp"),
  breakCamp: (person) => (person.camp = null),
  setAir: (person, { air, holed }) => Object.assign(person, { air, holed }),
  refill: (person) => Object.assign(person, { air: FULL_SUIT, holed: false }),
};

const ANSWERS = {
  apply: (state, _command, { passed }) => passUncounted(state, passed),
  ignore: (state) => (state.uncounted = 0),
  resume: (state) => Object.assign(state, { paused: false, lag: 0 }),
  keep: () => undefined,
  stay: (state, { scene }) => keepRunning(state, scene ? [scene] : heldScenes(state)),
  gone: (state, { scene }) => leaveScenes(state, scene ? [scene] : heldScenes(state)),
};

const COMMANDS = {
  expose(state, { targets: [uuid], conditions, when, enabled }) {
    const [person, place] = [state.people[uuid], placeAt(state, uuid)];
    if (person) {
      person.overrides = merged(person.overrides, conditions);
      person.included ||= Object.keys(harmfulIn(conditions)).length > 0;
      return;
    }
    place[when ?? "conditions"] = merged(place[when ?? "conditions"], conditions);
    place.enabled = enabled ?? place.enabled;
  },
  schedule(state, { target, in: wait, for: seconds, every, conditions }) {
    const place = placeAt(state, target);
    const event = { from: state.at + wait, to: state.at + wait + seconds, every, conditions };
    place.events = [...place.events, event].toSorted((a, b) => a.from - b.from);
  },
  unschedule: (state, { target }) => Object.assign(placeAt(state, target), { night: {}, events: [] }),
  include: (state, { targets: [uuid], included }) => Object.assign(state.people[uuid], { included, joined: false }),
  keepRunning: (state, { scene, keep }) =>
    keep ? keepRunning(state, [scene]) : (state.places[scene].keepRunning = false),
  setUp: (state, { targets: [uuid], place }) => putAt(state, uuid, place),
  moveParty(state, { place }) {
    for (const uuid of PARTY) move(state, holderOf(state, uuid) === CRAWLER ? CRAWLER : uuid, place);
  },
  followTokens: (state, { targets, scene }) => targets.forEach((uuid) => followToken(state, uuid, scene)),
  stock: (state, { target, supplies }) => (state.water[target] = supplies.water),
  board(state, { vehicle, targets: [uuid] }) {
    if (vehicle === CRAWLER) return seat(state, uuid);
    if (!isInShip(state, uuid)) move(state, uuid, SHIP);
    Object.assign(state.wheres[uuid], { in: holderOf(state, uuid), berth: SHIP });
  },
  leave(state, { target }) {
    const carrier = holderOf(state, target) === CRAWLER ? CRAWLER : SHIP;
    const [[id, value]] = Object.entries(AIRLESS[state.game]);
    const isSpacewalk = carrier === SHIP && outsideShip(state)[id] === value;
    move(state, target, isSpacewalk ? HULL : holderOf(state, carrier), spotOf(state, carrier).regions);
  },
  setVessel(state, { place, inSpace, breached }) {
    if (place !== undefined) putAt(state, SHIP, place);
    state.ship = { inSpace: inSpace ?? state.ship.inSpace, breached: breached ?? state.ship.breached };
    // A breach lets in vacuum, unless the GM has said what else is outside.
    if (breached && !Object.keys(outsideShip(state)).length) state.ship.inSpace = true;
  },
  seal(state) {
    const place = state.places[SHIP];
    const ended = Object.fromEntries(sealable(state).map((id) => [id, null]));
    function left(event) {
      if (event.from > state.at || !Object.keys(event.conditions).some((id) => id in ended)) return event;
      return event.every ? postponed(event, event.every) : { ...event, conditions: merged(event.conditions, ended) };
    }
    const byDay = statedBy({ ...state, places: { [SHIP]: { ...place, conditions: {}, events: [] } } }, SHIP);
    if (Object.keys(byDay).length) place.night = merged(place.night, ended);
    place.conditions = merged(place.conditions, ended);
    place.events = place.events.map(left).filter(({ conditions }) => Object.keys(conditions).length > 0);
    state.ship.breached = false;
  },
  act: (state, { targets: [uuid], action, input }) => ACTIONS[action](state.people[uuid], input),
  passTime(state, { seconds, stay }, { passed }) {
    stayFirst(state, stay);
    if (seconds > 0) pass(state, { asked: seconds, passed }, state.time);
  },
  answer(state, command, result) {
    stayFirst(state, command.stay);
    ANSWERS[command.choice](state, command, result);
  },
};

/** Any other command changes nothing that the oracle follows. */
export const obey = (state, command, result) => void COMMANDS[command.type]?.(state, command, result);

/** Whether there is nothing for the command to act on. Undefined where the oracle cannot tell. */
export function isMoot(state, { type, choice, scene, target, targets, action }) {
  if (type === "leave") return holderOf(state, target) !== CRAWLER && !isInShip(state, target);
  if (type === "seal") return !state.ship.breached && !sealable(state).length;
  if (action === "breakCamp") return !state.people[targets[0]].camp;
  if (type === "act" || type === "coriolis.decide") return undefined;
  if (type !== "answer") return false;
  if (choice === "apply" || choice === "ignore") return state.uncounted === 0;
  if (choice === "resume" || choice === "keep") return state.lag === 0 && !(state.paused && choice === "resume");
  return state.lost ? undefined : !heldScenes(state).some((each) => each === (scene ?? each));
}
