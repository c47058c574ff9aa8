// The records that have been read from the world. Each is kept until a hook says that its document may have changed, so
// that an edit costs the same in a world of any size. The `…Changed` calls say whether anything that we read did change.
import type { Listing, RegionRecord, SceneContents, SceneRecord, SheetRecord } from "../app/ports.js";
import { same } from "../app/same.js";
import { actorListing, sheetRecord, tokenListing, type Appearances } from "./actors.js";
import { actorFrom } from "./documents.js";
import { originalOf, personId } from "./people.js";
import { actorUuidOf, hasActor, regionRecords, sceneContents, sceneRecord } from "./tokens.js";

interface Index {
  readonly listings: Map<string, Listing>;
  directory?: readonly Listing[];
}

/** The ids of the sidebar actors that have tokens on a scene. */
type Cast = Record<"linked" | "unlinked", ReadonlySet<string | null>>;

let index: Index | undefined;
let sceneRecords: readonly SceneRecord[] | undefined;
const contents = new Map<string, SceneContents>();
const casts = new Map<Scene.Implementation, Cast>();
/** Null for an actor that has been read, and must be read again. */
const sheets = new Map<string, SheetRecord | null>();

const isUnlinked = (token: TokenDocument.Implementation) => !token.actorLink && hasActor(token);

function buildIndex(): Index {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(isUnlinked));
  const listings = [...game.actors.map(actorListing), ...tokens.map(tokenListing)];
  return { listings: new Map(listings.flatMap((each) => (each ? [[each.uuid, each]] : []))) };
}

export function directory(): readonly Listing[] {
  index ??= buildIndex();
  return (index.directory ??= [...index.listings.values()]);
}

/** Returns whether that is a change. */
function list(uuid: string, listing: Listing | undefined): boolean {
  if (!index || same(listing, index.listings.get(uuid))) return false;
  if (listing) index.listings.set(uuid, listing);
  else index.listings.delete(uuid);
  index.directory = undefined;
  return true;
}

function castOf(scene: Scene.Implementation): Cast {
  const ids = (isLinked: boolean) =>
    new Set(scene.tokens.filter(({ actorLink }) => actorLink === isLinked).map(({ actorId }) => personId(actorId)));
  const cast = casts.get(scene) ?? { linked: ids(true), unlinked: ids(false) };
  casts.set(scene, cast);
  return cast;
}

const appearancesOf = ({ id }: Actor.Implementation): Appearances => ({
  linked: game.scenes.filter((scene) => castOf(scene).linked.has(id)).map(({ uuid }) => uuid),
  hasUnlinked: game.scenes.some((scene) => castOf(scene).unlinked.has(id)),
});

function readSheet(actor: Actor.Implementation): SheetRecord {
  const record = sheetRecord(actor, actor.isToken ? undefined : appearancesOf(actor));
  sheets.set(actor.uuid, record);
  return record;
}

export function sheet(uuid: string): SheetRecord | undefined {
  const known = sheets.get(uuid);
  if (known) return known;
  const actor = actorFrom(uuid);
  return actor?.uuid === uuid ? readSheet(actor) : undefined;
}

export const scenes = (): readonly SceneRecord[] => (sceneRecords ??= game.scenes.map(sceneRecord));

let regionsOfAll: readonly RegionRecord[] | undefined;

export const regions = (): readonly RegionRecord[] => (regionsOfAll ??= game.scenes.contents.flatMap(regionRecords));

export function forgetRegions(): void {
  regionsOfAll = undefined;
}

export function contentsOf(uuid: string): SceneContents {
  const scene = game.scenes.get(uuid.slice("Scene.".length));
  const known = contents.get(uuid) ?? (scene ? sceneContents(scene) : { regions: [], tokens: [] });
  contents.set(uuid, known);
  return known;
}

/** A host can derive a number from anything, the time included, and tell nobody. */
export function forgetSheets(): void {
  for (const uuid of sheets.keys()) sheets.set(uuid, null);
}

/** For a change that is rare, or that reaches far: a new actor, an owner, a setting. */
export function forgetAll(): void {
  index = sceneRecords = undefined;
  contents.clear();
  casts.clear();
  sheets.clear();
}

export function tokenCameOrWent(token: TokenDocument.Implementation, how: "created" | "deleted"): void {
  const uuid = actorUuidOf(token);
  if (token.parent) casts.delete(token.parent);
  if (!token.actorLink) list(uuid, how === "created" && hasActor(token) ? tokenListing(token) : undefined);
  sheets.delete(uuid);
  sheets.delete(`Actor.${personId(token.actorId)}`);
}

export function actorChanged(changed: Actor.Implementation): boolean {
  const actor = originalOf(changed);
  const { uuid } = actor;
  const isListedAnew = list(uuid, actorListing(actor));
  // Unlinked tokens follow their pattern.
  const heirs = actor.isToken ? [] : [...sheets.keys()].filter((each) => each.endsWith(`.${uuid}`));
  for (const heir of heirs) sheets.set(heir, null);
  const known = sheets.get(uuid);
  return (known !== undefined && !same(known, readSheet(actor))) || isListedAnew || heirs.length > 0;
}

export function sceneChanged(): boolean {
  const fresh = game.scenes.map(sceneRecord);
  if (same(fresh, sceneRecords)) return false;
  sceneRecords = fresh;
  return true;
}

const butPositions = (scene: SceneContents) => [
  scene.regions,
  scene.tokens.map(({ position: _, footprint: __, ...token }) => token),
];

/** By scene, its contents before the changes that have not been looked at yet. */
const outdated = new Map<string, SceneContents>();

/** Something on the scene has changed. Whoever reads it from now on gets it as it is. */
export function forgetContents({ uuid }: Scene.Implementation): void {
  const known = contents.get(uuid);
  if (known && !outdated.has(uuid)) outdated.set(uuid, known);
  contents.delete(uuid);
}

/** `shifted` is a token that has moved, and stands in the same regions as before. */
export function contentsChanged(scene: Scene.Implementation): "no" | "shifted" | "yes" {
  const known = outdated.get(scene.uuid);
  outdated.delete(scene.uuid);
  if (!known) return "no";
  const fresh = sceneContents(scene);
  const isSame = same(known, fresh);
  const kept = same(known.regions, fresh.regions) ? known.regions : fresh.regions;
  contents.set(scene.uuid, isSame ? known : { ...fresh, regions: kept });
  if (isSame) return "no";
  return same(butPositions(known), butPositions(fresh)) ? "shifted" : "yes";
}
