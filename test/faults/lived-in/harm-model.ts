// The least and the most harm that one person can be due in a step, and the check of what they got.
import assert from "node:assert/strict";
import { GRIT_SECONDS } from "./gauges.js";

const NOTHING = { least: 0, most: 0 };
const plus = (range, least, most) => ({ least: range.least + least, most: range.most + most });

export const isIn = (person, id) => person.inPlay !== "no" && !person.isKilled && person.hazards.includes(id);

/** Time reaches those in play, except a party member who is marked dead. */
export const isCharged = (person, id) => isIn(person, id) && !person.isMarked;
export const isSurelyCharged = (person, id) => isCharged(person, id) && person.inPlay === "yes";

export class Account {
  /** The seconds in grit that have not yet made a point. */
  grit = NOTHING;
  /** By combat, the last round that has been paid for. */
  paid = {};
  /** They have met one of the game's own hazards, whose harm can linger. */
  isTouched = false;

  beginStep() {
    Object.assign(this, { acid: NOTHING, wasInPlay: false, wasIrradiated: false });
  }

  /** Nothing is known any more of how near the next point is. */
  blur() {
    this.grit = { least: 0, most: Math.max(this.grit.most, GRIT_SECONDS - 1) };
  }

  /** For the Undo of an operation that began somewhere between `earlier` and now. */
  goBackToward(earlier) {
    const between = Object.entries(this.paid).map(([id, { most }]) => [
      id,
      { least: earlier.paid[id]?.least ?? 0, most },
    ]);
    this.paid = { ...earlier.paid, ...Object.fromEntries(between) };
    this.blur();
  }

  meet(person) {
    if (person.inPlay === "no") return;
    this.wasInPlay = true;
    this.wasIrradiated ||= person.hazards.includes("radiation");
    this.isTouched ||= person.hazards.some((id) => id !== "grit" && id !== "acid");
  }

  /** Ticks leave a combatant's turns to the tracker. */
  spend(person, { least, most }, { turnSeconds, isTick }) {
    this.meet(person);
    const sure = person.inPlay === "yes" ? least : 0;
    if (isCharged(person, "grit")) this.grit = plus(this.grit, sure, most);
    const mayWait = isTick && person.turn;
    if (isCharged(person, "acid") && (!mayWait || person.turn.isUnsure))
      this.acid = plus(this.acid, mayWait ? 0 : Math.floor(sure / turnSeconds), Math.ceil(most / turnSeconds));
  }

  cross(was, midway) {
    this.meet(midway);
    const strikes = isIn(midway, "acid") && !isIn(was, "acid") && !(midway.isMarked && !midway.turn);
    if (!strikes) return;
    // Someone who was waiting in it has not crossed it.
    this.acid = plus(this.acid, midway.inPlay === "yes" && !was.hazards.includes("acid") ? 1 : 0, 1);
    // In a combat, that may count as the harm of the round in hand.
    if (!midway.turn) return;
    const { id, round, isAhead } = midway.turn;
    const paid = this.paid[id] ?? NOTHING;
    this.paid = { ...this.paid, [id]: { ...paid, most: Math.max(paid.most, isAhead ? round - 1 : round) } };
  }

  /** One turn's harm a round: on becoming current, or when the round ends. A hazard that begins waits for the next. */
  takeTurns(was, person, { forgiven }) {
    const { turn } = person;
    if (!turn) return;
    const { id, round } = turn;
    const paid = { ...(this.paid[id] ?? NOTHING) };
    const settle = (least, most) =>
      Object.assign(paid, { least: Math.max(paid.least, least), most: Math.max(paid.most, most) });
    const lastBegun = turn.isAhead ? round - 1 : round;
    // A turn whose harm was undone is owed again once the tracker has gone back to before it.
    if (forgiven) paid.beforeUndo = Math.min(paid.beforeUndo ?? Infinity, paid.least);
    if (paid.beforeUndo !== undefined) paid.least = Math.min(paid.least, Math.max(paid.beforeUndo, lastBegun));
    const joins = was.turn?.id !== id || was.turn.isUnsure;
    if (!isIn(person, "acid")) settle(0, this.isTouched ? lastBegun : 0);
    else if (turn.isUnsure) {
      this.acid = plus(this.acid, 0, Math.max(0, lastBegun - paid.least));
      settle(0, lastBegun);
    } else {
      if (forgiven) settle(lastBegun, lastBegun);
      else if (!isIn(was, "acid")) settle(joins || this.isTouched ? round - 1 : lastBegun, lastBegun);
      else if (joins) settle(round - 1, round - 1);
      const due = turn.isCurrent ? round : round - 1;
      this.acid = plus(this.acid, Math.max(0, due - paid.most), Math.max(0, due - paid.least));
      if (due > paid.most) delete paid.beforeUndo;
      settle(due, due);
    }
    // Only the latest four combats are remembered.
    const others = Object.entries(this.paid).filter(([other]) => other !== id);
    const recalled = others.map(([other, each], index) => [
      other,
      index < others.length - 3 ? { ...each, least: 0 } : each,
    ]);
    this.paid = { ...Object.fromEntries(recalled), [id]: paid };
  }

  /** `maySpare` is for someone who died in the step, or of whom the GM was told that nothing could be written. */
  check(name, before, after, { maySpare }) {
    const points = after.grit - before.grit;
    const turns = after.acid - before.acid;
    const due = { least: Math.floor(this.grit.least / GRIT_SECONDS), most: Math.floor(this.grit.most / GRIT_SECONDS) };
    assert.ok(points <= due.most, `exposure: ${name} got ${points} points of grit, of at most ${due.most}`);
    assert.ok(maySpare || points >= due.least, `exposure: ${name} was spared grit: ${points} of ${due.least}`);
    assert.ok(turns <= this.acid.most, `turns: ${name} got ${turns} turns of acid, of at most ${this.acid.most}`);
    assert.ok(maySpare || turns >= this.acid.least, `turns: ${name} was spared acid: ${turns} of ${this.acid.least}`);
    assert.ok(after.hp >= before.hp || this.isTouched, `exposure: ${name} was hurt, and has met no hazard`);
    assert.ok(!(after.radiation > before.radiation) || this.wasIrradiated, `exposure: ${name} met no radiation`);
    if (!this.wasInPlay) assert.deepEqual(after, before, `exposure: ${name} was not in play`);
    const left = plus(this.grit, -points * GRIT_SECONDS, -points * GRIT_SECONDS);
    this.grit = { least: Math.max(0, left.least), most: Math.min(GRIT_SECONDS - 1, left.most) };
    if (maySpare) this.blur();
  }
}
