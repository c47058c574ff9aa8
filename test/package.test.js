// The two things that are published: the module's zip, and the rules core as an npm package.
import { execSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, it } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "harsh-horizon-"));
afterAll(() => rmSync(folder, { recursive: true }));

const node = (...args) => spawnSync(process.execPath, args, { encoding: "utf8" });
const { version } = JSON.parse(readFileSync("module.json", "utf8"));
const REPOSITORY = "https://example.org/someone/their-fork";

describe("the zip", () => {
  const pack = (...args) => node("scripts/package.js", "--out", folder, ...args);
  let files, manifest, scripts;
  beforeAll(() => {
    expect(pack("--tag", `v${version}`, "--repository", REPOSITORY).stderr).toBe("");
    files = unzipSync(readFileSync(join(folder, "harsh-horizon.zip")));
    manifest = JSON.parse(strFromU8(files["module.json"]));
    scripts = Object.keys(files).filter((name) => name.endsWith(".js"));
  });

  it("holds the manifest, what it names, what the script loads, and the licences", () => {
    const script = strFromU8(files[manifest.esmodules[0]]);
    // The script builds an icon's path from the id of a status or of a vehicle's model.
    const words = new Set(script.split(/\W+/));
    const icons = Object.keys(files).filter((name) => words.has(name.match(/^icons\/(\w+)\.svg$/)?.[1]));
    const imported = [...script.matchAll(/(?:import|fetch)\([^)]*\/(\w+\.js(?:on)?).\)/g)].map(([, name]) => name);
    const named = [...manifest.esmodules, ...manifest.styles, ...manifest.languages.map(({ path }) => path)];
    expect(Object.keys(files).sort()).toEqual(
      ["module.json", "LICENSE", "NOTICE.md", "THIRD-PARTY.md", ...named, ...imported, ...icons].sort(),
    );
  });

  it("takes its addresses from the repository, and matches the manifest beside it", () => {
    expect(manifest).toMatchObject({
      url: REPOSITORY,
      manifest: `${REPOSITORY}/releases/latest/download/module.json`,
      download: `${REPOSITORY}/releases/download/v${version}/harsh-horizon.zip`,
    });
    expect(JSON.parse(readFileSync(join(folder, "module.json"), "utf8"))).toEqual(manifest);
  });

  it("has one script, and the Quench batch", () => {
    expect(scripts.sort()).toEqual(["harsh-horizon.js", "quench.js"]);
  });

  it("bundles nothing that Foundry supplies", () => {
    const bundled = [...strFromU8(files["THIRD-PARTY.md"]).matchAll(/^## (\S+) - /gm)].map(([, name]) => name);
    expect(bundled).toEqual(["morphdom", "tinyqueue", "valibot"]);
  });

  it.each([
    [["--tag", "v99.0.0", "--repository", REPOSITORY], `use v${version}`],
    [["--tag", `v${version}`], "both --tag and --repository"],
    [["--tag", `v${version}`, "--repository", "someone/fork"], "--repository must be like"],
  ])("is not made for %j", (args, message) => {
    expect(pack(...args)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
  });
});

describe("the npm package", () => {
  const [, example] = readFileSync("docs/foundry.md", "utf8").match(/```js\n(import .*?harsh-horizon\/core.*?)```/s);
  const npm = (command, cwd) => execSync(`npm ${command} --silent`, { cwd, encoding: "utf8" }).trim();

  // The dependencies are packed from node_modules, so that no registry is needed.
  beforeAll(() => {
    npm("run prepare");
    const packs = [".", "./node_modules/tinyqueue", "./node_modules/valibot"].map((path) =>
      npm(`pack ${path} --ignore-scripts --pack-destination "${folder}"`),
    );
    writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
    npm(`install --offline --no-audit ${packs.map((name) => `./${name}`).join(" ")}`, folder);
  }, 120_000);

  it("runs the manual's example in plain Node", () => {
    writeFileSync(join(folder, "example.js"), example);
    // Thirst takes a hit point every 12 hours.
    expect(node(join(folder, "example.js"))).toMatchObject({ stderr: "", stdout: "3\n" });
  });

  it("has types that accept the example and catch mistakes", () => {
    const mistake = '// @ts-expect-error\ncreatePerson({ uuid: "x", hp: "7", maxHp: 7 });';
    writeFileSync(join(folder, "example.ts"), `${example}\n${mistake}`);
    writeFileSync(join(folder, "names.ts"), readFileSync("test/support/names.ts"));
    const compilerOptions = { strict: true, noEmit: true, module: "nodenext", types: [] };
    writeFileSync(
      join(folder, "tsconfig.json"),
      JSON.stringify({ compilerOptions, files: ["example.ts", "names.ts"] }),
    );
    expect(node(resolve("node_modules/typescript/bin/tsc"), "-p", folder)).toMatchObject({ stdout: "", status: 0 });
  });
});
