import { statedAt } from "../../app/exposure/exposure.js";
import { isRunning } from "../../app/world/places.js";
import { actorAt, type Snapshot } from "../../app/world/snapshot.js";
import { inParty } from "../../app/presence/standing.js";
import { peopleInPlay } from "../../app/exposure/admit.js";
import { whereabouts } from "../../app/presence/whereabouts.js";
import { t } from "../../foundry/language.js";

/** The scenes that are not running, where party tokens stand in a hazard. A button unfolds each among the places. */
export function idleScenesView(snapshot: Snapshot) {
  const uuids = peopleInPlay(snapshot)
    .map(({ uuid }) => actorAt(snapshot, uuid))
    .filter((actor) => inParty(snapshot, actor))
    .flatMap((actor) =>
      actor.tokens
        .filter(({ scene }) => !isRunning(snapshot.places.get(scene)) && whereabouts(snapshot, actor).place !== scene)
        .filter((token) => statedAt(snapshot, token.scene, [token]).size > 0)
        .map(({ scene }) => scene),
    );
  const scenes = [...new Set(uuids)].flatMap((uuid) => snapshot.places.get(uuid) ?? []);
  if (!scenes.length) return null;
  return {
    text: t("console.idleTokens", { places: scenes.map(({ name }) => name).join(", ") }),
    buttons: scenes.map(({ uuid, name }) => ({
      label: t("console.showPlace", { name }),
      open: "console",
      call: { tab: "places", editing: uuid },
    })),
  };
}
