import { sends } from "../../app/commands/index.js";
import type { Snapshot } from "../../app/world/snapshot.js";
import { DAY, HOUR, MINUTE } from "../../core/time.js";
import { hasTurnHazard } from "../../core/timeline.js";
import { t } from "../../foundry/language.js";
import { countdown } from "../kit/countdown.js";
import { stillHolds } from "../stops.js";
import { interruption } from "./history.js";
import { lastTimeOfDay } from "../../core/calendar.js";
import { dateText } from "../../foundry/calendar.js";
import { PHASE_ICONS } from "../schedule/view.js";

export const secondsSinceDawn = ({ calendar, worldTime }: Snapshot): number =>
  worldTime - lastTimeOfDay(calendar, worldTime, calendar.dawn);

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
      left: countdown(snapshot, snapshot.worldTime + snapshot.clock.offset + stop.seconds),
    },
    tracker: fighters.length > 0 && t("console.tracker", { names: fighters.map(({ name }) => name).join(", ") }),
  };
}
