// Follows an evening in the order in which the writer's window saw it, by a model that shares no code with src/app.
// It is told only what dice decide: who died and when, and the clocks that the game's own hazards have left on a sheet.
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { Documents } from "../../support/memory/documents.js";
import { CRAWLER, PARTY, PEOPLE, regionsAt, sceneOf, SHIP } from "./campaign.js";
import { GAUGES, GRIT_SECONDS } from "./gauges.js";
import { bury, REST_SECONDS, settle } from "./model/harm.js";
import {
  chainOf,
  followNewToken,
  followScenes,
  followToken,
  harmfulIn,
  isHarmful,
  isRunning,
  spotOf,
  tokenOn,
} from "./model/presence.js";
import { boardOf, copyOf, firstState, FULL_SUIT, THINGS } from "./model/state.js";
import { isHarmRunning, setUncounted, stepClock, Wire } from "./model/time.js";
import { isMoot, obey } from "./model/word.js";
import { airNoted, headOf, sheetOf, waterOf, whereOf } from "./sheets.js";

const FOLLOWED = [...GAUGES, "recovery", "rations", "refill"];

/** The clocks of the game's own hazards. */
const byDice = ({ clocks }) => clocks.filter(({ id }) => !FOLLOWED.includes(id));
const mayBeUrgent = (sheet) => sheet.dead || byDice(sheet).some(({ perTurn, mortal }) => perTurn || mortal);

/** The documents as an operation means to leave them. */
function planned(documents, { changes }) {
  const after = new Documents(documents);
  for (const { kind, uuid, path, after: value } of changes)
    if (kind === "field" && after.get(uuid))
      after.apply({ kind: "update", patches: [{ uuid, values: { [path]: value } }] });
  return after;
}

export class Oracle {
  /** By operation, those whose token was hidden where it left them. */
  hidden = new Map();
  /** The host has had its say on the hit points that an Undo put back, so the next may find them changed. */
  isUndoAltered = false;
  /** What has happened and has yet to be followed. */
  #queue = [];
  #wire = new Wire();
  /** By hazard time since the last operation, the first state that had it. */
  #since = new Map();
  /** Those who have gone to another scene with their token, each `after` so many of the operations below. */
  #teleports = [];
  /** The operations that Undo can reach, each with the state before it. */
  #made = [];
  /** The tokens that were created or deleted in this step. */
  #recent = [];
  /** The requests that were answered by an operation. */
  #obeyed = new Set();

  constructor(documents, rules) {
    this.rules = rules;
    this.documents = new Documents(documents);
    this.state = firstState(rules, documents);
    this.#beginOperation(this.#sheetsIn(documents));
    settle(this.state);
  }

  /** One of `{ change, milliseconds, unseen }`, `{ operation, documents, request }` and `{ request, outcome }`. */
  note = (entry) => this.#queue.push(entry);

  /** From now on there is no telling what state this person is in. */
  lose(uuid) {
    this.state.lost = uuid;
  }

  #sheetsIn = (documents) => Object.fromEntries(PEOPLE.map((uuid) => [uuid, sheetOf(documents, uuid, this.rules)]));

