import { knownConditions, withKnownValues } from "../../../app/visibility.js";
import { addedWate, BANDS, burdenOf, difficultyOf, hasBurden, initiativeOf } from "../../../core/exp/encumbrance.js";
import { impactFactor } from "../../../core/exp/falling.js";
import { maxHpOf } from "../../../core/exp/health.js";
import { isImmobile, movementOf } from "../../../core/exp/movement.js";
import { attribute, ATTRIBUTES, depthOf, gravityOf, knows, pressureOf } from "../../../core/exp/persona.js";
import { airOf, airWate } from "../../../core/exp/pressure.js";
import { onHandholds } from "../../../core/exp/readiness.js";
import { round } from "../../../core/exp/scale.js";
import { waterWate } from "../../../core/exp/water.js";
import { labelOf } from "../../../core/fields.js";
import { stat, type Person } from "../../../core/person.js";
import { say, signed, t } from "../../../foundry/language.js";
import type { PanelSection } from "../../../plugins/game.js";
import { draw } from "../../../ui/kit/templates.js";
import { distanceText, sceneOf } from "./aim.js";
import { figuresHidden } from "./hidden.js";
import { motionViews } from "./motion.js";

const tile = (label: string, value: string, note = "", { harm = false } = {}) => ({ label, value, note, harm });
const tenths = (value: number) => round(value * 10) / 10;
const kg = (value: number) => t("exp.kg", { kg: tenths(value) });

function burdenTiles(person: Person) {
  if (!hasBurden(person)) return [];
  const { band, loadKg, allowanceKg } = burdenOf(person);
  const { pace } = BANDS[band];
  const difficulty = difficultyOf(person);
  const carried = t("exp.carried", { load: tenths(loadKg), allowance: tenths(allowanceKg) });
  return [
    tile(t("exp.encumbrance"), t(`exp.band.${band}`), carried, { harm: pace < 1 }),
    tile(
      t("exp.performance"),
      difficulty === null ? t("exp.band.liftOnly") : t("exp.difficulty", { change: signed(difficulty) }),
      t("exp.initiative", { change: signed(initiativeOf(person)) }),
    ),
  ];
}

function movementTiles(person: Person, scene: Scene.Implementation | undefined) {
  const immobile = [tile(t("exp.gait.walk"), t("exp.immobile"), "", { harm: true })];
  if (isImmobile(person)) return immobile;
  if (!hasBurden(person) || !knows(person, "dex")) return [];
  const gaits = Object.entries(movementOf(person));
  const speed = (hexes: number) => distanceText(scene, hexes, "exp.speed");
  return gaits.length ? gaits.map(([gait, hexes]) => tile(t(`exp.gait.${gait}`), speed(hexes))) : immobile;
}

function gravityTiles(person: Person) {
  const gravity = gravityOf(person);
  const { wate } = person.stats;
  const home = gravity === 1;
  return [
    wate !== undefined && tile(t("exp.wate"), kg(wate * gravity), home ? "" : t("exp.atHome", { value: kg(wate) })),
    !home && gravity > 0 && tile(t("exp.falls"), t("exp.factor", { factor: impactFactor(gravity) })),
    !home &&
      gravity > 0 &&
      tile(t("exp.cargo"), t("exp.kg", { kg: signed(-addedWate(1_000, gravity)) }), t("exp.aTonne")),
  ];
}

const attributeTiles = (person: Person) =>
  ATTRIBUTES.filter((id) => knows(person, id) && attribute(person, id) !== stat(person, id)).map((id) =>
    tile(say(labelOf({ id })), say(attribute(person, id)), t("exp.base", { value: stat(person, id) })),
  );

function warningsOf(person: Person): string[] {
  const air = airOf(person);
  const needed = ([...ATTRIBUTES, "wate"] as const).filter((id) => !knows(person, id));
  return [
    needed.length > 0 && t("exp.untyped", { stats: needed.map((id) => say(labelOf({ id }))).join(", ") }),
    gravityOf(person) > 2 && t("exp.tooHeavy"),
    onHandholds.of(person) && t("reason.noFoothold"),
    air !== "normal" && t(`exp.air.${air}`),
    pressureOf(person) > 1 && !person.conditions.pressureDice && game.user.isGM && t("exp.denseAir"),
  ].filter((text) => text !== false);
}

/** What this place does to them, at a glance. */
export const effects: PanelSection = (snapshot, whole) => {
  const known = knownConditions(snapshot, game.user, whole);
  const person = { ...whole, conditions: withKnownValues(snapshot, game.user, whole.uuid, known) };
  const motions = motionViews(snapshot, whole);
  // Their own drift is all that a player learns while the surroundings are hidden.
  if (figuresHidden(snapshot, person)) return motions.length ? draw("exp/effects", { motions }) : "";
  const scene = sceneOf(snapshot, person.uuid);
  const depth = depthOf(person);
  const tiles = [
    ...burdenTiles(person),
    ...movementTiles(person, scene),
    ...gravityTiles(person),
    depth > 0 &&
      tile(t("exp.depth"), distanceText(scene, tenths(depth)), t("exp.waterAbove", { value: kg(waterWate(person)) })),
    airWate(person) > 0 && tile(t("exp.airAbove"), kg(airWate(person)), t("exp.notLoad")),
    maxHpOf(person) < person.maxHp &&
      tile(t("field.fullHp"), say(maxHpOf(person)), t("exp.base", { value: person.maxHp }), { harm: true }),
    ...attributeTiles(person),
  ];
  return draw("exp/effects", {
    tiles: tiles.filter(Boolean),
    warnings: warningsOf(person),
    motions,
  });
};
