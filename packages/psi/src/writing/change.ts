import { PsiError } from "../errors.js";
import { Seals, type Source } from "../seal/seals.js";
import type { StorageWriter } from "../storage/storage.js";
import { Edit } from "./edit.js";
import { catchUpCount } from "./message-count.js";
import { settleMoves } from "./moves.js";
import { finishChange } from "./transaction.js";

/** Takes the lock, finishes what a killed writer had committed, and runs `work`. No manifest is read. */
export async function lockPack<T>(
  source: Source,
  work: (writer: StorageWriter) => Promise<T>,
): Promise<T> {
  const { lock } = source.storage;
  if (!lock)
    throw new PsiError(
      "read-only",
      "This pack cannot be changed where it is. Copy it to a folder.",
    );
  return lock(async (writer) => {
    await finishChange(source, writer);
    return work(writer);
  });
}

/** Takes the lock, clears up after a writer that was killed, and runs `work`. */
export function changePack<T>(source: Source, work: (edit: Edit) => Promise<T>): Promise<T> {
  return lockPack(source, async (writer) => {
    const edit = new Edit(await Seals.read(source), writer);
    if (await edit.sweep("")) await catchUpCount(edit);
    // A seal that has followed a move is written down, so that it no longer rests on the old name.
    await edit.declare(edit.seals.followed);
    await settleMoves(edit, edit.seals);
    return work(edit);
  });
}

/** Like `changePack`, but a dry run takes no lock and gets no writer. */
export async function changeOrPreview<T>(
  source: Source,
  dryRun: boolean | undefined,
  work: (seals: Seals, writer?: StorageWriter) => Promise<T>,
): Promise<T> {
  if (dryRun) return work(await Seals.read(source));
  return changePack(source, (edit) => work(edit.seals, edit.writer));
}
