import { rationsOf } from "../../app/exposure/rations.js";
import { nameFor } from "../../app/visibility.js";
import { PARTY } from "../../app/world/places.js";
import type { Snapshot } from "../../app/world/snapshot.js";
import { labelOf } from "../../core/fields.js";
import type { Person } from "../../core/person.js";
import { DAY } from "../../core/time.js";
import { say, t } from "../../foundry/language.js";
import type { PanelSection } from "../../plugins/game.js";
import { inTheDark } from "../clocks.js";
import { countdown } from "../kit/countdown.js";
import { draw } from "../kit/templates.js";

/** A supply is low when it lasts no longer than this. Its gauge is then full. */
const LOW_DAYS = 4;

export const supplyViews = (snapshot: Snapshot, person: Person) =>
  (inTheDark(snapshot) ? [] : rationsOf(snapshot, person)).map(({ supply, stock, count, mouths, goneAt }) => ({
    kind: supply.id,
    badge: supply.badge,
    count,
    label: say(labelOf(supply)),
    text: t("supply.rations", {
      count,
      source: stock === PARTY ? t("supply.party") : nameFor(snapshot, game.user, stock),
    }),
    isLow: count <= mouths * LOW_DAYS,
    left: goneAt === null ? undefined : countdown(snapshot, goneAt, { lengthSeconds: LOW_DAYS * DAY }),
  }));

export const supplies: PanelSection = (snapshot, person) =>
  draw("panel/supplies", { supplies: supplyViews(snapshot, person) });
