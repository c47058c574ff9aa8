// Numbers and lengths of time, as people type them.
export {
  DICE_UNITS,
  METRES,
  POINT_UNITS,
  RATION_UNITS,
  readQuantity,
  unambiguous,
  unitNames,
  type Units,
} from "./quantity/amount.js";
export { TIME_UNITS } from "./quantity/span-words.js";
export * from "./quantity/span.js";
