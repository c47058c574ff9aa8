import { sends } from "../../app/commands/index.js";
import { exposureOf } from "../../app/exposure/exposure.js";
import { rationsOf } from "../../app/exposure/rations.js";
import { withoutHidden } from "../../app/presence/hidden.js";
import { standingOf, untouchable } from "../../app/presence/standing.js";
import {
  knownConditions,
  knownHealingBlock,
  mayKnowFigures,
  mayKnowValue,
  nameFor,
  traitsKnown,
} from "../../app/visibility.js";
import { lacking } from "../../app/world/person.js";
import { PARTY } from "../../app/world/places.js";
import { actorAt, setupOf, type Snapshot } from "../../app/world/snapshot.js";
import { labelOf } from "../../core/fields.js";
import { byId } from "../../core/names.js";
import { injuryName, type Person } from "../../core/person.js";
import { adjustable } from "../../core/rules.js";
import { isOwnSupply } from "../../core/supplies.js";
import { DAY } from "../../core/time.js";
import { explain, say, t } from "../../foundry/language.js";
import { table } from "../../foundry/table.js";
import type { Button, PanelSection } from "../../plugins/game.js";
import { actionButton, mayPress, owns } from "../actions.js";
import { clockViews, inTheDark } from "../clocks.js";
import { conditionControl, sourceText, withoutOverrides } from "../condition-controls.js";
import { countdown } from "../kit/countdown.js";
import { conditionText, fieldView, withheldText } from "../kit/field-view.js";
import { draw } from "../kit/templates.js";
import { decisionView } from "../rolls.js";

export const alerts: PanelSection = (snapshot, person) => {
  const { uuid } = person;
  const known = person.dead ? {} : knownConditions(snapshot, game.user, exposureOf(snapshot, actorAt(snapshot, uuid)));
  const hitch = untouchable(snapshot, uuid) ?? lacking(snapshot.rules, person, known);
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
  const block = knownHealingBlock(snapshot, game.user, person);
  const views = clockViews(snapshot, person);
  // A player is never told that nothing is counting down, since a hidden clock may be.
  if (!game.user.isGM && !views.length && !block) return "";
  return draw("panel/clocks", {
    clocks: views,
    isGM: game.user.isGM,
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
  const typed = snapshot.rules.stats.filter(
    ({ id, sheetOnly }) => !onSheet[id] && !sheetOnly && !(id === "armor" && table.keepsInjuries),
  );
  return draw("panel/stats", {
    send: sends({ type: "setStats", target: person.uuid, stats: {} }),
    locked: !owns(snapshot, person.uuid),
    fields: typed.map((field) => fieldView(field, snapshot, byId(person.stats, field.id))),
  });
};

export const surroundings: PanelSection = (snapshot, person) => {
  if (inTheDark(snapshot)) return "";
  const { uuid } = person;
  const { isGM } = game.user;
  const actor = actorAt(snapshot, uuid);
  const exposure = exposureOf(snapshot, actor);
  const conditions = knownConditions(snapshot, game.user, exposure);
  const { sources } = isGM ? exposure : exposureOf(withoutHidden(snapshot), actor);
  const fromPlace = withoutOverrides(snapshot, uuid);
  const rows = adjustable(snapshot.rules, conditions).map((condition) => {
    const value = conditions[condition.id];
    const source = sources[condition.id];
    const control = conditionControl(condition, value, [uuid], (harmless) =>
      condition.id in fromPlace ? harmless : null,
    );
    const shield = control.on ? condition.shield?.({ ...person, conditions }) : undefined;
    const overridden = condition.id in setupOf(snapshot, uuid).overrides;
    return {
      ...control,
      text: value === undefined ? "" : conditionText(condition, value),
      source: source && !overridden && sourceText(source),
      overridden,
      shield: shield && t("panel.shielded", { source: say(shield) }),
    };
  });
  const told = rows
    .filter(({ on }) => on)
    .map((row) => ({
      ...row,
      ...(!mayKnowValue(snapshot, game.user, uuid, row.id) && { text: withheldText(row.label) }),
      // These could differ in the region that hides it.
      ...(!mayKnowFigures(snapshot, game.user, uuid, [row.id]) && { source: undefined, shield: undefined }),
    }));
  return draw("panel/surroundings", { isGM, rows: isGM ? rows : told });
};

/** A supply is low when it lasts no longer than this. Its gauge is then full. */
const LOW_DAYS = 4;

export const supplyViews = (snapshot: Snapshot, person: Person) =>
  (inTheDark(snapshot) ? [] : rationsOf(snapshot, person)).map(({ supply, stocks, count, goneAt }) => ({
    kind: supply.id,
    badge: supply.badge,
    isOwn: isOwnSupply(supply),
    count,
    label: say(labelOf(supply)),
    text: t("supply.rations", {
      count,
      source: stocks
        .map((uuid) => (uuid === PARTY ? t("supply.party") : say(nameFor(snapshot, game.user, uuid))))
        .join(", "),
    }),
    isLow: goneAt === null ? count === 0 : goneAt - snapshot.world.at <= LOW_DAYS * (supply.every ?? DAY),
    left: goneAt === null ? undefined : countdown(snapshot, goneAt, { lengthSeconds: LOW_DAYS * DAY }),
  }));

export const supplies: PanelSection = (snapshot, person) =>
  draw("panel/supplies", { supplies: supplyViews(snapshot, person) });
