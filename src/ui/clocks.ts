import type { Present } from "../app/read/snapshot.js";
import { deathAt } from "../app/read/status.js";
import { injuryName } from "../core/coriolis/injuries.js";

import type { Person, Timer } from "../core/person.js";
import { shownBadges } from "../core/rules.js";
import { hazardOf } from "../core/timeline.js";
import { badgeIcon } from "../foundry/badges.js";
import { say, spanText, t } from "../foundry/language.js";
import { countdown } from "./kit/live.js";

/** The GM is keeping the surroundings from the players, and this is a player's window. */
export const inTheDark = (present: Present): boolean => present.secret && !game.user.isGM;

const waitsForTurn = ({ rules }: Present, person: Person, timer: Timer) =>
  person.inCombat && hazardOf(rules, timer)?.perTurn === true;

/** For `templates/countdown.hbs`. */
function timeLeft(present: Present, person: Person, timer: Timer) {
  if (waitsForTurn(present, person, timer)) {
    return { text: hazardOf(present.rules, timer)?.every ? t("clock.onTheirTurn") : spanText(timer.leftSeconds, 2) };
  }
  if (timer.dueAt !== null && person.pausedAt === null) return countdown(present, timer.dueAt);
  const seconds = timer.dueAt === null ? timer.leftSeconds : timer.dueAt - (person.pausedAt ?? 0);
  return { text: t("clock.held", { time: spanText(seconds, 2) }) };
}

/** Soonest first, with those that stand still at the end. */
function timersInOrder(present: Present, person: Person): Timer[] {
  const hidden = inTheDark(present)
    ? present.rules.badges.filter((badge) => badge.revealing).map((badge) => badge.hazard)
    : [];
  const rank = (timer: Timer) =>
    waitsForTurn(present, person, timer) ? -Number.MAX_VALUE : (timer.dueAt ?? Number.MAX_VALUE);
  return person.timers
    .filter((timer) => !hazardOf(present.rules, timer)?.unlisted && !hidden.includes(timer.hazard))
    .toSorted((a, b) => rank(a) - rank(b));
}

export function clockViews(present: Present, person: Person) {
  return timersInOrder(present, person).map((timer) => {
    const injury = person.injuries.find(({ id }) => id === timer.subject);
    return {
      label: t(`hazard.${timer.hazard}`),
      subject: injury && say(injuryName(injury)),
      harmful: hazardOf(present.rules, timer)?.harmful === true,
      running: person.pausedAt === null && (timer.dueAt !== null || waitsForTurn(present, person, timer)),
      left: timeLeft(present, person, timer),
    };
  });
}

/** For `templates/badges.hbs`. */
export function badgeViews(present: Present, person: Person) {
  const timers = timersInOrder(present, person);
  return shownBadges(present.rules, person, inTheDark(present)).map(({ id, hazard }) => {
    const timer = timers.find((each) => each.hazard === hazard);
    const diesAt = id === "dying" ? deathAt(present, person) : null;
    const left = diesAt === null ? timer && timeLeft(present, person, timer) : countdown(present, diesAt);
    return { id, label: t(`badge.${id}`), icon: badgeIcon(id), left };
  });
}
