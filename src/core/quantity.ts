// Numbers and lengths of time, as people type them.
export {
  DAY_UNITS,
  DICE_UNITS,
  METRES,
  POINT_UNITS,
  RATION_UNITS,
  readQuantity,
  tidy,
  unambiguous,
  unitNames,
  type Units,
} from "./quantity/amount.js";
export { isEndless, isNever, TIME_UNITS } from "./quantity/span-words.js";
export * from "./quantity/span.js";
