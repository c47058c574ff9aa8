import { MODULE_ID } from "../app/module-id.js";
import type { Data } from "../app/storage/schemas.js";
import { iconOf, PICTURE_PATHS } from "../app/vehicles/commands.js";
import { Refusal } from "../core/refusal.js";
import { modelNamed } from "../core/vehicles/refit.js";
import { read, textAt, typeOf, VEHICLE_TYPE } from "./documents.js";
import { t } from "./language.js";
import { currentRules } from "./settings.js";
import { BLANK_VEHICLE, VehicleData } from "./vehicle-data.js";

/** `CONST.TOKEN_DISPLAY_MODES.ALWAYS`. A vehicle's hit points are on everyone's cards anyway. */
const ALWAYS = 50;

const NO_PICTURE = /^$|^icons\/svg\/mystery-man/;

const isStock = (source: string) => NO_PICTURE.test(source) || source.startsWith(`modules/${MODULE_ID}/`);

/** Where the actor and its token have no picture of the user's own. */
export const stockPictures = (actor: object) => PICTURE_PATHS.filter((path) => isStock(textAt(actor, path)));

const artFor = (model: string, actor: object = {}): Data =>
  Object.fromEntries(stockPictures(actor).map((path) => [path, iconOf(model)]));

/** A model's fuel, in this user's language. */
export const fuelOf = (model: string): string => t(`fuel.${modelNamed(currentRules(), model).fuel}`);

/** Some systems throw at a type of actor that they do not know, and a hook can refuse one in silence. */
export async function createVehicle(typed: string): Promise<Actor.Implementation> {
  if (!game.user.isGM) throw new Refusal("gmOnly");
  const { id: model, maxHp, cold, vacuum, radiation, ...stats } = modelNamed(currentRules(), typed);
  const system = {
    ...stats,
    fuel: fuelOf(model),
    shelter: { cold, vacuum, radiation },
    hp: { value: maxHp, max: maxHp },
  };
  const data: object = { name: t(`model.${model}`), type: VEHICLE_TYPE, system, ...artFor(model) };
  let vehicle: Actor.Implementation | undefined;
  try {
    vehicle = await Actor.create(foundry.utils.expandObject(data) as Actor.CreateData);
  } catch (error) {
    console.error(error);
  }
  if (!vehicle) throw new Refusal("vehicleRefused");
  return vehicle;
}

const occupantsOf = (actor: object) => (read(actor, "system.occupants") ?? []) as string[];

const EMPTY = { occupants: [], driver: null, underWaySince: null };

/** However it is made, a vehicle has a linked token with a bar, and starts parked. A copy leaves the crew in the original. */
function prepareActor(actor: Actor.Implementation): void {
  if (typeOf(actor) !== VEHICLE_TYPE) return;
  const seated = game.actors.filter((each) => typeOf(each) === VEHICLE_TYPE).flatMap(occupantsOf);
  const changes: object = {
    ...(NO_PICTURE.test(textAt(actor, "img")) && artFor(BLANK_VEHICLE.picture, actor)),
    "system.underWaySince": null,
    "prototypeToken.actorLink": true,
    "prototypeToken.displayBars": ALWAYS,
    "prototypeToken.bar1.attribute": "hp",
    ...(occupantsOf(actor).some((uuid) => seated.includes(uuid)) && { system: EMPTY }),
  };
  actor.updateSource(changes);
}

/**
 * An unlinked token is a vehicle of its own, and would otherwise inherit the crew. One that is made from another token
 * has that one's seats, which count only if it takes that one's place.
 */
function prepareToken(token: TokenDocument.Implementation): void {
  const hasSeats = read(token, "_source.delta.system.occupants") !== undefined;
  const changes: object = { delta: { system: hasSeats ? { underWaySince: null } : EMPTY } };
  if (!token.actorLink && token.actor && typeOf(token.actor) === VEHICLE_TYPE) token.updateSource(changes);
}

/** Where an update's options, which actors that are changed together share, carry a vehicle's old name. */
const formerName = ({ id }: Actor.Implementation) => `${MODULE_ID}-name.${id}`;

function noteName(actor: Actor.Implementation, changed: object, options: object): void {
  if (typeOf(actor) !== VEHICLE_TYPE || actor.isToken || !("name" in changed)) return;
  foundry.utils.setProperty(options, formerName(actor), actor.name);
  if (actor.prototypeToken.name === actor.name) foundry.utils.setProperty(changed, "prototypeToken.name", changed.name);
}

/** Players know a vehicle by what its token says, so a token follows a rename unless it was given a name of its own. */
function renameTokens(actor: Actor.Implementation, _changed: object, options: object, user: string): void {
  const former = read(options, formerName(actor)) ?? actor.name;
  if (user !== game.user.id || former === actor.name) return;
  for (const scene of game.scenes) {
    const tokens = scene.tokens.filter(
      ({ actorId, actorLink, name }) => actorLink && actorId === actor.id && name === former,
    );
    const renamed = tokens.map(({ id }) => ({ _id: id, name: actor.name }));
    if (renamed.length) void scene.updateEmbeddedDocuments("Token", renamed);
  }
}

export function registerVehicleType(): void {
  Object.assign(CONFIG.Actor.dataModels, { [VEHICLE_TYPE]: VehicleData });
  Hooks.on("preCreateActor", prepareActor);
  Hooks.on("preCreateToken", prepareToken);
  Hooks.on("preUpdateActor", noteName);
  Hooks.on("updateActor", renameTokens);
}
