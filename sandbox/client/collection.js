/** A Map that iterates over its values, as Foundry's does. */
export class Collection extends Map {
  [Symbol.iterator] = () => this.values();

  get contents() {
    return [...this.values()];
  }

  find = (test) => this.contents.find(test);
  filter = (test) => this.contents.filter(test);
  map = (change) => this.contents.map(change);
  some = (test) => this.contents.some(test);
  forEach = (visit) => this.contents.forEach(visit);
  getName = (name) => this.find((each) => each.name === name);
}
