import { HISTORY, isGit, isUnfinished } from "../container/names.js";
import { foldPath, nameOf } from "../container/paths.js";
import { decodePlain } from "../container/text.js";
import type { Seals } from "../seal/seals.js";
import { bytesOf, type PackFiles } from "../writing/pack-files.js";
import { versionAt } from "../writing/version-names.js";
import { redactor } from "./redaction.js";
import { isJsonLines, type Scope } from "./scope.js";

/** A place in the pack where what was forgotten may still be. Backups and other copies always may. */
export interface Unreached {
  readonly name: string;
  /**
   * - `sealed`: a seal, which is listed whatever it covers
   * - `git`, `store`: the old versions of git, or of another tool or an inner pack
   * - `not-text`: a file that could not be searched
   * - `manifest`, `name`, `field`: the text is in a manifest, in a file's name, or in a message's
   *   id, time, picture, key or number
   * - `quoted`: a section that repeats the words of a forgotten message
   */
  readonly reason:
    "sealed" | "git" | "store" | "not-text" | "manifest" | "name" | "field" | "quoted";
}

/** Words shorter than this are anyone's, and no quotation. */
const SHORTEST_QUOTATION = 12;

/** The seals and the stores of old versions, which forgetting never enters. */
export function closedPlaces(seals: Seals, stores: readonly string[]): Unreached[] {
  const open = stores.filter((path) => !isUnfinished(nameOf(path)) && !seals.declares(path));
  return [
    ...seals.entries.flatMap((name): Unreached[] =>
      foldPath(name) === HISTORY ? [] : [{ name, reason: "sealed" }],
    ),
    ...open.map((name): Unreached => ({ name, reason: isGit(nameOf(name)) ? "git" : "store" })),
  ];
}

/** The manifests and the names of files that hold a text. */
export async function placesOfText(
  files: PackFiles,
  scope: Scope,
  text: string,
): Promise<Unreached[]> {
  const redact = redactor([text]);
  const found: Unreached[] = [];
  for (const name of scope.manifests) {
    const held = new TextDecoder().decode(await bytesOf(files.get(name)!, scope.limits, name));
    if (redact(held) !== held) found.push({ name, reason: "manifest" });
  }
  const pictures = [...files.keys()].filter((path) => path.startsWith("../"));
  for (const name of new Set([...scope.sections.values(), ...pictures])) {
    if (redact(name) !== name) found.push({ name, reason: "name" });
  }
  return found;
}

/** The sections that repeat all that one of some messages said. */
export async function placesOfQuotations(
  files: PackFiles,
  scope: Scope,
  contents: ReadonlySet<string>,
): Promise<Unreached[]> {
  const quotations = [...contents].filter(({ length }) => length >= SHORTEST_QUOTATION);
  const found: Unreached[] = [];
  for (const [path, name] of quotations.length > 0 ? scope.sections : []) {
    if (versionAt(path) || isJsonLines(scope, name)) continue;
    const text = decodePlain(await bytesOf(files.get(path)!, scope.limits, name));
    if (quotations.some((words) => text?.includes(words))) found.push({ name, reason: "quoted" });
  }
  return found;
}
