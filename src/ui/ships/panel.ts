import { sends } from "../../app/commands/index.js";
import { aroundVessel, statedAt, type Stated } from "../../app/exposure/exposure.js";
import { isPartyMember } from "../../app/presence/party.js";
import { standingOf } from "../../app/presence/standing.js";
import {
  ANYWHERE,
  areTogether,
  peopleAboard,
  tetheredTo,
  vesselAboard,
  whereabouts,
} from "../../app/presence/whereabouts.js";
import { leakOf, sealable } from "../../app/ships/commands.js";
import { knownOf, knows, nameFor, mayKnowValue } from "../../app/visibility.js";
import type { Place } from "../../app/world/places.js";
import { actorAt, vesselAt, type Snapshot } from "../../app/world/snapshot.js";
import { isOpen, type Vessel } from "../../app/world/vessel.js";
import { labelOf } from "../../core/fields.js";
import type { Person } from "../../core/person.js";
import { vehicleOf } from "../../core/world.js";
import { request } from "../../foundry/connection.js";
import { t } from "../../foundry/language.js";
import { currentHost } from "../../foundry/plugins.js";
import type { PanelSection } from "../../plugins/game.js";
import { owns } from "../actions.js";
import { inTheDark } from "../clocks.js";
import { placeEditor } from "../console/place-editor.js";
import { countsSupplies, stockViews } from "../console/supplies.js";
import { whereList } from "../console/where.js";
import { onOpen } from "../kit/controls.js";
import { conditionText, withheldText } from "../kit/field-view.js";
import { viewAbout, type View } from "../kit/live.js";
import { draw } from "../kit/templates.js";

const chips = (snapshot: Snapshot, uuid: string, stated: ReadonlyMap<string, Stated>) =>
  snapshot.rules.conditions.flatMap((condition) => {
    const found = stated.get(condition.id);
    if (!found) return [];
    return mayKnowValue(snapshot, game.user, uuid, condition.id)
      ? conditionText(condition, found.value)
      : withheldText(labelOf(condition));
  });

/** For `templates/ships/state.hbs`. Someone aboard is shown the inside as it is where they stand. */
export function stateView(snapshot: Snapshot, vessel: Vessel, person?: Person) {
  const where = person && whereabouts(snapshot, actorAt(snapshot, person.uuid));
  const inside = (world: Snapshot) => statedAt(world, where?.place ?? vessel.uuid, where?.spots ?? ANYWHERE);
  return (
    !inTheDark(snapshot) && {
      open: isOpen(vessel),
      hull: t(vessel.holed ? "ship.holed" : vessel.breached ? "ship.breached" : "ship.whole"),
      inside: chips(snapshot, vessel.uuid, knownOf(snapshot, game.user, inside)),
      outside: chips(
        snapshot,
        vessel.uuid,
        knownOf(snapshot, game.user, (world) => aroundVessel(world, vessel)),
      ),
    }
  );
}

/** Laid over a ship's row among the places: what gets in is shown too, and Seal closes a breach. */
export const hullSummary = (snapshot: Snapshot, { uuid, breached }: Vessel, isVented: boolean) => ({
  chips: chips(snapshot, uuid, statedAt(snapshot, uuid, ANYWHERE)),
  ...((breached || isVented) && { vented: true, airlock: sends({ type: "seal", vessel: uuid, airOnly: true }) }),
});

/** For `templates/ships/controls.hbs`. */
export function controlsView(snapshot: Snapshot, vessel: Vessel, place: Place) {
  const { uuid, breached, inSpace } = vessel;
  const leak = leakOf(snapshot.rules);
  const leaks = sealable(snapshot, place).some((id) => id in leak);
  const stopped = Object.fromEntries(Object.keys(leak).map((id) => [id, null]));
  return {
    breach: {
      on: breached,
      label: t("field.breached"),
      send: sends({ type: "setVessel", vessel: uuid, breached: !breached }),
    },
    leak: Object.keys(leak).length > 0 && {
      on: leaks,
      draggable: true,
      label: t("ship.leak"),
      send: sends({ type: "expose", targets: [uuid], conditions: leaks ? stopped : leak, atOnce: true }),
    },
    seal: sends({ type: "seal", vessel: uuid }),
    space: {
      on: inSpace,
      label: t("field.inSpace"),
      send: sends({ type: "setVessel", vessel: uuid, inSpace: !inSpace }),
    },
  };
}

function whereView(snapshot: Snapshot, { uuid }: Vessel) {
  const places = [...snapshot.places.values()];
  return {
    ...whereList(snapshot, [uuid], ({ kind, inside }) => kind !== "vessel" && inside !== uuid),
    send: sends({ type: "setVessel", vessel: uuid }),
    mark: sends({ type: "markInside", vessel: uuid, scene: "" }),
    unmarked: places
      .filter(({ kind, inside }) => kind === "scene" && !snapshot.vessels.has(inside ?? ""))
      .map(({ uuid: value, name: label }) => ({ value, label })),
    decks: places
      .filter(({ inside }) => inside === uuid)
      .map(({ uuid: scene, name }) => ({ name, send: sends({ type: "markInside", scene, vessel: null }) })),
  };
}

