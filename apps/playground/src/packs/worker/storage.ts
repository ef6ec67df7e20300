import { browserStorage, memoryStorage, type Storage } from "@pilpack/psi";
import type { PackSource } from "../contract.js";

/** The example's sealed section is not built into the site: an empty file stands in its place. */
const EXAMPLE = import.meta.glob<string>(["./**/*", "!./monologue.md"], {
  base: "../../../../../examples/iris.psi",
  query: "?raw",
  import: "default",
  eager: true,
});

/** The storage behind a source. The code for zips loads only when there is one. */
export async function storageOf(source: PackSource): Promise<Storage> {
  if (source === "example") {
    const files = Object.entries(EXAMPLE).map(
      ([path, text]) => [path.slice("./".length), text] as const,
    );
    return memoryStorage({ ...Object.fromEntries(files), "monologue.md": "" }, "iris.psi");
  }
  if ("files" in source) return browserStorage(source.files);
  if ("memory" in source) return memoryStorage(source.memory, source.name);
  const { zipStorage } = await import("@pilpack/psi/zip");
  return zipStorage(source.zip);
}
