export { plain as rules } from "./index.js";
