import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "rolldown";
import { packTarball } from "../../../scripts/pack-tarball.js";
import { inTemporaryFolder } from "../measure/process.js";
import { count } from "../report/format.js";
import type { Findings } from "../suite.js";

/** What a page imports, and the most that may cost, in bytes, with every dependency included. */
const CEILINGS: [imports: string[], ceiling: number][] = [
  [['* from "@pilpack/core"'], 35_000],
  [['{ reader } from "@pilpack/core/read"'], 12_000],
  [['{ reader, cbor } from "@pilpack/core/read"'], 18_500],
  [['{ reader, codegen } from "@pilpack/core/read"'], 18_000],
  [['{ reader } from "@pilpack/core/read"', '{ mirror } from "@pilpack/core/live"'], 18_000],
  [['{ literal } from "@pilpack/core"'], 500],
  [['{ define } from "@pilpack/core"', '* from "@pilpack/pac"'], 45_000],
  [['* from "@pilpack/psi"'], 22_000],
];

/** The folders of the packages that those need, by name. */
const PACKAGES = { core: "packages/pil-core", pac: "packages/pac", psi: "packages/psi" };

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** Each import's size in a browser, minified and gzipped. Past a ceiling, the process fails. */
export async function run(): Promise<Findings> {
  const rows: string[][] = [];
  await inTemporaryFolder(async (folder) => {
    for (const [name, source] of Object.entries(PACKAGES)) await install(name, source, folder);
    for (const [imports, ceiling] of CEILINGS) {
      const size = await sizeOf(imports, folder);
      if (size > ceiling) process.exitCode = 1;
      const label = imports.map((one) => `\`${one}\``).join(" and ");
      rows.push([label, `${count(size)}${size > ceiling ? ", too many" : ""}`, count(ceiling)]);
    }
  });
  return { tables: [{ header: ["Import", "Bytes", "Ceiling"], rows }] };
}

async function install(name: string, source: string, folder: string): Promise<void> {
  const tarball = join(folder, `${name}.tgz`);
  packTarball(join(ROOT, source), tarball);
  const installed = join(folder, "node_modules/@pilpack", name);
  await mkdir(installed, { recursive: true });
  execFileSync("tar", ["-xzf", tarball, "--strip-components=1", "-C", installed]);
}

async function sizeOf(imports: string[], folder: string): Promise<number> {
  const input = join(folder, "page.js");
  await writeFile(input, imports.map((one) => `export ${one};`).join("\n"));
  // Our packages come from their tarballs, and other people's from the checkout's own install.
  const installs = Object.values(PACKAGES).map((source) => join(ROOT, source, "node_modules"));
  const { output } = await build({
    input,
    platform: "browser",
    resolve: { modules: ["node_modules", ...installs] },
    write: false,
    output: { minify: true, comments: false, codeSplitting: false },
  });
  // An import that was not found stays outside the bundle, and would seem to cost nothing.
  assert.deepEqual(output[0].imports, []);
  return gzipSync(output[0].code, { level: 9 }).length;
}
