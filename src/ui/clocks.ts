import { longPaused } from "../app/exposure/left-over.js";
import { actorAt, type Snapshot } from "../app/world/snapshot.js";
import { isInPlay, standingOf } from "../app/presence/standing.js";
import { mayKnow, maySee, SURROUNDINGS } from "../app/visibility.js";
import { deathAt } from "../app/reading/status.js";
import type { Stakes } from "../app/clock/levels.js";
import { injuryName, type Person, type Timer } from "../core/person.js";
import { shownBadges } from "../core/rules.js";
import { HOUR } from "../core/time.js";
import { hazardOf } from "../core/timeline.js";
import { badgeIcon } from "../foundry/badges.js";
import { say, spanText, t } from "../foundry/language.js";
import { atLevel, countdown, urgency, type Countdown } from "./kit/countdown.js";

/** The GM is keeping the surroundings from the players, and this is a player's window. */
export const inTheDark = (snapshot: Snapshot): boolean => !mayKnow(snapshot, game.user, SURROUNDINGS);

const waitsForTurn = ({ rules }: Snapshot, person: Person, timer: Timer) =>
  person.inCombat && hazardOf(rules, timer)?.perTurn === true;

/** Whether a clock is held only until their open roll is answered. */
function waitsForRoll({ rules }: Snapshot, person: Person, timer: Timer): boolean {
  const hazard = hazardOf(rules, timer);
  return person.pausedAt === null && person.rolls.length > 0 && hazard?.harmful === true && !!hazard.holds?.(person);
}

const isRunning = (snapshot: Snapshot, person: Person, timer: Timer) =>
  person.pausedAt === null &&
  (timer.dueAt !== null || waitsForTurn(snapshot, person, timer) || waitsForRoll(snapshot, person, timer));

function stakesOf({ rules }: Snapshot, person: Person, timer: Timer): Stakes | undefined {
  const hazard = hazardOf(rules, timer);
  if (!hazard?.harmful) return undefined;
  return { lengthSeconds: hazard.fullSeconds?.(person) ?? timer.lengthSeconds, mortal: hazard.mortal };
}

function timeLeft(snapshot: Snapshot, person: Person, timer: Timer): Countdown {
  const stakes = stakesOf(snapshot, person, timer);
  if (waitsForTurn(snapshot, person, timer)) {
    const text = hazardOf(snapshot.rules, timer)?.every
      ? t("clock.onTheirTurn")
      : t("clock.rounds", { count: Math.ceil(timer.leftSeconds / snapshot.options.turnSeconds) });
    return { text, ...(stakes && { ...stakes, ...urgency(timer.leftSeconds, stakes) }) };
  }
  if (waitsForRoll(snapshot, person, timer)) return { text: t("clock.now"), ...atLevel("alarm"), percent: 0 };
  if (timer.dueAt !== null && person.pausedAt === null) return countdown(snapshot, timer.dueAt, stakes);
  const seconds = timer.dueAt === null ? timer.leftSeconds : timer.dueAt - (person.pausedAt ?? 0);
  return { text: t("clock.held", { time: spanText(seconds, 2) }) };
}

/** Soonest first, with those that stand still at the end. */
function timersInOrder(snapshot: Snapshot, person: Person): Timer[] {
  const rank = (timer: Timer) =>
    waitsForTurn(snapshot, person, timer) || waitsForRoll(snapshot, person, timer)
      ? -Number.MAX_VALUE
      : (timer.dueAt ?? Number.MAX_VALUE);
  return person.timers
    .filter(
      (timer) =>
        !hazardOf(snapshot.rules, timer)?.unlisted && maySee(snapshot, game.user, hazardOf(snapshot.rules, timer)),
    )
    .toSorted((a, b) => rank(a) - rank(b));
}

export function clockViews(snapshot: Snapshot, person: Person) {
  const dropped = game.user.isGM ? [] : longPaused(snapshot, person);
  const timers = timersInOrder(snapshot, person).filter(({ hazard }) => !dropped.includes(hazard));
  return timers.map((timer) => {
    const injury = person.injuries.find(({ id }) => id === timer.subject);
    return {
      hazard: timer.hazard,
      label: t(`hazard.${timer.hazard}`),
      subject: injury && say(injuryName(injury)),
      harmful: hazardOf(snapshot.rules, timer)?.harmful === true,
      running: isRunning(snapshot, person, timer),
      left: timeLeft(snapshot, person, timer),
    };
  });
}

/** For `templates/badges.hbs`. */
export function badgeViews(snapshot: Snapshot, person: Person) {
  const timers = timersInOrder(snapshot, person);
  return shownBadges(snapshot.rules, person)
    .filter(
      (badge) =>
        maySee(snapshot, game.user, badge) &&
        (badge.evident || isInPlay(standingOf(snapshot, actorAt(snapshot, person.uuid)))),
    )
    .map(({ id, hazard }) => {
      const timer = timers.find((each) => each.hazard === hazard);
      const diesAt = id === "dying" ? deathAt(snapshot, person) : null;
      const stakes = { lengthSeconds: timer?.lengthSeconds ?? HOUR, mortal: true };
      const left = diesAt === null ? timer && timeLeft(snapshot, person, timer) : countdown(snapshot, diesAt, stakes);
      return { id, hazard, label: t(`badge.${id}`), icon: badgeIcon(id), left };
    });
}
