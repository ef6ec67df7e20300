import { sameBytes } from "../bytes/bytes.js";
import { type Decoder, Progress } from "../decode/decoder.js";
import { FRAMES_BEFORE_CODE } from "../decode/compile/walk.js";
import { fieldNamed, type Field } from "../definition/layout.js";
import { invalid } from "../errors/pil-error.js";
import { FrameScanner } from "../frame/scan.js";
import { ABSENT, NULL } from "../frame/states.js";
import { SAME_VALUES_WALK, walkerOver } from "./common-walks.js";

/** A field as the first frame holds it. */
interface Candidate {
  readonly field: Field;
  readonly state: number;
  readonly start: number;
  readonly length: number;
}

/**
 * The fields that one or more valid frames all hold in the same state and bytes, in their order. Given
 * `names`, it looks at those alone and refuses one that differs, numbering the frames from `first`.
 */
export function commonFields(
  decoder: Decoder,
  bytes: Uint8Array,
  names: readonly string[] | undefined,
  first: number,
): Field[] {
  const { layout } = decoder;
  const named = names && new Set(names.map((name) => fieldNamed(layout, name)));
  const scanner = new FrameScanner(layout);
  const progress = new Progress(scanner.scan(bytes, 0, bytes.length), first + 1);
  let candidates: Candidate[] = [];
  for (const field of layout.fields) {
    const state = scanner.locate(field.index);
    const { start, end } = scanner;
    if (named?.has(field) ?? state !== ABSENT)
      candidates.push({ field, state, start, length: end - start });
  }

  const watched = layout.fields.map((): Candidate | undefined => undefined);
  for (const candidate of candidates) watched[candidate.field.index] = candidate;
  const holds = (index: number, found: number, from: number, to: number): boolean => {
    const { state, start, length } = watched[index]!;
    return (
      found === state &&
      (state <= NULL || (to - from === length && sameBytes(bytes, start, bytes, from, length)))
    );
  };
  const differs = ({ field: { index } }: Candidate): boolean =>
    !holds(index, scanner.locate(index), scanner.start, scanner.end);
  const walk = walkerOver(decoder, SAME_VALUES_WALK, bytes);
  // NULL takes no bytes, so NULLs go along with a common value but never pay for a frame alone.
  const pays = (): boolean => named !== undefined || candidates.some(({ state }) => state > NULL);

  for (let worth = pays(); worth && progress.at < bytes.length; progress.count++) {
    if (progress.count - first > FRAMES_BEFORE_CODE) walk(progress, { watched, holds });
    progress.at = scanner.scan(bytes, progress.at, bytes.length);
    const others = candidates.filter(differs);
    if (others.length === 0) continue;
    if (named) {
      const { name } = others[0]!.field;
      throw invalid("not-common", "A common field differs within one PAC", name).at({
        record: progress.count,
      });
    }
    for (const { field } of others) watched[field.index] = undefined;
    candidates = candidates.filter(({ field }) => watched[field.index]);
    worth = pays();
  }
  return pays() ? candidates.filter(({ state }) => state !== ABSENT).map(({ field }) => field) : [];
}
