// What people and other modules do in Foundry, behind the module's back.
import { CRAWLER, DECK, DESERT, MAPS, PARTY, PEOPLE, PICTURE, PORT, regionsAt, SCENES, SHIP } from "./campaign.js";
import { SUITED, suitOf } from "./campaign.js";
import { STUBBORN } from "./hosts.js";
import { isRunning, tokenOn, tokensOf } from "./model/presence.js";
import { LEAP } from "./model/time.js";

const FIGHT = "Combat.fight";
const STEPS = [400, 3_600, 7_000, 30_000, LEAP, LEAP + 7_000, -100, -3_600, -20_000];

const allTokens = ({ board }) => Object.values(board.tokens).flat();

export const show = (network, scene) =>
  network.commit({ kind: "update", patches: SCENES.map((uuid) => ({ uuid, values: { active: uuid === scene } })) });

const activate = ({ network, pick }) => show(network, pick([...MAPS, PORT, DECK, PICTURE, PICTURE]));

/** A player's move in a straight line, or any in a combat, passes through every region between its ends. */
function moveToken({ network, state, pick, chance, isLeftAlone, arePlacesStored }) {
  const token = pick(
    allTokens(state).filter((each) => isLeftAlone(each) && (isRunning(state, each.scene) || chance(0.2))),
  );
  if (!token) return;
  const { uuid, actor, scene } = token;
  const { x: from, behaviours: left } = network.documents.get(uuid);
  const x = pick([0, 0, 1, 2, 3, 4].filter((each) => each !== from));
  const behaviours = regionsAt(uuid, x);
  const byPlayer = (PARTY.includes(actor) || actor === CRAWLER) && chance(0.7) && arePlacesStored;
  const isWalk = byPlayer || state.board.combats.some((combat) => combat.scene === scene && combat.round > 0);
  const crossed = [1, 2, 3]
    .filter((each) => isWalk && (each - from) * (each - x) < 0)
    .flatMap((each) => regionsAt(uuid, each))
    .filter((region) => !behaviours.includes(region) && !left.includes(region));
  const crossing = crossed.length
    ? { token: uuid, from: { x: from, y: 0, elevation: 0 }, behaviours: crossed }
    : undefined;
  network.commit({ kind: "update", patches: [{ uuid, values: { x, behaviours } }], crossing, byPlayer });
}

/** Creates a token, deletes one, or does both as a teleport does. */
async function placeToken({ network, state, pick, chance, reached }) {
  const actor = pick([...PARTY, CRAWLER, SHIP]);
  const mayStand = (scene) => !tokenOn(state, actor, scene) && !(scene === DECK && [SHIP, STUBBORN].includes(actor));
  const [scene, old, x] = [pick(MAPS.filter(mayStand)), pick(tokensOf(state, actor)), pick([0, 0, 1, 3])];
  const uuid = `${scene}.Token.new${network.log.length}`;
  const made = scene ? [{ kind: "create", uuid, data: { actor, x, behaviours: regionsAt(uuid, x) } }] : [];
  const gone = old ? [{ kind: "remove", uuid: old.uuid }] : [];
  const changes = pick([made, gone, [...made, ...gone], [...gone, ...made]]);
  for (const change of changes) {
    network.commit(change);
    await network.quiet(chance(0.5) ? 0 : 500);
  }
  reached.add(changes.map(({ kind }) => kind).join(" and "));
}

function hide({ network, state, pick }) {
  const token = pick(allTokens(state).filter(({ scene }) => scene === state.board.active));
  if (token) network.edit(token.uuid, { hidden: !token.hidden });
}

function markDead({ network, pick, chance }) {
  const uuid = pick(PEOPLE);
  const fight = network.documents.get(FIGHT);
  if (fight?.order.includes(uuid) && chance(0.5))
    network.edit(FIGHT, { defeated: fight.defeated?.length ? [] : [uuid] });
  else network.edit(uuid, { "badges.defeated": !network.documents.get(uuid).badges?.defeated });
}

function changeSuit({ network, pick }) {
  const uuid = suitOf(pick(SUITED));
  const suit = network.documents.get(uuid);
  if (suit) network.edit(uuid, { "system.equipped": !suit.system.equipped });
}

const shootShip = ({ network, state }) => network.edit(SHIP, { "system.hp.value": state.board.isHoled ? 10 : 0 });

function track({ network, state, pick, chance, rules, hasRoundTime }) {
  const uuid = state.board.active === DESERT ? "Combat.old" : FIGHT;
  const combat = network.documents.get(uuid);
  if (!combat) {
    const scene = chance(0.8) ? state.board.active : pick(MAPS);
    const order = PEOPLE.filter((each) => tokenOn(state, each, scene) && chance(0.6));
    const data = { id: `fight${network.log.length}`, scene, order, round: 1, turn: 0 };
    if (order.length && scene !== DESERT) network.commit({ kind: "create", uuid, data });
  } else if (uuid === FIGHT && chance(0.12)) network.commit({ kind: "remove", uuid });
  else if (chance(0.1)) network.edit(uuid, { order: combat.order.toReversed() });
  else {
    const size = combat.order.length;
    const next = Math.max(0, combat.round * size + combat.turn + pick([1, 1, 1, 2, size, 2 * size + 1, -1, -size]));
    const round = Math.floor(next / size);
    network.edit(uuid, { round, turn: next % size });
    if (round !== combat.round && hasRoundTime)
      network.moveClock((round - combat.round) * rules.turnSeconds, { byTracker: true });
  }
}

/** The clock may move while the second GM stands in or no GM is there, and again before the new window has its lease. */
async function reload(evening) {
  const { network, pick, chance, otherGM } = evening;
  network.drop(evening.gm);
  evening.gm = otherGM;
  await network.quiet();
  if (chance(0.5)) {
    network.moveClock(pick([60, 7_000]));
    if (!otherGM) evening.oracle.note({ change: network.log.at(-1), milliseconds: network.now, unseen: true });
  }
  await network.quiet();
  evening.gm = network.join("gm");
  if (chance(0.5)) moveToken(evening);
  if (chance(0.5) && !evening.mayRefuse) network.moveClock(3_600);
}

/** Each with how often it is picked. These may also happen while the module is busy. */
export const QUICK_DOINGS = [
  [5, activate],
  [7, moveToken],
];

export const DOINGS = [
  [4, placeToken],
  [1, hide],
  [2, markDead],
  [1, changeSuit],
  [1, shootShip],
  [4, ({ network, pick }) => network.moveClock(pick(STEPS))],
  [11, track],
  [1, reload],
];
