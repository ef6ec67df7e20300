import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../../dist/main.js", import.meta.url));

/** Runs the built command. */
export const fuzz = (...args) => spawnSync(process.execPath, [MAIN, ...args], { encoding: "utf8" });
