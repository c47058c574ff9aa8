import type { Stakes } from "../app/clock/levels.js";
import { isInPlay, standingWhenRunning } from "../app/presence/standing.js";
import { deathAt } from "../app/reading/status.js";
import { asSeen, badgesSeen, mayKnow, mayKnowPace, maySee, SURROUNDINGS } from "../app/visibility.js";
import { actorAt, type Snapshot } from "../app/world/snapshot.js";
import { isOwnPart } from "../core/hiding.js";
import { injuryName, type Person, type Timer } from "../core/person.js";
import type { Hazard } from "../core/rules.js";
import { HOUR } from "../core/time.js";
import { hazardOf } from "../core/timeline.js";
import { timerOf } from "../core/timers.js";
import { badgeIcon } from "../foundry/badges.js";
import { say, spanText, t } from "../foundry/language.js";
import { atLevel, countdown, urgency, type Countdown } from "./kit/countdown.js";

/** The GM is keeping the surroundings from the players, and this is a player's window. */
export const inTheDark = (snapshot: Snapshot): boolean => !mayKnow(snapshot, game.user, SURROUNDINGS);

const waitsForTurn = ({ rules }: Snapshot, person: Person, timer: Timer) =>
  person.inCombat && hazardOf(rules, timer)?.perTurn === true;

/** Whether its last strike is still waiting for their answer to a roll. */
const waitsForRoll = ({ rules }: Snapshot, { pausedAt, rolls }: Person, timer: Timer): boolean =>
  pausedAt === null && rolls.some((roll) => hazardOf(rules, timer)?.opened?.(roll));

const isCounting = (snapshot: Snapshot, person: Person, timer: Timer) =>
  person.pausedAt === null &&
  (timer.dueAt !== null || waitsForTurn(snapshot, person, timer) || waitsForRoll(snapshot, person, timer));

function stakesOf({ rules }: Snapshot, person: Person, timer: Timer): Stakes | undefined {
  const hazard = hazardOf(rules, timer);
  if (!hazard?.harmful) return undefined;
  return { lengthSeconds: hazard.fullSeconds?.(person) ?? timer.lengthSeconds, mortal: hazard.mortal };
}

/** The real timer behind one that is shown, if the user may know how it stands. */
const knownTimer = (snapshot: Snapshot, person: Person, shown: Timer) =>
  mayKnowPace(snapshot, game.user, person.uuid, hazardOf(snapshot.rules, shown))
    ? timerOf(person, shown.hazard, shown.subject)
    : undefined;

function timeLeft(snapshot: Snapshot, person: Person, shown: Timer): Countdown {
  const timer = knownTimer(snapshot, person, shown);
  if (!timer) return { text: "?" };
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

/** Those whose time is withheld, then the soonest first, with those that stand still at the end. */
function timersInOrder(snapshot: Snapshot, person: Person): Timer[] {
  const { rules, options } = snapshot;
  const seen = asSeen(snapshot, game.user, person);
  function rank(timer: Timer): number {
    if (!knownTimer(snapshot, person, timer))
      return Number.MIN_SAFE_INTEGER + rules.hazards.findIndex(({ id }) => id === timer.hazard);
    const isNow = waitsForTurn(snapshot, person, timer) || waitsForRoll(snapshot, person, timer);
    return isNow ? Number.MIN_SAFE_INTEGER / 2 : (timer.dueAt ?? Number.MAX_VALUE);
  }
  // A danger stays in sight when its pace is withheld. Any other clock would give that away by coming and going.
  const isShown = (hazard: Hazard | undefined) =>
    !hazard?.unlisted &&
    maySee(snapshot, game.user, seen, hazard) &&
    (hazard?.harmful === true || mayKnowPace(snapshot, game.user, person.uuid, hazard));
  const isOwn = (timer: Timer) => isOwnPart(hazardOf(rules, timer));
  // What a hazard that has ended has left of its interval is the GM's business.
  const isLeftOver = (timer: Timer) =>
    timer.dueAt === null && hazardOf(rules, timer)?.every?.(isOwn(timer) ? person : seen, options) === null;
  return [...person.timers.filter(isOwn), ...seen.timers.filter((timer) => !isOwn(timer))]
    .filter((timer) => isShown(hazardOf(rules, timer)) && (game.user.isGM || !isLeftOver(timer)))
    .map((timer) => ({ timer, rank: rank(timer) }))
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ timer }) => timer);
}

export function clockViews(snapshot: Snapshot, person: Person) {
  const timers = timersInOrder(snapshot, person);
  return timers.map((timer) => {
    const injury = person.injuries.find(({ id }) => id === timer.subject);
    return {
      hazard: timer.hazard,
      label: t(`hazard.${timer.hazard}`),
      subject: injury && say(injuryName(injury)),
      harmful: hazardOf(snapshot.rules, timer)?.harmful === true,
      running: isCounting(snapshot, person, timer),
      left: timeLeft(snapshot, person, timer),
    };
  });
}

/** The time that someone has left to live. In a combat it is given in rounds if their turns count it down. */
export function deathClock(snapshot: Snapshot, person: Person, stakes?: Stakes): Countdown | null {
  const { world, options } = snapshot;
  const at = deathAt(snapshot, { ...person, pausedAt: null });
  if (at === null) return null;
  if (person.pausedAt !== null) return { text: t("clock.held", { time: spanText(at - world.at, 2) }) };
  const isByTurns = person.timers.some(
    (timer) => waitsForTurn(snapshot, person, timer) && hazardOf(snapshot.rules, timer)?.mortal,
  );
  if (!isByTurns) return countdown(snapshot, at, stakes);
  const left = (snapshot.rules.diesAt(person, world.at, options) ?? at) - world.at;
  const text = t("clock.rounds", { count: Math.ceil(left / options.turnSeconds) });
  return { text, ...(stakes && { ...stakes, ...urgency(left, stakes) }) };
}

/** For `templates/badges.hbs`. */
export function badgeViews(snapshot: Snapshot, person: Person) {
  const timers = timersInOrder(snapshot, person);
  return badgesSeen(snapshot, game.user, person)
    .filter((badge) => badge.evident || isInPlay(standingWhenRunning(snapshot, actorAt(snapshot, person.uuid))))
    .map(({ id, hazard }) => {
      const timer = timers.find((each) => each.hazard === hazard);

      const stakes = { lengthSeconds: timer?.lengthSeconds ?? HOUR, mortal: true };
      const left =
        (id === "dying" && deathClock(snapshot, person, stakes)) || (timer && timeLeft(snapshot, person, timer));
      return { id, hazard, label: t(`badge.${id}`), icon: badgeIcon(id), left };
    });
}
