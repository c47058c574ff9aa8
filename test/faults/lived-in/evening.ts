// One random evening in a lived-in campaign, checked after every step.
import assert from "node:assert/strict";
import { questionsOf } from "../../../src/app/read/questions.js";
import { readSnapshot } from "../../../src/app/read/read-snapshot.js";
import { seededUniform } from "../../../src/core/dice.js";
import { Network } from "../../support/memory/network.js";
import { campaign, PLAYERS, regionsAt } from "./campaign.js";
import { checkAudience, checkIcons, checkNumbers, checkRefusal } from "./cards.js";
import { COMMANDS } from "./commands.js";
import { DOINGS } from "./doings.js";
import { GAMES } from "./gauges.js";
import { HOSTS, STUBBORN } from "./hosts.js";
import { LEAP, Oracle } from "./oracle.js";
import { Recorder } from "./recorder.js";
import { headOf, numbersOf } from "./sheets.js";

const STEPS = 24;
const MOST_WRITES_IN_STEP = 400;
const MOVES = [...COMMANDS, ...DOINGS].flatMap(([weight, move]) => Array(weight).fill(move));

const hiddenIn = ({ people }) =>
  [...people].filter(([uuid, { spot }]) => spot.hidden && spot.actor === uuid).map(([uuid]) => uuid);

export class LivedInEvening {
  questions = [];
  host = "willing";
  /** Those who have refused an Undo, so that there is no telling what state they are in. */
  #lost = new Set();
  /** By entry in History, what its Undo goes back to. */
  #under = new Map();
  #step;

  constructor(seed) {
    this.random = seededUniform(seed);
    this.rules = GAMES[seed % 3 === 0 ? "exp" : "coriolis"];
    this.hasRoundTime = this.chance(0.5);
    const { id } = this.rules;
    const settings = { seed, rules: id, ruleSet: this.rules, leapSeconds: LEAP, users: ["gm", ...PLAYERS] };
    this.network = new Network(campaign(id), settings);
    this.network.regionsAt = (token, { x }) => ({ behaviours: regionsAt(token, x) });
    this.network.latency = () => this.random() * 20;
    this.recorder = new Recorder(this.network, MOST_WRITES_IN_STEP);
    this.oracle = new Oracle(this.network.documents, this.rules);
  }

  pick = (list) => list[Math.floor(this.random() * list.length)];
  chance = (odds) => this.random() < odds;
  anyone = () => this.pick(Object.keys(this.oracle.word));

  async play() {
    this.gm = this.network.join("gm");
    this.ann = this.network.join("ann");
    await this.network.quiet();
    this.#beginStep();
    if (this.chance(0.5)) await this.changeHost(this.pick(Object.keys(HOSTS)));
    for (let step = 0; step < STEPS; step++) {
      await this.pick(MOVES)(this);
      await this.endStep();
    }
    return this;
  }

  /** A command gives whoever refused a write one more try. */
  async changeHost(host) {
    this.host = host;
    this.network.hook = HOSTS[host];
    await this.command({ type: "passTime", seconds: 0 });
  }

  /** `said` is called unless the command is refused. */
  async command(command, said) {
    const { oracle } = this;
    const { [STUBBORN]: word } = oracle.word;
    this.#step.command = command;
    const outcome = await this.#ask(this.gm, command);
    if (!outcome.refusal) said?.(outcome.result);
    if (this.host === "refusesOne") oracle.word[STUBBORN] = word;
    oracle.look();
  }

  async playerAsks(command) {
    const { refusal } = await this.#ask(this.ann, command);
    assert.ok(refusal, `secrets: Ann may ${JSON.stringify(command)}`);
    checkRefusal(this.network.documents, refusal);
  }

  async undo() {
    const { documents } = this.network;
    const { history } = headOf(documents);
    const { refusal } = await this.#ask(this.gm, { type: "undo" });
    assert.equal(refusal?.code, history.length ? undefined : "nothingToUndo", "undo: it was refused");
    if (refusal) return;
    const { numbers, step } = this.#under.get(history[headOf(documents).history.length]?.id) ?? {};
    assert.ok(step, "undo: it left a new entry in History");
    assert.equal(this.recorder.dice, 0, "undo: a die was drawn");
    if (this.host === "refusesOne" || this.#wasExcused) this.#lost.add(STUBBORN);
    if (this.host === "alters") this.#hpIsLost = true;
    for (const [uuid, now] of Object.entries(numbersOf(documents))) {
      const then = { ...numbers[uuid], ...(this.#hpIsLost && "hp" in now && { hp: now.hp }) };
      if (!this.#lost.has(uuid)) assert.deepEqual(now, then, `undo: the numbers of ${uuid}`);
    }
    const { command } = step;
    this.oracle.restore(step.start, { isCommand: command !== undefined, isAnswer: command?.type === "answer" });
  }

  /** Waits for the module, checks all that has happened since the last call, and begins the next step. */
  async endStep() {
    const { network, oracle, recorder, gm } = this;
    const { documents } = network;
    await network.quiet();
    assert.deepEqual(network.errors, []);
    this.questions = questionsOf(readSnapshot(gm.table, { reach: "play" }));
    const wasTold = network.warnings.some(({ code }) => code === "vetoed");
    const isExcused = wasTold && (this.host === "refusesOne" || this.#step.host === "refusesOne");
    this.#wasExcused ||= isExcused;
    oracle.check(this.questions, { excused: new Set(isExcused ? [STUBBORN] : []), lost: this.#lost });

    const hidden = hiddenIn(oracle.now).filter((uuid) => this.#step.hidden.includes(uuid));
    for (const { operation, before, after } of recorder.operations) {
      checkNumbers(operation, before, after);
      checkAudience(operation, documents, this.#step.isStill(oracle.now) ? hidden : []);
      this.#under.set(operation.id, { numbers: before, step: this.#step });
    }
    if (headOf(documents).shared?.secret) this.#checkSecrecy();
    if (this.chance(0.15)) await this.#checkRest();
    this.#beginStep();
  }

  #wasExcused = false;
  /** A host that alters hit points has had its say on an Undo. */
  #hpIsLost = false;

  #beginStep() {
    const { now } = this.oracle;
    const isStill = ({ active }) => active === now.active;
    this.#step = { start: this.oracle.beginStep(), host: this.host, hidden: hiddenIn(now), isStill };
    this.recorder.reset();
  }

  async #ask(window, command) {
    try {
      return { result: await window.do(command) };
    } catch (refusal) {
      if (!refusal.code || ["unexpected", "noAnswer", "damaged"].includes(refusal.code))
        throw this.network.errors[0] ?? refusal;
      return { refusal };
    }
  }

  /** An icon that cannot be written cannot be taken off. */
  #checkSecrecy() {
    assert.deepEqual(this.ann.status("Actor.ann").conditions, {}, "secrets: status");
    const wasRefused = this.network.warnings.some(({ code }) => code === "iconRefused" || code === "vetoed");
    if (!wasRefused) checkIcons(this.network.documents, Object.keys(this.oracle.word));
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
