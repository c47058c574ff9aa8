// One random evening in a lived-in campaign, checked after every step.
import assert from "node:assert/strict";
import { readClock } from "../../../src/app/storage/clock.js";
import { seededUniform } from "../../../src/core/dice.js";
import { Documents } from "../../support/memory/documents.js";
import { Network } from "../../support/memory/network.js";
import { startCalendar } from "./calendars.js";
import { campaign, DECK, PARTY, PATTERN, PEOPLE, PLAYERS, regionsAt, SHIP } from "./campaign.js";
import { checkAudience, checkIcons, checkNumbers, checkRefusal } from "./cards.js";
import { COMMANDS, prying } from "./commands.js";
import { DOINGS, QUICK_DOINGS } from "./doings.js";
import { GAMES } from "./gauges.js";
import { HOSTS, STUBBORN } from "./hosts.js";
import { isScheduled } from "./model/harm.js";
import { HULL } from "./model/state.js";
import { LEAP } from "./model/time.js";
import { Oracle } from "./oracle.js";
import { Recorder } from "./recorder.js";
import { headOf } from "./sheets.js";

const STEPS = 30;
const MOST_WRITES_IN_STEP = 600;

const weighted = (moves) => moves.flatMap(([weight, move]) => Array(weight).fill(move));
const SENDING = COMMANDS.map(([weight, make]) => [weight, (evening) => evening.send(make(evening))]);
const RACING = weighted([...SENDING, ...QUICK_DOINGS, ...QUICK_DOINGS]);
const MOVES = weighted([
  ...SENDING,
  ...QUICK_DOINGS,
  ...DOINGS,
  [14, (evening) => evening.race()],
  [1, (evening) => evening.pry()],
  [1, (evening) => evening.changeHost()],
]);

/** What the console would show. */
function clockOf({ shared: { clock } }, worldTime = clock.worldTime) {
  const { at, lag, uncounted } = readClock(clock, worldTime);
  return { at, lag, uncounted, paused: clock.paused };
}

/** What one of the party can come to. */
const SITUATIONS = {
  "deck plan": (_person, where) => where.in === DECK,
  spacewalk: (_person, where) => where.in === HULL,
  "breached ship": ({ hazards }, { chain }, { ship }) => chain.includes(SHIP) && ship.breached && hazards.length > 0,
  "scheduled place": ({ inPlay }, where, { places }) => inPlay && where.in in places && isScheduled(places[where.in]),
  "out of air": ({ air, dead }) => air === 0 && !dead,
  "out of water": ({ stock, conditions }) => stock && conditions.thirst,
  camp: ({ camp }) => camp,
  held: ({ inPlay }) => !inPlay,
  paused: (_person, _where, { paused }) => paused,
};

export class LivedInEvening {
  /** The names of the situations that it has come to. */
  reached = new Set();
  isRacing = false;
  #host = HOSTS.willing;
  #hasAlteredHp = false;
  /** By id, the GM's requests. */
  #requests = new Map();
  /** The tokens that the module has moved, or may move. */
  #followed = new Set();
  /** How many have been drawn since the last operation. */
  #dice = 0;
  #lastCount = 0;
  #lastMoved = -Infinity;
  #faults = [];

