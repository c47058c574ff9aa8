import { sends } from "../../app/commands/index.js";
import { lackingHere } from "../../app/exposure/exposure.js";
import { standingOf, untouchable } from "../../app/presence/standing.js";
import { actorAt } from "../../app/world/snapshot.js";
import { traitsKnown } from "../../app/visibility.js";
import { injuryName } from "../../core/person.js";
import { byId } from "../../core/names.js";
import { explain, say, t } from "../../foundry/language.js";
import { table } from "../../foundry/table.js";
import { actionButton, mayPress, owns } from "../actions.js";
import { clockViews, inTheDark } from "../clocks.js";
import { fieldView } from "../kit/field-view.js";
import { decisionView } from "../rolls.js";
import { draw } from "../kit/templates.js";
import type { Button, PanelSection } from "../../plugins/game.js";

export const alerts: PanelSection = (snapshot, person) => {
  const { uuid } = person;
  const hitch = untouchable(snapshot, uuid) ?? (inTheDark(snapshot) ? undefined : lackingHere(snapshot, person));
  const standing = standingOf(snapshot, actorAt(snapshot, uuid));
  return draw("panel/alerts", {
    notice: hitch && explain(hitch),
    outOfPlay:
      (standing === "waiting" || standing === "markedDead" || standing === "held") &&
      !person.dead &&
      t(`standing.${standing}`),
    include: standing === "waiting" && game.user.isGM && sends({ type: "include", targets: [uuid], included: true }),
    decisions: person.rolls.map((roll) => decisionView(snapshot, person, roll)),
  });
};

export const clocks: PanelSection = (snapshot, person) => {
  const block = !inTheDark(snapshot) && snapshot.rules.healingBlock?.(person);
  const views = clockViews(snapshot, person);
  // It would say that nothing is counting down, which may be untrue.
  if (inTheDark(snapshot) && !views.length) return "";
  return draw("panel/clocks", {
    clocks: views,
    block: block && t("panel.healingBlocked", { condition: block }),
  });
};

export const actions: PanelSection = (snapshot, person) => {
  const offered = snapshot.rules.actions.filter((action) => mayPress(snapshot, action, person));
  const listed = offered.filter(({ unlisted }) => !unlisted);
  // One row for each injury, and for each other subject that an action names.
  const rows = new Map(
    person.injuries.map((injury) => [
      injury.id,
      { name: say(injuryName(injury)), fatal: injury.fatal, buttons: [] as Button[] },
    ]),
  );
  for (const action of listed) {
    for (const subject of action.subjects?.(person) ?? []) {
      const row = rows.get(subject) ?? {
        name: say(action.subjectName?.(person, subject) ?? subject),
        fatal: false,
        buttons: [],
      };
      rows.set(subject, { ...row, buttons: [...row.buttons, actionButton(action, [person.uuid], subject)] });
    }
  }
  return draw("panel/actions", {
    buttons: listed.filter((action) => !action.subjects).map((action) => actionButton(action, [person.uuid])),
    injuries: [...rows.values()].slice(0, person.injuries.length),
    subjects: [...rows.values()].slice(person.injuries.length),
  });
};

export const protection: PanelSection = (snapshot, person) => {
  const { isGM } = game.user;
  const traits = traitsKnown(snapshot, game.user).map(({ id }) => ({
    id,
    label: t(`trait.${id}`),
    source: person.granted.find(({ trait }) => trait === id)?.source,
    on: person.switches.includes(id),
    send: sends({ type: "setUp", targets: [person.uuid], switches: { [id]: !person.switches.includes(id) } }),
  }));
  return draw("panel/protection", { isGM, traits: traits.filter(({ on, source }) => isGM || on || source) });
};

/** The stats that the host's sheet has no place for. */
export const stats: PanelSection = (snapshot, person) => {
  const onSheet = actorAt(snapshot, person.uuid).stats;
  const typed = snapshot.rules.stats.filter(({ id }) => !onSheet[id] && !(id === "armor" && table.keepsInjuries));
  return draw("panel/stats", {
    send: sends({ type: "setStats", target: person.uuid, stats: {} }),
    locked: !owns(snapshot, person.uuid),
    fields: typed.map((field) => fieldView(field, snapshot, byId(person.stats, field.id))),
  });
};
