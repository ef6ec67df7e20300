import { remember } from "../collections.js";
import { sameBytes } from "../container/bytes.js";
import { originalOf } from "../container/sync-copies.js";
import { findStarts, Fingerprint, sizeOf } from "../writing/fingerprints.js";
import { bytesOf, fileOf, type PackFile, type PackFiles } from "../writing/pack-files.js";
import { versionAt } from "../writing/version-names.js";
import type { Scope } from "./scope.js";

// A version that was only added to is the fingerprint of the start of a later text. Once that text
// changes it would fit no more, and a guess at what was forgotten could be tried against it.

type Edit = (section: string, file: PackFile) => Promise<PackFile>;

/**
 * Gives such versions the fingerprints of what `edit` leaves of them. `lost` are those whose text no
 * open file holds.
 */
export async function withStartsRenamed(
  before: PackFiles,
  edited: PackFiles,
  scope: Scope,
  edit: Edit,
): Promise<{ files: PackFiles; lost: string[] }> {
  const sections = new Map<
    string,
    { starts: Map<string, string>; whole: (PackFile & { path: string })[] }
  >();
  for (const [path, section] of scope.sections) {
    const file = before.get(path);
    const start = versionAt(path)?.start;
    const found = remember(sections, originalOf(section), () => ({
      starts: new Map<string, string>(),
      whole: [],
    }));
    if (file && start) found.starts.set(path, start);
    else if (file) found.whole.push({ ...file, path });
  }

  const files = new Map(edited);
  const lost: string[] = [];
  for (const [section, { starts, whole }] of sections) {
    const holders = await findStarts(starts.values(), whole);
    const renamed = new Map<string, string | undefined>();
    for (const holder of new Set(holders.values())) {
      const now = edited.get(holder.path)!;
      if (now === before.get(holder.path)) continue;
      const held = [...holders].flatMap(([start, file]) => (file === holder ? start : []));
      const editPart = async (part: Uint8Array): Promise<Uint8Array> =>
        bytesOf(await edit(section, fileOf(part)), scope.limits);
      const texts = [
        await bytesOf(holder, scope.limits),
        await bytesOf(now, scope.limits),
      ] as const;
      for await (const [old, fresh] of follow(held, ...texts, editPart)) renamed.set(old, fresh);
    }
    for (const [path, start] of starts) {
      if (!holders.has(start)) lost.push(path);
      if (!renamed.has(start) || renamed.get(start) === start) continue;
      files.delete(path);
      const fresh = renamed.get(start);
      if (fresh) files.set(path.slice(0, -start.length) + fresh, fileOf(new Uint8Array()));
    }
  }
  return { files, lost };
}

/** Each start of a text with the one that it has become. One that ends inside what went has none. */
async function* follow(
  starts: string[],
  old: Uint8Array,
  now: Uint8Array,
  edit: (part: Uint8Array) => Promise<Uint8Array>,
): AsyncGenerator<[string, string | undefined], void> {
  const fresh = new Fingerprint();
  let done = 0;
  for (const start of starts.sort((a, b) => sizeOf(a) - sizeOf(b))) {
    const part = await edit(old.subarray(done, sizeOf(start)));
    const fits = sameBytes(part, now.subarray(fresh.size, fresh.size + part.length));
    if (fits) done = sizeOf(start);
    yield [start, fits ? fresh.add(part).toString() : undefined];
  }
}
