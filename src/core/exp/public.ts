// This game's part of `harsh-horizon/core`.
export { exp as rules } from "./index.js";
