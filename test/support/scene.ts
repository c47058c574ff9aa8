// Plays the rules core with scripted dice, for the tests beside each rule.
import { pray } from "../../src/core/coriolis/prayer.js";
import { accept } from "../../src/core/open-rolls.js";
import { readFields } from "../../src/core/fields.js";
import { createPerson } from "../../src/core/person.js";
import { defaultOptions } from "../../src/core/rules.js";
import { advance, startTurn, stepAt } from "../../src/core/timeline.js";
import { retime } from "../../src/core/retime.js";
import { createWorld, personIn, withPerson } from "../../src/core/world.js";

/** Each roll must be the next one listed, with as many dice. A roll is its faces, or `{ sides, faces }`. */
export function scripted(...rolls) {
  return {
    rolls,
    roll(count, sides) {
      if (count === 0) return [];
      const next = rolls.shift();
      const faces = next?.faces ?? next;
      if (faces?.length !== count || (next.sides ?? sides) !== sides || faces.some((face) => face > sides)) {
        throw new Error(`${count}d${sides} was rolled, but the script has ${JSON.stringify(next) ?? "ended"}`);
      }
      return faces;
    },
  };
}

/** Every die shows the same face, or its highest. */
export const always = (face) => ({ roll: (count, sides) => Array(count).fill(Math.min(face, sides)) });

/** `count` D6, of which `hits` are sixes. */
export const pool = (count, hits = 0) => Array.from({ length: count }, (_, index) => (index < hits ? 6 : 1));

export class Scene {
  events = [];
  stop = null;

  /** `people` are partial persons. The first is the one meant where none is named. */
  constructor(rules, people, { dice = scripted(), options = {}, ...world } = {}) {
    this.context = { rules, dice, options: { ...defaultOptions(rules), ...options } };
    this.world = createWorld({ ...world, people: people.map(createPerson) });
    this.apply((same) => same);
  }

  get person() {
    return this.world.people[0];
  }
  get state() {
    return this.context.rules.state(this.person);
  }
  get diesAt() {
    return this.context.rules.diesAt(this.person, this.world.at, this.context.options);
  }
  get kinds() {
    return this.events.map(({ kind }) => kind);
  }

  named = (uuid) => personIn(this.world, uuid);

  /** The dice from here on: a list of rolls, or a whole `Dice`. Throws if earlier scripted rolls were never made. */
  dice(...rolls) {
    if (this.context.dice.rolls?.length) throw new Error(`Not rolled: ${JSON.stringify(this.context.dice.rolls)}`);
    this.context.dice = rolls[0]?.roll ? rolls[0] : scripted(...rolls);
    return this;
  }

  /** Changes the world as a command does: timers then follow. */
  apply(change) {
    const step = stepAt(this.context, this.world.at, this.events);
    const world = change(this.world, step);
    this.world = { ...world, people: world.people.map((person) => retime(person, step)) };
    return this;
  }

  set = (parts, uuid = this.person.uuid) =>
    this.apply((world) => withPerson(world, { ...personIn(world, uuid), ...parts }));

  expose = (conditions, uuid = this.person.uuid) =>
    this.set({ conditions: { ...this.named(uuid).conditions, ...conditions } }, uuid);

  pass(seconds, watch) {
    const { world, events, stop } = advance(this.world, this.world.at + seconds, this.context, watch);
    Object.assign(this, { world, stop, events: this.events.concat(events) });
    return this;
  }

  turn = (uuid = this.person.uuid) => this.apply((world, step) => startTurn(world, uuid, step));

  act(id, { subject, ...input } = {}, uuid = this.person.uuid) {
    const action = this.context.rules.actions.find((each) => each.id === id);
    if (action.available?.(this.named(uuid)) === false) throw new Error(`${id} is not available`);
    const values = { ...readFields(action.fields ?? [], input), ...(subject && { subject }) };
    return this.apply((world, step) => action.run(world, personIn(world, uuid), values, step));
  }

  pray = (uuid = this.person.uuid, bonus = 0) =>
    this.apply((world, step) => pray(world, personIn(world, uuid), bonus, step));

  accept = (uuid = this.person.uuid) => this.apply((world, step) => accept(world, personIn(world, uuid), step));
}
