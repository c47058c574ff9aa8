// The records that have been read from the world. Each is kept until a hook says that its document may have changed, so
// that an edit costs the same in a world of any size. The `…Changed` calls say whether anything that we read did change.
import type { Listing, RegionRecord, SceneContents, SceneRecord, SheetRecord } from "../app/ports.js";
import { same } from "../app/same.js";
import { actorListing, sheetRecord, tokenListing, type Appearances } from "./actors.js";
import { actorFrom } from "./documents.js";
import { hasActor, regionRecords, sceneContents, sceneRecord } from "./tokens.js";

interface Index {
  readonly listings: Map<string, Listing>;
  /** By the id of a sidebar actor. */
  readonly appearances: Map<string | null, Appearances>;
  directory?: readonly Listing[];
}

let index: Index | undefined;
let sceneRecords: readonly SceneRecord[] | undefined;
const contents = new Map<string, SceneContents>();
/** Null for an actor that has been read, and must be read again. */
const sheets = new Map<string, SheetRecord | null>();

function buildIndex(): Index {
  const listings = game.actors.map(actorListing);
  const appearances: Index["appearances"] = new Map();
  for (const scene of game.scenes) {
    for (const token of scene.tokens.filter(hasActor)) {
      const seen = appearances.get(token.actorId) ?? { linked: new Set(), hasUnlinked: false };
      appearances.set(token.actorId, seen);
      if (token.actorLink) seen.linked.add(scene.uuid);
      else {
        seen.hasUnlinked = true;
        listings.push(tokenListing(token));
      }
    }
  }
  return { listings: new Map(listings.flatMap((each) => (each ? [[each.uuid, each]] : []))), appearances };
}

export function directory(): readonly Listing[] {
  index ??= buildIndex();
  return (index.directory ??= [...index.listings.values()]);
}

function readSheet(actor: Actor.Implementation): SheetRecord {
  const record = sheetRecord(actor, (index ??= buildIndex()).appearances.get(actor.id));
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

/** For a change that is rare, or that reaches far: a new token, an owner, a setting. */
export function forgetAll(): void {
  index = sceneRecords = undefined;
  contents.clear();
  sheets.clear();
}

export function actorChanged(actor: Actor.Implementation): boolean {
  const { uuid } = actor;
  const listing = actorListing(actor);
  const isListedAnew = index !== undefined && !same(listing, index.listings.get(uuid));
  if (index && isListedAnew) {
    if (listing) index.listings.set(uuid, listing);
    else index.listings.delete(uuid);
    index.directory = undefined;
  }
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
