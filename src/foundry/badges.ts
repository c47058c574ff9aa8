import { MODULE_ID } from "../app/formats.js";
import { RULE_SETS } from "../core/rule-sets.js";
import { languageKey } from "./language.js";

const PREFIX = `${MODULE_ID}-`;

export const statusId = (badge: string): string => PREFIX + badge;

export const badgeIcon = (badge: string): string => `modules/${MODULE_ID}/icons/${badge}.svg`;

export const badgesOf = (actor: Actor.Implementation): string[] =>
  [...actor.statuses].filter((id) => id.startsWith(PREFIX)).map((id) => id.slice(PREFIX.length));

/** They follow from the rules, so the token's HUD does not offer them. */
export function registerBadges(): void {
  const ids = new Set(Object.values(RULE_SETS).flatMap((rules) => rules.badges.map((badge) => badge.id)));
  for (const badge of ids) {
    const effect = { id: statusId(badge), name: languageKey(`badge.${badge}`), img: badgeIcon(badge), hud: false };
    if (game.release.generation >= 14) Object.assign(CONFIG.statusEffects, { [effect.id]: effect });
    else CONFIG.statusEffects.push(effect);
  }
}
