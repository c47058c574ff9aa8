import { sends } from "../../app/commands/index.js";
import { isAvailable } from "../../app/commands/people.js";
import { isPartyMember } from "../../app/presence/party.js";
import { isInPlay, standingWhenRunning } from "../../app/presence/standing.js";
import { actorAt, setupOf, type Snapshot } from "../../app/world/snapshot.js";
import { createPerson, type Person } from "../../core/person.js";
import { adjustable, inForce, type Action, type RuleSet } from "../../core/rules.js";
import { t } from "../../foundry/language.js";
import { actionButton, mayPress } from "../actions.js";
import { conditionControl, withoutOverrides } from "../condition-controls.js";
import { whereList } from "./where.js";

/** It comes of one of their conditions, or would not be offered if they were well and nothing were the matter. */
function isCalledFor(rules: RuleSet, action: Action, person: Person): boolean {
  const { uuid, maxHp, stats, gear, granted, switches } = person;
  const untroubled = createPerson({ uuid, hp: maxHp, maxHp, stats, gear, granted, switches });
  return (
    !isAvailable(action, untroubled) || inForce(rules, person.conditions).some(({ id }) => action.tellsOf?.includes(id))
  );
}

/** For `templates/console/selection.hbs`: each control acts on all of these people in one operation. */
export function selectionView(snapshot: Snapshot, people: readonly Person[], since: string) {
  if (!people.length) return null;
  const { rules } = snapshot;
  const targets = people.map(({ uuid }) => uuid);
  const fromPlaces = targets.map((uuid) => withoutOverrides(snapshot, uuid));
  const setups = targets.map((uuid) => setupOf(snapshot, uuid));
  const exempt = setups.every((setup) => setup.exempt);
  const isParty = targets.every((uuid) => isPartyMember(snapshot, uuid));
  const isPlaying = targets.every((uuid) => isInPlay(standingWhenRunning(snapshot, actorAt(snapshot, uuid))));
  const ableOf = (action: Action) => people.filter((person) => mayPress(snapshot, action, person));
  const offered = rules.actions.filter((action) => !action.subjects && ableOf(action).length > 0);
  const appliesNow = (action: Action) => ableOf(action).some((person) => isCalledFor(rules, action, person));
  const button = (action: Action) =>
    actionButton(
      action,
      ableOf(action).map(({ uuid }) => uuid),
    );
  return {
    // Text that was typed for one selection must not be left over for the next.
    key: targets.join(),
    title:
      people.length > 4 ? t("console.selected", { count: people.length }) : people.map(({ name }) => name).join(", "),
    conditions: adjustable(rules, ...people.map(({ conditions }) => conditions)).map((condition) => {
      const { id } = condition;
      const values = people.map(({ conditions }) => conditions[id]);
      const mixed = values.some((value) => value !== values[0]);
      const imposed = fromPlaces.some((conditions) => id in conditions);
      const control = conditionControl(
        condition,
        mixed ? undefined : values[0],
        targets,
        (harmless) => (imposed ? harmless : null),
        { since, mixed },
      );
      return { ...control, mixed, overridden: setups.some(({ overrides }) => id in overrides) };
    }),
    actions: offered.filter(appliesNow).map(button),
    moreActions: offered.filter((action) => !appliesNow(action)).map(button),
    where: { ...whereList(snapshot, targets), send: sends({ type: "setUp", targets }) },
    play: [
      { on: isParty, label: t("console.inParty"), send: sends({ type: "party", targets, member: !isParty }) },
      { on: isPlaying, label: t("console.inPlay"), send: sends({ type: "include", targets, included: !isPlaying }) },
    ].slice(0, isParty ? 1 : 2),
    exempt: { on: exempt, label: t("console.exempt"), send: sends({ type: "setUp", targets, exempt: !exempt }) },
    traits: rules.traits.map(({ id }) => {
      const on = people.every(({ switches }) => switches.includes(id));
      return { on, label: t(`trait.${id}`), send: sends({ type: "setUp", targets, switches: { [id]: !on } }) };
    }),
  };
}
