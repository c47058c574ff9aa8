// Follows an evening by a small model of its own, and says what harm each step may and must bring.
import assert from "node:assert/strict";
import { admit, Situation } from "./cast-model.js";
import { Account, isCharged, isSurelyCharged } from "./harm-model.js";
import { STUBBORN } from "./hosts.js";
import { numbersOf, sceneOf } from "./sheets.js";

export const TICK = 300;
export const LEAP = 86_400;

const copyOf = (word) => Object.fromEntries(Object.entries(word).map(([uuid, each]) => [uuid, { ...each }]));
const unsure = (leap) => ({ ...leap, seconds: { ...leap.seconds, least: 0 } });

export class Oracle {
  /** How far the clock must run after a rewind before time counts again. */
  lag = { least: 0, most: 0 };
  /** The spans that were set aside, each with how things then stood. */
  leaps = [];
  /** The questions that this step must leave the GM with. */
  owedQuestions = [];

  constructor(documents, rules) {
    Object.assign(this, { documents, rules });
    const people = documents.ofKind("Actor").filter(([uuid, { type }]) => type !== "vehicle" && uuid !== "Actor.thug");
    this.word = Object.fromEntries(people.map(([uuid]) => [uuid, { overrides: {} }]));
    this.accounts = new Map(people.map(([uuid]) => [uuid, new Account()]));
    this.now = this.#see();
  }

