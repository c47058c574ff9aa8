import { sends } from "../../../app/commands/index.js";
import { drifted } from "../../../app/presence/bodies.js";
import { readClock } from "../../../app/storage/clock.js";
import { footprintOf, type Snapshot } from "../../../app/world/snapshot.js";
import { isAdrift, owedMove, speedOf } from "../../../core/exp/drift.js";
import { sinking } from "../../../core/exp/sinking.js";
import type { Person } from "../../../core/person.js";
import { t } from "../../../foundry/language.js";
import { owns } from "../../../ui/actions.js";
import { distanceText, sceneOf } from "./aim.js";

/** For `templates/exp/effects.hbs`: how they are moving by themselves. With no token to move, the distance adds up. */
export function motionViews(snapshot: Snapshot, person: Person) {
  const { uuid } = person;
  const scene = sceneOf(snapshot, uuid);
  const speed = speedOf(person);
  const { clock, world } = snapshot;
  // A step of the clock in which nothing is due is not stored.
  const unstored = world.at - readClock(clock, clock.worldTime).at;
  const owed = owedMove(drifted(snapshot, person, unstored), world.at);
  const { rate: sinks = 0 } = sinking.of(person) ?? {};
  const rate = (hexes: number) => distanceText(scene, hexes, "exp.speed");
  return [
    isAdrift(person) && {
      bearing: speed.bearing,
      text: t("exp.drifting", { speed: rate(speed.hexes), bearing: speed.bearing }),
    },
    owed.hexes > 0 &&
      !footprintOf(snapshot, uuid) && {
        bearing: owed.bearing,
        text: t("exp.drifted", { distance: distanceText(scene, owed.hexes), bearing: owed.bearing }),
        button: owns(snapshot, uuid) && { label: t("exp.noted"), send: sends({ type: "exp.drift", target: uuid }) },
      },
    sinks !== 0 && {
      bearing: sinks > 0 ? 180 : 0,
      text: t(sinks > 0 ? "exp.sinking" : "exp.rising", { speed: rate(Math.abs(sinks)) }),
    },
  ].filter(Boolean);
}