  constructor(seed) {
    this.random = seededUniform(seed);
    this.rules = GAMES[seed % 3 === 0 ? "exp" : "coriolis"];
    this.hasRoundTime = this.chance(0.5);
    this.mayRefuse = this.chance(0.15);
    const { id } = this.rules;
    const settings = { seed, rules: id, ruleSet: this.rules, leapSeconds: LEAP, users: ["gm", "gm2", ...PLAYERS] };
    const network = (this.network = new Network(campaign(id, { wounded: this.chance(0.5) }), settings));
    const { dice } = network;
    this.pattern = network.documents.get(PATTERN);
    this.recorder = new Recorder(network, MOST_WRITES_IN_STEP);
    this.oracle = new Oracle(network.documents, this.rules);
    this.state = this.oracle.state;
    network.regionsAt = (token, { x }) => ({ behaviours: regionsAt(token, x) });
    network.latency = () => this.random() * 20;
    network.dice = { roll: (count, sides) => ((this.#dice += count), dice.roll(count, sides)) };
    network.hook = (change, window) => (this.#sent(change, window), this.#host(change));
    network.onLearn = (change, window, from) => {
      if (window === this.gm && (!from || change.kind === "time"))
        this.oracle.note({ change, milliseconds: network.now });
    };
  }

  pick = (list) => list[Math.floor(this.random() * list.length)];
  chance = (odds) => this.random() < odds;

  /** A token that the module and a user move at the same instant ends up where the later write puts it. */
  isLeftAlone = ({ uuid, actor }) => !this.isRacing || !(this.#followed.has(uuid) || this.#followed.has(actor));

  /** A player's move is compared with the places that are stored, which may be about to change. */
  get arePlacesStored() {
    return !this.isRacing || this.network.now - this.#lastMoved > 500;
  }

  async play(steps = STEPS) {
    const { network } = this;
    this.gm = network.join("gm");
    this.otherGM = this.chance(0.5) ? network.join("gm2") : undefined;
    this.ann = network.join("ann");
    await this.#endStep();
    for (let step = 0; step < steps; step++) {
      await (step === 0 && (this.mayRefuse || this.chance(0.4)) ? this.changeHost() : this.pick(MOVES)(this));
      await this.#endStep();
    }
    return this;
  }

  /** A command gives whoever refused a write one more try. */
  changeHost() {
    const host = this.pick(
      this.mayRefuse ? ["refusesOne", "refusesOne", "willing"] : ["willing", "refusesIcons", "clamps", "alters"],
    );
    if (host === "refusesOne") this.oracle.lose(STUBBORN);
    this.#hasAlteredHp ||= host === "alters";
    this.#host = HOSTS[host];
    this.send({ type: "passTime", seconds: 0 });
  }

  send(command) {
    if (!command) return;
    const { gm, network, oracle } = this;
    const request = { command };
    if (command.type === "leave") this.#followed.add(command.target);
    const answered = (outcome) => {
      oracle.note({ request, outcome });
      if (!outcome.refusal)
        this.reached.add(command.choice ?? command.action ?? (command.through ? "undo through" : command.type));
    };
    gm.relay.request(command).then(
      (result) => answered({ result }),
      (refusal) => answered({ refusal }),
    );
    // The relay has just drawn this request's id.
    this.#requests.set(`${gm.user} ${String(network.lastId).padStart(16, "0")}`, request);
  }

  async pry() {
    await this.ann.do(prying(this)).catch((refusal) => checkRefusal(this.network.documents, refusal));
  }

  /** The table plays on under a calendar, with no wait for the module, and often just as the calendar writes. */
  async race() {
    const { network, pick } = this;
    const times = this.chance(0.85) ? startCalendar(this) : [network.now + 200];
    const moments = Array.from(
      { length: pick([0, 1, 2, 3]) },
      () => pick(times) + pick([-150, 0, 900]) + this.random() * 150,
    );
    this.isRacing = true;
    for (const at of moments.toSorted((a, b) => a - b)) {
      await network.quiet(Math.max(25, at - network.now));
      pick(RACING)(this);
      this.#lastMoved = network.now;
    }
    this.isRacing = false;
  }

  /** An operation is saved as soon as it is planned, so it covers all that its window has seen until then. */
  #sent({ key, data: operation }, { documents }) {
    if (!key?.startsWith("ledger") || operation.head.count <= this.#lastCount) return;
    const { head, changes } = operation;
    const [{ id } = {}, { id: earlier } = {}] = [head, headOf(documents)].map(({ requests }) => requests.at(-1));
    this.#lastCount = head.count;
    this.oracle.isUndoAltered ||= head.justUndone && this.#host === HOSTS.alters;
    this.oracle.note({
      operation,
      slot: key,
      clock: clockOf(head),
      documents: new Documents(documents),
      request: id === earlier ? undefined : this.#requests.get(id),
    });
    for (const { kind, uuid } of changes) if (kind === "move") this.#followed.add(uuid);
    if ((head.justUndone || headOf(documents).justUndone) && this.#dice) this.#faults.push("undo: a die was drawn");
    this.#dice = 0;
  }

  /** Waits for the module, and checks all that has happened since the last call. */
  async #endStep() {
    const { network, oracle, recorder, state } = this;
    const { documents } = network;
    await network.quiet();
    assert.deepEqual([...network.errors, ...this.#faults], []);
    oracle.check(documents, clockOf(headOf(documents), documents.time));
    assert.equal(documents.get(PATTERN), this.pattern, "exposure: the pattern was touched");

    for (const { operation, before, after } of recorder.operations) {
      checkNumbers(operation, before, after);
      checkAudience(operation, documents, oracle.hidden.get(operation.id) ?? []);
    }
    recorder.checkUndos({ isStubborn: state.lost !== undefined, altersHp: this.#hasAlteredHp });
    if (headOf(documents).shared.secret) this.#checkSecrecy();
    if (this.chance(0.15)) await this.#checkRest();
    for (const [name, holdsFor] of Object.entries(SITUATIONS))
      if (PARTY.some((uuid) => holdsFor(state.people[uuid], state.wheres[uuid], state))) this.reached.add(name);
    recorder.reset();
  }

  /** An icon that cannot be written cannot be taken off. */
  #checkSecrecy() {
    assert.deepEqual(this.ann.status("Actor.ann").conditions, {}, "secrets: status");
    const wasRefused = this.state.lost || this.network.warnings.some(({ code }) => code === "iconRefused");
    if (!wasRefused) checkIcons(this.network.documents, PEOPLE);
  }

  /** Another look at a world in which nothing has changed writes nothing. */
  async #checkRest() {
    const { log } = this.network;
    const { length } = log;
    this.gm.relay.writer.changed();
    await this.network.quiet();
    assert.equal(log.length, length, "rest: it wrote with no input");
  }
}
