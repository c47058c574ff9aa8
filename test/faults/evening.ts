// One random evening at a table whose writes are delayed, repeated and rejected, and whose GMs come and go.
import { isAvailable } from "../../src/app/commands/people.js";
import { readSnapshot } from "../../src/app/reading/read-snapshot.js";
import { readHead, unfinished } from "../../src/app/storage/ledger.js";
import { seededUniform } from "../../src/core/dice.js";
import { RULE_SETS } from "../../src/core/rule-sets.js";
import { harmlessValue } from "../../src/core/rules.js";
import { DAY, HOUR, MINUTE } from "../../src/core/time.js";
import { personIn } from "../../src/core/world.js";
import { actor, region, vehicle } from "../support/memory/cast.js";
import { createTable } from "../support/memory/table.js";
import { Network } from "../support/memory/network.js";

export const CANARY = "Actor.canary";
const PEOPLE = ["Actor.ann", "Actor.bo", "Actor.guard"];
const VEHICLES = ["Actor.crawler", "Actor.raider"];
const REGIONS = ["RegionBehavior.core", "RegionBehavior.lock"];
const SPANS = [2, 10, MINUTE, 7 * MINUTE, HOUR, 13 * HOUR, 2 * DAY];
const MOVES = 30;
const LONGEST_DELAY_MS = 600;

function cast(rules) {
  const hp = rules === "exp" ? 60 : 9;
  const [inner, outer] =
    rules === "exp" ? [{ fire: "common" }, { pressure: "0.1" }] : [{ radiation: "extreme" }, { vacuum: true }];
  const crewed = (data, driver) => ({ ...data, system: { ...data.system, occupants: [driver], driver } });
  return {
    "Scene.deck": { name: "Deck" },
    [REGIONS[0]]: region("Core", inner),
    [REGIONS[1]]: region("Lock", outer),
    "Actor.ann": actor("Ann", { rules, hp, owners: ["ann"], token: {} }),
    "Actor.bo": actor("Bo", { rules, hp, owners: ["bo"] }),
    "Actor.guard": actor("Guard", { rules, hp, type: "npc", token: {} }),
    [CANARY]: actor("Canary", { rules, hp: 100_000, type: "npc" }),
    [VEHICLES[0]]: crewed(vehicle("Crawler", 25), "Actor.bo"),
    [VEHICLES[1]]: vehicle("Raider", 6, { token: {} }),
  };
}

export class Evening {
  /** Each command sent, with how it ended. */
  requests = [];
  /** What people did to the numbers behind the module's back. */
  outside = { time: 0, canary: 0 };

  constructor(seed) {
    this.random = seededUniform(seed);
    this.rules = RULE_SETS[seed % 3 === 0 ? "exp" : "coriolis"];
    this.network = new Network(cast(this.rules.id), { seed, rules: this.rules.id });
    this.start = new Map(this.network.documents.byUuid);
    this.table = createTable(this.network.documents, () => this.network.online, this.network.settings);
  }

  pick = (list) => list[Math.floor(this.random() * list.length)];
  chance = (odds) => this.random() < odds;

  get gms() {
    return this.network.windows.filter(({ user }) => user.startsWith("gm"));
  }

  send(command, window = this.pick(this.gms)) {
    if (!window) return;
    const request = { command, window, outcome: "unanswered" };
    this.requests.push(request);
    window.relay.request(command).then(
      () => (request.outcome = "done"),
      (error) => Object.assign(request, { outcome: error.code, error }),
    );
    // The relay has just drawn this request's id.
    request.id = `${window.user} ${String(this.network.lastId).padStart(16, "0")}`;
  }

  anyone = () => this.pick(this.network.windows);

  conditions() {
    const preset = this.pick(Object.values(this.rules.presets));
    return this.chance(0.35) ? Object.fromEntries(this.rules.conditions.map(({ id }) => [id, null])) : preset;
  }

  act() {
    const person = personIn(readSnapshot(this.table, { reach: "named", named: PEOPLE }).world, this.pick(PEOPLE));
    const action = this.pick(this.rules.actions.filter((each) => isAvailable(each, person)));
    if (!action) return;
    const valueFor = ({ kind, options, min, max }) =>
      ({ person: this.pick(PEOPLE), choice: this.pick(options ?? []), flag: false, text: "x" })[kind] ??
      Math.min(max, Math.max(min, 6));
    const input = Object.fromEntries((action.fields ?? []).map((field) => [field.id, valueFor(field)]));
    this.send({ type: "act", targets: [person.uuid], action: action.id, input, subject: action.subjects?.(person)[0] });
  }

  decide() {
    const waiting = readSnapshot(this.table).world.people.find(({ rolls }) => rolls.length);
    const command = {
      type: "coriolis.decide",
      targets: [waiting?.uuid ?? PEOPLE[0]],
      choice: this.pick(["pray", "accept"]),
    };
    this.send(command, this.anyone());
    if (this.chance(0.3)) this.send(command);
  }