  #see(earlier, crossing) {
    const now = new Situation(this.documents, this.rules.id, this.word, crossing);
    admit(now, earlier);
    return now;
  }

  #each(visit, situation = this.now) {
    for (const [uuid, account] of this.accounts) visit(account, situation.people.get(uuid), uuid);
  }

  /** Harm to someone who may be refusing writes may never have begun. */
  get #isHarmRunning() {
    return [...this.now.people].some(
      ([uuid, person]) => uuid !== STUBBORN && (isSurelyCharged(person, "grit") || isSurelyCharged(person, "acid")),
    );
  }

  say(uuid, parts) {
    this.word[uuid] = { ...this.word[uuid], ...parts };
  }

  beginStep() {
    this.before = numbersOf(this.documents);
    this.owedQuestions = [];
    this.#each((account, person) => {
      account.beginStep();
      account.meet(person);
    });
  }

  /** What an Undo can go back to. */
  remember() {
    const word = copyOf(this.word);
    const accounts = new Map([...this.accounts].map(([uuid, { grit, paid }]) => [uuid, { grit, paid }]));
    return { word, accounts, leaps: this.leaps };
  }

  /** "Still there" holds until their token puts them on the active scene, unless that was active at the answer. */
  #endStays() {
    for (const [uuid, word] of Object.entries(this.word).filter(([, { stayed, chosen }]) => stayed && chosen)) {
      const free = new Situation(this.documents, this.rules.id, { ...this.word, [uuid]: { ...word, chosen: "" } });
      if (free.people.get(uuid).spot.scene === free.active && free.active !== word.during)
        this.say(uuid, { chosen: "" });
    }
  }

  /** The documents or the GM's word have changed. */
  look({ crossing, forgiven = false } = {}) {
    const earlier = this.now;
    if (crossing && earlier.running.includes(sceneOf(crossing.token))) {
      const midway = this.#see(earlier, crossing);
      this.#each((account, person, uuid) => account.cross(earlier.people.get(uuid), person), midway);
    }
    this.#endStays();
    this.now = this.#see(forgiven ? undefined : earlier);
    this.#each((account, person, uuid) => {
      const was = earlier.people.get(uuid);
      account.meet(person);
      account.takeTurns(was, person, { forgiven });
      if (person.inPlay !== "no" && person.spot !== this.word[uuid].gotOut) this.word[uuid].gotOut = undefined;
      const wasCarriedOff = earlier.active !== this.now.active && was.spot.scene !== person.spot.scene;
      const wasInHazard = was.spot.scene === earlier.active && was.around.some((id) => isCharged(was, id));
      if (wasCarriedOff && wasInHazard && person.isParty) this.owedQuestions.push({ kind: "stillThere", uuid });
    });
    if (!this.#isHarmRunning) this.lag = { ...this.lag, least: 0 };
  }

  pass(seconds, { isTick = false, situation = this.now } = {}) {
    const { turnSeconds } = this.rules;
    this.#each((account, person) => account.spend(person, seconds, { turnSeconds, isTick }), situation);
  }

  /** Someone else has moved the clock. It is `unseen` if no GM was there. */
  clockMoved(seconds, { unseen = false } = {}) {
    const { least, most } = this.lag;
    if (seconds < 0) return this.#rewind(-seconds);
    const counted = { least: Math.max(0, seconds - most), most: Math.max(0, seconds - least) };
    this.lag = { least: Math.max(0, least - seconds), most: Math.max(0, most - seconds) };
    const limit = unseen ? TICK : LEAP;
    if (counted.most > limit) this.leaps = [...this.leaps, { id: Symbol(), seconds: counted, situation: this.now }];
    if (counted.least > limit && this.#isHarmRunning) this.owedQuestions.push({ kind: unseen ? "unseen" : "leap" });
    if (counted.least > limit) return;
    const played = counted.most > limit ? { least: 0, most: limit } : counted;
    const isTick = unseen || counted.most <= TICK;
    if (!isTick && counted.least <= TICK) played.least = 0;
    this.pass(played, { isTick });
  }

  /** For ticks that raced a command, and so may have come before it or after it, or been lost. */
  mayHaveTicked(seconds) {
    this.#each((account, person) => {
      const whileAlive = person.isKilled ? { ...person, inPlay: "maybe", isKilled: false, isMarked: false } : person;
      if (seconds) account.spend(whileAlive, { least: 0, most: seconds }, this.rules);
    });
    this.lag = { least: Math.max(0, this.lag.least - seconds), most: this.lag.most + seconds };
  }

  #rewind(seconds) {
    const sure = this.#isHarmRunning && !this.leaps.length ? seconds : 0;
    this.lag = { least: this.lag.least + sure, most: this.lag.most + seconds };
    this.leaps = this.leaps.map(unsure);
    if (sure > TICK) this.owedQuestions.push({ kind: "rewind" });
  }

  /** A span reaches those who were exposed in it, and who are still in play. */
  applyLeaps() {
    const { turnSeconds } = this.rules;
    for (const { seconds, situation } of this.leaps) {
      this.#each((account, then, uuid) => {
        const { inPlay, isMarked, isKilled } = this.now.people.get(uuid);
        const isSure = inPlay === "yes" && !isMarked && !isKilled;
        const person = { ...then, isMarked: then.isMarked && isMarked };
        const least = isSure && !then.isMarked ? seconds.least : 0;
        if (inPlay !== "no") account.spend(person, { least, most: seconds.most }, { turnSeconds });
      }, situation);
    }
  }

  /** After an Undo of a step. What a command began with is known to the second, and a tick's is not. */
  restore({ word, accounts, leaps }, numbers, { isCommand, isAnswer }) {
    this.word = copyOf(word);
    if (isAnswer) this.leaps = [...leaps, ...this.leaps].map(unsure);
    this.#each((account, _person, uuid) => {
      if (isCommand) Object.assign(account, accounts.get(uuid));
      else account.goBackToward(accounts.get(uuid));
    });
    this.before = numbers;
    this.look({ forgiven: true });
    const cameFirst = (leap) => leaps.some(({ id }) => id === leap.id);
    this.leaps = this.leaps.map((leap) => (cameFirst(leap) ? leap : unsure(isCommand ? this.#lessened(leap) : leap)));
  }

  /** A leap that came after an undone command keeps only the hazards that are still there. */
  #lessened(leap) {
    const people = [...leap.situation.people].map(([uuid, then]) => {
      const { hazards } = this.now.people.get(uuid);
      return [uuid, { ...then, hazards: then.hazards.filter((id) => hazards.includes(id)) }];
    });
    return { ...leap, situation: { people: new Map(people) } };
  }

  /** `excused` are those of whom the GM has been told that they refuse writes, and `lost` those who kept an undone state. */
  check(questions, { excused, lost }) {
    const after = numbersOf(this.documents);
    this.look();
    this.#each((account, person, uuid) => {
      const maySpare = person.isKilled || excused.has(uuid);
      if (!lost.has(uuid)) account.check(uuid, this.before[uuid], after[uuid], { maySpare });
    });
    assert.deepEqual(after["Actor.thug"], this.before["Actor.thug"], "exposure: the pattern was touched");
    for (const { kind, uuid } of excused.size || lost.size ? [] : this.owedQuestions) {
      const isAsked = questions.some((each) => each.kind === kind && (!uuid || each.people.includes(uuid)));
      assert.ok(isAsked, `exposure: the GM was not asked "${kind}"`);
    }
  }
}
