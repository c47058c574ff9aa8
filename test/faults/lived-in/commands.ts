// What the GM and the players ask of the module. Each tells the oracle what the GM has said.
import { CRAWLER, PARTY, REGIONS, SCENES } from "./campaign.js";
import { Situation } from "./cast-model.js";
import { CONDITIONS } from "./gauges.js";

function conditions({ pick, chance, rules }) {
  const [id, [harmful, harmless]] = pick(Object.entries(CONDITIONS[chance(0.3) ? rules.id : "gauges"]));
  return { [id]: pick([harmful, harmful, harmful, harmless, null]) };
}

const exposePlace = (evening) =>
  evening.command({
    type: "expose",
    targets: [evening.pick([...SCENES, "Scene.deck", "party", ...REGIONS.slice(0, 4)])],
    conditions: conditions(evening),
  });

function exposePerson(evening) {
  const { oracle, rules } = evening;
  const uuid = evening.anyone();
  const given = conditions(evening);
  const [[id, value]] = Object.entries(given);
  return evening.command({ type: "expose", targets: [uuid], conditions: given }, () => {
    const { [id]: _, ...others } = oracle.word[uuid].overrides;
    oracle.say(uuid, { overrides: value === null ? others : { ...others, ...given } });
    const [harmful] = CONDITIONS[rules.id][id] ?? CONDITIONS.gauges[id];
    if (value === harmful && !oracle.now.isParty(uuid)) oracle.say(uuid, { included: true });
  });
}

function include(evening) {
  const uuid = evening.pick(Object.keys(evening.oracle.word).filter((each) => !PARTY.includes(each)));
  const included = evening.chance(0.6);
  return evening.command({ type: "include", targets: [uuid], included }, () =>
    evening.oracle.say(uuid, { included, joined: undefined }),
  );
}

const keepRunning = (evening) =>
  evening.command({ type: "keepRunning", scene: evening.pick(SCENES), keep: evening.chance(0.6) });

function sendSomewhere(evening) {
  const uuid = evening.pick(PARTY);
  const place = evening.pick([...SCENES, "party", "", "", ""]);
  return evening.command({ type: "setUp", targets: [uuid], place }, () =>
    evening.oracle.say(uuid, { chosen: place, stayed: false }),
  );
}

/** Those whom their tokens put there anyway go on following their tokens. */
function moveParty(evening) {
  const { oracle } = evening;
  const place = evening.pick([...SCENES, "party"]);
  return evening.command({ type: "moveParty", place }, () => {
    for (const uuid of PARTY) oracle.say(uuid, { chosen: "", gotOut: undefined });
    const { people } = new Situation(oracle.documents, evening.rules.id, oracle.word);
    for (const uuid of PARTY)
      if (people.get(uuid).spot.scene !== place) oracle.say(uuid, { chosen: place, stayed: false });
  });
}

/** Only the party, and the guide who rides with it, can go thirsty for want of these. */
const stock = (evening) =>
  evening.command({ type: "stock", target: "party", supplies: { water: evening.pick([0, 2, null]) } }, () => {
    for (const uuid of [...PARTY, "Actor.guide"]) evening.oracle.accounts.get(uuid).isTouched = true;
  });

function changeSeats(evening) {
  const { oracle } = evening;
  const uuid = evening.pick(PARTY.slice(0, -1));
  if (!oracle.now.aboard.includes(uuid)) return evening.command({ type: "board", vehicle: CRAWLER, targets: [uuid] });
  const { spot } = oracle.now.people.get(uuid);
  const hasToken = oracle.now.tokens.some(({ actor, scene }) => actor === uuid && scene === spot.scene);
  return evening.command({ type: "leave", target: uuid }, () => {
    const isBeside = spot.actor === CRAWLER && !hasToken && !oracle.word[uuid].chosen;
    if (isBeside) oracle.say(uuid, { gotOut: { scene: spot.scene, behaviours: spot.behaviours } });
  });
}

const passTime = (evening) =>
  evening.command({ type: "passTime", seconds: evening.pick([10, 60, 1_200, 3_600, 4_000, 30_000]) }, ({ passed }) =>
    evening.oracle.pass({ least: passed, most: passed }),
  );

const CHOICES = { leap: ["apply", "ignore"], unseen: ["apply", "ignore"], rewind: ["resume", "keep"] };

function answer(evening) {
  const { oracle, pick } = evening;
  const question = pick(evening.questions);
  if (!question) return passTime(evening);
  const choice = pick(CHOICES[question.kind] ?? ["stay", "gone"]);
  return evening.command({ type: "answer", choice, scene: question.scene }, () => {
    if (choice === "apply") oracle.applyLeaps();
    if (choice === "apply" || choice === "ignore") oracle.leaps = [];
    if (choice === "resume") oracle.lag = { least: 0, most: 0 };
    for (const uuid of question.people ?? [])
      oracle.say(uuid, { chosen: choice === "stay" ? question.scene : "", stayed: true, during: oracle.now.active });
  });
}

const keepSecret = (evening) => evening.command({ type: "keepSecret", secret: evening.chance(0.6) });

function decide(evening) {
  const uuid = PARTY.find((each) => evening.gm.status(each).pending) ?? PARTY[0];
  return evening.command({ type: "coriolis.decide", targets: [uuid], choice: evening.pick(["pray", "accept"]) });
}

/** Ann must learn nothing from being refused. */
function pry(evening) {
  const target = evening.pick(["Scene.deck.Token.ambusher.Actor.thug", "Actor.guide", "Actor.thug"]);
  const helper = "Actor.ann";
  return evening.playerAsks(
    evening.pick([
      { type: "act", targets: [target], action: "smother", input: { helper } },
      { type: "board", vehicle: target, targets: [helper] },
      { type: "setStats", target, stats: {} },
    ]),
  );
}

const undo = (evening) => evening.undo();

/** Each with how often it is picked. */
export const COMMANDS = [
  [4, exposePlace],
  [2, exposePerson],
  [1, include],
  [1, keepRunning],
  [1, sendSomewhere],
  [1, moveParty],
  [1, stock],
  [2, changeSeats],
  [3, passTime],
  [3, answer],
  [1, keepSecret],
  [1, decide],
  [1, pry],
  [5, undo],
];
