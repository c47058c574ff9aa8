import type { Section } from "../panel/section.js";

export const EXP_SECTIONS: readonly Section[] = [];

export function registerExp(): void {}