function peopleViews(snapshot: Snapshot, vessel: Vessel) {
  const walkers = snapshot.world.people.filter(({ uuid }) => tetheredTo(snapshot, uuid)?.uuid === vessel.uuid);
  return [...new Set([...peopleAboard(snapshot, vessel), ...walkers])].flatMap((person) => {
    const { uuid, name } = person;
    const actor = actorAt(snapshot, uuid);
    if (!knows(snapshot, game.user, actor) || actor.isPattern) return [];
    const isOutside = walkers.includes(person);
    const standing = standingOf(snapshot, actor);
    const move = isOutside
      ? { label: t("ship.comeBack"), send: sends({ type: "board", vehicle: vessel.uuid, targets: [uuid] }) }
      : { label: t("ship.leave"), send: sends({ type: "leave", target: uuid }) };
    return {
      uuid,
      name,
      isOutside,
      standing:
        game.user.isGM && (standing === "waiting" || standing === "markedDead") && t(`standing.short.${standing}`),
      include: game.user.isGM && standing === "waiting" && sends({ type: "include", targets: [uuid], included: true }),
      move: owns(snapshot, uuid) && move,
    };
  });
}

function boardingButtons(snapshot: Snapshot, vehicle: string) {
  const party = snapshot.world.people.map(({ uuid }) => uuid).filter((uuid) => isPartyMember(snapshot, uuid));
  return [
    { label: t("ship.crewAboard"), open: "crewAboard", call: vehicle },
    ...(party.length
      ? [{ label: t("ship.partyAboard"), send: sends({ type: "board", vehicle, targets: party }) }]
      : []),
    { label: t("ship.selectedAboard"), open: "boardSelected", call: vehicle },
  ];
}

/** The Environment panel of a ship. `isCopy` says that it is shown on the sheet of an unlinked token. */
export const shipView = (uuid: string, { isCopy }: { isCopy: boolean }): View =>
  viewAbout(
    () => [uuid],
    (snapshot) => {
      const vessel = vesselAt(snapshot, uuid);
      const place = snapshot.places.get(uuid);
      const stock = countsSupplies(snapshot) && stockViews(snapshot).find((each) => each.uuid === uuid);
      return draw("ships/panel", {
        isCopy,
        stock,
        state: stateView(snapshot, vessel),
        people: peopleViews(snapshot, vessel),
        gm: game.user.isGM &&
          place && {
            controls: controlsView(snapshot, vessel, place),
            editor: placeEditor(snapshot, place),
            where: whereView(snapshot, vessel),
            buttons: boardingButtons(snapshot, uuid),
          },
      });
    },
  );

const boarding = (label: string, vehicle: string, uuid: string) => ({
  label,
  send: sends({ type: "board", vehicle, targets: [uuid] }),
});

function withinReach(snapshot: Snapshot, uuid: string) {
  return [...snapshot.vessels.values()]
    .filter(
      (each) => areTogether(snapshot, uuid, each.uuid) && knows(snapshot, game.user, actorAt(snapshot, each.uuid)),
    )
    .map((each) => boarding(t("ship.board", { name: each.name }), each.uuid, uuid));
}

/** The ship that a person is inside or beside, with the way out and in. */
export const aboardShip: PanelSection = (snapshot, person) => {
  const { uuid } = person;
  const inside = vesselAboard(snapshot, uuid);
  const vessel = inside ?? tetheredTo(snapshot, uuid);
  const mayMove = owns(snapshot, uuid) && !vehicleOf(snapshot.world, uuid);
  if (!vessel) {
    const buttons = mayMove ? withinReach(snapshot, uuid) : [];
    return buttons.length ? draw("ships/aboard", { title: t("ship.kind"), buttons }) : "";
  }
  const move = inside
    ? { label: t("ship.leave"), send: sends({ type: "leave", target: uuid }) }
    : boarding(t("ship.comeBack"), vessel.uuid, uuid);
  return draw("ships/aboard", {
    title: t(inside ? "vehicle.aboard" : "ship.spacewalk", { name: nameFor(snapshot, game.user, vessel.uuid) }),
    state: stateView(snapshot, vessel, inside && person),
    buttons: mayMove ? [move] : [],
  });
};

/** The crew are looked for in the whole sidebar, and so only when the button is pressed. */
function crewAboard(vessel: string) {
  const crew = game.actors.filter((actor) => currentHost().postedTo?.(actor) === vessel).map(({ uuid }) => uuid);
  return request({ type: "crewAboard", vessel, crew });
}

export const registerShipControls = (): void => onOpen("crewAboard", crewAboard);
