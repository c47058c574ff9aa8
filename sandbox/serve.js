// Serves the sandbox on loopback: `node sandbox/serve.js [--port N] [--module DIR] [--system DIR] [--addon DIR]`.
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const EDITOR = ["orderedmap", ...["model", "state", "transform", "view"].map((part) => `prosemirror-${part}`)];
const VENDOR = ["jquery", "handlebars", "@fortawesome/fontawesome-free", "mocha", "chai", ...EDITOR];

function packageIn(folder, manifest) {
  const path = resolve(folder, manifest);
  if (!existsSync(path)) throw new Error(`${folder} has no ${manifest}.`);
  const { id } = JSON.parse(readFileSync(path, "utf8"));
  if (!id) throw new Error(`${path} has no id.`);
  return { id, folder: resolve(folder) };
}

/** Resolves to the listening server, whose `served` has the ids of its system and add-ons. Port 0 takes any free one. */
export function serve({ port = 0, module = here("../dist"), system, addons = [] } = {}) {
  const modules = [module, ...addons].map((folder) => packageIn(folder, "module.json"));
  const systems = system ? [packageIn(system, "system.json")] : [];
  const served = { system: systems[0]?.id, addons: modules.slice(1).map(({ id }) => id) };
  const mounts = [
    ...modules.map(({ id, folder }) => [`/modules/${id}/`, folder]),
    ...systems.map(({ id, folder }) => [`/systems/${id}/`, folder]),
    ...VENDOR.map((name) => [`/vendor/${name}/`, here(`../node_modules/${name}`)]),
    ["/", here(".")],
  ].map(([prefix, folder]) => [prefix, sirv(folder, { dev: true })]);
  const server = createServer((request, response) => {
    if (request.url === "/served.js")
      return response.setHeader("Content-Type", "text/javascript").end(`export default ${JSON.stringify(served)};`);
    const [prefix, handle] = mounts.find(([start]) => request.url.startsWith(start)) ?? mounts.at(-1);
    request.url = request.url.slice(prefix.length - 1);
    handle(request, response);
  });
  return new Promise((listening, failed) =>
    server.once("error", failed).listen(port, "127.0.0.1", () => listening(Object.assign(server, { served }))),
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  try {
    const { values } = parseArgs({
      options: {
        port: { type: "string", default: "30001" },
        module: { type: "string" },
        system: { type: "string" },
        addon: { type: "string", multiple: true },
      },
    });
    if (!/^\d+$/.test(values.port)) throw new Error(`--port must be a number, not "${values.port}".`);
    const server = await serve({ ...values, port: Number(values.port), addons: values.addon });
    const address = `http://127.0.0.1:${server.address().port}/`;
    const { system, addons } = server.served;
    const query = [...(system ? ["world=system"] : []), ...addons.map((id) => `addon=${id}`)].join("&");
    console.log(`Harsh Horizon sandbox: ${address}`);
    if (query) console.log(`With ${[system ?? [], addons].flat().join(" and ")}: ${address}?${query}`);
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
}
