// One random evening in a lived-in campaign, checked after every step.
import assert from "node:assert/strict";
import { questionsOf } from "../../../src/app/clock/questions.js";
import { readSnapshot } from "../../../src/app/reading/read-snapshot.js";
import { seededUniform } from "../../../src/core/dice.js";
import { Network } from "../../support/memory/network.js";
import { campaign, PLAYERS, regionsAt } from "./campaign.js";
import { checkAudience, checkIcons, checkNumbers, checkRefusal } from "./cards.js";
import { COMMANDS } from "./commands.js";
import { DOINGS, dragToken } from "./doings.js";
import { GAMES } from "./gauges.js";
import { HOSTS, STUBBORN } from "./hosts.js";
import { LEAP, Oracle } from "./oracle.js";
import { Recorder } from "./recorder.js";
import { headOf } from "./sheets.js";
import { UndoModel } from "./undo-model.js";

const STEPS = 20;
const MOST_WRITES_IN_STEP = 400;
const MOVES = [...COMMANDS, ...DOINGS].flatMap(([weight, move]) => Array(weight).fill(move));

const hiddenIn = ({ people }) =>
  [...people].filter(([uuid, { spot }]) => spot.hidden && spot.actor === uuid).map(([uuid]) => uuid);

export class LivedInEvening {
  questions = [];
  host = "willing";
  #undone = new UndoModel();
  #step;
  /** What the GM was answered with, in place of a warning. */
  #refusals = [];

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

  async play(steps = STEPS) {
    this.gm = this.network.join("gm");
    this.ann = this.network.join("ann");
    await this.network.quiet();
    this.#beginStep();
    if (this.chance(0.5)) await this.changeHost(this.pick(Object.keys(HOSTS)));
    for (let step = 0; step < steps; step++) {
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
    const ticked = this.#maybeTick();
    const drag = this.#maybeDrag(!ticked && command.type === "passTime");
    const outcome = await this.#ask(this.gm, command);
    this.#before(drag, () => {
      if (!outcome.refusal) said?.(outcome.result);
      if (this.host === "refusesOne") oracle.word[STUBBORN] = word;
      oracle.look();
    });
    oracle.mayHaveTicked(ticked);
  }

  async playerAsks(command) {
    const { refusal } = await this.#ask(this.ann, command);
    if (refusal) checkRefusal(this.network.documents, refusal);
  }

  async undo() {
    const { oracle, recorder } = this;
    const { history } = headOf(this.network.documents);
    const ticked = this.#maybeTick();
    const drag = this.#maybeDrag(!ticked && history?.length > 0);
    const { refusal } = await this.#ask(this.gm, { type: "undo" });
    if (refusal) return assert.deepEqual([refusal.code, history], ["nothingToUndo", []], "undo: it was refused");
    if (!ticked && !drag.made) assert.equal(recorder.dice, 0, "undo: a die was drawn");
    this.#before(drag, () => {
      this.#undone.note(recorder.operations, { ...this.#step, end: this.#step.start });
      this.#undone.check(recorder.operations, oracle, this.host);
      this.#step.start = oracle.remember();
    });
    oracle.mayHaveTicked(ticked);
  }

  /** Someone may move a token while the next operation is being written. */
  #maybeDrag(isPossible) {
    const { network, recorder } = this;
    const drag = {};
    if (!isPossible || !this.chance(0.3)) return drag;
    recorder.onSaved = ({ changes, head }) => {
      if (head.requests.at(-1)?.id === headOf(network.documents).requests?.at(-1)?.id) return;
      recorder.onSaved = () => undefined;
      const isLeftAlone = (token) => !changes.some(({ uuid }) => uuid === token.uuid);
      network.schedule(network.now + this.random() * 60, () => (drag.made = dragToken(this, isLeftAlone)));
    };
    return drag;
  }

  /** The operation comes first, and so the oracle follows it with the token where it was. */
  #before({ made }, follow) {
    const { oracle, recorder } = this;
    recorder.onSaved = () => undefined;
    if (!made) return follow();
    const { byUuid } = this.network.documents;
    const moved = byUuid.get(made.uuid);
    byUuid.set(made.uuid, made.earlier);
    follow();
    this.#step.end = oracle.remember();
    byUuid.set(made.uuid, moved);
    oracle.look({ crossing: made.crossing });
  }

  /** The calendar may be running while a command is on its way. Returns by how much it will move the clock. */
  #maybeTick() {
    const { network } = this;
    if (!this.chance(0.2)) return 0;
    const seconds = this.pick([1, 60]);
    // A calendar in the GM's window sends the time that it knows, which may be from before our step.
    const tick = this.chance(0.5)
      ? () => this.gm.write({ kind: "time", time: this.gm.documents.time + seconds })
      : () => network.moveClock(seconds);
    for (const delay of [this.random(), this.random()]) network.schedule(network.now + delay * 150, tick);
    this.#step.raced = true;
    this.oracle.mayHaveTicked(2 * seconds);
    return 2 * seconds;
  }

  /** Waits for the module, checks all that has happened since the last call, and begins the next step. */
  async endStep() {
    const { network, oracle, recorder, gm } = this;
    const { documents } = network;
    await network.quiet();
    assert.deepEqual(network.errors, []);
    this.questions = questionsOf(readSnapshot(gm.table, { reach: "play" }));
    const wasTold = [...network.warnings, ...this.#refusals].some(({ code }) => code === "vetoed");
    const isExcused = wasTold && (this.host === "refusesOne" || this.#step.host === "refusesOne");
    oracle.check(this.questions, { excused: new Set(isExcused ? [STUBBORN] : []), lost: this.#undone.lost });

    const hidden = hiddenIn(oracle.now).filter((uuid) => this.#step.hidden.includes(uuid));
    for (const { operation, before, after } of recorder.operations) {
      checkNumbers(operation, before, after);
      checkAudience(operation, documents, hidden);
    }
    this.#undone.note(recorder.operations, { end: oracle.remember(), ...this.#step });
    if (headOf(documents).shared?.secret) this.#checkSecrecy();
    if (this.chance(0.15)) await this.#checkRest();
    this.#beginStep();
  }

  #beginStep() {
    const { oracle, host } = this;
    oracle.beginStep();
    this.#step = { start: oracle.remember(), host, hidden: hiddenIn(oracle.now) };
    this.recorder.reset();
  }

  async #ask(window, command) {
    try {
      return { result: await window.do(command) };
    } catch (refusal) {
      if (!refusal.code || ["unexpected", "noAnswer", "damaged"].includes(refusal.code))
        throw this.network.errors[0] ?? refusal;
      if (window === this.gm) this.#refusals.push(refusal);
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
