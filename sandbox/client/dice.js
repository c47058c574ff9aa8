// Rolls that are sums of plain dice and numbers (SOURCES.md, 11).
import { getProperty } from "../common/objects.js";

const TERM = /^([+-]?)(?:(\d*)d(\d+)|(\d+))$/i;

export class Die {
  constructor({ number = 1, faces = 6, results = [], modifiers = [] } = {}) {
    Object.assign(this, { number, faces, results, modifiers });
  }

  get total() {
    return this.results.reduce((sum, { result }) => sum + result, 0);
  }

  async roll() {
    const rolled = { result: Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces), active: true };
    this.results.push(rolled);
    return rolled;
  }
}

const termsOf = (formula) =>
  formula
    .replace(/\s/g, "")
    .split(/(?=[+-])/)
    .map((term) => term.match(TERM));

export class Roll {
  dice = [];
  total = undefined;

  constructor(formula, data = {}) {
    this.formula = formula.replace(/@([\w.]+)/g, (_whole, path) => getProperty(data, path) ?? 0);
  }

  static validate = (formula) => termsOf(formula).every(Boolean);

  static fromData({ formula, total, dice }) {
    return Object.assign(new Roll(formula), { total, dice: dice.map((die) => new Die(die)) });
  }

  async evaluate() {
    if (!Roll.validate(this.formula)) throw new Error(`The sandbox does not model the formula ${this.formula}`);
    this.total = 0;
    for (const [, sign, number, faces, constant] of termsOf(this.formula)) {
      const die = faces && new Die({ number: Number(number || 1), faces: Number(faces) });
      while (die && die.results.length < die.number) await die.roll();
      if (die) this.dice.push(die);
      this.total += (sign === "-" ? -1 : 1) * (die ? die.total : Number(constant));
    }
    return this;
  }

  async toMessage(data = {}) {
    if (this.total === undefined) await this.evaluate();
    return ChatMessage.create({ content: `${this.formula} = ${this.total}`, ...data, rolls: [this] });
  }
}
