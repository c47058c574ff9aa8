// Where everyone is, who is in play, and what is around them.
import { CRAWLER, DECK, PARTY, PEOPLE, REGIONS, SCENES, sceneOf, SHIP } from "../campaign.js";
import { VALUES } from "../gauges.js";
import { DAY, HOUR, HULL, THINGS } from "./state.js";

export const AIRLESS = { coriolis: { vacuum: true }, exp: { pressure: 0 } };

export const tokensOf = ({ board }, uuid) => board.tokens[uuid] ?? [];
export const tokenOn = (state, uuid, scene) => tokensOf(state, uuid).find((token) => token.scene === scene);

export const isShown = (state, scene) => scene === state.board.active || state.places[scene]?.keepRunning === true;

export const isRunning = (state, place) =>
  place === "party" || isShown(state, place) || (isShown(state, DECK) && state.wheres[SHIP].in === place);

/** The active scene if they have a token there, or else one that is kept running. */
export const shownScene = (state, uuid, among = SCENES) =>
  [state.board.active, ...SCENES.toSorted()].find(
    (scene) => among.includes(scene) && isShown(state, scene) && tokenOn(state, uuid, scene),
  );

export function holderOf(state, uuid) {
  if (uuid === HULL || uuid === DECK) return SHIP;
  if (!(uuid in state.wheres)) return undefined;
  const holder = state.wheres[uuid].in ?? tokensOf(state, uuid)[0]?.scene ?? "party";
  return (holder === SHIP && shownScene(state, uuid, [DECK])) || holder;
}

export function chainOf(state, uuid) {
  const holder = holderOf(state, uuid);
  return holder ? [holder, ...chainOf(state, holder)] : [];
}

/** The place whose conditions count, the token that stands for them there, and its regions. */
export function spotOf(state, uuid) {
  const holder = holderOf(state, uuid);
  const carried = holder === CRAWLER ? spotOf(state, CRAWLER) : holder === HULL ? spotOf(state, SHIP) : undefined;
  const place = carried?.place ?? holder;
  const own = tokenOn(state, uuid, place);
  const token = holder === HULL ? (own ?? carried.token) : (carried?.token ?? own);
  const regions = token?.behaviours ?? carried?.regions ?? state.wheres[uuid].spot;
  return { place, token, regions, isOnHull: holder === HULL || carried?.isOnHull };
}

export const severity = (id, value) => Math.max(0, VALUES[id].indexOf(value));

export const harmfulIn = (conditions) =>
  Object.fromEntries(Object.entries(conditions).filter(([id, value]) => severity(id, value) > 0));

const worstOf = (all) =>
  Object.fromEntries(
    all.flatMap(Object.entries).toSorted(([a, one], [b, other]) => severity(a, one) - severity(b, other)),
  );

const isNight = ({ time }) => (((time - 6 * HOUR) % DAY) + DAY) % DAY >= 12 * HOUR;

export function statedBy(state, uuid) {
  const { enabled, conditions, night, events } = state.places[uuid];
  const underWay = events.filter(({ from, to }) => from <= state.at && state.at < to);
  const layers = [conditions, isNight(state) ? night : {}, ...underWay.map((event) => event.conditions)];
  return enabled ? Object.assign({}, ...layers) : {};
}

const isOpen = ({ ship, board }) => ship.breached || board.isHoled;

export const outsideShip = (state) => ({
  ...around(state, spotOf(state, SHIP)),
  ...(state.ship.inSpace && AIRLESS[state.game]),
});

/** A whole hull keeps out all but the want of water. */
function insideShip(state) {
  const outside = outsideShip(state);
  return worstOf([statedBy(state, SHIP), isOpen(state) ? outside : { thirst: outside.thirst }]);
}

/** A region's value replaces its scene's, and among regions the worst counts. */
export function around(state, { place, regions, isOnHull }) {
  const whole = place === SHIP || place === DECK ? insideShip(state) : statedBy(state, place);
  const space = isOnHull && state.ship.inSpace ? AIRLESS[state.game] : {};
  return harmfulIn({ ...whole, ...worstOf(regions.map((uuid) => statedBy(state, uuid))), ...space });
}

export function statesHarm(state, uuid) {
  const { enabled, conditions, night, events } = state.places[uuid];
  const layers = [conditions, night, ...events.map((event) => event.conditions)];
  return enabled && layers.some((layer) => Object.keys(harmfulIn(layer)).length > 0);
}

export const isHarmful = (state, uuid) =>
  [uuid, ...REGIONS.filter((region) => sceneOf(region) === uuid)].some((part) => statesHarm(state, part)) ||
  (uuid === SHIP && isOpen(state) && (state.ship.inSpace || isHarmful(state, holderOf(state, SHIP))));

export const idleScenesOf = (state, uuid) =>
  chainOf(state, uuid).filter((each) => SCENES.includes(each) && !isRunning(state, each));

export function heldOn(state, uuid) {
  const matters = (scene) => [scene, "party", ...(scene === DECK ? [SHIP] : [])].some((each) => isHarmful(state, each));
  if (state.people[uuid].dead) return undefined;
  return idleScenesOf(state, uuid).find((scene) => !PARTY.includes(uuid) || matters(scene));
}

export function turnOf(state, uuid) {
  for (const { id, scene, order, round, turn, defeated } of state.board.combats) {
    const index = order.indexOf(uuid);
    if (index < 0 || !(round > 0 || id in state.people[uuid].paid)) continue;
    if (!isRunning(state, scene) && !chainOf(state, uuid).includes(scene)) continue;
    const [due, begun] = [index === turn, index <= turn].map((counts) => (counts ? round : round - 1));
    return { id, round, due, begun, isDefeated: defeated.includes(uuid) };
  }
  return null;
}

