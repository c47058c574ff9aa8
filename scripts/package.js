// Makes a release of `dist`: `node scripts/package.js [--tag v1.2.3 --repository URL] [--out DIR]`.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { strToU8, zipSync } from "fflate";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** Foundry looks for updates at `manifest`, and then installs the `download` that it finds there. */
function addresses({ id, version }, { tag, repository }) {
  if (tag === undefined && repository === undefined) return {};
  if (!tag || !repository) throw new Error("Give both --tag and --repository, or neither.");
  if (tag !== `v${version}`)
    throw new Error(`The tag is ${tag}, but module.json has version ${version}: use v${version}.`);
  if (!/^https:\/\/[^/]+\/[^/]+\/[^/]+\/?$/.test(repository))
    throw new Error(`--repository must be like https://github.com/owner/name, not "${repository}".`);
  const url = repository.replace(/(\.git)?\/?$/, "");
  return {
    url,
    readme: `${url}/blob/${tag}/docs/guide.md`,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/module.json`,
    download: `${url}/releases/download/${tag}/${id}.zip`,
  };
}

function release({ out, ...options }) {
  const built = readJson("dist/module.json");
  const { version } = readJson("package.json");
  if (version !== built.version)
    throw new Error(`package.json has version ${version}, but module.json has ${built.version}.`);
  const manifest = `${JSON.stringify({ ...built, ...addresses(built, options) }, null, 2)}\n`;
  const names = readdirSync("dist", { recursive: true }).filter((name) => statSync(`dist/${name}`).isFile());
  const files = Object.fromEntries(names.map((name) => [name.replaceAll("\\", "/"), readFileSync(`dist/${name}`)]));
  const written = {
    [`${built.id}.zip`]: zipSync({ ...files, "module.json": strToU8(manifest) }, { level: 9 }),
    "module.json": manifest,
  };
  mkdirSync(out, { recursive: true });
  for (const [name, content] of Object.entries(written)) {
    writeFileSync(join(out, name), content);
    console.log(join(out, name));
  }
}

try {
  const text = { type: "string" };
  release(parseArgs({ options: { tag: text, repository: text, out: { ...text, default: "release" } } }).values);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
