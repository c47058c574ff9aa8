import { sends } from "../../../app/commands/index.js";
import { maySee, nameFor } from "../../../app/visibility.js";
import type { Snapshot } from "../../../app/world/snapshot.js";
import { prayerParts } from "../../../core/coriolis/item-modifiers.js";
import { successes, testName } from "../../../core/coriolis/skill-test.js";
import { declaredDefence, idOfRam } from "../../../core/coriolis/vehicles/defence.js";
import { sourceOfRoll } from "../../../core/open-rolls.js";
import type { OpenRoll, Person } from "../../../core/person.js";
import type { Word } from "../../../core/refusal.js";
import { say, t } from "../../../foundry/language.js";
import type { OpenRollView } from "../../../plugins/game.js";
import { owns } from "../../../ui/actions.js";
import { tickViews } from "../../../ui/kit/field-view.js";
import { draw } from "../../../ui/kit/templates.js";

/** A treatment has no effect while its roll is open, which is easy to miss when the roll is a success. */
function treatmentNote(name: Word, roll: OpenRoll, { mayDecide }: { mayDecide: boolean }): string {
  if (successes(roll) === 0) return t("treat.failureWaits", { name });
  return t(mayDecide ? "treat.successWaits" : "treat.successAwaited", { name });
}

/** Pray and Accept, or for a defence that has only been declared, its roll. */
export function openRoll(snapshot: Snapshot, person: Person, roll: OpenRoll): OpenRollView {
  const { uuid, isPlayer } = person;
  const answer = (choice: string) => sends({ type: "coriolis.decide", targets: [uuid], roll: roll.id, choice });
  const isDeclared = roll.kind === declaredDefence.id;
  const mayDecide = owns(snapshot, uuid);
  const test = testName(roll.kind, {
    secret: !maySee(snapshot, game.user, person, sourceOfRoll(snapshot.rules, roll)),
  });
  const patient = roll.details.patient && nameFor(snapshot, game.user, String(roll.details.patient));
  return {
    name: patient ? t("treat.for", { test, name: patient }) : say(test),
    outcome: t(isDeclared ? "decision.declared" : successes(roll) > 0 ? "decision.passing" : "decision.failing"),
    roll: isDeclared ? null : { sides: 6, faces: roll.faces, pool: true },
    controls: draw("coriolis/prayer", {
      defence: isDeclared && { target: uuid, against: idOfRam(roll.details) },
      ticks: tickViews(prayerParts(person, roll.details.skill)),
      mayDecide,
      note: patient && treatmentNote(patient, roll, { mayDecide }),
      cost: t(isPlayer ? "decision.givesDarkness" : "decision.costsDarkness"),
      pray: answer("pray"),
      accept: answer("accept"),
    }),
  };
}
