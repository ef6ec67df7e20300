import { link, mkdir, mkdtemp, readdir, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, relative, sep } from "node:path";
import type { PackEntry } from "../cases/case.js";
import { contentOf } from "../cases/pack.js";
import type { Snapshot, Stage } from "../stage.js";

/** How a disk says that it has no links, or cannot tell two names apart. */
const BEYOND_THIS_DISK = ["EPERM", "ENOTSUP", "EEXIST"];

/** Builds each pack in a temporary folder of its own. */
export const folderStage: Stage = async ({ pack }) => {
  const { name, files } = pack!;
  const top = await mkdtemp(join(tmpdir(), "pil-conformance-"));
  const path = join(top, name);
  const remove = (): Promise<void> => rm(top, { recursive: true, force: true });
  try {
    for (const [file, entry] of Object.entries(files)) await build(path, file, entry);
  } catch (error) {
    await remove();
    if (BEYOND_THIS_DISK.includes((error as NodeJS.ErrnoException).code ?? "")) return "impossible";
    throw error;
  }
  return { path, snapshot: () => snapshotOf(top, path), remove };
};

async function build(pack: string, file: string, entry: PackEntry): Promise<void> {
  const path = join(pack, file);
  await mkdir(entry === null ? path : dirname(path), { recursive: true });
  if (entry === null) return;
  if (typeof entry === "string" || "hex" in entry) {
    await writeFile(path, contentOf(entry)!, { flag: "wx" });
  } else if ("link" in entry) await symlink(entry.link, path);
  else await link(join(pack, entry.hardLink), path);
}

async function snapshotOf(top: string, pack: string): Promise<Snapshot> {
  const files = new Map<string, Uint8Array>();
  for (const entry of await readdir(top, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files.set(relative(pack, path).replaceAll(sep, "/"), await readFile(path));
  }
  return files;
}
