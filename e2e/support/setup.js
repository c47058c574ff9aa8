import { existsSync, readdirSync } from "node:fs";
import { serve } from "../../sandbox/serve.js";
import { findBrowser } from "./browser.js";

/** Each example add-on is served, and runs where the address has `addon=ID`. */
const examples = () =>
  (existsSync("examples") ? readdirSync("examples") : [])
    .map((name) => `examples/${name}`)
    .filter((folder) => existsSync(`${folder}/module.json`));

export default async function setup({ provide }) {
  const server = await serve({ system: process.env.CORIOLIS_SYSTEM, addons: examples() });
  provide("address", `http://127.0.0.1:${server.address().port}`);
  provide("browser", findBrowser());
  return () => server.close();
}
