import { lackingHere, pauseOf } from "../../app/sync/apply-exposure.js";
import { actorAt } from "../../app/read/snapshot.js";
import { injuryName } from "../../core/coriolis/injuries.js";
import { doseOf } from "../../core/coriolis/radiation.js";
import { explain, say, t } from "../../foundry/language.js";
import { table } from "../../foundry/table.js";
import { actionButton, mayPress, owns } from "../actions.js";
import { clockViews, inTheDark } from "../clocks.js";
import { fieldView } from "../kit/field-view.js";
import { decisionView } from "../rolls.js";
import { draw } from "../kit/templates.js";
import type { Section } from "./section.js";

export const alerts: Section = (present, person) => {
  const hitch = pauseOf(present, person) ?? (inTheDark(present) ? undefined : lackingHere(present, person));
  return draw("panel/alerts", { notice: hitch && explain(hitch), decision: decisionView(present, person) });
};

export const clocks: Section = (present, person) => {
  const block = present.rules.healingBlock?.(person);
  return draw("panel/clocks", {
    clocks: clockViews(present, person),
    block: block && t("panel.healingBlocked", { condition: block }),
    dose: present.rules.id === "coriolis" && t("panel.dose", { ...doseOf(person) }),
  });
};

export const actions: Section = (present, person) => {
  const offered = present.rules.actions.filter((action) => mayPress(present, action, person));
  return draw("panel/actions", {
    buttons: offered.filter((action) => !action.subjects).map((action) => actionButton(action, [person.uuid])),
    injuries: person.injuries.map((injury) => ({
      name: say(injuryName(injury)),
      fatal: injury.fatal,
      buttons: offered
        .filter((action) => action.subjects?.(person).includes(injury.id))
        .map((action) => actionButton(action, [person.uuid], injury.id)),
    })),
  });
};

export const protection: Section = (present, person) => {
  const { isGM } = game.user;
  const traits = present.rules.traits.map(({ id }) => ({
    id,
    label: t(`trait.${id}`),
    source: person.granted.find(({ trait }) => trait === id)?.source,
    on: person.switches.includes(id),
    send: { type: "setUp", targets: [person.uuid], switches: { [id]: !person.switches.includes(id) } },
  }));
  return draw("panel/protection", { isGM, traits: traits.filter(({ on, source }) => isGM || on || source) });
};

/** The stats that the host's sheet has no place for. */
export const stats: Section = (present, person) => {
  const onSheet = actorAt(present, person.uuid).stats;
  const typed = present.rules.stats.filter(({ id }) => !onSheet[id] && !(id === "armor" && table.keepsInjuries));
  return draw("panel/stats", {
    send: { type: "setStats", target: person.uuid, stats: {} },
    locked: !owns(present, person.uuid),
    fields: typed.map((field) => fieldView(field, present, person.stats[field.id])),
  });
};
