import { LIMITS } from "../../core/limits.js";
import { acceptAll } from "../../core/open-rolls.js";
import type { Person } from "../../core/person.js";
import { hasTurnHazard, startTurn } from "../../core/timeline.js";
import { personIn, vehicleOf, withPerson } from "../../core/world.js";
import type { Draft } from "../world/draft.js";
import type { TurnRecord } from "../ports.js";
import { setupOf } from "../world/snapshot.js";
import { isDriftingBody } from "../presence/bodies.js";
import { turnOf } from "../presence/standing.js";
import type { Setup } from "../storage/person.js";

/** A GM may go back and forth between combats that are under way. */
const COMBATS_KEPT = 4;

/** The last round in which their turn has begun. */
const begunIn = ({ round, stage }: TurnRecord) => (stage === "ahead" ? round - 1 : round);

/**
 * The last round that a combatant has had their harm for, which no walk of the tracker repeats.
 * Someone who brings a hazard into a combat `owes` the round in hand; one that begins in a combat waits for their next turn.
 */
export function roundsPaid(
  turn: TurnRecord,
  { turns }: Setup,
  { owes, wasIn, undone = false }: { owes: boolean; wasIn: boolean; undone?: boolean },
): Setup["turns"] {
  const { combat } = turn;
  if (owes && wasIn && turns[0]?.combat === combat) return turns;
  const paid = turns.find((each) => each.combat === combat) ?? { combat, round: 0 };
  const round = Math.max(paid.round, owes ? turn.round - 1 : begunIn(turn));
  const forgiven = undone && round > paid.round && { undoneAfter: paid.round };
  const others = turns.filter((each) => each.combat !== combat);
  return [{ ...forgiven, ...paid, round }, ...others].slice(0, COMBATS_KEPT);
}

/** A turn whose harm was undone is owed again once the tracker has gone back to before it. */
function reopenUndoneTurns(draft: Draft): void {
  for (const { uuid } of draft.world.people) {
    const [paid, ...others] = setupOf(draft.snapshot, uuid).turns;
    if (paid?.undoneAfter === undefined) continue;
    const turn = turnOf(draft.snapshot, uuid);
    if (turn?.combat !== paid.combat) continue;
    const round = Math.max(paid.undoneAfter, begunIn(turn));
    if (round < paid.round) draft.setUp(uuid, { turns: [{ ...paid, round }, ...others] });
  }
}

/** Someone whose actor refused writes, or could not be read, owes nothing for the turns that went by meanwhile. */
export function forgiveMissedTurns(draft: Draft): void {
  const { head, setups } = draft.snapshot;
  for (const uuid of head.leftOut) {
    const turn = turnOf(draft.snapshot, uuid);
    const setup = setups.get(uuid);
    if (turn && setup?.turns.length)
      draft.setUp(uuid, { turns: roundsPaid(turn, setup, { owes: false, wasIn: true }) });
  }
}

/** A driver may have their turn as their vehicle's. */
function turnToActIn({ snapshot, world }: Draft, uuid: string): TurnRecord | null {
  return turnOf(snapshot, uuid) ?? turnOf(snapshot, vehicleOf(world, uuid)?.uuid ?? "");
}

/** The last round in which the tracker has moved past them. */
const passedIn = ({ round, stage }: TurnRecord) => (stage === "behind" ? round : round - 1);

function noteRolls(draft: Draft, uuid: string, { afresh = false }): void {
  const { rolls } = personIn(draft.world, uuid);
  const { rollTurns } = setupOf(draft.snapshot, uuid);
  const turn = turnToActIn(draft, uuid);
  const noted = rolls.flatMap(({ id }): [string, Setup["rollTurns"][string]][] => {
    const known = rollTurns[id];
    if (known && (!turn || (known.combat === turn.combat && !afresh))) return [[id, known]];
    return turn ? [[id, { combat: turn.combat, round: passedIn(turn) + 1 }]] : [];
  });
  draft.setUp(uuid, { rollTurns: Object.fromEntries(noted) });
}

/** Notes which of their turns will close each roll that is open in a combat. `afresh` makes it the next one. */
export function noteOpenRolls(draft: Draft, options: { afresh?: boolean } = {}): void {
  for (const { uuid, rolls } of draft.world.people)
    if (rolls.length || Object.keys(setupOf(draft.snapshot, uuid).rollTurns).length) noteRolls(draft, uuid, options);
}

/** When the tracker moves forward past someone's turn, their open rolls stand. */
function closePassedRolls(draft: Draft): void {
  noteOpenRolls(draft);
  for (const { uuid, rolls, pausedAt } of draft.world.people) {
    const turn = rolls.length && pausedAt === null ? turnToActIn(draft, uuid) : null;
    if (!turn) continue;
    const { rollTurns } = setupOf(draft.snapshot, uuid);
    const isPassed = ({ id }: { id: string }) => passedIn(turn) >= (rollTurns[id]?.round ?? Infinity);
    draft.world = acceptAll(draft.world, uuid, draft.step(), isPassed);
  }
}

/** Says whether turns do anything to them. */
function playRounds(draft: Draft, person: Person, rounds: number): boolean {
  const { rules } = draft.snapshot;
  const { uuid } = person;
  const hasTurns = (each: Person) => each.pausedAt === null && hasTurnHazard(rules, each);
  let owed = rounds;
  for (; owed > 0 && hasTurns(personIn(draft.world, uuid)); owed--) {
    draft.world = startTurn(draft.world, uuid, draft.step());
    noteRolls(draft, uuid, {});
  }
  const after = personIn(draft.world, uuid);
  if (!rules.motion || !isDriftingBody(draft.snapshot, after)) return hasTurns(person);
  if (owed) draft.world = withPerson(draft.world, rules.motion.coast(after, owed, draft.step()));
  return true;
}

/** A combatant owes one turn's harm a round: on becoming current, or when the round ends if they never did. */
export function playTurns(draft: Draft): void {
  closePassedRolls(draft);
  reopenUndoneTurns(draft);
  for (const person of draft.world.people) {
    const { uuid } = person;
    const turn = turnOf(draft.snapshot, uuid);
    const [paid, ...others] = setupOf(draft.snapshot, uuid).turns;
    if (!turn || paid?.combat !== turn.combat) continue;
    const round = turn.stage === "current" ? turn.round : turn.round - 1;
    if (round <= paid.round || !playRounds(draft, person, Math.min(round - paid.round, LIMITS.roundsInJump))) continue;
    draft.setUp(uuid, { turns: [{ combat: paid.combat, round }, ...others] });
  }
}
