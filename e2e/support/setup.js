import { serve } from "../../sandbox/serve.js";
import { findBrowser } from "./browser.js";

export default async function setup({ provide }) {
  const server = await serve();
  provide("address", `http://127.0.0.1:${server.address().port}`);
  provide("browser", findBrowser());
  return () => server.close();
}
