export const ACTOR = /^(Actor\.[^.]+|Scene\.[^.]+\.Token\.[^.]+\.Actor\.[^.]+)$/;

export const PLACE = /^(Scene\.[^.]+)(\.Region\..*)?$/;

export const MESSAGE = /^ChatMessage\.[^.]+$/;

/** Every actor, place and chat message that some data names, however deep. */
export function namedIn(data: unknown): string[] {
  if (typeof data === "string") return [ACTOR, PLACE, MESSAGE].some((kind) => kind.test(data)) ? [data] : [];
  return typeof data === "object" && data !== null ? Object.values(data).flatMap(namedIn) : [];
}
