import { sends } from "../../app/commands/index.js";
import { isInPlay, standingWhenRunning } from "../../app/presence/standing.js";
import { tetheredTo } from "../../app/presence/whereabouts.js";
import { actorAt, type Snapshot } from "../../app/world/snapshot.js";
import type { Person } from "../../core/person.js";
import { hazardsById } from "../../core/rules.js";
import { DAY, MINUTE } from "../../core/time.js";
import { isInSuddenDanger } from "../../core/timeline.js";
import { badgeIcon } from "../../foundry/badges.js";
import { t } from "../../foundry/language.js";
import { currentGame } from "../../foundry/plugins.js";
import type { Button } from "../../plugins/game.js";
import { actionButton, mayPress, owns } from "../actions.js";
import { badgeViews, clockViews } from "../clocks.js";
import type { Countdown } from "../kit/countdown.js";
import { supplyViews } from "../panel/sections.js";
import { decisionView } from "../rolls.js";

export interface Gauge {
  readonly id: string;
  readonly icon: string;
  readonly label: string;
  /** What it counts down to, where the label does not say. */
  readonly note?: string;
  readonly left: Countdown;
  /** It is more than a reading, such as of a full tank. */
  readonly isDanger: boolean;
}

type BadgeView = ReturnType<typeof badgeViews>[number];

/** Whatever is killing them, there is one death clock. */
function deathGauge(badges: readonly BadgeView[]): Gauge | undefined {
  const { id, icon = "", label = "", left } = badges.find((badge) => badge.id === "dying") ?? {};
  return id && left ? { id, icon, label, left, isDanger: true } : undefined;
}

function clockGauges(snapshot: Snapshot, person: Person, badges: readonly BadgeView[]): Gauge[] {
  const death = deathGauge(badges);
  const gauges = new Map<string, Gauge>(death ? [[death.id, death]] : []);
  for (const { hazard, label, left, harmful, running } of clockViews(snapshot, person)) {
    const badge = badges.find((each) => each.hazard === hazard);
    const id = badge?.id ?? hazard;
    const isPartOfDying = death && left.mortal && !badge;
    if (!harmful || !running || isPartOfDying || gauges.has(id)) continue;
    gauges.set(id, {
      id,
      icon: badge?.icon ?? badgeIcon("hazard"),
      label: badge?.label ?? label,
      note: currentGame().gaugeNote?.(person, hazard) ?? (badge && badge.label !== label ? label : undefined),
      left,
      isDanger:
        left.level !== "calm" || (badge !== undefined && !hazardsById(snapshot.rules).get(hazard)?.hazard.fullSeconds),
    });
  }
  return [...gauges.values()];
}

const supplyGauges = (snapshot: Snapshot, person: Person): Gauge[] =>
  supplyViews(snapshot, person).flatMap(({ kind, badge, label, count, isLow, isOwn, left }) =>
    isLow && left
      ? {
          id: kind,
          icon: badgeIcon(badge),
          label,
          note: t(isOwn ? "gauges.unitsLeft" : "gauges.runsOut", { count }),
          left,
          isDanger: false,
        }
      : [],
  );

/** While something is minutes away, whatever is a day or more away is left out. */
export function worthShowing(gauges: readonly Gauge[]): readonly Gauge[] {
  const isWithin = (seconds: number) => (gauge: Gauge) => (gauge.left.seconds ?? 0) < seconds;
  return gauges.some(isWithin(10 * MINUTE)) ? gauges.filter(isWithin(DAY)) : gauges;
}

/** For someone on a ship's hull whom nothing protects any more. */
function wayBackIn(snapshot: Snapshot, person: Person): Button[] {
  const ship = tetheredTo(snapshot, person.uuid);
  const isDue = ship && snapshot.rules.state(person) === "ok" && isInSuddenDanger(person, snapshot);
  return isDue
    ? [{ label: t("ship.comeBack"), send: sends({ type: "board", vehicle: ship.uuid, targets: [person.uuid] }) }]
    : [];
}

function personView(snapshot: Snapshot, person: Person) {
  const { uuid, name, hp, maxHp, rolls } = person;
  const badges = badgeViews(snapshot, person);
  const gauges = [...clockGauges(snapshot, person, badges), ...supplyGauges(snapshot, person)];

  // As on a card, an open roll comes before anything else that they might do.
  const urgent = rolls.length ? [] : snapshot.rules.actions.filter((each) => each.urgent);
  return {
    uuid,
    name,
    hp,
    maxHp,
    gauges,
    badges: badges.filter((badge) => !gauges.some(({ id }) => id === badge.id)),
    decisions: rolls.map((roll) => decisionView(snapshot, person, roll)),
    buttons: [
      ...wayBackIn(snapshot, person),
      ...(currentGame().gaugeButtons?.(snapshot, uuid) ?? []),
      ...urgent.filter((action) => mayPress(snapshot, action, person)).map((action) => actionButton(action, [uuid])),
    ],
  };
}

export type PersonGauges = ReturnType<typeof personView>;

/** For `templates/gauges.hbs`: this user's living characters in play that have something to show, the dying first. */
export function gaugeViews(snapshot: Snapshot): PersonGauges[] {
  const isDying = ({ gauges }: PersonGauges) => Number(gauges[0]?.id === "dying");
  return snapshot.world.people
    .filter(
      ({ uuid, dead }) =>
        !dead && owns(snapshot, uuid) && isInPlay(standingWhenRunning(snapshot, actorAt(snapshot, uuid))),
    )
    .map((person) => personView(snapshot, person))
    .filter(({ gauges, badges, decisions, buttons }) =>
      [gauges, badges, decisions, buttons].some(({ length }) => length),
    )
    .toSorted((a, b) => isDying(b) - isDying(a));
}
