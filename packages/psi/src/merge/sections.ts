import { foldName, MANIFEST } from "../container/names.js";
import { nameOf } from "../container/paths.js";
import { decodePlain, encode } from "../container/text.js";
import { isRefusal } from "../errors.js";
import { enforce } from "../limits.js";
import { bytesOf, fileOf, type PackFile } from "../writing/pack-files.js";
import type { Ancestor } from "./base.js";
import type { Choice, Clash } from "./clashes.js";
import { mergeLines } from "./lines.js";
import { fingerprintOfState, type Past } from "./past.js";
import { each, eachInTurn, type Merging, type Pair } from "./sides.js";

/** What a section becomes, and whether each side's text must go to the history. */
export interface Outcome {
  readonly file: PackFile | undefined;
  readonly keeps: Pair<boolean>;
}

/** Merges a section that the two sides do not have alike. A sealed one asks nothing, and keeps both texts. */
export async function mergeSection(
  name: string,
  past: Past,
  ancestor: Ancestor | undefined,
  { seals, clashes, limits }: Merging,
): Promise<Outcome> {
  const files = each(past.now, (state) => state?.file);
  const prints = await eachInTurn(past.now, async (state) => state && fingerprintOfState(state));
  const base = ancestor && (await fingerprintOfState(ancestor.state));
  const outcome = async (file: PackFile | undefined): Promise<Outcome> => {
    const print = file && (await fingerprintOfState({ file }));
    return {
      file: print === prints[0] ? files[0] : file,
      keeps: each(prints, (side) => side !== undefined && side !== print && side !== base),
    };
  };
  // With no base, a side that lacks the section has never had it.
  if (prints[0] === base) return outcome(files[1]);
  if (prints[1] === base) return outcome(files[0]);

  const isSealed = seals.covers(name);
  const textOf = async (file: PackFile | undefined): Promise<string | undefined> => {
    // An inner pack's manifest is neither shown nor mixed.
    if (!file || foldName(nameOf(name)) === MANIFEST) return undefined;
    return bytesOf(file, limits).then(decodePlain, (error: unknown) => {
      if (!isRefusal(error, "limit")) throw error;
      return undefined;
    });
  };
  const decide = (clash: Omit<Clash, "name">): Choice =>
    isSealed ? "both" : clashes.decide({ name, ...clash });
  const [ours, theirs] = await eachInTurn(files, textOf);
  if (ours === undefined || theirs === undefined) {
    const kind = files.every(Boolean) ? "file" : "removed";
    const choice = decide({
      kind,
      ours: files[0] && (ours ?? ""),
      theirs: files[1] && (theirs ?? ""),
    });
    const either = (prints[0] ?? "") > (prints[1] ?? "") ? 0 : 1;
    return outcome(files[choice === "both" ? either : choice === "ours" ? 0 : 1]);
  }
  const old = await textOf(ancestor && (await past.textOf(ancestor.state)));
  const isSure = old !== undefined && ancestor!.isSure;
  const merged = encode(
    mergeLines([ours, theirs], { text: old ?? "", isSure }, (ours, theirs, line) =>
      decide({ kind: "lines", ours, theirs, line }),
    ),
  );
  if (!isSealed) enforce(limits, "textBytes", merged.length, "A merged section");
  return outcome(fileOf(merged, files[0]!.mode));
}
