import { sends } from "../../app/commands/index.js";
import { exposureOf, type Exposure } from "../../app/exposure/exposure.js";
import { runningTokens } from "../../app/presence/running.js";
import { isInPlay, type Standing } from "../../app/presence/standing.js";
import { isHidden } from "../../app/visibility.js";
import { actorAt, setupOf, type Snapshot } from "../../app/world/snapshot.js";
import { grantedBy } from "../../core/gear.js";
import type { Person } from "../../core/person.js";
import { inForce, shownValue } from "../../core/rules.js";
import { actorFrom } from "../../foundry/documents.js";
import { say, t } from "../../foundry/language.js";
import { clockViews, deathClock } from "../clocks.js";
import { sourceText } from "../condition-controls.js";
import { conditionText } from "../kit/field-view.js";
import { whereText } from "./where.js";

const HARMS_SHOWN = 2;

function exposureViews(snapshot: Snapshot, person: Person, { conditions, sources }: Exposure, standing: Standing) {
  const harmful = inForce(snapshot.rules, conditions);
  return snapshot.rules.conditions.flatMap((condition) => {
    const value = conditions[condition.id];
    const source = sources[condition.id];
    if (value === undefined || !source) return [];
    const on = harmful.includes(condition);
    const shield = on ? condition.shield?.(person) : undefined;
    return {
      text: conditionText(condition, value),
      source: sourceText(source),
      shield: shield && say(shield),
      harms: on && !shield && isInPlay(standing),
    };
  });
}

/** From the sheet, because what someone is granted is only stored once the module follows them. */
function protectionsOf({ rules }: Snapshot, { gear, switches }: Person, { shelter }: Exposure): string[] {
  const things = [...shelter, ...grantedBy(gear)].map(({ source }) => source);
  const byHand = rules.traits.filter(({ id }) => switches.includes(id)).map(({ id }) => t(`trait.${id}`));
  return [...new Set([...things, ...byHand])];
}

function healthView({ rules }: Snapshot, person: Person, standing: Standing) {
  const { hp, maxHp } = person;
  const state = rules.state(person);
  const percent = maxHp > 0 ? Math.round(100 * Math.min(1, Math.max(0, hp / maxHp))) : 0;
  return {
    hp: t("console.hp", { hp, maxHp }),
    percent,
    low: percent <= 34,
    meters: rules.meters.flatMap((meter) => {
      const value = shownValue(meter, person);
      const reading = meter.reading?.(person);
      if (value === undefined) return [];
      const label = reading
        ? t(reading.key, reading.words)
        : t("common.pair", { label: t(`meter.${meter.id}`), value });
      return { icon: meter.icon, value, label };
    }),
    state: state !== "ok" && standing !== "markedDead" && t(`console.state.${state}`),
  };
}

/** One person, for `templates/console/people.hbs` and `compact.hbs`. */
export function rowView(snapshot: Snapshot, person: Person, standing: Standing) {
  const { uuid } = person;
  const actor = actorAt(snapshot, uuid);
  const exposure = exposureOf(snapshot, actor);
  const isTagged = standing !== "party" && standing !== "joined" && standing !== "exempt" && standing !== "pattern";
  const death = deathClock(snapshot, person);
  const exposures = exposureViews(snapshot, person, exposure, standing);
  const harms = clockViews(snapshot, person).filter(
    ({ harmful, running, hazard }) => harmful && running && !(death && hazard === "death"),
  );
  return {
    uuid,
    portrait: actorFrom(uuid)?.img,
    initial: [...person.name][0],
    token: (exposure.where.tokens[0] ?? runningTokens(snapshot, actor)[0])?.uuid,
    hidden: isHidden(snapshot, actor),
    where: whereText(snapshot, uuid, exposure.where),
    tag: setupOf(snapshot, uuid).exempt
      ? { text: t("console.exempt"), hint: t("console.exemptHint") }
      : isTagged && { text: t(`standing.short.${standing}`), hint: t(`standing.${standing}`) },
    include: standing === "waiting" && sends({ type: "include", targets: [uuid], included: true }),
    health: healthView(snapshot, person, standing),
    exposures,
    protection: protectionsOf(snapshot, person, exposure)
      .filter((name) => !exposures.some(({ shield }) => shield === name))
      .join(", "),
    death,
    harms: harms.slice(0, death ? HARMS_SHOWN - 1 : HARMS_SHOWN),
  };
}
