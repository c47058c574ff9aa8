// Who is in play and what they are exposed to, worked out from the documents and the GM's word, without the module.
import { CRAWLER, SCENES } from "./campaign.js";
import { CONDITIONS } from "./gauges.js";
import { headOf, isKilled, placeOf, sceneOf } from "./sheets.js";

/** One look at the documents. `word` is, by person, what the GM has said and how they came into play. */
export class Situation {
  constructor(documents, game, word, crossing) {
    Object.assign(this, { documents, game, word });
    this.values = { ...CONDITIONS[game], ...CONDITIONS.gauges };
    this.running = SCENES.filter((uuid) => documents.get(uuid).active || placeOf(documents.get(uuid)).keepRunning);
    this.active = SCENES.find((uuid) => documents.get(uuid).active);
    this.tokens = documents.ofKind("Token").map(([uuid, { actor, hidden, behaviours }]) => ({
      uuid,
      actor,
      hidden,
      scene: sceneOf(uuid),
      behaviours: uuid === crossing?.token ? [...behaviours, ...crossing.behaviours] : behaviours,
    }));
    this.aboard = documents.get(CRAWLER).system.occupants;
    this.people = new Map(Object.keys(word).map((uuid) => [uuid, this.#person(uuid)]));
  }

  isParty = (uuid) => this.word[uuid].party ?? this.documents.get(uuid).owners !== undefined;

  #tokenOf = (actor, scene) => this.tokens.find((token) => token.actor === actor && token.scene === scene);

  #runningToken(actor) {
    for (const scene of [this.active, ...this.running]) {
      const token = this.#tokenOf(actor, scene);
      if (token) return token;
    }
  }

  /** A token, or something with a scene and regions as a token has. */
  #spotOf(uuid, withParty) {
    const { chosen, gotOut, included } = this.word[uuid];
    const isAboard = this.aboard.includes(uuid);
    if (chosen) return (isAboard && this.#tokenOf(CRAWLER, chosen)) || this.#tokenOf(uuid, chosen) || { scene: chosen };
    const onMap =
      (isAboard && this.#runningToken(CRAWLER)) ||
      (this.running.includes(gotOut?.scene) && gotOut) ||
      this.#runningToken(uuid);
    if (onMap) return onMap;
    return withParty ? { scene: "party" } : (included && this.tokens.find(({ actor }) => actor === uuid)) || {};
  }

  #conditionsOf(place) {
    if (place === "party") return headOf(this.documents).shared?.party.conditions[this.game] ?? {};
    const document = this.documents.get(place);
    return (document && !document.disabled && placeOf(document).conditions?.[this.game]) || {};
  }

  /** The harmful conditions of a spot. A region's value replaces its scene's, and among regions the worst counts. */
  #hazardsAt({ scene, behaviours = [] }) {
    const ofScene = this.#conditionsOf(scene);
    const ofRegions = behaviours.map((uuid) => this.#conditionsOf(uuid));
    return Object.keys(this.values).filter((id) => {
      const stated = ofRegions.filter((each) => id in each);
      return (stated.length ? stated : [ofScene]).some((each) => each[id] === this.values[id][0]);
    });
  }

  #turnOf(uuid, scenes) {
    for (const [key, { id = key, scene, order, round, turn, defeated = [] }] of this.documents.ofKind("Combat")) {
      const index = order.indexOf(uuid);
      if (index < 0 || round < 1 || !scenes.includes(scene)) continue;
      return { id, round, isCurrent: index === turn, isAhead: index > turn, isDefeated: defeated.includes(uuid) };
    }
  }

  /** Whoever stayed on a scene is in its fight. With no token on a running scene, they may be in the one that they left. */
  #turnElsewhere(uuid, withParty) {
    const { stayed, chosen } = this.word[uuid];
    if (chosen) return stayed ? this.#turnOf(uuid, [chosen]) : undefined;
    const turn = withParty && !this.#runningToken(uuid) ? this.#turnOf(uuid, SCENES) : undefined;
    return turn && { ...turn, isUnsure: true };
  }

  #person(uuid) {
    const document = this.documents.get(uuid);
    const { overrides, included } = this.word[uuid];
    const isParty = this.isParty(uuid);
    const withParty = isParty || (this.aboard.includes(uuid) && this.aboard.some(this.isParty));
    const spot = this.#spotOf(uuid, withParty);
    const around = this.#hazardsAt(spot).filter((id) => !(id in overrides));
    const turn = this.#turnOf(uuid, this.running);
    return {
      spot,
      turn: turn ?? this.#turnElsewhere(uuid, withParty),
      isParty,
      around,
      hazards: [...around, ...Object.keys(overrides).filter((id) => overrides[id] === this.values[id][0])],
      isCalled: withParty || included === true || turn !== undefined,
      isMarked: document.badges?.defeated === true || turn?.isDefeated === true,
      isKilled: isKilled(document, this.game),
    };
  }
}

/**
 * Gives each person `inPlay`: "yes", "no", or "maybe" for someone whom a combat or a ride brought in and to whom
 * nothing happened there, as they may stay in play or wait again. Updates the `joined` of the word.
 */
export function admit(now, earlier) {
  for (const [uuid, person] of now.people) {
    const word = now.word[uuid];
    const { spot, around, hazards, isParty, isCalled, isMarked, isKilled } = person;
    const was = earlier?.people.get(uuid);
    const isOnMap = now.running.includes(spot.scene);
    // An Undo brings back whomever the rules killed, as they were.
    const isMarkedByHand = isMarked && !isKilled;
    if (isMarkedByHand || !now.running.includes(word.joined?.scene)) word.joined = undefined;
    const stoodThere = spot.uuid && !spot.hidden && earlier?.running.includes(spot.scene);
    const isEndangered = stoodThere && around.some((id) => !was.hazards.includes(id));
    if (!isParty && !isMarkedByHand && isOnMap && (isCalled || isEndangered))
      word.joined = { scene: spot.scene, isSure: hazards.length > 0 || word.joined?.isSure };
    const byJoining = word.joined ? (word.joined.isSure ? "yes" : "maybe") : "no";
    person.inPlay = isParty ? "yes" : isMarked ? "no" : isCalled ? "yes" : byJoining;
  }
}
