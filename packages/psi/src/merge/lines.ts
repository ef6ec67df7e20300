import { diffArrays } from "diff";
import { BOM, withoutBom } from "../container/text.js";
import { MOST_CHANGED_LINES } from "../writing/versions.js";
import type { Choice } from "./clashes.js";
import { each, type Pair } from "./sides.js";

/** The text that two sides were made from. */
export interface Base {
  readonly text: string;
  /** If it may be an older one, what looks added on both sides may be one line, rewritten on both. */
  readonly isSure: boolean;
}

/** Asked what is to stand where both sides rewrote the same lines, ours from `line` on. */
export type Decide = (ours: string, theirs: string, line: number) => Choice;

/** The lines of the base from `start` up to `end`, for which one side has `length` others. */
interface Change {
  readonly side: 0 | 1;
  readonly start: number;
  readonly end: number;
  readonly length: number;
}

/** Merges two texts a line at a time. Short of a choice, the result is the same whichever is ours. */
export function mergeLines(texts: Pair<string>, base: Base, decide: Decide): string {
  const isSwapped = texts[0] > texts[1];
  const sorted: Pair<string> = isSwapped ? [texts[1], texts[0]] : texts;
  const sides = each(sorted, linesIn);
  const ours = isSwapped ? 1 : 0;
  const clash = (parts: Pair<string[]>, at: Pair<number>): string[] => {
    const [our, their] = [parts[ours], parts[isSwapped ? 0 : 1]];
    const choice = decide(our.join(""), their.join(""), at[ours] + 1);
    return choice === "both" ? parts.flat() : choice === "ours" ? our : their;
  };

  const old = linesIn(base.text);
  const changes = [...changesTo(old, sides[0], 0), ...changesTo(old, sides[1], 1)];
  const merged: string[][] = [];
  let [done, at]: [number, Pair<number>] = [0, [0, 0]];
  for (const { start, end, members } of regionsOf(changes, base.isSure)) {
    merged.push(sides[0].slice(at[0], at[0] + start - done));
    const from = each(at, (line) => line + start - done);
    const lengthOn = (side: number): number =>
      members.reduce(
        (sum, one) => (one.side === side ? sum + one.length - (one.end - one.start) : sum),
        end - start,
      );
    at = [from[0] + lengthOn(0), from[1] + lengthOn(1)];
    done = end;
    const parts: Pair<string[]> = [sides[0].slice(from[0], at[0]), sides[1].slice(from[1], at[1])];
    const { side } = members[0]!;
    if (members.every((change) => change.side === side)) merged.push(parts[side]);
    else
      merged.push(
        mergeRegion(parts, end - start, base.isSure, (some, [a, b]) =>
          clash(some, [from[0] + a, from[1] + b]),
        ),
      );
  }
  merged.push(sides[0].slice(at[0]));

  const newline = sorted.some((text) => text.includes("\r\n")) ? "\r\n" : "\n";
  const lines = merged
    .flat()
    .map((line, index, all) =>
      line.endsWith("\n") || index === all.length - 1 ? line : line + newline,
    );
  return (texts.some((text) => text.startsWith(BOM)) ? BOM : "") + lines.join("");
}

/** The lines of a text, each with its ending. */
export function linesIn(text: string): string[] {
  return withoutBom(text).match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function bare(line: string): string {
  return line.replace(/\r?\n$/, "");
}

function sharedStart(a: readonly string[], b: readonly string[]): number {
  let count = 0;
  while (count < a.length && count < b.length && bare(a[count]!) === bare(b[count]!)) count++;
  return count;
}

/** What turns some lines into others. Their endings do not count. */
function changesTo(old: readonly string[], now: readonly string[], side: 0 | 1): Change[] {
  const head = sharedStart(old, now);
  const tail = sharedStart(old.slice(head).reverse(), now.slice(head).reverse());
  const [a, b] = each([old, now], (lines) => lines.slice(head, lines.length - tail).map(bare));
  if (a.length + b.length === 0) return [];
  const parts =
    a.length > 0 && b.length > 0 && diffArrays(a, b, { maxEditLength: MOST_CHANGED_LINES });
  if (!parts) return [{ side, start: head, end: head + a.length, length: b.length }];
  const changes: Change[] = [];
  let at = head;
  for (const { added, removed, count } of parts) {
    if (added || removed) {
      const { start = at, length = 0 } = changes.at(-1)?.end === at ? changes.pop()! : {};
      changes.push({
        side,
        start,
        end: added ? at : at + count,
        length: added ? length + count : length,
      });
    }
    if (!added) at += count;
  }
  return changes;
}

/** Gathers changes that overlap, or add at one place. Against a doubtful base, so do those that touch. */
function regionsOf(
  changes: Change[],
  isSure: boolean,
): { start: number; end: number; members: Change[] }[] {
  const regions: ReturnType<typeof regionsOf> = [];
  for (const change of changes.sort((a, b) => a.start - b.start || a.end - b.end)) {
    const { start, end } = change;
    const last = regions.at(-1);
    if (last && (start < last.end || (start === last.end && (!isSure || last.start === end)))) {
      last.end = Math.max(last.end, end);
      last.members.push(change);
    } else regions.push({ start, end, members: [change] });
  }
  return regions;
}

/** Merges what the two sides have in the place of `replaced` lines. */
function mergeRegion(
  parts: Pair<string[]>,
  replaced: number,
  isSure: boolean,
  clash: (parts: Pair<string[]>, at: Pair<number>) => string[],
): string[] {
  const [a, b] = parts;
  let shared = sharedStart(a, b);
  if (shared === a.length && shared === b.length) return a;
  if (shared < replaced) return clash(parts, [0, 0]);
  if (isSure) {
    // Each addition keeps the blank line that it begins with.
    const isWhole = shared === Math.min(a.length, b.length);
    while (!isWhole && shared > replaced && a[shared - 1]!.trim() === "") shared--;
    return [...a, ...b.slice(shared)];
  }
  // What only one side has in a place is kept, since that loses nothing.
  const merged: string[][] = [];
  let [done, at] = [0, 0];
  for (const { start, end, length } of changesTo(a, b, 1)) {
    at += start - done;
    const own: Pair<string[]> = [a.slice(start, end), b.slice(at, at + length)];
    merged.push(
      a.slice(done, start),
      end > start && length > 0 ? clash(own, [start, at]) : own.flat(),
    );
    [done, at] = [end, at + length];
  }
  return [...merged.flat(), ...a.slice(done)];
}
