import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The root of the repository. */
export const ROOT = join(import.meta.dirname, "..");

const FOLDERS = [
  "packages/pil-core",
  "packages/pac",
  "packages/compression",
  "packages/convert",
  "packages/psi",
  "apps/cli",
  "apps/psi-mcp",
  "conformance",
];

/** The packages that users install: each one's folder, manifest and JavaScript entries. */
export const PACKAGES = FOLDERS.map((name) => {
  const folder = join(ROOT, name);
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const entries = Object.entries(manifest.exports)
    .filter(([, file]) => file.endsWith(".js"))
    .map(([subpath, file]) => ({
      specifier: manifest.name + subpath.slice(1),
      file: join(folder, file),
    }));
  return { folder, manifest, entries };
});
