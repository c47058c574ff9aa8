import { settleClock } from "../clock/steps.js";
import { admitActedOn, admitEndangered, wake } from "../exposure/admit.js";
import { applyExposure, applyTurns } from "../exposure/apply.js";
import type { UserRecord } from "../ports.js";
import { settleSchedules } from "../schedules/running.js";
import { noteHulls } from "../ships/hulls.js";
import { discreetly } from "../visibility.js";
import { parseRequest, type Handler, type Outcome } from "../world/command.js";
import type { Draft } from "../world/draft.js";
import { actorAt } from "../world/snapshot.js";
import { namedIn } from "../world/uuids.js";

/** Whoever is brought back loses the dead status in the same operation, and meets their surroundings in it too. */
function unmarkRevived(draft: Draft): void {
  const { before, snapshot } = draft;
  const revived = snapshot.world.people.filter(({ dead }, index) => !dead && before.world.people[index]?.dead);
  const unmarked = revived.map(({ uuid }) => [uuid, { ...actorAt(snapshot, uuid), markedDead: false }] as const);
  if (revived.length) draft.change({ actors: new Map([...snapshot.actors, ...unmarked]) });
}

/** Runs a command on a draft, and then whatever follows from it at once. */
export function runCommand(draft: Draft, handler: Handler, request: unknown, sender: UserRecord): Outcome {
  settleSchedules(draft);
  // A ship that is only read for this command has had nobody in play aboard.
  noteHulls(draft, { silently: true });
  wake(draft, namedIn(request));
  const { world } = draft;
  const outcome = discreetly(draft.before, sender, () =>
    handler.run(draft, parseRequest(handler.schema, request), sender),
  );
  // A player always learns the outcome of what they did.
  if (!sender.isGM)
    draft.events.forEach(
      (event, index) => (draft.events[index] = { ...event, concerns: event.concerns ?? [event.uuid] }),
    );
  unmarkRevived(draft);
  admitActedOn(draft, world);
  admitEndangered(draft, draft.before);
  applyExposure(draft, { sinceSeconds: outcome.sinceSeconds });
  applyTurns(draft);
  draft.advance(draft.world.at);
  settleClock(draft);
  settleSchedules(draft, { all: draft.world.at > draft.from });
  return outcome;
}
