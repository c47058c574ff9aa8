import { sends } from "../../../app/commands/index.js";
import type { Snapshot } from "../../../app/read/snapshot.js";
import { prayerParts } from "../../../core/coriolis/item-modifiers.js";
import { successes, testName } from "../../../core/coriolis/skill-test.js";
import { declaredDefence, idOfRam } from "../../../core/coriolis/vehicles/defence.js";
import type { OpenRoll, Person } from "../../../core/person.js";
import { say, t } from "../../../foundry/language.js";
import type { OpenRollView } from "../../../plugins/game.js";
import { owns } from "../../../ui/actions.js";
import { tickViews } from "../../../ui/kit/pool-view.js";
import { draw } from "../../../ui/kit/templates.js";

/** Pray and Accept, or for a defence that has only been declared, its roll. */
export function openRoll(snapshot: Snapshot, person: Person, roll: OpenRoll): OpenRollView {
  const { uuid, isPlayer } = person;
  const answer = (choice: string) => sends({ type: "coriolis.decide", targets: [uuid], roll: roll.id, choice });
  const isDeclared = roll.kind === declaredDefence.id;
  return {
    name: say(testName(roll.kind)),
    outcome: t(isDeclared ? "decision.declared" : successes(roll) > 0 ? "decision.passing" : "decision.failing"),
    roll: isDeclared ? null : { sides: 6, faces: roll.faces, pool: true },
    controls: draw("coriolis/prayer", {
      defence: isDeclared && { target: uuid, against: idOfRam(roll.details) },
      ticks: tickViews(prayerParts(person, roll.details.skill)),
      mayDecide: owns(snapshot, uuid),
      cost: t(isPlayer ? "decision.givesDarkness" : "decision.costsDarkness"),
      pray: answer("pray"),
      accept: answer("accept"),
    }),
  };
}
