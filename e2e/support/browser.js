// Finds a Chromium or Chrome for the browser tests, and installs one if there is none.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];
const USUAL = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

const onPath = (names) =>
  process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
const installed = () => [...onPath(NAMES), ...USUAL, chromium.executablePath()].find(existsSync);

export function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, which does not exist.`);
  if (chosen ?? installed()) return chosen ?? installed();
  const canApt = process.getuid?.() === 0 && onPath(["apt-get"]).some(existsSync);
  const command = canApt ? "apt-get update && apt-get install -y chromium" : "npx playwright-core install chromium";
  execSync(command, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  return installed();
}

/** Every request that would leave loopback fails, such as a real system's for web fonts. */
const LOOPBACK_ONLY = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];

export const launch = (executablePath = findBrowser()) =>
  chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...LOOPBACK_ONLY] });
