// What the GM and the players ask of the module. Each gives a command, or nothing where it has no meaning.
import { CRAWLER, DECK, MAPS, PARTY, PEOPLE, PORT, REGIONS, SCENES, SHIP, SUITED } from "./campaign.js";
import { CONDITIONS, GAUGES, VALUES } from "./gauges.js";
import { STUBBORN } from "./hosts.js";
import { chainOf, heldOn, tokenOn } from "./model/presence.js";
import { DAY, HOUR, MINUTE, THINGS } from "./model/state.js";
import { headOf } from "./sheets.js";

const CREW = PARTY.filter((uuid) => uuid !== STUBBORN);
const STRANGERS = PEOPLE.filter((uuid) => !PARTY.includes(uuid));

function conditions({ pick, chance, rules }, { mayLift = true } = {}) {
  const id = pick(chance(0.3) ? CONDITIONS[rules.id] : ["grit", ...GAUGES]);
  const [harmless, harmful] = VALUES[id];
  return { [id]: pick([harmful, harmful, harmful, harmless, ...(mayLift ? [null] : [])]) };
}

/** Mostly one that some of the party are in. */
function anyPlace({ pick, chance, state }) {
  const theirs = chainOf(state, pick(PARTY)).filter((uuid) => uuid in state.places);
  return pick(chance(0.6) ? theirs : [...SCENES, "party", SHIP, ...REGIONS]);
}

const exposePlace = (evening) => ({ type: "expose", targets: [anyPlace(evening)], conditions: conditions(evening) });

/** The GM ends what is the matter with one of the party. */
function relieve({ pick, state }) {
  const uuid = pick(PARTY.filter((each) => Object.keys(state.people[each].conditions).length));
  if (!uuid) return undefined;
  const { conditions, overrides } = state.people[uuid];
  const id = pick(Object.keys(conditions));
  const target = id in overrides ? uuid : chainOf(state, uuid).find((each) => each in state.places);
  return { type: "expose", targets: [target], conditions: { [id]: null } };
}

const exposePerson = (evening) => ({
  type: "expose",
  targets: [evening.pick(PEOPLE)],
  conditions: conditions(evening),
});

const switchRegion = ({ pick, chance }) => ({
  type: "expose",
  targets: [pick(REGIONS)],
  conditions: {},
  enabled: chance(0.5),
});

function schedule(evening) {
  const { pick, chance } = evening;
  const target = anyPlace(evening);
  if (chance(0.1)) return { type: "unschedule", target };
  if (chance(0.4)) return { type: "expose", targets: [target], when: "night", conditions: conditions(evening) };
  const timing = { in: pick([0, 30, 15 * MINUTE, 2 * HOUR]), for: pick([20, 10 * MINUTE, 3 * HOUR]) };
  const every = chance(0.3) ? timing.for + pick([HOUR, 5 * HOUR]) : undefined;
  return { type: "schedule", target, ...timing, every, conditions: conditions(evening, { mayLift: false }) };
}

const include = ({ pick, chance }) => ({ type: "include", targets: [pick(STRANGERS)], included: chance(0.6) });

const keepRunning = ({ pick, chance }) => ({ type: "keepRunning", scene: pick(MAPS), keep: chance(0.6) });

const sendSomewhere = ({ pick }) => ({
  type: "setUp",
  targets: [pick(CREW)],
  place: pick([...MAPS, SHIP, "party", "", ""]),
});

/** Whoever may refuse writes stays off the ship and drinks from no stock, or nobody could tell how others should fare. */
const moveParty = ({ pick, mayRefuse }) => ({
  type: "moveParty",
  place: pick([...MAPS, SHIP, "party"].filter((uuid) => !mayRefuse || ![SHIP, DECK].includes(uuid))),
});

function followTokens({ state }) {
  const scene = state.board.active;
  const targets = THINGS.filter((uuid) => tokenOn(state, uuid, scene) && !chainOf(state, uuid).includes(scene));
  return targets.length ? { type: "followTokens", targets, scene } : undefined;
}

const stock = ({ pick, rules, mayRefuse }) =>
  rules.id === "coriolis" &&
  !mayRefuse && { type: "stock", target: pick(["party", CRAWLER, SHIP]), supplies: { water: pick([0, 2, 9, null]) } };

function changeSeats({ pick, chance, state, mayRefuse }) {
  const uuid = pick(chance(0.8) || mayRefuse ? CREW : STRANGERS.filter((each) => !each.includes("unused")));
  const isInside = [CRAWLER, SHIP, DECK].includes(chainOf(state, uuid)[0]);
  if (chance(isInside ? 0.7 : 0.05)) return { type: "leave", target: uuid };
  return { type: "board", vehicle: pick([CRAWLER, SHIP, SHIP]), targets: [uuid] };
}

