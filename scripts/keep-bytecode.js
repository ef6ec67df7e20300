import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** V8 compiles a function when it is first called, so the usual jobs are run. Each adds to the bytecode. */
const JOBS = [
  "pack in.jsonl --gzip -o a.pac",
  "unpack a.pac -o out.jsonl",
  "unpack a.pac -o out.csv",
  "pack out.csv -o b.pac",
];

/** Puts `start.cjs` beside the bundle of `pil`, with the bytecode that it starts from. */
export function keepBytecode(bundleFolder) {
  const start = resolve(bundleFolder, "start.cjs");
  copyFileSync(new URL("start-pil.cjs", import.meta.url), start);
  // V8 would take an earlier bundle's for this one's, if their lengths were the same.
  for (const name of readdirSync(bundleFolder))
    if (name.endsWith(".bytecode")) rmSync(join(bundleFolder, name));
  const cwd = mkdtempSync(join(tmpdir(), "pil-"));
  const runner = `const { script, bytecode } = require(${JSON.stringify(start)});
process.on("exit", () => require("node:fs").writeFileSync(bytecode, script.createCachedData()));`;
  try {
    writeFileSync(join(cwd, "run.cjs"), runner);
    writeFileSync(
      join(cwd, "in.jsonl"),
      Array.from({ length: 2000 }, (_, n) => lineOf(n)).join(""),
    );
    for (const job of JOBS)
      execFileSync(process.execPath, ["run.cjs", ...job.split(" ")], { cwd, stdio: "pipe" });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

function lineOf(n) {
  const user = n % 3 ? { id: n, name: `é${n}`, isNew: n % 2 === 0 } : null;
  const items = [{ kind: ["first", "second"][n % 2], price: n / 4 }];
  return `${JSON.stringify({ at: new Date(1e12 + n), day: "2024-02-29", user, items, tags: ["a"] })}\n`;
}
