import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expect, it, onTestFinished } from "vitest";
import { expectText, openTable } from "./support/table.js";

it("plays from the zip, unpacked elsewhere", async () => {
  const folder = mkdtempSync(join(tmpdir(), "harsh-horizon-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { version } = JSON.parse(readFileSync("module.json", "utf8"));
  const url = "https://example.org/someone/their-fork";
  execFileSync(process.execPath, ["scripts/package.js", "--out", folder, "--tag", `v${version}`, "--repository", url]);
  const unpacked = join(folder, "unpacked");
  for (const [name, content] of Object.entries(unzipSync(readFileSync(join(folder, "harsh-horizon.zip"))))) {
    mkdirSync(dirname(join(unpacked, name)), { recursive: true });
    writeFileSync(join(unpacked, name), content);
  }
  const server = spawn(process.execPath, ["sandbox/serve.js", "--port", "0", "--module", unpacked]);
  onTestFinished(() => server.kill());
  const [address] = String(await once(server.stdout, "data")).match(/http:\S+(?=\/)/);

  const { gm, player1 } = await openTable({ address, greeting: true });
  const guide = await gm.frame.getByRole("link", { name: "Read the guide" }).getAttribute("href");
  expect(guide).toBe(`${url}/blob/v${version}/docs/guide.md`);
  await gm.click("Got it");
  // Only the release's manifest has an address.
  expect(await gm.run(() => game.modules.get("harsh-horizon").url)).toBe(url);
  await gm.person("Nadira", { owner: "player1" });
  const sheet = await gm.environment("Nadira");
  await sheet.getByRole("switch", { name: "Dehydrated" }).click();
  await expectText(sheet.locator(".hh-strip"), "Dehydrated 12 h");
  await gm.api("passTime", "1 d");
  await expectText(player1.cards, "Nadira HP 7 → 5");
  const iconLoads = () => fetch(named("Nadira").effects.contents[0].img).then(({ ok }) => ok);
  expect(await player1.run(iconLoads)).toBe(true);
});
