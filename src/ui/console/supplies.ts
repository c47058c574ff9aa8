import { sends } from "../../app/commands/index.js";
import { packsOf } from "../../app/exposure/packs.js";
import { mouthsAt } from "../../app/exposure/rations.js";
import { PARTY } from "../../app/world/places.js";
import { actorAt, type Snapshot } from "../../app/world/snapshot.js";
import { labelOf, named } from "../../core/fields.js";
import type { Supply } from "../../core/rules.js";
import { isOwnSupply } from "../../core/supplies.js";
import { DAY } from "../../core/time.js";
import { badgeIcon } from "../../foundry/badges.js";
import { say, t } from "../../foundry/language.js";

export const countsSupplies = ({ rules }: Snapshot): boolean => rules.supplies.length > 0;

function lastsText({ every = DAY }: Supply, count: number | undefined, mouths: number): string {
  if (count === undefined) return "";
  if (count === 0) return t("console.runOut");
  return mouths
    ? t("console.lasts", { count: mouths, time: { seconds: Math.ceil(count / mouths) * every } })
    : t("console.unused");
}

export const stockViews = ({ world, actors, rules }: Snapshot) =>
  world.stocks.map((stock) => ({
    uuid: stock.uuid,
    name: stock.uuid === PARTY ? t("console.party") : actors.get(stock.uuid)?.name,
    send: sends({ type: "stock", target: stock.uuid, supplies: {} }),
    supplies: rules.supplies.map((supply) => ({
      kind: supply.id,
      label: say(labelOf(supply)),
      days: stock.amounts[supply.id],
      onSheets: stock.onSheets?.includes(supply.id),
      lasts: lastsText(supply, stock.amounts[supply.id], mouthsAt(world, stock.uuid, supply)),
    })),
  }));

function kindView(snapshot: Snapshot, supply: Supply) {
  const { id, every = DAY, lack, items = [] } = supply;
  const hazard = labelOf(named(snapshot.rules.conditions, lack) ?? { id: lack });
  const carried = packsOf(snapshot, supply).map(({ owner, value }) => `${actorAt(snapshot, owner).name} ${say(value)}`);
  return {
    id,
    name: say(labelOf(supply)),
    icon: badgeIcon(supply.badge),
    sentence: t("supply.sentence", { time: { seconds: every }, hazard }),
    items:
      items.length > 0 &&
      t("supply.fromSheets", { items: items.join(", "), carried: carried.join(", ") || t("supply.nobody") }),
    remove: isOwnSupply(supply) && sends({ type: "deleteSupply", id }),
  };
}

/** For `templates/console/supplies.hbs`. */
export const suppliesView = (snapshot: Snapshot) => ({
  stocks: countsSupplies(snapshot) && stockViews(snapshot),
  kinds: snapshot.rules.supplies.map((supply) => kindView(snapshot, supply)),
});
