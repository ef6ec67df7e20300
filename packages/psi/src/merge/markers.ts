import { concat } from "../container/bytes.js";
import { ConflictMarkers } from "../container/conflict-markers.js";
import type { Limits } from "../limits.js";
import { linesOf, type PackFile } from "../writing/pack-files.js";

type Part = "common" | "ours" | "ancestor" | "theirs";

/** The marker that ends each part of a conflict, with the part that follows it. */
const NEXT: Record<Part, [marker: RegExp, part: Part][]> = {
  common: [[/^\uFEFF?<{7}\s/, "ours"]],
  ours: [
    [/^\|{7}\s/, "ancestor"],
    [/^={7}\r?\n/, "theirs"],
  ],
  ancestor: [[/^={7}\r?\n/, "theirs"]],
  theirs: [[/^>{7}(\s|$)/, "common"]],
};
const FIRST_BYTES = new TextEncoder().encode("<|=>\uFEFF");

/** The two files that git has written as one, and their ancestor if it is marked too. */
export async function splitAtMarkers(
  file: PackFile,
  limits: Limits,
): Promise<{ ours: PackFile; theirs: PackFile; ancestor?: PackFile } | undefined> {
  const markers = new ConflictMarkers();
  const decoder = new TextDecoder();
  for await (const chunk of file.read()) markers.read(decoder.decode(chunk, { stream: true }));
  if (markers.firstLine === undefined) return undefined;

  const entered = { common: 0, ours: 0, ancestor: 0, theirs: 0 };
  async function* read(wanted: Part): AsyncGenerator<Uint8Array, void> {
    let part: Part = "common";
    for await (const lines of linesOf(file, limits)) {
      const kept = lines.filter((line) => {
        const start = FIRST_BYTES.includes(line[0]!)
          ? new TextDecoder().decode(line.subarray(0, 12))
          : "";
        const next: Part | undefined = NEXT[part].find(([marker]) => marker.test(start))?.[1];
        if (next) entered[(part = next)]++;
        return !next && (part === "common" || part === wanted);
      });
      yield concat(kept);
    }
  }
  for (const lines = read("common"); !(await lines.next()).done;);
  // Markers that do not pair up are someone's text, or a conflict that was half mended by hand.
  if (entered.common !== entered.ours) return undefined;
  const side = (part: Part): PackFile => ({ read: () => read(part), mode: file.mode });
  const hasAncestor = entered.ancestor === entered.ours;
  return {
    ours: side("ours"),
    theirs: side("theirs"),
    ...(hasAncestor && { ancestor: side("ancestor") }),
  };
}
