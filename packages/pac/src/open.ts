import type { Definition } from "@pilpack/core";
import {
  decodeFrame,
  FrameView,
  layoutOf,
  placed,
  wholeNumber,
  type OwnedBytes,
} from "@pilpack/core/scan";
import type { Header } from "./header.js";
import { Members, type ReadOptions } from "./members.js";
import { merger } from "./splice.js";

/** A valid PAC, borrowed: its bytes must not change while this is in use. */
export interface OpenedPac<Read = Record<string, unknown>> extends Header {
  /** The fields that every record inherits. */
  readonly common: Read;
  /** One record, with its inherited fields, owned by the caller. */
  readonly at: (index: number) => Read;
  /** A view that finds each field in the member or the common frame, copying nothing. */
  readonly view: (index: number) => FrameView<Read>;
  /** One record as a standalone frame, with its inherited fields restored byte for byte. */
  readonly frame: (index: number) => OwnedBytes;
}

/** The most members whose start is kept. Past it only every nth is, and the rest are walked to. */
const LARGEST_INDEX = 1 << 22;

/** Validates all of a PAC, building no values, and gives access to its records by index. */
export function openPac<Read, Write>(
  definition: Definition<Read, Write>,
  pac: Uint8Array,
  options?: ReadOptions,
): OpenedPac<Read> {
  const layout = layoutOf(definition);
  const { scanner } = layout;
  const members = new Members(layout, pac, options);
  const { header, common } = members;
  const stride = Math.ceil(header.count / LARGEST_INDEX) || 1;
  const starts = new Uint32Array(Math.ceil(header.count / stride));
  members.validate(starts, stride);

  /** Puts the scanner on a member, and returns the member's end. */
  function seek(index: number): number {
    wholeNumber("the index", index, 0, header.count - 1);
    let end = starts[Math.floor(index / stride)]!;
    for (let i = index % stride; i >= 0; i--) end = scanner.scan(pac, end, pac.length);
    return end;
  }

  let restore: ReturnType<typeof merger> | undefined;
  const fallback = common && {
    view: new FrameView<never>(layout, pac, common.start),
    frame: common,
  };
  const access: Omit<OpenedPac<Read>, keyof Header> = {
    get common() {
      return (common ? decodeFrame(layout, pac, common.start, common.end) : {}) as Read;
    },
    at(index) {
      const end = seek(index);
      const start = scanner.frameStart;
      try {
        return decodeFrame(layout, pac, start, end, common?.build()) as Read;
      } catch (error) {
        throw placed(error, { record: index });
      }
    },
    view(index) {
      seek(index);
      return new FrameView(layout, pac, scanner.frameStart, fallback);
    },
    frame(index) {
      const end = seek(index);
      const start = scanner.frameStart;
      if (!common) return new Uint8Array(pac.subarray(start, end));
      return (restore ??= merger(layout, pac, common.start))(pac, start);
    },
  };
  return Object.assign(access, header.describe());
}
