import { concat, sameBytes } from "../container/bytes.js";
import { parentOf } from "../container/paths.js";
import { BOM, encode } from "../container/text.js";
import { PsiError } from "../errors.js";
import { withKey } from "../manifest/edits.js";
import type { Manifest } from "../manifest/manifest.js";
import { LF } from "../messages/lines.js";
import { timeSpanOf } from "../messages/message.js";
import { Gate } from "../seal/gate.js";
import { chunksOf, type Content, type OpenFile, withFile } from "../storage/storage.js";
import type { Edit, Replacement } from "../writing/edit.js";
import { endingOf } from "../writing/ending.js";
import { withNewSection } from "../writing/inventory.js";
import type { Collection } from "./collection.js";
import { messagesPlace, visitMessages } from "./existing-pack.js";
import { withExtras } from "./held-messages.js";
import { merge, type Run } from "./merge.js";

const BOM_BYTES = encode(BOM);

/** The messages file with the new lines among the old, their number, and the manifest that names it. */
export async function mergedMessages(
  edit: Edit,
  manifest: Manifest,
  { timeline, ids, extras }: Collection,
): Promise<{ file: Replacement; count: number; manifest: Manifest }> {
  const gate = new Gate(edit.seals);
  const { name } = await messagesPlace(gate);
  const file = await edit.locateFile(name);
  const { path, entry } = file;
  const times: number[] = [];
  const count = await visitMessages(gate, ({ number, message }) => {
    if (typeof message?.id === "string" && ids.has(message.id)) {
      throw new PsiError("conflict", "Another import added these messages meanwhile. Try again.");
    }
    // A line without a time stays behind the one before it.
    while (times.length < number - 1) times.push(0);
    times.push(timeSpanOf(message?.timestamp)?.[0] ?? 0);
  });

  const { newline, opening } = await endingOf(edit, file);
  const runs = await timeline.finish();
  async function* content(): AsyncGenerator<Uint8Array, void> {
    const added = runs.map((run) => (newline === "\n" ? run : withCrLf(run)));
    if (!entry) return yield* merge(added);
    const open = (): Promise<OpenFile> => edit.storage.open(path);
    const start = await withFile(open(), (old) =>
      old.read(0, Math.min(old.size, BOM_BYTES.length)),
    );
    const mark = sameBytes(start, BOM_BYTES) ? BOM_BYTES : new Uint8Array();
    yield mark;
    const old = withExtras(chunksOf(open, mark.length), extras, gate.limits);
    const chunks = followedBy(old, encode(opening));
    yield* merge([{ times: times.length > 0 ? times : [0], chunks }, ...added]);
  }

  if (!entry) await edit.writer.makeFolder(parentOf(path));
  const listed = withNewSection({ manifest, seals: edit.seals }, name, file);
  return {
    file: { path, content: content(), mode: entry?.mode, stamp: entry?.stamp, stagedIn: "" },
    count: count + timeline.count,
    manifest: withKey(listed, "messagesFile", JSON.stringify(name)),
  };
}

async function* followedBy(content: Content, end: Uint8Array): AsyncGenerator<Uint8Array, void> {
  yield* content;
  yield end;
}

function withCrLf({ times, chunks }: Run): Run {
  const crLf = encode("\r\n");
  async function* converted(): AsyncGenerator<Uint8Array, void> {
    for await (const chunk of chunks) {
      const parts = [];
      let start = 0;
      for (let end; (end = chunk.indexOf(LF, start)) >= 0; start = end + 1) {
        parts.push(chunk.subarray(start, end), crLf);
      }
      yield concat([...parts, chunk.subarray(start)]);
    }
  }
  return { times, chunks: converted() };
}
