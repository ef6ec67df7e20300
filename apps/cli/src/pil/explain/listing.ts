import { counted } from "@pilpack/convert";
import { splitPacs, type SplitPac } from "@pilpack/compression";
import { type Definition, PilError } from "@pilpack/core";
import {
  annotatedHex,
  type AnnotatedHexOptions,
  explain,
  type Explanation,
} from "@pilpack/core/explain";
import { carriedDefinition, digestOf, readHeader } from "@pilpack/pac";
import { explainPac } from "@pilpack/pac/explain";

/** How much to show, and how. */
export interface ListingOptions extends Omit<AnnotatedHexOptions, "base"> {
  maxRecords: number;
  supportedExtensions: number[] | undefined;
}

/** Pieces of annotated hex, and then the fault if there is one, placed in the whole input. */
export type Listing = AsyncGenerator<string, PilError | undefined>;

/** Parts take far more memory than their bytes, so frames are explained this many at a time. */
const BATCH = 500;

/** Lists the first frames, validates all the others, and lists the first bad one too. */
export function* listFrames(
  definition: Definition,
  bytes: Uint8Array,
  options: ListingOptions,
): Generator<string, PilError | undefined> {
  let at = 0;
  let count = 0;
  function* list(maxFrames: number): Generator<string, PilError | undefined> {
    const rest = bytes.subarray(at);
    const { parts, fault } = explain(definition, rest, { maxFrames, firstRecord: count });
    const length = fault ? rest.length : parts.at(-1)!.end;
    yield annotatedHex(
      rest.subarray(0, length),
      { parts, ...(fault && { fault }) },
      { ...options, base: at },
    );
    if (fault) return fault.at({ offset: at + (fault.offset ?? 0) });
    at += length;
    count += parts.length;
    return undefined;
  }

  while (at < bytes.length && count < options.maxRecords) {
    const fault = yield* list(Math.min(BATCH, options.maxRecords - count));
    if (fault) return fault;
  }
  const shown = count;
  for (let end; at < bytes.length && (end = endOfSoundFrame(definition, bytes, at)); at = end)
    count++;
  if (count > shown) yield leftOut(counted(count - shown, "valid record"), options);
  return at < bytes.length ? yield* list(1) : undefined;
}

function endOfSoundFrame(
  definition: Definition,
  bytes: Uint8Array,
  start: number,
): number | undefined {
  try {
    const view = definition.view(bytes, start);
    view.record();
    return start + view.length;
  } catch (error) {
    if (error instanceof PilError) return undefined;
    throw error;
  }
}

/** Lists PACs until enough records are shown, validates the others, and lists a bad one too. */
export async function* listPacs(
  definition: Definition | undefined,
  bytes: Uint8Array,
  options: ListingOptions,
): Listing {
  const { supportedExtensions } = options;
  let recordsLeft = options.maxRecords;
  let hidden = 0;
  let next = 0;
  let carried: Definition | undefined;
  /** The Definition that was given, unless the PAC has another that the input carries. */
  function definitionOf(pac: Uint8Array): Definition | undefined {
    try {
      const { digest } = readHeader(pac);
      const known = [definition, carried].find((each) => each && digestOf(each) === digest);
      return known ?? (carried = carriedDefinition(pac)) ?? definition;
    } catch (error) {
      if (error instanceof PilError) return definition;
      throw error;
    }
  }
  function* flushHidden(): Generator<string> {
    if (hidden > 0)
      yield leftOut(counted(hidden, (definition ?? carried) ? "valid PAC" : "PAC"), options);
    hidden = 0;
  }

  try {
    for await (const split of splitPacs([bytes])) {
      const inside = explainPac(split.pac, {
        definition: definitionOf(split.pac),
        maxRecords: recordsLeft,
        supportedExtensions,
      });
      next = split.offset + split.storedLength;
      if (split.index > 0 && recordsLeft === 0 && !inside.fault) {
        hidden++;
        continue;
      }
      yield* flushHidden();
      yield listPac(bytes.subarray(split.offset, next), split, inside, options);
      if (inside.fault) return placeInFile(inside.fault, split);
      recordsLeft = Math.max(0, recordsLeft - readHeader(split.pac).count);
    }
    yield* flushHidden();
    return undefined;
  } catch (error) {
    if (!(error instanceof PilError)) throw error;
    yield* flushHidden();
    const rest = bytes.subarray(next);
    const fault = error.at({ offset: (error.offset ?? next) - next });
    yield heading(`PAC ${error.pac ?? 0}`, options);
    const { parts } = explainPac(rest, {
      definition: definition ?? carried,
      maxRecords: recordsLeft,
      supportedExtensions,
    });
    yield annotatedHex(rest, { parts, fault }, { ...options, base: next });
    return error;
  }
}

function listPac(
  stored: Uint8Array,
  split: SplitPac,
  inside: Explanation,
  options: ListingOptions,
): string {
  const { index, offset: base, compressed, pac } = split;
  const title = heading(`PAC ${index}`, options);
  if (!compressed) return title + annotatedHex(pac, inside, { ...options, base });
  // The inflated bytes are not in the input, so they are all comment: the whole still pastes back.
  return [
    title,
    annotatedHex(stored, explainPac(stored), { ...options, base }),
    heading(`PAC ${index}, inflated`, options),
    annotatedHex(pac, inside, options).replace(/^(?=.)/gm, "# "),
  ].join("");
}

function placeInFile(fault: PilError, { index, offset, compressed }: SplitPac): PilError {
  if (!compressed) return fault.at({ pac: index, offset: offset + (fault.offset ?? 0) });
  const { kind, code, detail, field, record } = fault;
  const inside = `${detail}, at byte ${fault.offset ?? 0} once inflated`;
  return new PilError(kind, code, inside, { pac: index, record, field, offset });
}

function heading(text: string, { paint }: ListingOptions): string {
  return `${paint?.("frame", `# ${text}`) ?? `# ${text}`}\n`;
}

/** Not a comment, so that a listing with a hole in it cannot be pasted back unnoticed. */
function leftOut(what: string, { paint }: ListingOptions): string {
  const text = `  … ${what} not shown; --all shows everything`;
  return `${paint?.("remark", text) ?? text}\n`;
}
