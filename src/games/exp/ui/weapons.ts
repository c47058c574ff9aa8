import { hasArea } from "../../../core/exp/attack.js";
import { isAble } from "../../../core/exp/consciousness.js";
import { damagedItems, savedWeapons, type SavedWeapon } from "../../../core/exp/equipment.js";
import { gravityOf } from "../../../core/exp/persona.js";
import { weaponHere } from "../../../core/exp/weapons.js";
import type { Person } from "../../../core/person.js";
import { orRefusal, Refusal } from "../../../core/refusal.js";
import { explain, signed, t } from "../../../foundry/language.js";
import type { PanelSection } from "../../../plugins/game.js";
import { owns } from "../../../ui/actions.js";
import { draw } from "../../../ui/kit/templates.js";
import { distanceText, sceneOf } from "./aim.js";
import { weaponsHidden } from "./hidden.js";

function figuresOf(person: Person, weapon: SavedWeapon, scene: Scene.Implementation | undefined) {
  const here = orRefusal(() => weaponHere(person, weapon));
  if (here instanceof Refusal) return { reasons: [explain(here)] };
  const { usable, shots, range, decay, radius, damageFactor, flight, carry, reach } = here;
  const gravity = gravityOf(person);
  const reasons = here.reasons.map(({ id, toHit = 0 }) => t(`reason.${id}`, { change: signed(toHit), gravity }));
  if (!usable) return { unusable: true, reasons };
  const tell = (id: string, hexes: number, words = {}) =>
    reasons.push(t(`reason.${id}`, { distance: distanceText(scene, hexes), ...words }));
  if (carry && flight) {
    tell("carry", carry.range, { decay: carry.decay });
    tell("flight", flight);
  }
  if (gravity === 0 && reach) tell("reach", reach);
  return {
    reasons,
    toHit: [...new Set(shots)].map(signed).join(" / "),
    range: range > 0 && distanceText(scene, range),
    decay: decay > 0 && t("exp.decay", { decay }),
    dice: weapon.weaponDice,
    factor: (damageFactor !== 1 || !weapon.weaponDice) && t("exp.factor", { factor: damageFactor }),
    radius: radius > 0 && t("exp.radius", { distance: distanceText(scene, radius) }),
  };
}

const callFor = ({ uuid }: Person, action: string, { item }: { readonly item: string }) => ({
  targets: [uuid],
  action,
  subject: item,
});

/**
 * Each saved weapon as it works here, and whatever an equipment check has damaged. While the surroundings are hidden a
 * player gets no figures, since the true ones would give them away and those of home would be wrong.
 */
export const weapons: PanelSection = (snapshot, person) => {
  const scene = sceneOf(snapshot, person.uuid);
  const hidden = weaponsHidden(snapshot, person);
  return draw("exp/weapons", {
    hidden,
    editable: owns(snapshot, person.uuid),
    weapons: savedWeapons.of(person).map((weapon) => ({
      name: weapon.item,
      type: t(`option.type.${weapon.type}`),
      ...(hidden ? { toHit: "?", range: "?", dice: weapon.weaponDice } : figuresOf(person, weapon, scene)),
      attack: isAble(person) && callFor(person, "attack", weapon),
      detonate: game.user.isGM && hasArea(weapon) && callFor(person, "detonate", weapon),
      edit: callFor(person, "editWeapon", weapon),
      remove: callFor(person, "removeWeapon", weapon),
    })),
    damaged: damagedItems.of(person).map((thing) => ({
      text: t(thing.percent ? "event.itemDamaged" : "event.itemDestroyed", thing),
      mend: game.user.isGM && callFor(person, "mendItem", thing),
    })),
  });
};
