export const MODULE_ID = "harsh-horizon";

export const flagPath = (key: string): string => `flags.${MODULE_ID}.${key}`;