  /**
   * Foundry writes the clock and hit points as absolute values, so two people who change one at the same instant lose
   * a change whatever any module does. These wait until the module has no such write on its way.
   */
  async behindItsBack(change) {
    await this.network.quiet();
    change();
    await this.network.quiet(LONGEST_DELAY_MS);
  }

  moveClock(seconds) {
    if (!this.gms.length || unfinished(this.table)) return;
    this.outside.time += seconds;
    this.network.moveClock(seconds);
  }

  track() {
    const { network } = this;
    const fight = network.documents.get("Combat.fight");
    if (!fight)
      return network.commit({
        kind: "create",
        uuid: "Combat.fight",
        data: { id: `fight${network.log.length}`, order: PEOPLE, round: 1, turn: 0 },
      });
    if (this.chance(0.12)) return network.commit({ kind: "remove", uuid: "Combat.fight" });
    const next = Math.max(3, fight.round * 3 + fight.turn + this.pick([1, 1, 1, 3, 7, -1, -3]));
    network.edit("Combat.fight", { round: Math.floor(next / 3), turn: next % 3 });
    this.moveClock((Math.floor(next / 3) - fight.round) * this.rules.turnSeconds);
  }

  moves = [
    () =>
      this.send({
        type: "expose",
        targets: [this.pick([...PEOPLE, "Scene.deck", "party"])],
        conditions: this.conditions(),
      }),
    () =>
      this.send({
        type: "expose",
        targets: [this.pick(PEOPLE)],
        conditions: this.conditions(),
        since: this.pick([0, HOUR]),
      }),
    () => this.send({ type: "expose", targets: [this.pick(REGIONS)], conditions: {}, enabled: this.chance(0.6) }),
    () => this.send({ type: "passTime", seconds: this.pick(SPANS) }),
    () => this.send({ type: "passTime", seconds: this.pick(SPANS) }, this.anyone()),
    () => this.send({ type: "undo" }),
    () => this.send({ type: "undo", through: this.pick(readHead(this.table).history.slice(-3))?.id }),
    () => this.send({ type: "answer", choice: this.pick(["apply", "ignore", "resume", "keep", "stay", "gone"]) }),
    () =>
      this.send({
        type: "setUp",
        targets: [this.pick(PEOPLE)],
        exempt: this.chance(0.2),
        switches: { [this.pick(this.rules.traits)?.id ?? "none"]: this.chance(0.5) },
      }),
    () =>
      this.send({
        type: "stock",
        target: this.pick(["party", ...VEHICLES]),
        supplies: { water: this.pick([null, 1, 4]) },
      }),
    () =>
      this.send(
        { type: "board", vehicle: this.pick(VEHICLES), targets: [this.pick(PEOPLE)], driver: this.chance(0.5) },
        this.anyone(),
      ),
    () =>
      this.send(
        { type: "coriolis.ram", vehicle: VEHICLES[0], target: this.pick([VEHICLES[1], "Actor.guard"]) },
        this.anyone(),
      ),
    () => this.act(),
    () => this.decide(),
    () => this.decide(),
    () =>
      this.network.edit(this.pick(["Actor.ann", "Actor.guard"]), {
        "token.behaviours": REGIONS.filter(() => this.chance(0.4)),
      }),
    () => this.behindItsBack(() => this.track()),
    () => this.behindItsBack(() => this.track()),
    () => this.behindItsBack(() => this.moveClock(this.pick([...SPANS, -HOUR, -3 * DAY, 40 * DAY]))),
    () =>
      this.behindItsBack(() => {
        this.outside.canary -= 3;
        this.network.edit(CANARY, { "system.hp.value": this.network.documents.get(CANARY).system.hp.value - 3 });
      }),
    () => this.gms.length < 3 && this.network.join(this.pick(["gm", "gm", "gm2"])),
    () => this.gms.length === 0 && this.network.join("gm2"),
  ];

  async play() {
    const { network } = this;
    for (const user of ["gm", "ann", "bo"]) network.join(user);
    // The canary is in the party's place, whose other hazards must not reach it.
    const harmless = Object.fromEntries(this.rules.conditions.map((each) => [each.id, harmlessValue(each)]));
    if (this.rules.id === "coriolis")
      await this.gms[0].do({ type: "expose", targets: [CANARY], conditions: { ...harmless, thirst: true } });
    for (const user of ["gm", "gm2"]) if (this.chance(0.6)) network.join(user);

    network.latency = () => (this.chance(0.1) ? this.random() * LONGEST_DELAY_MS : this.random() * 30);
    network.fault = (_change, window) => {
      if (this.chance(0.025)) network.drop(window);
      return this.chance(0.12) ? this.pick(["reject", "reject", "repeat", "lostAnswer"]) : null;
    };
    for (let move = 0; move < MOVES; move++) {
      await this.pick(this.moves)();
      await network.quiet(this.pick([0, 20, 100, 1_000, 5_000]));
      if (!this.gms.length && this.chance(0.5)) network.join(this.pick(["gm", "gm2"]));
    }

    network.fault = () => null;
    await network.quiet();
    await (this.gms[0] ?? network.join("gm")).do({ type: "catchUp" });
    return this;
  }
}
