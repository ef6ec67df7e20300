import {
  ABSENT,
  invalid,
  mismatch,
  NULL,
  sameBytes,
  written,
  type Frames,
  type Layout,
} from "@pilpack/core/scan";
import { Splicer } from "./splice.js";

/** Which fields go in the common frame: those that make the PAC smaller, none, or these. */
export type CommonChoice<Name extends string = string> = "auto" | "none" | readonly Name[];

/** A field as the first frame holds it. */
interface Candidate {
  readonly index: number;
  readonly state: number;
  readonly start: number;
  readonly length: number;
}

/** The fields, out of `choice`, that every frame holds in the same state and bytes, if any. */
export function commonFields(
  layout: Layout,
  frames: Frames,
  choice: CommonChoice,
  first: number,
): number[] | undefined {
  if (choice === "none" || (choice === "auto" && frames.count < 2)) return undefined;
  const auto = choice === "auto";
  if (!auto && !Array.isArray(choice)) {
    throw mismatch(`common to be "auto", "none" or a list of names`, choice, "argument");
  }
  const fields = auto ? layout.fields : choice.map((name: string) => layout.field(name));
  if (frames.count === 0) return undefined;

  const { scanner } = layout;
  const { bytes } = frames.sink;
  let at = scanner.scan(bytes, frames.start, frames.end);
  let candidates: Candidate[] = [];
  for (const { index } of fields) {
    const state = scanner.locate(index);
    const { start, end } = scanner;
    if (state !== ABSENT || !auto) candidates.push({ index, state, start, length: end - start });
  }

  const holds = ({ index, state, start, length }: Candidate): boolean =>
    scanner.locate(index) === state &&
    (state <= NULL ||
      (scanner.end - scanner.start === length &&
        sameBytes(bytes, start, bytes, scanner.start, length)));
  // NULL takes no bytes, so NULLs go along with a common value but never pay for a frame alone.
  const pays = (): boolean => !auto || candidates.some(({ state }) => state > NULL);

  for (let record = 1, worth = pays(); worth && record < frames.count; record++) {
    at = scanner.scan(bytes, at, frames.end);
    if (candidates.every(holds)) continue;
    if (!auto) {
      const field = layout.names[candidates.find((each) => !holds(each))!.index];
      throw invalid("not-common", "A common field differs within one PAC", field).at({
        record: first + record,
      });
    }
    candidates = candidates.filter(holds);
    worth = pays();
  }
  const found = candidates.filter(({ state }) => state !== ABSENT).map(({ index }) => index);
  return pays() && found.length > 0 ? found : undefined;
}

/** Takes some fields out of every frame, in place. Returns their frame, and the members' new end. */
export function factor(layout: Layout, frames: Frames, fields: number[]): [Uint8Array, number] {
  const { scanner } = layout;
  const { sink, start, end } = frames;
  const donor = { bytes: sink.bytes, scanner };
  const chosen = new Set(fields);

  const common = written((own) => {
    own.reserve(scanner.scan(sink.bytes, start, end) - start);
    return new Splicer(layout, (index) => (chosen.has(index) ? donor : undefined)).write(own, 0);
  });
  const rest = new Splicer(layout, (index) => (chosen.has(index) ? undefined : donor));
  let membersEnd = start;
  for (let at = start; at < end; membersEnd = rest.write(sink, membersEnd)) {
    at = scanner.scan(sink.bytes, at, end);
  }
  return [common, membersEnd];
}
