import { browserStorage, memoryStorage, type OpenOptions, type Storage } from "@pilpack/psi";
import type { PackSource } from "../contract.js";

/** The example's sealed section is not built into the site: an empty file stands in its place. */
const EXAMPLE = import.meta.glob<string>(["./**/*", "!./monologue.md"], {
  base: "../../../../../examples/iris.psi",
  query: "?raw",
  import: "default",
  eager: true,
});

/** The storage behind a source. The code for zips loads only when there is one. */
async function storageOf(source: PackSource): Promise<Storage> {
  if (source === "example") {
    const files = Object.entries(EXAMPLE).map(
      ([path, text]) => [path.slice("./".length), text] as const,
    );
    return memoryStorage({ ...Object.fromEntries(files), "monologue.md": "" }, "iris.psi");
  }
  if ("files" in source) return browserStorage(source.files);
  if ("memory" in source) return memoryStorage(source.memory, source.name);
  const { zipStorage } = await import("@pilpack/psi/zip");
  return zipStorage(source.file);
}

/** The storage of a source that is named as a pack or has a manifest. Anything else may be an import. */
export async function packStorageOf(source: PackSource): Promise<Storage | undefined> {
  if (source === "example" || "memory" in source) return storageOf(source);
  if (
    "file" in source &&
    !/\.(zip|psi)$/i.test(source.file.name) &&
    (await source.file.slice(0, 2).text()) !== "PK"
  )
    return undefined;
  const storage = await storageOf(source);
  return /\.psi$/i.test(storage.name ?? "") || (await storage.stat("manifest.json"))
    ? storage
    : undefined;
}

/** Whether a storage that has a manifest may be something to import all the same. */
export async function mayBeImport(source: PackSource, storage: Storage): Promise<boolean> {
  if (source === "example" || "memory" in source || /\.psi$/i.test(storage.name ?? ""))
    return false;
  const { holdsPack } = await import("@pilpack/psi/import");
  return !(await holdsPack(storage));
}

/** Whether the files are a pack's own, so that nothing beside it could have come with them. */
export function isOwnFolder(source: PackSource, { name }: Storage): boolean {
  if (source === "example" || !("files" in source)) return false;
  return name === undefined || source.files.every(({ path }) => `${path}/`.startsWith(`${name}/`));
}

/** Only a conformance case has limits of its own. */
export function limitsOf(source: PackSource): OpenOptions["limits"] {
  return source !== "example" && "limits" in source ? source.limits : undefined;
}
