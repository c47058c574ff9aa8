import { sends } from "../../app/commands/index.js";
import { PARTY } from "../../app/world/places.js";
import { mealsAt } from "../../app/exposure/rations.js";
import type { Snapshot } from "../../app/world/snapshot.js";
import { SUPPLIES } from "../../core/supplies.js";
import { DAY } from "../../core/time.js";
import { t } from "../../foundry/language.js";

export const countsSupplies = ({ rules }: Snapshot): boolean =>
  SUPPLIES.some(({ lack }) => rules.conditions.some(({ id }) => id === lack));

function lastsText(days: number | null, mouths: number): string {
  if (days === null) return "";
  if (days === 0) return t("console.runOut");
  return mouths
    ? t("console.lasts", { count: mouths, time: { seconds: Math.ceil(days / mouths) * DAY } })
    : t("console.unused");
}

export const stockViews = ({ world, actors }: Snapshot) =>
  world.stocks.map((stock) => ({
    uuid: stock.uuid,
    name: stock.uuid === PARTY ? t("console.party") : actors.get(stock.uuid)?.name,
    send: sends({ type: "stock", target: stock.uuid, supplies: {} }),
    supplies: SUPPLIES.map(({ kind, lack }) => {
      const mouths = mealsAt(world, stock.uuid, lack);
      return { kind, label: t(`field.${kind}`), days: stock[kind], lasts: lastsText(stock[kind], mouths.length) };
    }),
  }));

/** For `templates/console/supplies.hbs`. */
export const suppliesView = (snapshot: Snapshot) => ({
  stocks: stockViews(snapshot),
});
