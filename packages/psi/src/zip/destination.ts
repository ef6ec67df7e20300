import { TextReader, ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";
import type { PackCopy, Destination, Piece } from "../copying/destination.js";
import { join, LONGEST_PATH } from "../container/paths.js";
import { PsiError } from "../errors.js";
import type { Content } from "../storage/storage.js";
import { LINKS_KEPT } from "./mark.js";

const LINK_MODE = 0o120777;

/**
 * A destination that writes a zip with one top folder: the pack, or one that holds the pack and
 * its media. `sink` is closed at the end, or aborted on failure. `name` renames the pack's folder.
 */
export function zipDestination(sink: WritableStream<Uint8Array>, name?: string): Destination {
  return { name, keepsGit: false, receive: (copy) => writeZip(sink, copy) };
}

async function writeZip(sink: WritableStream<Uint8Array>, copy: PackCopy): Promise<void> {
  const { pack, media } = copy;
  const zip = new ZipWriter(sink, { useWebWorkers: false });
  const top = media ? pack.name.replace(/(.)\.psi$/i, "$1") : "";
  try {
    for (const { name, mode, pieces } of media ? [pack, media] : [pack]) {
      await add(zip, join(top, name), { path: "", kind: "folder", mode });
      for (const piece of pieces) await add(zip, join(top, name, piece.path), piece);
    }
    await copy.confirm();
    await zip.close();
  } catch (error) {
    await sink.abort(error).catch(() => undefined);
    throw error;
  }
}

async function add(zip: ZipWriter<unknown>, path: string, piece: Piece): Promise<void> {
  if (path.includes("\\")) {
    throw new PsiError("invalid", "A name holds a backslash, which a zip takes for a slash.");
  }
  if (path.length >= LONGEST_PATH) {
    throw new PsiError(
      "invalid",
      "A path in the pack is too long for a zip that can be read back.",
    );
  }
  const options = { lastModDate: piece.modified, unixMode: piece.mode };
  if (piece.kind === "folder") {
    await zip.add(`${path}/`, undefined, { ...options, directory: true });
  } else if (piece.kind === "link") {
    await zip.add(path, new TextReader(piece.target), { ...options, unixMode: LINK_MODE });
  } else {
    // With the size known, small files are spared the 64-bit headers that old tools stumble on.
    const source = { readable: streamOf(piece.content), size: piece.size };
    const extraField = new Map([[LINKS_KEPT, new Uint8Array()]]);
    await zip.add(path, source, { ...options, extraField });
  }
}

function streamOf(content: Content): ReadableStream<Uint8Array> {
  const chunks = (async function* () {
    yield* content;
  })();
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    async cancel() {
      await chunks.return();
    },
  });
}
