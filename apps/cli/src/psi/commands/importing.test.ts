import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";

const BIN = join(import.meta.dirname, "../../../bin/psi.js");

const chat = (uuid, name) => ({
  uuid,
  name,
  chat_messages: [{ sender: "human", text: "Hello", created_at: "2025-01-02T00:00:00Z" }],
});

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "psi-import-"));
  writeFileSync(
    join(folder, "export"),
    JSON.stringify([chat("a", "Tides\x1b[2J"), chat("b", "Tax")]),
  );
  writeFileSync(join(folder, "SOUL.md"), "I am Ada.\r\n");
  return () => rmSync(folder, { recursive: true });
});

function psi(line) {
  const options = { cwd: folder, encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [BIN, ...line.split(" ")],
    options,
  );
  return { status, stdout, stderr };
}

const ends = (status, words) => ({ status, stderr: expect.stringContaining(words) });

describe("psi import and export", { timeout: 120_000 }, () => {
  test("a dry run lists the conversations, some are chosen, and the rest join later", () => {
    const preview = psi("import export --dry-run");
    expect(preview).toMatchObject(ends(0, "Give --name"));
    expect(preview.stdout).toMatch(/^a +2025-01-02 +1 +1 +Tides\\u001b\[2J$/m);
    expect(psi("import export ada.psi")).toMatchObject(ends(1, "Give --name"));
    expect(psi("import export")).toMatchObject(ends(2, "--dry-run"));
    expect(readdirSync(folder)).toHaveLength(2);

    const made = psi("import export ada.psi --name Ada --except Tax");
    expect(made).toMatchObject(ends(0, "1 message in"));
    expect(made.stderr).toContain("Nothing boots yet");
    expect(JSON.parse(psi("import export ada.psi --json").stdout).messages).toBe(1);
    expect(psi("import export ada.psi")).toMatchObject(ends(0, "Nothing in the source is new"));
    expect(psi("check ada.psi --strict").status).toBe(0);
  });

  test("a pack goes out as a workspace or a Modelfile, and over nothing", () => {
    expect(psi("import SOUL.md ada.psi --name Ada").stderr).not.toContain("Nothing boots");
    expect(psi("export ada.psi out --to soul")).toMatchObject(ends(0, "monologue.md  sealed"));
    expect(readFileSync(join(folder, "out/SOUL.md"), "utf8")).toBe("I am Ada.\r\n");
    expect(psi("export ada.psi out --to soul")).toMatchObject(ends(1, "already in use"));

    expect(psi("export ada.psi out --to ollama --from gemma3").status).toBe(0);
    expect(psi("export ada.psi out/Modelfile --to ollama")).toMatchObject(
      ends(1, "already in use"),
    );
    expect(readFileSync(join(folder, "out/Modelfile"), "utf8")).toBe(
      'FROM gemma3\nSYSTEM """I am Ada."""\n',
    );
    expect(psi("export ada.psi x").status).toBe(2);
  });
});

test("a workspace's memory is said not to boot, with a command that boots it", () => {
  writeFileSync(join(folder, "MEMORY.md"), "Tides.\n");
  const { stderr } = psi("import . ada.psi --name Ada");
  expect(stderr).toContain("MEMORY.md is kept as facts.md, which does not boot.");
  psi(/psi (order .*)/.exec(stderr)[1].replace("PACK", "ada.psi"));
  expect(psi("boot ada.psi").stdout).toMatch(/I am Ada.*Tides/s);
});
