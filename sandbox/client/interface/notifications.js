import { element } from "../apps/frame.js";

/** The message is markup, as in Foundry 13. */
function show(type, message) {
  const item = element("li", { className: `notification ${type}`, innerHTML: message, onclick: () => item.remove() });
  document.querySelector("#notifications").append(item);
  setTimeout(() => item.remove(), 8000);
}

export const notifications = Object.fromEntries(
  ["info", "warn", "error"].map((type) => [type, (message) => show(type, message)]),
);
