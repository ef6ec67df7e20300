import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { decodePlain, withoutBom } from "../container/text.js";
import { PsiError, quote } from "../errors.js";
import { isCount } from "../manifest/manifest.js";
import { Gate } from "../seal/gate.js";
import { notText, refusal } from "../seal/place.js";
import type { Seals } from "../seal/seals.js";
import type { EntryKind } from "../storage/storage.js";
import { findStarts, sizeOf, startOf } from "./fingerprints.js";
import { versionsOf } from "./history.js";
import { bytesOf, type PackFile, storedFile } from "./pack-files.js";
import type { KeptVersion } from "./version-names.js";

/** An earlier text of an open section. */
export interface Version {
  /** What to give `restore`: 1 is the newest. */
  readonly back: number;
  /** When it was replaced, added to or removed, in ISO 8601. */
  readonly time: string;
}

/** A diff takes time by the square of the lines that differ, so past this many it is given up. */
export const MOST_CHANGED_LINES = 4000;

async function restorable(seals: Seals, path: string): Promise<KeptVersion[]> {
  return (await versionsOf(seals, path)).filter(({ cause }) => cause !== "forgot");
}

/** The files that hold the text of these versions, if those were only added to, by fingerprint. */
async function holdersOf(
  seals: Seals,
  section: string,
  wanted: readonly KeptVersion[],
): Promise<Map<string, PackFile>> {
  const starts = wanted.flatMap(({ start }) => start ?? []);
  if (starts.length === 0) return new Map();
  const { storage } = seals.source;
  const whole = (await versionsOf(seals, section)).filter(({ start }) => !start);
  const files = [];
  for (const path of [section, ...whole.map(({ path }) => path)]) {
    const entry = await storage.stat(path);
    if (entry?.kind === "file") files.push(storedFile(storage, path, entry));
  }
  return findStarts(starts, files);
}

/** The version of the section at `path` that is `back` changes old, and its content if it is a file. */
export async function findVersion(
  seals: Seals,
  name: string,
  path: string,
  back: number,
): Promise<{ version: KeptVersion; kind: EntryKind; file: PackFile }> {
  if (!isCount(back)) throw new PsiError("invalid", "A version is counted back from 1.");
  const { storage } = seals.source;
  const version = (await restorable(seals, path))[back - 1];
  const kept = version && (await storage.stat(version.path));
  if (!kept) throw new PsiError("not-found", `The history has no such version of ${quote(name)}.`);
  const { start } = version;
  if (!start) return { version, kind: kept.kind, file: storedFile(storage, version.path, kept) };
  const holder = (await holdersOf(seals, path, [version])).get(start);
  if (!holder) {
    const cause = "was the start of a text that has since been changed with no history kept";
    throw new PsiError("not-found", `That version of ${quote(name)} ${cause}.`);
  }
  const read: PackFile["read"] = () => startOf(holder.read(), sizeOf(start));
  return { version, kind: "file", file: { read, mode: holder.mode } };
}

async function openPathOf(seals: Seals, name: string): Promise<string> {
  const { path, sealed, fault } = await seals.judge(name);
  const state = sealed ? "sealed" : fault;
  if (state) throw refusal({ name, state });
  return path;
}

/** The open versions of an open section that can be brought back, newest first. */
export async function listVersions(seals: Seals, name: string): Promise<Version[]> {
  const path = await openPathOf(seals, name);
  const versions = await restorable(seals, path);
  const open = versions.filter(({ sealed }) => !sealed);
  const holders = await holdersOf(seals, path, open);
  return versions.flatMap(({ time, sealed, start }, at) =>
    sealed || (start && !holders.has(start))
      ? []
      : { back: at + 1, time: new Date(time).toISOString().replace(/\.\d+/, "") },
  );
}

/** A unified diff from an open version to the section as it is. Empty if they are the same. */
export async function diffVersion(seals: Seals, name: string, back: number): Promise<string> {
  const path = await openPathOf(seals, name);
  const gate = new Gate(seals);
  const place = await gate.locate(name);
  const now = place.state === "missing" ? "" : await gate.text(place);
  const { version, kind, file } = await findVersion(seals, name, path, back);
  if (version.sealed) throw new PsiError("sealed", "That version was sealed.");
  if (kind !== "file") throw new PsiError("invalid", `That version is a ${kind}, not a text.`);
  const kept = decodePlain(await bytesOf(file, gate.limits, name));
  if (kept === undefined) throw notText(name);
  const old = withoutBom(kept);
  if (old === now) return "";
  const options = {
    context: 3,
    maxEditLength: MOST_CHANGED_LINES,
    headerOptions: FILE_HEADERS_ONLY,
  };
  const patch = createTwoFilesPatch(name, name, old, now, `${back} back`, "now", options);
  if (patch !== undefined) return patch;
  throw new PsiError("limit", `Over ${MOST_CHANGED_LINES} lines differ, too many to compare.`);
}
