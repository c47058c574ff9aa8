// What the terrain has to say about a move of a token, in the window that makes it.
import { isInPlay, standingOf } from "../../../app/presence/standing.js";
import { chainOf } from "../../../app/presence/whereabouts.js";
import { readOne } from "../../../app/reading/read-snapshot.js";
import { actorAt, type Snapshot } from "../../../app/world/snapshot.js";
import { isWeightless } from "../../../core/exp/drift.js";
import { burdenOf, hasBurden, initiativeOf } from "../../../core/exp/encumbrance.js";
import { terrainRate, whyNoMove } from "../../../core/exp/movement.js";
import { onHandholds } from "../../../core/exp/readiness.js";
import { HEX_METRES, round } from "../../../core/exp/scale.js";
import type { Person } from "../../../core/person.js";
import { orRefusal, Refusal } from "../../../core/refusal.js";
import { findPerson } from "../../../core/world.js";
import { request } from "../../../foundry/connection.js";
import { notify, signed, t } from "../../../foundry/language.js";
import { currentRules } from "../../../foundry/settings.js";
import { table } from "../../../foundry/table.js";
import { actorUuidOf } from "../../../foundry/tokens.js";
import { owns } from "../../../ui/actions.js";
import { attempt } from "../../../ui/kit/controls.js";
import { mount } from "../../../ui/kit/live.js";
import { draw } from "../../../ui/kit/templates.js";
import type { Move } from "../../../ui/moves.js";
import { personUuid } from "../../../foundry/people.js";
import { figuresHidden } from "./hidden.js";

/** Only for someone in play, who is on their own feet and on this token's scene. */
function moverOf(token: TokenDocument.Implementation): { snapshot: Snapshot; person: Person } | undefined {
  const uuid = actorUuidOf(token);
  const snapshot = currentRules().id === "exp" ? orRefusal(() => readOne(table, uuid)) : undefined;
  if (!snapshot || snapshot instanceof Refusal) return undefined;
  const person = findPerson(snapshot.world, uuid);
  const isHere = person?.pausedAt === null && chainOf(snapshot, uuid)[0] === token.parent?.uuid;
  return isHere && isInPlay(standingOf(snapshot, actorAt(snapshot, uuid))) ? { snapshot, person } : undefined;
}

/** A GM is never stopped, and outside a combat is only setting the stage. */
export function checkMove({ token, metresThisTurn }: Move): boolean {
  const { isGM } = game.user;
  const { snapshot, person } = ((!isGM || token.inCombat) && moverOf(token)) || {};
  if (!snapshot || !person) return true;
  const isHidden = figuresHidden(snapshot, person);
  const obstacle = whyNoMove(person);
  if (obstacle) {
    const reason = isHidden && obstacle !== "adrift" ? "" : t(`reason.${obstacle}`);
    notify(t("exp.cannotMove", { name: token.name, reason }).trim());
    return isGM;
  }
  if (isWeightless(person) && !onHandholds.of(person) && game.users.activeGM)
    void attempt(() => request({ type: "exp.pulled", target: person.uuid }));
  const rate = person.inCombat || token.inCombat ? terrainRate(person) : undefined;
  const hexes = round(metresThisTurn / HEX_METRES);
  if (rate !== undefined && hexes > rate)
    notify(t(isHidden ? "exp.tooFarHidden" : "exp.tooFar", { name: token.name, hexes, rate }), "info");
  return true;
}

/** Beside each combatant's name, what their load does to their initiative. */
export function markInitiative(_tracker: unknown, element: HTMLElement): void {
  if (currentRules().id !== "exp") return;
  for (const row of element.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
    const actor = game.combats.viewed?.combatants.get(row.dataset.combatantId ?? "")?.actor;
    const uuid = actor && personUuid(actor);
    if (!uuid || row.querySelector(".hh-initiative")) continue;
    const mark = Object.assign(document.createElement("span"), { className: "hh-initiative" });
    row.querySelector(".token-name")?.append(mount(mark, (snapshot) => initiativeView(snapshot, uuid)));
  }
}

function initiativeView(snapshot: Snapshot, uuid: string): string {
  const person = findPerson(snapshot.world, uuid);
  const isKnown = person && owns(snapshot, uuid) && hasBurden(person) && !figuresHidden(snapshot, person);
  if (!isKnown || initiativeOf(person) >= 0) return "";
  return draw("exp/initiative", { change: signed(initiativeOf(person)), band: t(`exp.band.${burdenOf(person).band}`) });
}