  #beginOperation(sheets) {
    const { state } = this;
    const met = PEOPLE.flatMap((uuid) => state.people[uuid].hazards.map((id) => `${uuid} ${id}`));
    state.notes = { sheets, met: new Set(met), rested: {}, deaths: {}, cutOff: 0 };
    for (const uuid of PEOPLE) {
      const person = state.people[uuid];
      person.isKnown = sheets[uuid].isStored;
      person.hasTurnClock = byDice(sheets[uuid]).some(({ perTurn }) => perTurn);
      person.hadTurnHarm = sheets[uuid].clocks.some(({ perTurn }) => perTurn);
    }
    this.#since.clear();
  }

  /** They have met none of the game's own hazards since the last operation, and nothing of one lingers. */
  #isCalm(uuid) {
    const { met, sheets } = this.state.notes;
    const isMet = [...met].some((each) => each.startsWith(`${uuid} `));
    return !isMet && !byDice(sheets[uuid]).length && !sheets[uuid].rolls.length;
  }

  /** Follows `entries`, after which the ledger has hazard time at `until` and the sheets as they are `after`. */
  #follow(entries, until, after) {
    const { state } = this;
    Object.assign(state.notes, {
      until,
      mayBeUrgent:
        state.lost !== undefined ||
        PARTY.some((uuid) => !state.people[uuid].dead && [state.notes.sheets[uuid], after[uuid]].some(mayBeUrgent)),
      mayHaveStopped: () => state.lost !== undefined || PARTY.some((uuid) => !this.#isCalm(uuid)),
    });
    for (const entry of entries) {
      this.#remember();
      if (entry.request) this.#answered(entry);
      else if (entry.change.kind === "time") this.#clockMoved(entry);
      else this.#documentChanged(entry.change);
    }
    this.#remember();
  }

  #remember() {
    if (!this.#since.has(this.state.at)) this.#since.set(this.state.at, copyOf(this.state));
  }

  #clockMoved({ change, milliseconds, unseen }) {
    const { passed, slipped } = this.#wire.hear(change, milliseconds);
    if (passed) stepClock(this.state, passed, unseen ? "unseen" : change.byTracker ? "tracker" : "outside");
    this.state.time += slipped;
    if (slipped) settle(this.state, { admits: false });
  }

  #documentChanged(change) {
    const { state, documents } = this;
    const { kind, uuid = change.patches[0].uuid, byPlayer, crossing } = change;
    const earlier = state.board;
    const token = /\.Token\.[^.]+$/.test(uuid) && {
      ...(change.data ?? documents.get(uuid)),
      scene: sceneOf(uuid),
      kind,
    };
    const isCrossing = crossing && isRunning(state, token.scene);
    documents.apply(change);
    const board = (state.board = boardOf(documents));

    if (token && kind !== "update") this.#tokenCameOrWent(token);
    if (byPlayer) followToken(state, token.actor, token.scene);
    for (const { id, scene, order, round } of board.combats) {
      const had = earlier.combats.find((combat) => combat.id === id && combat.round > 0)?.order ?? [];
      const joining = THINGS.filter((each) => round > 0 && order.includes(each) && !had.includes(each));
      for (const each of joining) if (tokenOn(state, each, scene)) followToken(state, each, scene);
    }
    if (board.active !== earlier.active) followScenes(state, [board.active]);
    if (isCrossing) {
      const widened = (each) =>
        each.uuid === uuid ? { ...each, behaviours: [...each.behaviours, ...crossing.behaviours] } : each;
      state.board = { ...board, tokens: { ...board.tokens, [token.actor]: board.tokens[token.actor].map(widened) } };
      settle(state, { crossing: true, mayJoin: true });
      state.board = board;
    }
    settle(state, { mayJoin: true });
  }

  /** One token made and another deleted is a teleport, if they were on the scene of the one that went. */
  #tokenCameOrWent(token) {
    const { state } = this;
    const { actor, scene, behaviours, kind } = token;
    const other = this.#recent.find((each) => each.actor === actor && each.kind !== kind);
    const [made, gone] = kind === "create" ? [token, other] : [other, token];
    this.#recent.push(token);
    if (other && chainOf(state, actor).includes(gone.scene)) followToken(state, actor, made.scene);
    else if (kind === "create" && !other) followNewToken(state, token);
    if (other && made.scene !== gone.scene && chainOf(state, actor).includes(made.scene))
      this.#teleports.push({ actor, scene: made.scene, after: this.#made.length });
    // They keep the shelter of the regions that it stood in, and none of their harm.
    if (kind === "remove" && state.wheres[actor].in === scene)
      state.wheres[actor].spot = behaviours.filter((region) => !isHarmful(state, region));
  }

  /** A command that made no operation must have been moot, or have changed nothing. */
  #answered({ request, outcome: { refusal, result } }) {
    const { command } = request;
    if (this.#obeyed.has(request) || (refusal?.code === "vetoed" && this.state.lost)) return;
    if (refusal?.code === "changedSince" && this.isUndoAltered) return;
    if (command.type === "undo") {
      // An operation that was refused whole leaves no entry.
      const entries = this.state.lost ? 0 : this.#made.length;
      return assert.deepEqual([refusal?.code, entries], ["nothingToUndo", 0], "undo: it was refused");
    }
    if (refusal)
      return assert.notEqual(isMoot(this.state, command), false, `${command.type} was refused: ${refusal.code}`);
    obey(this.state, command, result);
    settle(this.state);
  }

  /** Token moves and dead marks of the module's own. */
  #applyWrites({ changes }, only) {
    for (const { kind, uuid, id, how, after } of changes.filter(({ kind }) => kind === (only ?? kind))) {
      const isMove = kind === "move" && how !== "made";
      const values = isMove ? { x: after.x, behaviours: regionsAt(uuid, after.x) } : { "badges.defeated": after };
      if (this.documents.get(uuid) && (isMove || (kind === "badge" && id === "defeated")))
        this.documents.apply({ kind: "update", patches: [{ uuid, values }] });
    }
    this.state.board = boardOf(this.documents);
  }

  #operationMade(entries, { operation, documents, request, slot, clock }) {
    const { state } = this;
    const { notes } = state;
    const { head, from, to } = operation;
    const { result } = request ? head.requests.at(-1) : {};
    notes.sheets = this.#sheetsIn(documents);
    const after = this.#sheetsIn(planned(documents, operation));
    if (request) this.#obeyed.add(request);
    if (head.justUndone) {
      this.#follow(entries, from, notes.sheets);
      this.#undo(operation, clock, headOf(documents).history[head.history.length].id);
      return this.#beginOperation(after);
    }

    const card = JSON.parse(operation.changes.find(({ kind }) => kind === "card")?.after ?? "{}");
    for (const { uuid, lines } of card.sections ?? [])
      if (after[uuid]?.dead && !notes.sheets[uuid].dead) notes.deaths[uuid] = Math.min(to, from + lines.at(-1).after);
    this.#follow(entries, to - (result?.passed ?? 0), after);
    const before = this.#since.get(from);
    assert.ok(before, `time: an operation began at ${from}, which is none of ${[...this.#since.keys()]}`);
    const { uncounted, at, time } = state;
    if (request) {
      assert.notEqual(isMoot(state, request.command), true, `${request.command.type} had nothing to act on`);
      obey(state, request.command, result);
    }
    const stepped = state.time - time;
    assert.equal(state.at, to, "time: hazard time after an operation");
    for (const uuid of PEOPLE) state.people[uuid].isKnown ||= after[uuid].isStored;
    this.#applyWrites(operation, "move");
    settle(state);
    bury(state, Infinity);
    this.#applyWrites(operation, "badge");

    settle(state);
    for (const uuid of PEOPLE) if (uuid !== state.lost) this.#checkBody(uuid, notes.sheets[uuid], after[uuid]);

    const isHidden = (uuid, { token }) => token?.hidden && token.actor === uuid && uuid !== state.lost;
    this.hidden.set(
      operation.id,
      PEOPLE.filter((uuid) => isHidden(uuid, spotOf(state, uuid))),
    );

    const hasStruck = PEOPLE.some((uuid) => after[uuid].grit > notes.sheets[uuid].grit);
    const isEntry = head.history.at(-1)?.slot === slot;
    assert.ok(isEntry || !hasStruck, "undo: harm was dealt with no entry in History");
    const moved = THINGS.filter((uuid) => isEntry && !isDeepStrictEqual(before.wheres[uuid], state.wheres[uuid]));
    const pauses = { least: !request && hasStruck, most: !request && isEntry && at > from };
    const answered = state.uncounted - uncounted;
    if (isEntry || this.#made.length)
      this.#made.push({
        id: operation.id,
        before,
        moved,
        stepped,
        pauses,
        answered,
        cutOff: isEntry ? notes.cutOff : 0,
      });
    else this.#teleports = [];
    this.#beginOperation(after);
    if (state.lost) state.lag = clock.lag;
    else if (!isHarmRunning(state)) state.lag = 0;
  }

  /** Harm needs a hazard, and healing needs time at rest. */
  #checkBody(uuid, was, is) {
    const { state } = this;
    const { met, rested } = state.notes;
    const person = state.people[uuid];
    const [gain, due] = [is.hp - was.hp, rested[uuid] ?? 0];
    const isCalm = this.#isCalm(uuid);
    assert.ok(gain >= 0 || !isCalm, `exposure: ${uuid} was hurt, and has met no hazard`);
    assert.ok(!(is.radiation > was.radiation) || met.has(`${uuid} radiation`), `exposure: ${uuid} met no radiation`);
    assert.ok(is.dead === was.dead || !isCalm, `exposure: ${uuid} died, and has met no hazard`);
    // In EXP, a week of rest doubles the rate.
    assert.ok(
      gain <= due * (state.game === "exp" ? 2 : 1),
      `healing: ${uuid} regained ${gain}, and had rested for ${due}`,
    );
    const isResting = isCalm && !is.dead && was.hp > 0;
    if (isResting) assert.ok(gain >= Math.min(due, was.maxHp - was.hp), `healing: ${uuid} regained ${gain} of ${due}`);
    if (!isResting || is.hp >= is.maxHp || was.left("recovery", 0) === undefined) {
      const seconds = REST_SECONDS[state.game];
      person.rest = seconds - (is.left("recovery", state.at) ?? (is.hp <= 0 ? 1 : seconds));
    }
    // A death among several turns, or a hazard that ends by itself, leaves the turns that were played in doubt.
    if (is.dead && !was.dead) {
      assert.ok(is.acid <= person.acid, `turns: ${uuid} got too much acid before dying`);
      person.acid = is.acid;
      // Death comes before a point that is due at the same moment.
      if (person.grit === (is.grit + 1) * GRIT_SECONDS) person.grit--;
    }
    if ([was, is].some((sheet) => sheet.dead || byDice(sheet).some(({ perTurn }) => perTurn)))
      person.paid = Object.fromEntries(
        is.turns.map(({ combat, round, undoneAfter }) => [combat, { last: round, undoneAfter }]),
      );
  }

  /** All goes back to how it was before the entry, but for the board, the calendar and the moves that made no entry. */
  #undo(operation, clock, id) {
    const { state } = this;
    const undone = this.#made.splice(this.#made.findIndex((made) => made.id === id));
    const chains = new Map(THINGS.map((uuid) => [uuid, chainOf(state, uuid)]));
    const total = (part) => undone.reduce((sum, made) => sum + made[part], 0);
    const { at, places, people, ship, water, paused } = copyOf(undone[0].before);
    Object.assign(state, { at, places, people, ship, water, time: state.time - total("stepped") });
    for (const { moved, before } of undone.toReversed())
      for (const uuid of moved) state.wheres[uuid] = { ...before.wheres[uuid] };
    assert.equal(operation.to, at, "undo: hazard time");

    // Whether a step struck is up to the dice, unless it dealt grit. One that did is forgiven whole.
    const [must, may] = ["least", "most"].map(
      (end) => state.paused || paused || undone.some(({ pauses }) => pauses[end]),
    );
    assert.ok(clock.paused ? may : !must, `undo: the clocks are ${clock.paused ? "" : "not "}paused`);
    const most = Math.max(0, state.uncounted - total("answered"));
    assert.ok(
      clock.uncounted <= most && clock.uncounted >= most - total("cutOff"),
      `undo: ${clock.uncounted} s are uncounted, not ${most}`,
    );
    state.paused = clock.paused;
    state.uncountedAt = Math.min(at, state.uncountedAt);
    setUncounted(state, clock.uncounted);
    this.#applyWrites(operation);
    this.#rejoinTokens(THINGS.filter((uuid) => !isDeepStrictEqual(chains.get(uuid), chainOf(state, uuid))));
    settle(state, { undone: true });
  }

  /** Undo parts nobody from a token that has been teleported since, unless they are then with another that is in play. */
  #rejoinTokens(moved) {
    const { state } = this;
    const { length } = this.#made;
    for (const { actor, scene, after } of this.#teleports) {
      const isWithToken = chainOf(state, actor).some((each) => tokenOn(state, actor, each) && isRunning(state, each));
      if (after >= length && moved.includes(actor) && tokenOn(state, actor, scene) && !isWithToken)
        followToken(state, actor, scene);
    }
    for (const teleport of this.#teleports) teleport.after = Math.min(teleport.after, length);
  }

  /** Follows all that has been noted, and compares the outcome with the documents and with what the `clock` reads. */
  check(documents, clock) {
    const { state } = this;
    const entries = [];
    for (const entry of this.#queue.splice(0)) {
      if (!entry.operation) entries.push(entry);
      // What happens while an Undo is written comes after the operation that fits people to it.
      else this.#operationMade(headOf(entry.documents).justUndone ? [] : entries.splice(0), entry);
    }
    const sheets = this.#sheetsIn(documents);
    this.#follow(entries, clock.at, sheets);
    this.#recent = [];

    const { time, at, lag, uncounted, paused } = state;
    assert.deepEqual({ time: documents.time, ...clock }, { time, at, lag, uncounted, paused }, "time: the clock");
    for (const uuid of ["party", SHIP, CRAWLER])
      assert.equal(waterOf(documents, uuid), state.water[uuid], `supplies: ${uuid}`);
    for (const uuid of THINGS.filter((each) => each !== state.lost)) {
      const stored = whereOf(documents, uuid);
      const isPlaced = state.wheres[uuid].in !== null;
      if (isPlaced || stored.length) assert.equal(stored[0], chainOf(state, uuid)[0], `places: ${uuid}`);
      if (uuid in sheets) this.#checkPerson(uuid, sheets[uuid], documents);
    }
  }

  #checkPerson(uuid, sheet, documents) {
    const { at, people } = this.state;
    const person = people[uuid];
    assert.equal(sheet.grit, Math.floor(person.grit / GRIT_SECONDS), `exposure: the grit of ${uuid}`);
    assert.equal(sheet.acid, person.acid, `turns: the acid of ${uuid}`);
    if (sheet.dead) return;
    if (sheet.isStored) assert.equal(sheet.runs, person.inPlay, `standing: whether ${uuid} is in play`);
    // A cabin can keep all harm from a stranger, who then has nothing stored.
    if (person.inPlay && (sheet.isStored || !person.isInCabin))
      assert.deepEqual(harmfulIn(sheet.conditions), person.conditions, `exposure: around ${uuid}`);
    const nextGrit = sheet.left("grit", at) ?? GRIT_SECONDS;
    assert.equal(
      nextGrit,
      GRIT_SECONDS - (person.grit % GRIT_SECONDS),
      `exposure: the seconds to the next grit of ${uuid}`,
    );
    assert.equal(
      sheet.left("oxygen", at) ?? airNoted(documents, uuid) ?? FULL_SUIT,
      person.air,
      `suits: the air of ${uuid}`,
    );
  }
}
