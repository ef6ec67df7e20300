import { sameBytes } from "../bytes/bytes.js";
import { fieldNamed, type Field, type Layout } from "../definition/layout.js";
import { invalid } from "../errors/pil-error.js";
import { FrameScanner } from "../frame/scan.js";
import { ABSENT, NULL } from "../frame/states.js";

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
  layout: Layout,
  bytes: Uint8Array,
  names: readonly string[] | undefined,
  first: number,
): Field[] {
  const named = names && new Set(names.map((name) => fieldNamed(layout, name)));
  const scanner = new FrameScanner(layout);
  let at = scanner.scan(bytes, 0, bytes.length);
  let candidates: Candidate[] = [];
  for (const field of layout.fields) {
    const state = scanner.locate(field.index);
    const { start, end } = scanner;
    if (named?.has(field) ?? state !== ABSENT)
      candidates.push({ field, state, start, length: end - start });
  }

  const holds = ({ field, state, start, length }: Candidate): boolean =>
    scanner.locate(field.index) === state &&
    (state <= NULL ||
      (scanner.end - scanner.start === length &&
        sameBytes(bytes, start, bytes, scanner.start, length)));
  // NULL takes no bytes, so NULLs go along with a common value but never pay for a frame alone.
  const pays = (): boolean => named !== undefined || candidates.some(({ state }) => state > NULL);

  for (let record = first + 1, worth = pays(); worth && at < bytes.length; record++) {
    at = scanner.scan(bytes, at, bytes.length);
    if (candidates.every(holds)) continue;
    if (named) {
      const { name } = candidates.find((each) => !holds(each))!.field;
      throw invalid("not-common", "A common field differs within one PAC", name).at({ record });
    }
    candidates = candidates.filter(holds);
    worth = pays();
  }
  return pays() ? candidates.filter(({ state }) => state !== ABSENT).map(({ field }) => field) : [];
}
