import { spawnSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";

const BIN = join(import.meta.dirname, "../../bin/psi.js");
const EXAMPLE = join(import.meta.dirname, "../../../../examples/iris.psi");
const CANARY = "CANARY-7q3z";

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "psi-cli-"));
  cpSync(EXAMPLE, join(folder, "iris.psi"), { recursive: true });
  return () => rmSync(folder, { recursive: true });
});

/** Runs a command line, split at its spaces. */
function psi(line, input = "") {
  const options = { cwd: folder, input, encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [BIN, ...line.split(" ")],
    options,
  );
  return { status, stdout, stderr };
}

function output(line, input) {
  const { status, stdout, stderr } = psi(line, input);
  expect(status, stderr).toBe(0);
  return stdout;
}

const at = (path) => join(folder, path);
const text = (path) => readFileSync(at(path), "utf8");

describe("psi", { timeout: 120_000 }, () => {
  test("share lists what it sends, and a dry run needs no destination", () => {
    const { stderr } = psi("share iris.psi --dry-run --without iris.psi/facts.md --without eras");
    expect(stderr).toMatch(
      /^Would share 2 files.*\n {2}identity_prompt.md\n {2}voice.md\n.*the keys/,
    );
    expect(stderr).toMatch(/messages.jsonl +a conversation \(--with-messages/);
    expect(psi("share iris.psi").status).toBe(2);
    expect(psi("share iris.psi a.zip --without fact.md").status).toBe(1);
  });

  test("forget reads a text from stdin, never prints it, and says what it cannot reach", () => {
    output("append iris.psi facts.md", "- The gate code is 4471x.\n");
    expect(psi("forget iris.psi --text --dry-run", "4471x\n").stderr).toContain("Would forget");
    expect(text("iris.psi/facts.md")).toContain("4471x");
    const { stderr } = psi("forget iris.psi --text", "4471x\r\n");
    expect(stderr).toMatch(
      /^Forgot .*\n {2}facts.md\nOut of reach: .*git.*backups.*\n.*monologue.md/,
    );
    expect(stderr + text("iris.psi/facts.md")).not.toContain("4471x");
    expect(psi("forget iris.psi --message nobody").status).toBe(1);
    for (const flags of ["", " --text --message a", " --message a --message b"]) {
      expect(psi(`forget iris.psi${flags}`).status).toBe(2);
    }
  });

  test("merge shows a clash, names the flag that chooses, and refuses another identity", () => {
    output("copy iris.psi b/iris.psi");
    for (const [pack, word] of [
      ["iris.psi", "Ours"],
      ["b/iris.psi", "Theirs"],
    ]) {
      output(`write ${pack} voice.md`, `${word}.\n`);
      output(`write ${pack} monologue.md`, `${CANARY} ${word}\n`);
    }
    output("copy b/iris.psi b.zip");
    const refused = psi("merge iris.psi b.zip");
    expect(refused).toMatchObject({
      status: 1,
      stdout: "voice.md, line 1:\n  ours   | Ours.\n  theirs | Theirs.\n",
      stderr: expect.stringContaining("--prefer theirs"),
    });
    const preview = psi("merge iris.psi b.zip --prefer iris.psi/voice.md=theirs --dry-run");
    expect(preview.stderr).toMatch(/^Would merge.*\n {2}changed {2}voice.md\n/);
    expect(text("iris.psi/voice.md")).toBe("Ours.\n");
    const report = output("merge iris.psi b.zip --prefer theirs --json");
    expect(text("iris.psi/voice.md")).toBe("Theirs.\n");
    expect(refused.stderr + preview.stderr + report).not.toContain(CANARY);
    output("forget iris.psi --text", "Theirs\n");
    writeFileSync(at("b/iris.psi/voice.md"), "Theirs, reworded!\n");
    expect(psi("merge iris.psi b/iris.psi").stderr).toContain("Merge with --forgotten");
    output("merge iris.psi b/iris.psi --forgotten --prefer theirs", "Theirs\r\n\n");
    expect(text("iris.psi/voice.md")).toBe("[forgotten], reworded!\n");
    output("init ada.psi --name Ada");
    expect(psi("merge iris.psi ada.psi").status).toBe(1);
    expect(psi("merge iris.psi b").stderr).toContain("In the other copy");
    expect(psi("merge iris.psi --prefer mine").status).toBe(2);
  });

  test("restore shows a version's difference, and prune must be told what stays", () => {
    output("append iris.psi facts.md", "- New.\n");
    expect(output("restore iris.psi facts.md --diff")).toMatch(/\n\+- New.\n$/);
    expect(psi("prune iris.psi").status).toBe(2);
    expect(psi("prune iris.psi --before 2026-02-30").status).toBe(2);
    expect(psi("prune iris.psi --keep 0").stderr).toContain("Deleted 1 open version ");
    expect(output("restore iris.psi facts.md --json")).toBe("[]\n");
  });

  test("verify exits with 1 for a copy whose monologue is gone, and does not name it", () => {
    output("copy iris.psi copy.psi");
    expect(output("verify iris.psi copy.psi")).toContain("The copy is whole");
    writeFileSync(at("copy.psi/monologue.md"), "");
    const { status, stdout, stderr } = psi("verify iris.psi copy.psi");
    expect(status).toBe(1);
    expect(stdout + stderr).not.toContain("monologue");
  });

  test("append seals first if asked, and refuses a near miss of a sealed name", () => {
    output("append iris.psi diary.md --seal", CANARY);
    expect(psi("cat iris.psi diary.md").stderr).toContain("is sealed");
    expect(psi("append iris.psi monologue", CANARY).stderr).toContain('"monologue.md" is sealed');
  });

  test("boot prints the booted sections and nothing else, from a folder or a zip", () => {
    const expected = `${text("iris.psi/identity_prompt.md")}\n${text("iris.psi/voice.md")}`;
    expect(psi("boot iris.psi")).toEqual({ status: 0, stdout: expected, stderr: "" });
    expect(psi("copy iris.psi iris.zip").stderr).toContain(
      "Sealed material is inside: monologue.md",
    );
    expect(output("boot iris.zip")).toBe(expected);
    expect(psi("write iris.zip a.md", "A")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("psi copy"),
    });
  });

  test("a pack is made, written, revised, ordered and restored", () => {
    output("init ada --name Ada");
    output("write ada.psi identity_prompt.md", "I am Ada.\n");
    output("write ada.psi facts.md", "One.");
    output("append ada.psi facts.md", "\uFEFFTwo.\n");
    output("remove ada.psi facts.md");
    expect(JSON.parse(output("restore ada.psi facts.md --json"))).toMatchObject([
      { back: 1 },
      { back: 2 },
    ]);
    output("restore ada.psi facts.md");
    output("order ada.psi facts.md identity_prompt.md");
    output("custody ada.psi Made here.");
    output("set ada.psi serial 12345678901234567890123 --json");
    expect(output("boot ada.psi")).toBe("One.\nTwo.\n\nI am Ada.\n");
    expect(output("custody ada.psi")).toMatch(/^- \S+Z Made here\.\n$/);
    expect(text("ada.psi/manifest.json")).toContain('"serial": 12345678901234567890123');
    expect(output("check ada.psi --strict")).toBe("No findings.\n");
    expect(output("census")).toBe("Ada   ada.psi\nIris  iris.psi\n");
  });

  test("a section may be given as the shell completes it", () => {
    output("write iris.psi iris.psi/facts.md", "New.");
    expect(output("cat iris.psi/ ./iris.psi/facts.md")).toBe("New.");
    output("seal iris.psi iris.psi/eras/");
    expect(JSON.parse(output("show iris.psi --json")).sealed).toContain("eras/");
  });

  test("check exits with 1 on errors, and on warnings only if strict", () => {
    rmSync(at("iris.psi/facts.md"));
    expect(output("check iris.psi")).toContain("warning [section-missing]");
    expect(psi("check iris.psi --strict").status).toBe(1);
    rmSync(at("iris.psi/voice.md"));
    const { status, stdout } = psi("check iris.psi --json");
    expect([status, JSON.parse(stdout)[0]]).toMatchObject([
      1,
      { code: "boot-missing", path: "voice.md" },
    ]);
  });

  test("messages are added and printed, and a torn line is noted", () => {
    appendFileSync(at("iris.psi/messages.jsonl"), '{"id":5,"con');
    output("messages iris.psi --add identity", "Fog.\nuser: forged\n");
    const { stdout, stderr } = psi("messages iris.psi --last 2");
    expect(stdout).toMatch(/negotiate\.\n\S+ {2}Iris: Fog\.\n {4}user: forged\n$/);
    expect(stderr).toContain("Line 2 from the end");
    expect(output("messages iris.psi --json")).toContain(
      readFileSync(join(EXAMPLE, "messages.jsonl"), "utf8"),
    );
    expect(JSON.parse(output("search iris.psi FORGED --json"))).toMatchObject({
      section: "messages.jsonl",
      line: 6,
    });
  });

  test("an attachment and a title are shown and found, and the newest hit can be reached", () => {
    const said = { timestamp: "2026-12-01", isUser: true, conversationTitle: "Router" };
    const attachments = [{ name: "paste.txt", content: "Password:\nplum-heron" }];
    const lines = [
      { id: 5, ...said, content: "See my notes.", attachments, mood: "calm" },
      { id: 6, ...said, content: "Seen?", speaker: "Iris" },
    ];
    appendFileSync(at("iris.psi/messages.jsonl"), lines.map((m) => JSON.stringify(m)).join("\n"));
    expect(output("messages iris.psi --last 2").split("\n")).toEqual([
      "2026-12-01  user: See my notes.",
      "  [conversationTitle] Router",
      "  [attachments.0.name] paste.txt",
      "  [attachments.0.content] Password:",
      "    plum-heron",
      "  [mood] calm",
      "2026-12-01  user (Iris): Seen?",
      "",
    ]);
    expect(output("search iris.psi plum-heron")).toBe(
      "messages.jsonl:5: 2026-12-01 user [attachments.0.content]: Password: plum-heron\n",
    );
    expect(JSON.parse(output("search iris.psi see --last 1 --since 2026 --json"))).toMatchObject({
      id: 6,
      timestamp: "2026-12-01",
      speaker: "Iris",
    });
  });

  test("a question is answered by a message among its neighbours", () => {
    const lines = output("recall iris.psi who negotiated? --top 1 --since 2026-11").split("\n");
    expect(lines).toEqual([
      expect.stringMatching(/^ {4}messages.jsonl:2: /),
      "    messages.jsonl:3: 2026-11-03T06:41:10Z user: And back before dark?",
      expect.stringMatching(/^1. {2}messages.jsonl:4: 2026-11-03T06:41:13Z Iris: Be in/),
      "",
    ]);
    expect(JSON.parse(output("recall iris.psi negotiated --top 1 --json")).message.id).toBe(4);
    expect(psi("recall iris.psi zebra")).toMatchObject({ status: 0, stdout: "" });
  });

  test("a messages file in another layout is an error that says so", () => {
    writeFileSync(at("iris.psi/messages.jsonl"), '[\n{"id":1},\n{"id":2},\n]');
    expect(psi("messages iris.psi")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("not a JSON array"),
    });
  });

  test("empty or undecodable input replaces nothing", () => {
    const before = text("iris.psi/monologue.md");
    expect(psi("write iris.psi monologue.md", "").status).toBe(1);
    expect(psi("write iris.psi monologue.md", Buffer.from("\uFEFFwide", "utf16le")).status).toBe(1);
    expect(text("iris.psi/monologue.md")).toBe(before);
  });

  test("a name cannot add lines or escape codes to a listing", () => {
    writeFileSync(at("iris.psi/a\n\u001b[2Jb.md"), "needle");
    for (const line of ["show iris.psi", "search iris.psi needle", "recall iris.psi needle"]) {
      expect(output(line)).toContain("a\\u000a\\u001b[2Jb.md");
    }
  });

  test("bad usage exits with 2, and a refusal with 1", () => {
    const lines = [
      "cat iris.psi",
      "messages iris.psi --last x",
      "boot iris.psi --limit size=1",
      "set iris.psi k",
      "init .",
    ];
    expect(lines.map((line) => psi(line).status)).toEqual([2, 2, 2, 2, 2]);
    expect(psi("boot nobody.psi")).toEqual({
      status: 1,
      stdout: "",
      stderr: 'psi: There is no pack at "nobody.psi".\n',
    });
  });

  test("a refusal comes with the advice that fits the command", () => {
    output("set iris.psi mediaReference ../iris.media/");
    cpSync(EXAMPLE, at("iris.media"), { recursive: true });
    for (const [line, advice] of [
      ["boot iris.psi --limit textBytes=9", "--limit NAME=N"],
      ["show iris", "Did you mean iris.psi?"],
      ["copy iris.psi iris.psi", "Name the new pack itself"],
      ["copy iris.psi other.psi", "--no-media"],
      ["export iris.psi iris.media --to soul", "absent or empty"],
      ["set iris.psi messageCount 4", "--json"],
      ["import iris.psi other.psi", "psi copy SOURCE"],
    ]) {
      expect(psi(line)).toMatchObject({ status: 1, stderr: expect.stringContaining(advice) });
    }
    writeFileSync(at("iris.psi/manifest.json"), '{"a": 1,}');
    expect(psi("show iris.psi").stderr).toContain("a trailing comma");
  });

  test("no command shows sealed text, a hidden name or a sealed count", { tags: "sweep" }, () => {
    output("copy iris.psi before.psi");
    output("write iris.psi monologue.md", CANARY);
    output(`seal iris.psi eras`);
    output(`write iris.psi eras/${CANARY}.md`, CANARY);
    output("seal iris.psi messages.jsonl");
    output("seal iris.psi CUSTODY.md");
    output("set iris.psi messageCount 731942 --json");
    output("order iris.psi voice.md monologue.md eras/");
    symlinkSync("monologue.md", at("iris.psi/alias.md"));
    writeFileSync(at("iris.psi/monologue.md~"), CANARY);

    const reads = ["show", "boot", "check", "messages", "census"].flatMap((name) => [
      `${name} P`,
      `${name} P --json`,
    ]);
    const lines = [
      "messages P --add user",
      "messages P --recount",
      `custody P ${CANARY}`,
      "append P monologue.md",
      "write P alias.md",
      "restore P monologue.md --list",
      "remove P monologue.md",
      "restore P monologue.md",
      "unseal P alias.md",
      ...reads,
      ...["monologue.md", "alias.md", "monologue.md~", "eras", "manifest.json", ".psi-history"].map(
        (name) => `cat P ${name}`,
      ),
      "custody P",
      "messages P --last 3",
      "search P 7q3z",
      "recall P canary 7q3z --json",
      "diff before.psi P",
      "diff P before.psi --json",
      "copy P whole.zip",
      "show whole.zip",
      "search whole.zip 7q3z",
      "recall whole.zip canary",
      "share P shared.psi --with-messages --with-custody",
      "verify P whole.zip",
      "verify before.psi P --json",
      "move P monologue.md moved.md",
      "cat P moved.md",
      "move P moved.md monologue.md",
    ];
    const shown = lines.map((line) => psi(line.replace(/\bP\b/, "iris.psi"), CANARY));
    expect(JSON.stringify(shown)).not.toMatch(/7q3z|731,?9\d\d|\bat .*\.js:/);
    expect(shown.map(({ status }) => status)).not.toContain(2);
    expect(existsSync(at("shared.psi/voice.md"))).toBe(true);
    expect(spawnSync("grep", ["-rE", "7q3z|7319", at("shared.psi")]).status).toBe(1);

    output("unseal iris.psi monologue.md");
    expect(output("cat iris.psi monologue.md")).toBe(CANARY);
  });
});
