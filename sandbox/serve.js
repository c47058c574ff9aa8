// Serves the sandbox on loopback: `node sandbox/serve.js [--port N] [--module DIR]`.
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const VENDOR = ["jquery", "handlebars", "@fortawesome/fontawesome-free", "mocha", "chai"];

/** Resolves to the listening server. Port 0 takes any free one. */
export function serve({ port = 0, module = here("../dist") } = {}) {
  if (!existsSync(resolve(module, "module.json"))) throw new Error(`${module} has no module.json.`);
  const mounts = [
    ["/modules/harsh-horizon/", resolve(module)],
    ...VENDOR.map((name) => [`/vendor/${name}/`, here(`../node_modules/${name}`)]),
    ["/", here(".")],
  ].map(([prefix, folder]) => [prefix, sirv(folder, { dev: true })]);
  const server = createServer((request, response) => {
    const [prefix, handle] = mounts.find(([start]) => request.url.startsWith(start)) ?? mounts.at(-1);
    request.url = request.url.slice(prefix.length - 1);
    handle(request, response);
  });
  return new Promise((listening, failed) =>
    server.once("error", failed).listen(port, "127.0.0.1", () => listening(server)),
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  try {
    const { values } = parseArgs({
      options: { port: { type: "string", default: "30001" }, module: { type: "string" } },
    });
    if (!/^\d+$/.test(values.port)) throw new Error(`--port must be a number, not "${values.port}".`);
    const server = await serve({ port: Number(values.port), module: values.module });
    console.log(`Harsh Horizon sandbox: http://127.0.0.1:${server.address().port}/`);
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
}
