import { spawnSync } from "node:child_process";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { BIN, definitionOf, sandbox } from "../pil/testing/sandbox.js";

const LONG = "é".repeat(2000);

// A limit on the size of files cuts a write short, as a full disk does.
test
  .skipIf(process.platform === "win32")
  .each([
    "pil pack def rows",
    "pil encode def rows",
    "pil encode def rows | pil decode def",
    "pil pack --help",
    "psi init a.psi --name A && psi write a.psi identity_prompt.md < rows && psi boot a.psi",
    "psi init a.psi --name A && psi write a.psi a.md < rows && psi cat a.psi a.md",
  ])("%s fails when its output is cut short", (line) => {
  const box = sandbox({ def: definitionOf("text STRING"), rows: `{"text":"${LONG}"}\n` });
  const commands = 'pil() { "$0" "$BINS/pil.js" "$@"; }; psi() { "$0" "$BINS/psi.js" "$@"; }';
  const limited = line.replace(/(?<=^|[|&] )[^|&]*$/, "(ulimit -f 1; $& > out)");
  const { status, stderr } = spawnSync("sh", ["-c", `${commands}; ${limited}`, process.execPath], {
    env: { ...process.env, BINS: dirname(BIN) },
    cwd: box.folder,
    encoding: "utf8",
  });
  expect(stderr).toContain("stdout: file too large");
  expect(status).toBe(1);
});
