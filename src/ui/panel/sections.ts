import { lackingHere } from "../../app/read/exposure.js";
import { standingOf, untouchable } from "../../app/read/standing.js";
import { actorAt } from "../../app/read/snapshot.js";
import { injuryName } from "../../core/coriolis/injuries.js";
import { doseOf } from "../../core/coriolis/radiation.js";
import { byId } from "../../core/names.js";
import { explain, say, t } from "../../foundry/language.js";
import { table } from "../../foundry/table.js";
import { actionButton, mayPress, owns } from "../actions.js";
import { clockViews, inTheDark } from "../clocks.js";
import { fieldView } from "../kit/field-view.js";
import { decisionView } from "../rolls.js";
import { draw } from "../kit/templates.js";
import type { Section } from "./section.js";

export const alerts: Section = (snapshot, person) => {
  const { uuid } = person;
  const hitch = untouchable(snapshot, uuid) ?? (inTheDark(snapshot) ? undefined : lackingHere(snapshot, person));
  const standing = standingOf(snapshot, actorAt(snapshot, uuid));
  return draw("panel/alerts", {
    notice: hitch && explain(hitch),
    outOfPlay: (standing === "waiting" || standing === "markedDead") && !person.dead && t(`standing.${standing}`),
    include: standing === "waiting" && game.user.isGM && { type: "include", targets: [uuid], included: true },
    decisions: person.rolls.map((roll) => decisionView(snapshot, person, roll)),
  });
};

export const clocks: Section = (snapshot, person) => {
  const block = !inTheDark(snapshot) && snapshot.rules.healingBlock?.(person);
  return draw("panel/clocks", {
    clocks: clockViews(snapshot, person),
    block: block && t("panel.healingBlocked", { condition: block }),
    dose: snapshot.rules.id === "coriolis" && t("panel.dose", { ...doseOf(person) }),
  });
};

export const actions: Section = (snapshot, person) => {
  const offered = snapshot.rules.actions.filter((action) => mayPress(snapshot, action, person));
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

export const protection: Section = (snapshot, person) => {
  const { isGM } = game.user;
  const traits = snapshot.rules.traits.map(({ id }) => ({
    id,
    label: t(`trait.${id}`),
    source: person.granted.find(({ trait }) => trait === id)?.source,
    on: person.switches.includes(id),
    send: { type: "setUp", targets: [person.uuid], switches: { [id]: !person.switches.includes(id) } },
  }));
  return draw("panel/protection", { isGM, traits: traits.filter(({ on, source }) => isGM || on || source) });
};

/** The stats that the host's sheet has no place for. */
export const stats: Section = (snapshot, person) => {
  const onSheet = actorAt(snapshot, person.uuid).stats;
  const typed = snapshot.rules.stats.filter(({ id }) => !onSheet[id] && !(id === "armor" && table.keepsInjuries));
  return draw("panel/stats", {
    send: { type: "setStats", target: person.uuid, stats: {} },
    locked: !owns(snapshot, person.uuid),
    fields: typed.map((field) => fieldView(field, snapshot, byId(person.stats, field.id))),
  });
};
