// Zips `dist` as release/harsh-horizon.zip, with module.json at its root.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";

const names = readdirSync("dist", { recursive: true }).filter((name) => statSync(`dist/${name}`).isFile());
const files = Object.fromEntries(names.map((name) => [name.replaceAll("\\", "/"), readFileSync(`dist/${name}`)]));

mkdirSync("release", { recursive: true });
writeFileSync("release/harsh-horizon.zip", zipSync(files, { level: 9 }));
console.log("release/harsh-horizon.zip");
