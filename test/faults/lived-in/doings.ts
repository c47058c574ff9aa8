// What people and other modules do in Foundry, behind the module's back.
import { PARTY, regionsAt, SCENES } from "./campaign.js";
import { HOSTS } from "./hosts.js";
import { LEAP } from "./oracle.js";

const FIGHT = "Combat.fight";
const STEPS = [400, 3_600, 7_000, 30_000, LEAP + 7_000, -100, -3_600, -20_000];

function activate({ network, oracle, pick }) {
  const scene = pick([...SCENES, "Scene.deck", "Scene.deck"]);
  network.commit({ kind: "update", patches: SCENES.map((uuid) => ({ uuid, values: { active: uuid === scene } })) });
  oracle.look();
}

/** A move in a straight line passes through every region between its ends. */
export function dragToken({ network, oracle, pick, chance }, mayMove) {
  const { tokens, running } = oracle.now;
  const token = pick(tokens.filter((each) => mayMove(each) && (running.includes(each.scene) || chance(0.1))));
  if (!token) return;
  const earlier = network.documents.get(token.uuid);
  const { x: from, behaviours: left } = earlier;
  const x = pick([0, 1, 2, 3, 4].filter((each) => each !== from));
  const behaviours = regionsAt(token.uuid, x);
  const crossed = [1, 2, 3]
    .filter((each) => (each - from) * (each - x) < 0)
    .flatMap((each) => regionsAt(token.uuid, each))
    .filter((uuid) => !behaviours.includes(uuid) && !left.includes(uuid));
  const crossing = crossed.length
    ? { token: token.uuid, from: { x: from, y: 0, elevation: 0 }, behaviours: crossed }
    : undefined;
  network.commit({ kind: "update", patches: [{ uuid: token.uuid, values: { x, behaviours } }], crossing });
  return { uuid: token.uuid, earlier, crossing };
}

function moveToken(evening, mayMove = (_token) => true) {
  evening.oracle.look({ crossing: dragToken(evening, mayMove)?.crossing });
}

const isPartyToken = ({ actor }) => PARTY.includes(actor);

function hide({ network, oracle, pick }) {
  const { uuid, hidden } = pick(oracle.now.tokens.filter(({ scene }) => scene === "Scene.deck"));
  network.edit(uuid, { hidden: !hidden });
  oracle.look();
}

function markDead({ network, oracle, anyone, chance }) {
  const uuid = anyone();
  const fight = network.documents.get(FIGHT);
  if (fight?.order.includes(uuid) && chance(0.5))
    network.edit(FIGHT, { defeated: fight.defeated?.length ? [] : [uuid] });
  else network.edit(uuid, { "badges.defeated": !network.documents.get(uuid).badges?.defeated });
  oracle.look();
}

function moveClock({ network, oracle }, seconds, more) {
  network.moveClock(seconds, more);
  oracle.clockMoved(seconds);
}

/** The calendar runs at 1× or 60×, and the party walks about, with no wait for the module. */
async function calendar(evening) {
  const { network, pick, chance } = evening;
  const speed = pick([1, 60, 60]);
  for (let ticks = pick([2, 5, 12]); ticks > 0; ticks--) {
    moveClock(evening, speed);
    if (chance(0.15)) moveToken(evening, isPartyToken);
    await network.quiet(pick([5, 50, 1_000]));
  }
}

async function track(evening) {
  const { network, oracle, pick, chance, rules } = evening;
  const uuid = oracle.now.active === "Scene.desert" ? "Combat.old" : FIGHT;
  const combat = network.documents.get(uuid);
  if (!combat) {
    const order = oracle.now.tokens
      .filter(({ scene, actor }) => scene === "Scene.deck" && actor in oracle.word && chance(0.6))
      .map(({ actor }) => actor);
    const data = { id: `fight${network.log.length}`, scene: "Scene.deck", order, round: 1, turn: 0 };
    if (order.length) network.commit({ kind: "create", uuid, data });
  } else if (uuid === FIGHT && chance(0.08)) network.commit({ kind: "remove", uuid });
  else if (chance(0.1)) network.edit(uuid, { order: combat.order.toReversed() });
  else {
    const size = combat.order.length;
    const next = Math.max(0, combat.round * size + combat.turn + pick([1, 1, 1, 2, size, 2 * size + 1, -1, -size]));
    const round = Math.floor(next / size);
    network.edit(uuid, { round, turn: next % size });
    if (round !== combat.round && evening.hasRoundTime) {
      oracle.look();
      await evening.endStep();
      return moveClock(evening, (round - combat.round) * rules.turnSeconds, { byTracker: true });
    }
  }
  oracle.look();
}

/** The clock may move while no GM is there, and again before the new window has its lease. */
async function reload(evening) {
  const { network, oracle, pick, chance } = evening;
  network.drop(evening.gm);
  if (chance(0.5)) {
    const seconds = pick([60, 7_000]);
    network.moveClock(seconds);
    oracle.clockMoved(seconds, { unseen: true });
  }
  await network.quiet();
  evening.gm = network.join("gm");
  if (chance(0.5)) moveToken(evening, isPartyToken);
  if (chance(0.5)) moveClock(evening, 3_600);
}

/** Each with how often it is picked. */
export const DOINGS = [
  [2, activate],
  [5, moveToken],
  [1, hide],
  [2, markDead],
  [3, (evening) => moveClock(evening, evening.pick(STEPS))],
  [3, calendar],
  [9, track],
  [1, reload],
  [1, (evening) => evening.changeHost(evening.pick(Object.keys(HOSTS)))],
];
