import { sends } from "../../app/commands/index.js";
import type { Snapshot } from "../../app/world/snapshot.js";
import { clockText } from "../../core/calendar.js";
import { DAY, HOUR, MINUTE } from "../../core/time.js";
import { hasTurnHazard } from "../../core/timeline.js";
import { dateText } from "../../foundry/calendar.js";
import { t } from "../../foundry/language.js";
import { countdown } from "../kit/countdown.js";
import { PHASE_ICONS } from "../schedule/view.js";
import { mayAcceptRest, stillHolds } from "../stops.js";
import { interruption } from "./history.js";

/** As a time of day, which stays right while the clock runs. */
export const dawnText = ({ calendar }: Snapshot): string => clockText(calendar, calendar.midnight + calendar.dawn);

/** For `templates/console/time.hbs`. */
export function timeView(snapshot: Snapshot) {
  const { rules, options, world } = snapshot;
  const steps = { turn: options.turnSeconds, minute: MINUTE, hour: HOUR, day: DAY };
  const fighters = world.people.filter(
    (person) => person.pausedAt === null && person.inCombat && hasTurnHazard(rules, person),
  );
  const stop = interruption(snapshot);
  return {
    today: { text: dateText(snapshot.worldTime), icon: PHASE_ICONS[snapshot.phase] },
    until: [
      { label: t("clock.untilDawn"), send: sends({ type: "passTime", seconds: "until dawn" }) },
      { label: t("clock.untilDusk"), send: sends({ type: "passTime", seconds: "until dusk" }) },
    ],
    steps: Object.entries(steps).map(([id, seconds]) => ({
      label: t(`console.step.${id}`),
      send: sends({ type: "passTime", seconds }),
    })),
    pass: sends({ type: "passTime" }),
    stop: stop && {
      text: stillHolds(snapshot, stop) ? t(`stop.${stop.reason}`, { name: stop.name }) : t("stop.over"),
      left: countdown(snapshot, world.at + stop.seconds),
      after: stop.after,
      mayAccept: mayAcceptRest(snapshot, stop),
    },
    tracker: fighters.length > 0 && t("console.tracker", { names: fighters.map(({ name }) => name).join(", ") }),
  };
}
