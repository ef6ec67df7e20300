import { execFileSync } from "node:child_process";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import spawn from "cross-spawn";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { describe, expect, inject, test } from "vitest";
import { PACKAGES } from "../../scripts/packages.js";
import { Project } from "./testing/project.js";
import {
  expectCommandsToWork,
  expectConformance,
  expectEntriesToLoad,
  expectProgramsToWork,
  expectServerToWork,
} from "./testing/users.js";

/** Versions of the other runtimes, which install from npm. */
const BUN = "bun@1.5.0";
const DENO = "deno@2.9.6";

const LIBRARIES = ["core", "pac", "compression", "convert", "psi"];

const install = (...names) => Project.with(...names.map((name) => `@pilpack/${name}`));

function entriesOf(name) {
  const { entries } = PACKAGES.find(({ manifest }) => manifest.name === `@pilpack/${name}`);
  return entries.map(({ specifier }) => specifier);
}

describe.each(PACKAGES)("the tarball of $manifest.name", ({ manifest }) => {
  const tarball = inject("tarballs")[manifest.name];

  test("has a README, a changelog and a licence, and no tests", () => {
    const files = execFileSync("tar", ["-tzf", tarball], { encoding: "utf8" }).split(/\r?\n/);
    for (const name of ["README.md", "CHANGELOG.md", "LICENSE"]) {
      expect(files).toContain(`package/${name}`);
    }
    expect(files.filter((file) => /\.test[.-]|\/testing\//.test(file))).toEqual([]);
  });

  test("passes publint", async () => {
    const bytes = new Uint8Array(await readFile(tarball));
    const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: "warning" });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  });

  test("passes attw", () => {
    const code = Object.keys(manifest.exports).filter((path) =>
      manifest.exports[path].endsWith(".js"),
    );
    const args = [tarball, "--profile", "esm-only", "--entrypoints", ...code];
    const { status, stdout } = spawn.sync("attw", args, { encoding: "utf8" });
    expect(status, stdout).toBe(0);
    expect(stdout).toContain("🟢");
  });
});

test.each([
  { user: "core", installs: ["core"], spared: ["pako"] },
  { user: "pac", installs: ["core", "pac"], spared: ["pako"] },
  { user: "compression", installs: ["core", "pac", "compression"], spared: ["@zip.js"] },
  { user: "convert", installs: ["core", "pac", "compression", "convert"], spared: ["@zip.js"] },
  { user: "psi", installs: ["psi"], spared: ["pako", "@modelcontextprotocol"] },
])("$user works with only $installs installed", async ({ user, installs, spared }) => {
  const project = await install(...installs);
  await expectProgramsToWork(project, [user]);
  await expectEntriesToLoad(project, entriesOf(user));
  const installed = await readdir(join(project.folder, "node_modules"));
  expect(installed.filter((name) => spared.includes(name))).toEqual([]);
});

test("the commands work", async () => {
  const project = await install("cli", ...LIBRARIES);
  await expectCommandsToWork(project);
  await expectEntriesToLoad(project, entriesOf("cli"));
});

/** The oldest release in each range of `engines`, and the newest of all. */
const NODES = [...PACKAGES[0].manifest.engines.node.match(/\d+\.\d+\.\d+/g), "latest"];

test("every package admits the same releases of Node", () => {
  expect(new Set(PACKAGES.map(({ manifest }) => manifest.engines.node)).size).toBe(1);
});

test.each(NODES)("the libraries and commands work on Node %s", async (version) => {
  const project = await install("conformance", "cli", ...LIBRARIES);
  await project.install(`node@${version}`);
  const running = await project.run("node", ["--version"]);
  expect(running).toMatch(version === "latest" ? /^v(2[6-9]|[3-9]\d)\./ : `v${version}\n`);
  await expectCommandsToWork(project);
  await expectConformance(project, "pilpack-adapter");
});

test("the MCP server works with only psi beside it", async () => {
  const project = await install("psi-mcp", "psi");
  await expectServerToWork(project);
  await expectEntriesToLoad(project, entriesOf("psi-mcp"));
});

test("the conformance runner works, and the libraries pass it on Node, Bun and Deno", async () => {
  const project = await install("conformance", ...LIBRARIES);
  await expectEntriesToLoad(project, entriesOf("conformance"));
  await expectConformance(project, "pilpack-adapter");

  await project.install(BUN, DENO);
  const adapter = "node_modules/@pilpack/conformance/bin/pilpack-adapter.js";
  await expectConformance(project, "bun", adapter);
  await expectConformance(project, "deno", "run", "--allow-all", "--no-remote", adapter);
});