export const isMarked = (state, uuid) => state.board.marked.includes(uuid) || turnOf(state, uuid)?.isDefeated === true;

export function isAboardWithParty(state, uuid) {
  const isShared = (carrier) =>
    chainOf(state, uuid).includes(carrier) && PARTY.some((each) => chainOf(state, each).includes(carrier));
  return isShared(CRAWLER) || (state.wheres[uuid].berth === SHIP && isShared(SHIP));
}

/** Why they are in play while their scene runs, if they are. */
export function reasonOf(state, uuid) {
  const { included, joined } = state.people[uuid];
  if (PARTY.includes(uuid)) return "party";
  if (isMarked(state, uuid)) return undefined;
  if (included) return "included";
  if (turnOf(state, uuid)) return "combat";
  if (isAboardWithParty(state, uuid)) return "aboard";
  return joined ? "joined" : undefined;
}

export const areTogether = (state, one, other) => chainOf(state, one).at(-1) === chainOf(state, other).at(-1);

/** The nearest stock of water that has any left, or else the nearest that is counted. */
export function stockOf(state, uuid) {
  const beside = [CRAWLER, SHIP].filter((each) => state.wheres[each].boarded && areTogether(state, uuid, each));
  const shared = PARTY.includes(uuid) || isAboardWithParty(state, uuid) ? [...beside, "party"] : [];
  const own = chainOf(state, uuid).filter((each) => each === CRAWLER || each === SHIP);
  const counted = [...own, ...shared].filter((each) => state.water[each] !== null);
  const stock = counted.find((each) => state.water[each] > 0) ?? counted[0];
  return "thirst" in state.people[uuid].overrides ? undefined : stock;
}

export function conditionsOf(state, uuid) {
  const stock = stockOf(state, uuid);
  const thirst = stock && { thirst: state.water[stock] === 0 };
  return harmfulIn({ ...around(state, spotOf(state, uuid)), ...thirst, ...state.people[uuid].overrides });
}

export function move(state, uuid, holder, spot = []) {
  if (holderOf(state, uuid) !== holder && uuid in state.people) state.people[uuid].camp = null;
  Object.assign(state.wheres[uuid], { in: holder, spot });
}

/** Notes who has left the ship, and what the party has been in. */
export function noteMoves(state) {
  for (const uuid of THINGS) {
    const where = state.wheres[uuid];
    const chain = chainOf(state, uuid);
    if (where.chain.includes(SHIP) && !chain.includes(SHIP)) where.berth = SHIP;
    if (tokenOn(state, uuid, chain[0]) || chain[0] === CRAWLER) where.spot = [];
    Object.assign(where, { in: where.in && chain[0], chain });
  }
  for (const uuid of [SHIP, CRAWLER])
    state.wheres[uuid].boarded ||= PARTY.some((each) => state.wheres[each].chain.includes(uuid));
}

/** A token that is played on another scene takes them out of whatever is not there too. */
export function followToken(state, uuid, scene) {
  const chain = chainOf(state, uuid);
  const comesAlong = (each) =>
    (each === CRAWLER && !tokensOf(state, each).length) ||
    ((each === CRAWLER || each === SHIP) && tokenOn(state, each, scene));
  if (!chain.includes(scene)) move(state, chain.find(comesAlong) ?? uuid, scene);
}

export function followNewToken(state, { actor, scene }) {
  const chain = chainOf(state, actor);
  const isBeside = chain[0] === scene || (chain[0] === HULL && chain.includes(scene));
  if (isRunning(state, scene) && !isBeside) move(state, actor, scene);
}

const travels = (state, uuid) =>
  uuid in state.people ? ["party", "included", "aboard"].includes(reasonOf(state, uuid)) : state.wheres[uuid].boarded;

/** Takes nobody off the active scene, nor out of harm, a vehicle, a camp or a ship, nor back aboard. */
export function followScenes(state, begun) {
  for (const uuid of THINGS) {
    const scene = shownScene(state, uuid, begun);
    const chain = chainOf(state, uuid);
    if (!scene || chain.includes(scene) || [state.board.active, CRAWLER, ...begun].includes(chain[0])) continue;
    const isAboard = chain.includes(SHIP);
    if (chain[0] === HULL || (scene === DECK ? !isAboard && state.wheres[uuid].berth : isAboard)) continue;
    const counts = (each) => (uuid === SHIP ? travels(state, each) : reasonOf(state, each));
    const carries = (each) => (each === uuid || chainOf(state, each).includes(uuid)) && counts(each);
    if (!state.people[uuid]?.camp && !(isHarmful(state, chain[0]) && PEOPLE.some(carries))) move(state, uuid, scene);
  }
}

/** The party, its vehicle and ship and whoever was included go to their token, or stay in a safe ship, or go to the party's place. */
export function leaveScenes(state, scenes = SCENES) {
  for (const uuid of THINGS.filter((each) => travels(state, each))) {
    for (const scene of idleScenesOf(state, uuid).filter((each) => scenes.includes(each))) {
      const outermost = [uuid, ...chainOf(state, uuid)].find((each) => holderOf(state, each) === scene);
      const fallback = scene === DECK && !isHarmful(state, SHIP) ? SHIP : "party";
      if (outermost) move(state, outermost, shownScene(state, outermost) ?? fallback);
    }
  }
}
