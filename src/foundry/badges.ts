import { MODULE_ID } from "../app/module-id.js";
import { allGames } from "./plugins.js";
import { ICONS } from "../core/own/definition.js";
import { statusBadge, statusOfBadge } from "../core/own/ids.js";
import { WRECKED } from "../core/vehicle.js";
import { DEAD_STATUS } from "../app/storage/changes.js";
import { flagsOf, OURS } from "./documents.js";
import { languageKey, t } from "./language.js";
import { currentRules } from "./settings.js";
import { statusWith } from "./statuses.js";

const PREFIX = `${MODULE_ID}-`;

/** `ACTIVE_EFFECT_SHOW_ICON.ALWAYS`. Otherwise version 14 shows only effects with a duration; 13 drops the field. */
const ALWAYS = 2;

export const statusId = (badge: string): string => PREFIX + badge;

const allBadges = () => allGames().flatMap(({ rules }) => rules.badges);

/** For the name of one of our pictures, or the path of another. */
export const iconPath = (icon: string): string =>
  icon.includes(".") ? icon : `modules/${MODULE_ID}/icons/${icon}.svg`;

export function badgeIcon(badge: string): string {
  const status = statusOfBadge(badge);
  if (status !== undefined) return statusWith(status)?.icon || iconPath(ICONS[0]);
  return iconPath([...currentRules().badges, ...allBadges()].find(({ id }) => id === badge)?.icon ?? badge);
}

/** Another module may add statuses to our effect, and ours to an effect of its own. The flag tells the two apart. */
export function badgeOf(effect: ActiveEffect.Implementation): string | undefined {
  const { badge } = flagsOf(effect);
  const [id] = effect.statuses;
  if (typeof badge === "string") return badge;
  return effect.statuses.size === 1 && id?.startsWith(PREFIX) ? id.slice(PREFIX.length) : undefined;
}

/** Where a hazard gives that status, it is an effect that can wear off, and not the table's mark. */
function isMarkedDead(actor: Actor.Implementation): boolean {
  const dead = CONFIG.specialStatusEffects.DEFEATED;
  return actor.statuses.has(dead) && !badgesOf(actor).includes(statusBadge(dead));
}

export const hasBadge = (actor: Actor.Implementation, badge: string): boolean =>
  badge === DEAD_STATUS ? isMarkedDead(actor) : badgesOf(actor).includes(badge);

export const badgesOf = (actor: Actor.Implementation): string[] => [
  ...new Set(actor.effects.contents.flatMap((effect) => badgeOf(effect) ?? [])),
];

/** One of the world's statuses is an effect of ours too, so that ending it ends no other. */
async function effectFor(badge: string): Promise<ActiveEffect.CreateData> {
  const status = statusWith(statusOfBadge(badge));
  if (status) return (await ActiveEffect.implementation.fromStatusEffect(status.id)).toObject();
  return { name: t(`badge.${badge}`), img: badgeIcon(badge), statuses: [statusId(badge)] };
}

/** Our own are not set through `toggleStatusEffect`, which throws once another module has replaced the list of statuses. */
export async function setBadge(actor: Actor.Implementation, badge: string, shown: boolean): Promise<void> {
  if (badge === DEAD_STATUS) {
    await actor.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active: shown, overlay: true });
    return;
  }
  const ids = actor.effects.filter((effect) => badgeOf(effect) === badge).map((effect) => effect.id ?? "");
  if (shown && !ids.length) {
    const effect = foundry.utils.mergeObject(await effectFor(badge), {
      showIcon: ALWAYS,
      flags: { [MODULE_ID]: { badge } },
    });
    // A system may know a status by its effect's id.
    const keepId = !actor.effects.some(({ id }) => id === effect._id);
    await actor.createEmbeddedDocuments("ActiveEffect", [effect as ActiveEffect.CreateData], { keepId });
  }
  if (!shown && ids.length) await actor.deleteEmbeddedDocuments("ActiveEffect", ids, { [OURS]: true } as object);
}

/** Tells other modules what our statuses are called. They follow from the rules, so the token's HUD does not offer them. */
export function registerBadges(): void {
  const ids = new Set(allBadges().map(({ id }) => id));
  for (const badge of [...ids, WRECKED]) {
    const effect = { id: statusId(badge), name: languageKey(`badge.${badge}`), img: badgeIcon(badge), hud: false };
    if (game.release.generation >= 14) Object.assign(CONFIG.statusEffects, { [effect.id]: effect });
    else CONFIG.statusEffects.push(effect);
  }
}
