// Puts what the GM's own hazards take off every skill test into the system's own rolls.
import { decodePerson } from "../../../app/storage/person.js";
import { effectParts } from "../../../core/coriolis/skills.js";
import { orRefusal, Refusal } from "../../../core/refusal.js";
import { dataAt, flagsOf } from "../../../foundry/documents.js";
import { say, t } from "../../../foundry/language.js";
import { currentGame } from "../../../foundry/plugins.js";

/** A roll's dialog lists the actor's modifiers for its skill, and lets those be ticked whose id begins with `si_`. */
function addPenalties(actor: Actor.Implementation): void {
  const { rules } = currentGame();
  const flag = flagsOf(actor)[rules.id];
  const saved = flag ? orRefusal(() => decodePerson(rules, flag, actor.name)) : undefined;
  if (!saved || saved instanceof Refusal) return;
  effectParts(saved.body).forEach(({ label, dice }, index) => {
    const id = `si_hazard${index}`;
    const modifier = { id, name: say(label), type: t("library.hazard"), skill: t("library.everySkill"), value: dice };
    for (const skill of Object.keys(dataAt(actor, "system.skills")))
      Object.assign(dataAt(actor, `system.itemModifiers.${skill}`), {
        [id]: { ...modifier, checked: true, prayer: false },
      });
  });
}

/** The system works those lists out anew whenever it prepares an actor, and has no hook for it. */
export function extendActors(): void {
  CONFIG.Actor.documentClass = class<Type extends Actor.SubType> extends CONFIG.Actor.documentClass<Type> {
    override prepareData(): void {
      super.prepareData();
      addPenalties(this);
    }
  };
}
