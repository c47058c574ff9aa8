import { MODULE_ID } from "../app/module-id.js";
import type { Data } from "../app/storage/schemas.js";

export const VEHICLE_TYPE = `${MODULE_ID}.vehicle`;
export const BEHAVIOUR_TYPE = `${MODULE_ID}.hazard`;

/** The little that we ask of a document whose kind we do not know. */
export interface AnyDocument {
  readonly id: string;
  readonly documentName: string;
  readonly parent: AnyDocument | null;
  readonly isToken?: boolean;
  readonly constructor: { updateDocuments(updates: Data[], options: Data): Promise<unknown> };
  toObject(): Data;
  update(changes: Data, options?: Data): Promise<unknown>;
  delete(): Promise<unknown>;
}

export const documentAt = (uuid: string): AnyDocument | null => fromUuidSync(uuid) as unknown as AnyDocument | null;

export const actorFrom = (uuid: string): Actor.Implementation | null =>
  fromUuidSync(uuid) as Actor.Implementation | null;

export const read = (source: object, path: string): unknown => foundry.utils.getProperty(source, path);

export const dataAt = (source: object, path: string): Data => {
  const value = read(source, path);
  return typeof value === "object" && value !== null ? (value as Data) : {};
};

export const textAt = (source: object, path: string): string => {
  const value = read(source, path);
  return typeof value === "string" ? value : "";
};

export const flagsOf = (document: object): Data => dataAt(document, `flags.${MODULE_ID}`);

/** Sub-types come from the host and from modules, so the declarations cannot list them. */
export const typeOf = (document: { readonly type: string }): string => document.type;

/** Marks our own updates, which the guards on hit points and radiation let through. */
export const OURS = "harshHorizon";
