import {
  ABSENT,
  clear,
  copyBytes,
  DIRECT,
  FrameScanner,
  OFFSET,
  stateShift,
  writeExtended,
  writeSelector,
  written,
  type Layout,
  type OwnedBytes,
  type Sink,
} from "@pilpack/core/scan";

/** A frame to take fields from: the bytes that hold it, and a scanner that is on it. */
export interface Donor {
  readonly bytes: Uint8Array;
  readonly scanner: FrameScanner;
}

/** Neighbouring fields from one donor. Their values lie side by side in each of its sections. */
interface Run {
  readonly donor: Donor;
  readonly from: number;
  to: number;
  /** Where its values lie in one section of the donor's frame, and the rank of the first. */
  start: number;
  end: number;
  rank: number;
}

/** Makes frames out of the fields of others by copying bytes, so that no value is changed. */
export class Splicer {
  readonly #layout: Layout;
  readonly #runs: Run[] = [];
  /** For each donor, the bits of the state mask that it gives. */
  readonly #shares: { scanner: FrameScanner; bits: Uint8Array }[] = [];
  readonly #adaptive: { index: number; selectorBits: number; scanner: FrameScanner }[] = [];

  /** `donorOf` says where each field comes from. A field with no donor is left ABSENT. */
  constructor(layout: Layout, donorOf: (index: number) => Donor | undefined) {
    this.#layout = layout;
    for (const { index, selectorBits } of layout.fields) {
      const donor = donorOf(index);
      if (!donor) continue;
      const { scanner } = donor;
      const last = this.#runs.at(-1);
      if (last?.donor === donor && last.to === index) last.to++;
      else this.#runs.push({ donor, from: index, to: index + 1, start: 0, end: 0, rank: 0 });
      let share = this.#shares.find((each) => each.scanner === scanner);
      if (!share) this.#shares.push((share = { scanner, bits: new Uint8Array(layout.maskBytes) }));
      share.bits[index >> 2]! |= 3 << stateShift(index);
      if (selectorBits > 0) this.#adaptive.push({ index, selectorBits, scanner });
    }
  }

  /**
   * Writes one frame from those that the donors' scanners are on, into room that is already there,
   * and returns its end. It may write over a sole donor's frame, from any place not after its start.
   */
  write(sink: Sink, at: number): number {
    const { bytes, view } = sink;
    const { maskBytes } = this.#layout;
    clear(view, at, at + maskBytes);
    for (const { scanner, bits } of this.#shares) {
      for (let i = 0; i < maskBytes; i++) bytes[at + i]! |= scanner.masks[i]! & bits[i]!;
    }
    at = this.#writeWidths(sink, at + maskBytes);

    for (const run of this.#runs) {
      if (span(run, DIRECT)) at = copyBytes(run.donor.bytes, run.start, run.end, bytes, at);
    }
    let length = 0;
    for (const run of this.#runs) {
      if (!span(run, OFFSET)) continue;
      const { bounds, variableStart } = run.donor.scanner;
      const shift = length - (run.start - variableStart);
      for (let rank = run.rank + 1; rank <= run.donor.scanner.rank + 1; rank++) {
        at = writeExtended(view, at, (length = bounds[rank]! + shift));
      }
    }
    for (const run of this.#runs) at = copyBytes(run.donor.bytes, run.start, run.end, bytes, at);
    return at;
  }

  #writeWidths({ bytes, view }: Sink, at: number): number {
    let bit = 0;
    for (const { index, selectorBits, scanner } of this.#adaptive) {
      if (scanner.locate(index) !== DIRECT) continue;
      clear(view, at + ((bit + 7) >> 3), at + ((bit + selectorBits + 7) >> 3));
      writeSelector(bytes, at, bit, selectorBits, scanner.end - scanner.start);
      bit += selectorBits;
    }
    return at + ((bit + 7) >> 3);
  }
}

/** The most that two frames can take as one. Each End Offset can grow by four bytes. */
export function mergedLength(layout: Layout, first: number, second: number): number {
  return first + second + 4 * layout.fields.length;
}

/** A function that adds the fields of the frame at `start` in `bytes` to another, which lacks them. */
export function merger(
  layout: Layout,
  bytes: Uint8Array,
  start: number,
): (other: Uint8Array, otherStart: number) => OwnedBytes {
  const added = { bytes, scanner: new FrameScanner(layout) };
  const own = { bytes, scanner: layout.scanner };
  const length = added.scanner.scan(bytes, start, bytes.length) - start;
  const splicer = new Splicer(layout, (i) => (added.scanner.state(i) === ABSENT ? own : added));
  return (other, otherStart) =>
    written((sink) => {
      const otherEnd = own.scanner.scan((own.bytes = other), otherStart, other.length);
      sink.reserve(mergedLength(layout, length, otherEnd - otherStart));
      return splicer.write(sink, 0);
    });
}

/** Sets a run's span to its values in one state, and leaves the scanner on the last. False if none. */
function span(run: Run, state: number): boolean {
  const { scanner } = run.donor;
  let first = run.from;
  let last = run.to - 1;
  run.start = run.end = 0;
  while (first <= last && scanner.state(first) !== state) first++;
  if (first > last) return false;
  while (scanner.state(last) !== state) last--;
  scanner.locate(first);
  run.start = scanner.start;
  run.rank = scanner.rank;
  scanner.locate(last);
  run.end = scanner.end;
  return true;
}