function goOutside({ pick, state }) {
  const target = pick(CREW.filter((uuid) => [SHIP, DECK].includes(chainOf(state, uuid)[0])));
  return target && { type: "leave", target };
}

function shipWord({ pick, chance, state }) {
  if (state.ship.breached && chance(0.6)) return { type: "seal", vessel: SHIP };
  const place = pick([...MAPS.filter((uuid) => uuid !== DECK), "party", ""]);
  const word = pick([{ breached: true }, { inSpace: true }, { inSpace: chance(0.3) }, { place }, { type: "seal" }]);
  return { type: "setVessel", vessel: SHIP, ...word };
}

const act = (uuid, action, input = {}) => ({ type: "act", targets: [uuid], action, input });

function camp({ pick, chance, rules, state }) {
  const uuid = pick(CREW);
  if (rules.id !== "coriolis") return undefined;
  return state.people[uuid].camp ? act(uuid, "breakCamp") : act(uuid, "makeCamp", { pressureTent: chance(0.5) });
}

function air({ pick, chance, rules }) {
  const input = { air: pick([30, 5 * MINUTE, 40 * MINUTE]), holed: chance(0.5) };
  return rules.id === "coriolis" && (chance(0.2) ? act(pick(SUITED), "refill") : act(pick(SUITED), "setAir", input));
}

/** Someone in a suit steps into vacuum. */
const suitUp = ({ pick, rules }) =>
  rules.id === "coriolis" && { type: "expose", targets: [pick(SUITED)], conditions: { vacuum: true } };

const passTime = ({ pick, chance, mayRefuse }) => ({
  type: "passTime",
  seconds: pick([10, MINUTE, 20 * MINUTE, HOUR, 4_000, 30_000, DAY + HOUR]),
  stay: !mayRefuse && chance(0.3),
});

/** Mostly to a notice that is up. */
function answer(evening) {
  const { pick, chance, state, mayRefuse } = evening;
  const scene = pick((mayRefuse ? CREW : PARTY).flatMap((uuid) => heldOn(state, uuid) ?? []));
  const open = [
    ...(state.uncounted ? ["apply", "apply", "ignore"] : []),
    ...(state.paused ? ["resume", "resume", "resume"] : []),
    ...(state.lag ? ["resume", "keep"] : []),
    ...(scene ? ["stay", "gone"] : []),
  ];
  const choice = pick(chance(0.1) && !mayRefuse ? ["apply", "ignore", "resume", "keep", "stay", "gone"] : open);
  return (
    choice && {
      type: "answer",
      choice,
      scene: mayRefuse || chance(0.5) ? scene : undefined,
      stay: choice === "apply" && !mayRefuse && chance(0.3),
    }
  );
}

const keepSecret = ({ chance }) => ({ type: "keepSecret", secret: chance(0.6) });

function decide({ pick, gm, rules }) {
  const uuid = rules.id === "coriolis" && PARTY.find((each) => gm.status(each).pending);
  return uuid && { type: "coriolis.decide", targets: [uuid], choice: pick(["pray", "accept"]) };
}

function undo({ pick, chance, network, isRacing }) {
  const entries = headOf(network.documents).history.slice(-5);
  return { type: "undo", through: !isRacing && chance(0.3) ? pick(entries)?.id : undefined };
}

/** Ann must learn nothing from being refused. */
export function prying({ pick }) {
  const target = pick([`${PORT}.Token.ambusher.Actor.thug`, "Actor.guide", "Actor.thug"]);
  const helper = "Actor.ann";
  return pick([
    { type: "act", targets: [target], action: "smother", input: { helper } },
    { type: "board", vehicle: target, targets: [helper] },
    { type: "setStats", target, stats: {} },
  ]);
}

/** Each with how often it is picked. */
export const COMMANDS = [
  [4, exposePlace],
  [3, relieve],
  [2, exposePerson],
  [1, switchRegion],
  [4, schedule],
  [1, include],
  [2, keepRunning],
  [1, sendSomewhere],
  [1, moveParty],
  [1, followTokens],
  [2, stock],
  [4, changeSeats],
  [2, goOutside],
  [4, shipWord],
  [2, camp],
  [2, air],
  [1, suitUp],
  [6, passTime],
  [7, answer],
  [1, keepSecret],
  [2, decide],
  [7, undo],
];
