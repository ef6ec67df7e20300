import { PsiError } from "../errors.js";
import { Seals, type Source } from "../seal/seals.js";
import { Edit } from "./edit.js";
import { catchUpCount } from "./message-count.js";

/** Takes the lock, clears up after a writer that was killed, and runs `work`. */
export async function changePack<T>(source: Source, work: (edit: Edit) => Promise<T>): Promise<T> {
  const { lock } = source.storage;
  if (!lock)
    throw new PsiError(
      "read-only",
      "This pack cannot be changed where it is. Copy it to a folder.",
    );
  return lock(async (writer) => {
    const edit = new Edit(await Seals.read(source), writer);
    if (await edit.sweep("")) await catchUpCount(edit);
    return work(edit);
  });
}
