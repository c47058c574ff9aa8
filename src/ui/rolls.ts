import type { Snapshot } from "../app/read/snapshot.js";
import { prayerParts } from "../core/coriolis/item-modifiers.js";
import { successes, testName } from "../core/coriolis/skill-test.js";
import { declaredDefence, idOfRam } from "../core/coriolis/vehicles/defence.js";
import { sixes, sum } from "../core/dice.js";
import type { Roll } from "../core/events.js";
import type { Person } from "../core/person.js";
import { say, t } from "../foundry/language.js";
import { owns } from "./actions.js";
import { tickViews } from "./kit/pool-view.js";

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

/** For `templates/decision.hbs`: Pray and Accept for one open roll, for those who may press them. */
export function decisionView(snapshot: Snapshot, person: Person, pending = person.rolls[0]) {
  if (!pending) return null;
  const { uuid, isPlayer } = person;
  const command = (choice: string) => ({ type: "decide", targets: [uuid], roll: pending.id, choice });
  const declared = pending.kind === declaredDefence.id;
  return {
    id: pending.id,
    test: say(testName(pending.kind)),
    outcome: t(declared ? "decision.declared" : successes(pending) > 0 ? "decision.passing" : "decision.failing"),
    roll: declared ? null : rollView({ sides: 6, faces: pending.faces, pool: true }),
    defence: declared && { target: uuid, against: idOfRam(pending.details) },
    ticks: tickViews(prayerParts(person, pending.details.skill)),
    mayDecide: owns(snapshot, uuid),
    cost: t(isPlayer ? "decision.givesDarkness" : "decision.costsDarkness"),
    pray: command("pray"),
    accept: command("accept"),
  };
}
