import { bytesToHex } from "@noble/hashes/utils.js";
import type { Aftermath, Case, Pack } from "../cases/case.js";
import { contentOf } from "../cases/pack.js";
import { isList, isObject, type Json, type JsonObject } from "../protocol.js";
import type { Snapshot } from "../stage.js";
import { byteDifference, difference, firstOf, type Mismatch } from "./difference.js";

const MANIFEST = "manifest.json";

/** Compares the files after a request with those before it and the changes that were asked for. */
export function aftermathDifference(given: Case, files: Snapshot): Mismatch | undefined {
  const { aftermath = {}, secrets = [] } = given;
  const { absent = [], appended = {}, omits = {}, manifest, keeps = [] } = aftermath;
  const before = given.pack!.files;
  const changed = [...absent, ...Object.keys(appended), ...(manifest ? [MANIFEST] : [])];
  const untouched = Object.entries(before).filter(([path]) => !changed.includes(path));
  const expected = { ...Object.fromEntries(untouched), ...aftermath.files };
  const added = [...files.keys()].filter((path) => !(path in before) && !(path in expected));

  return (
    contentDifference(expected, files) ??
    firstOf(absent, (path) => (files.has(path) ? { message: `unexpected ${path}` } : undefined)) ??
    appendedDifference(appended, files) ??
    firstOf(Object.entries(omits), ([path, text]) =>
      textAt(files, path).includes(text) ? { message: `${path} holds ${text}` } : undefined,
    ) ??
    (manifest &&
      manifestDifference(manifest, files, [...Object.keys(before), ...Object.keys(expected)])) ??
    firstOf(keeps, (stretch) => lacks(MANIFEST, textAt(files, MANIFEST), stretch)) ??
    firstOf(added, (path) => leakInto(path, files, secrets))
  );
}

function contentDifference(expected: Pack["files"], files: Snapshot): Mismatch | undefined {
  return firstOf(Object.entries(expected), ([path, entry]) => {
    const [wanted, found] = [contentOf(entry), files.get(path)];
    if (!wanted) return undefined;
    if (!found) return { message: `missing ${path}` };
    return byteDifference(path, bytesToHex(wanted), bytesToHex(found));
  });
}

function appendedDifference(
  appended: NonNullable<Aftermath["appended"]>,
  files: Snapshot,
): Mismatch | undefined {
  return firstOf(Object.entries(appended), ([path, [start, added]]) => {
    const text = textAt(files, path);
    return (
      difference(`start of ${path}`, start, text.slice(0, start.length)) ??
      lacks(path, text.slice(start.length), added)
    );
  });
}

function manifestDifference(
  expected: JsonObject,
  files: Snapshot,
  known: readonly string[],
): Mismatch | undefined {
  const manifest = manifestIn(files);
  if (!manifest) return { message: `${MANIFEST} is no longer a JSON object` };
  // A writer may list or seal places of its own, such as history or a ledger, even empty ones.
  const isAsked = (name: Json): boolean => known.some((path) => covers(name, path));
  return firstOf(Object.entries(expected), ([key, wanted]) =>
    key === "sealed" || key === "sectionInventory"
      ? difference(key, namesIn(expected, key), namesIn(manifest, key).filter(isAsked))
      : difference(key, wanted, manifest[key]),
  );
}

function leakInto(path: string, files: Snapshot, secrets: readonly string[]): Mismatch | undefined {
  if (namesIn(manifestIn(files), "sealed").some((seal) => covers(seal, path))) return undefined;
  const leaked = secrets.some((secret) => textAt(files, path).includes(secret));
  return leaked ? { message: `sealed text is now in ${path}, which is not sealed` } : undefined;
}

function lacks(path: string, text: string, stretch: string): Mismatch | undefined {
  if (text.includes(stretch)) return undefined;
  return { message: `${path} lacks this text`, expected: stretch, actual: text };
}

function covers(name: Json, path: string): boolean {
  return typeof name === "string" && `${path}/`.startsWith(name.replace(/\/?$/, "/"));
}

/** A list of the manifest whose order means nothing. */
function namesIn(manifest: JsonObject | undefined, key: string): Json[] {
  const names = manifest?.[key];
  return isList(names) ? names.toSorted() : [];
}

function manifestIn(files: Snapshot): JsonObject | undefined {
  try {
    const parsed: unknown = JSON.parse(textAt(files, MANIFEST));
    return isObject(parsed) ? parsed : undefined;
  } catch {
    return undefined;
  }
}

function textAt(files: Snapshot, path: string): string {
  return new TextDecoder().decode(files.get(path));
}
