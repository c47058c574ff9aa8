import { findPerson } from "../../core/world.js";
import type { Game } from "../../plugins/game.js";
import { onOpen } from "../../ui/kit/controls.js";
import { expCalls } from "./api.js";
import { expLogic } from "./commands/index.js";
import { aimOf } from "./ui/aim.js";
import { watchForDrops } from "./ui/drops.js";
import { effects } from "./ui/effects.js";
import { driftOffers, moveByDrift, sinkOneUnit } from "./ui/motion.js";
import { setUp } from "./ui/set-up.js";
import { weapons } from "./ui/weapons.js";

export const exp: Game = {
  ...expLogic,
  suitsAnySystem: true,
  panel: [effects, weapons],
  cardButtons: (snapshot, { uuid, isNewest }) =>
    isNewest ? driftOffers(snapshot, findPerson(snapshot.world, uuid)) : [],
  formValues: aimOf,
  setUp,
  api: expCalls,
  install() {
    onOpen("exp.drift", moveByDrift);
    onOpen("exp.sink", sinkOneUnit);
    watchForDrops();
  },
};
