import { sends } from "../../app/commands/index.js";
import { mealsAt } from "../../app/exposure/rations.js";
import { PARTY } from "../../app/world/places.js";
import type { Snapshot } from "../../app/world/snapshot.js";
import { DAY } from "../../core/time.js";
import { t } from "../../foundry/language.js";

export const countsSupplies = ({ rules }: Snapshot): boolean => rules.supplies.length > 0;

function lastsText(days: number | undefined, mouths: number): string {
  if (days === undefined) return "";
  if (days === 0) return t("console.runOut");
  return mouths
    ? t("console.lasts", { count: mouths, time: { seconds: Math.ceil(days / mouths) * DAY } })
    : t("console.unused");
}

export const stockViews = ({ world, actors, rules }: Snapshot) =>
  world.stocks.map((stock) => ({
    uuid: stock.uuid,
    name: stock.uuid === PARTY ? t("console.party") : actors.get(stock.uuid)?.name,
    send: sends({ type: "stock", target: stock.uuid, supplies: {} }),
    supplies: rules.supplies.map(({ id: kind, lack }) => {
      const mouths = mealsAt(world, stock.uuid, lack);
      return {
        kind,
        label: t(`field.${kind}`),
        days: stock.amounts[kind],
        lasts: lastsText(stock.amounts[kind], mouths.length),
      };
    }),
  }));

/** For `templates/console/supplies.hbs`. */
export const suppliesView = (snapshot: Snapshot) => ({
  stocks: stockViews(snapshot),
});
