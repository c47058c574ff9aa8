import { sends } from "../app/commands/index.js";
import { maySee } from "../app/visibility.js";
import type { Snapshot } from "../app/world/snapshot.js";
import { sixes, sum } from "../core/dice.js";
import type { Roll } from "../core/events.js";
import { sourceOfRoll } from "../core/open-rolls.js";
import type { OpenRoll, Person } from "../core/person.js";
import { say, t } from "../foundry/language.js";
import { currentGame } from "../foundry/plugins.js";
import type { OpenRollView } from "../plugins/game.js";
import { owns } from "./actions.js";
import { draw } from "./kit/templates.js";

const FACES_SHOWN = 40;

/** For `templates/roll.hbs`. A six is marked by its shape and weight as well as its colour. */
export function rollView({ label, source, sides, faces, pool }: Roll) {
  const count = faces.length;
  const summary = pool
    ? t("roll.pool", { count, sixes: sixes(faces) })
    : t("roll.sum", { count, sides, total: sum(faces) });
  const name = source === undefined ? label && t(`roll.${label}`) : say(source);
  return {
    label: name,
    summary,
    // One die is its own total, and needs only its kind.
    note: count === 1 ? sides !== 6 && t("roll.die", { sides }) : (!pool || count > FACES_SHOWN) && summary,
    faces: faces.slice(0, FACES_SHOWN).map((face) => ({ face, hit: pool === true && face === 6 })),
    more: count > FACES_SHOWN,
  };
}

function plainOpenRoll(snapshot: Snapshot, { uuid }: Person, { id, kind, faces }: OpenRoll): OpenRollView {
  const accept = {
    label: t("decision.accept"),
    send: sends({ type: "acceptRolls", rolls: [{ target: uuid, roll: id }] }),
  };
  return {
    name: t(`test.${kind}`),
    outcome: "",
    roll: { sides: 6, faces },
    controls: owns(snapshot, uuid) ? draw("action", accept) : "",
  };
}

/** For `templates/decision.hbs`. */
export function decisionView(snapshot: Snapshot, person: Person, open: OpenRoll) {
  const view = currentGame().openRoll?.(snapshot, person, open) ?? plainOpenRoll(snapshot, person, open);
  // The test of a GM's own hazard has a name that gives nothing away.
  const { hazardName } = open.details;
  const name =
    hazardName && maySee(snapshot, game.user, person, sourceOfRoll(snapshot.rules, open))
      ? t("common.pair", { label: String(hazardName), value: view.name })
      : view.name;
  return { ...view, name, id: open.id, roll: view.roll && rollView(view.roll), mayDecide: owns(snapshot, person.uuid) };
}

/** Null unless there are several. */
export const acceptAll = (rolls: readonly { target: string; roll: string }[]) =>
  rolls.length > 1 ? sends({ type: "acceptRolls", rolls }) : null;
