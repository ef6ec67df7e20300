import { concatBytes } from "@noble/hashes/utils.js";
import { type MemoryFile, memoryStorage, type Storage } from "@pilpack/psi";
import { type Destination, editPack } from "@pilpack/psi/edit";
import type { Disk } from "./adapters/psi.js";
import { packFiles } from "./cases/pack.js";
import type { Stage } from "./stage.js";

/** A pack in memory, and the files that have been copied to places beside it. */
interface Place {
  readonly storage: Storage;
  /** What the storage was made from. */
  readonly files: Record<string, MemoryFile>;
  readonly copied: Map<string, Uint8Array>;
}

/** By the first name of a path, which stands for a temporary folder. */
const places = new Map<string, Place>();
let built = 0;

const placeOf = (path: string): Place => places.get(path.split("/")[0]!)!;

/** Builds each pack in memory, for a runtime with no disk. */
export const memoryStage: Stage = ({ pack, refusal }) => {
  // Only a real disk refuses an occupied home. Here the case would test this file.
  if (refusal?.code === "occupied") return Promise.resolve("impossible");
  const { name } = pack!;
  const top = String(built++);
  const files = packFiles(pack!);
  const place: Place = { storage: memoryStorage(files, name), files, copied: new Map() };
  places.set(top, place);
  return Promise.resolve({
    path: `${top}/${name}`,
    async snapshot() {
      const found = new Map(place.copied);
      for await (const [path, bytes] of filesBelow(place.storage.parent!, "")) {
        found.set(path.startsWith(`${name}/`) ? path.slice(name.length + 1) : `../${path}`, bytes);
      }
      return found;
    },
    remove: () => Promise.resolve(void places.delete(top)),
  });
};

/** How pilpack reaches the packs of `memoryStage`. */
export const memoryDisk: Disk = {
  open: async (path, options) => editPack(await storageAt(path), options),
  destination: (path): Destination => ({
    name: path.split("/").at(-1),
    keepsGit: true,
    async receive(copy) {
      const beside = ["..", ...path.split("/").slice(1, -1)].join("/");
      for (const { name, pieces } of copy.media ? [copy.pack, copy.media] : [copy.pack]) {
        for (const piece of pieces) {
          if (piece.kind !== "file") continue;
          const chunks = [];
          for await (const chunk of piece.content) chunks.push(chunk);
          placeOf(path).copied.set(`${beside}/${name}/${piece.path}`, concatBytes(...chunks));
        }
      }
      await copy.confirm();
    },
  }),
};

/** The case's own pack, or a zip or another pack that the case puts beside it. */
async function storageAt(path: string): Promise<Storage> {
  const { storage, files } = placeOf(path);
  const names = path.split("/").slice(1);
  if (names.join("/") === storage.name) return storage;
  const beside = ["..", ...names].join("/");
  const zip = files[beside];
  if (zip instanceof Uint8Array) {
    const { zipStorage } = await import("@pilpack/psi/zip");
    return zipStorage(new Blob([new Uint8Array(zip)]));
  }
  const inside = Object.entries(files).flatMap(([name, file]) =>
    name.startsWith(`${beside}/`) ? [[name.slice(beside.length + 1), file] as const] : [],
  );
  return memoryStorage(Object.fromEntries(inside), names.at(-1));
}

async function* filesBelow(storage: Storage, folder: string): AsyncGenerator<[string, Uint8Array]> {
  for (const { name, kind } of await storage.list(folder)) {
    const path = folder ? `${folder}/${name}` : name;
    if (kind === "folder") yield* filesBelow(storage, path);
    if (kind !== "file") continue;
    const file = await storage.open(path);
    yield [path, await file.read(0, file.size)];
  }
}
