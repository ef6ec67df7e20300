import { expectBytes, type OwnedBytes } from "../bytes/bytes.js";
import { written } from "../bytes/sink.js";
import { mismatch, wholeNumber } from "../errors/mismatch.js";
import { decodeFrame, decodeFrames, scanWhole, trailingBytes } from "../frame/decode.js";
import { encodeFrame, encodeFrameInto, writeFrames } from "../frame/encode.js";
import { FrameView } from "../frame/view.js";
import { refusal, type Description } from "./document.js";
import { Layout } from "./layout.js";
import { settle, type Options, type Settings } from "./options.js";
import type { AnyRecord } from "./record-types.js";

/** A valid Definition and its codec. `Read` is the record that it decodes, `Write` what it encodes. */
export interface Definition<Read = AnyRecord, Write = object> extends Description {
  /** The exact CBOR document. Store it beside your data: a PAC is bound to its digest. */
  readonly bytes: OwnedBytes;
  readonly options: Settings;
  /** One frame, in a buffer of its own. */
  readonly encode: (record: Write) => OwnedBytes;
  /**
   * Writes one frame into `target` and returns its end. If it throws, bytes from `offset` on may
   * have changed. The record's own byte values must not lie in the part that is written.
   */
  readonly encodeInto: (record: Write, target: Uint8Array, offset?: number) => number;
  /** Consecutive frames, in a buffer of their own. */
  readonly encodeAll: (records: Iterable<Write>) => OwnedBytes;
  /** The record of exactly one frame. */
  readonly decode: (frame: Uint8Array) => Read;
  /** The records of consecutive frames. */
  readonly decodeAll: (frames: Uint8Array) => Read[];
  /** The length of the frame at `offset`, found from its masks and offsets alone. */
  readonly frameLength: (bytes: Uint8Array, offset?: number) => number;
  /** Borrows exactly one frame, or with an `offset`, the frame that starts there. */
  readonly view: (bytes: Uint8Array, offset?: number) => FrameView<Read>;
  /** The same Definition with some options changed. */
  readonly with: (options: Options) => Definition;
}

const layouts = new WeakMap<object, Layout>();

/** The layout behind a Definition. */
export function layoutOf(definition: Description): Layout {
  const layout = layouts.get(definition);
  if (layout) return layout;
  throw mismatch("a Definition made by this copy of @pilpack/core", definition, "argument");
}

/** Makes the codec for a validated document, and runs the caller's profile on it. */
export function createDefinition(
  bytes: Uint8Array,
  description: Description,
  settings: Settings,
  { codegen, profile }: Options,
): Definition {
  const layout = new Layout(bytes, description, settings, codegen);
  const definition: Definition = {
    ...description,
    bytes: bytes.slice(),
    options: settings,
    encode: (record) => encodeFrame(layout, record),
    encodeInto: (record, target, offset = 0) => encodeFrameInto(layout, record, target, offset),
    encodeAll: (records) => written((sink) => writeFrames(layout, records, sink).end),
    decode: (frame) => decodeFrame(layout, frame, 0, expectBytes(frame).length),
    decodeAll: (frames) => decodeFrames(layout, frames),
    frameLength(input, offset = 0) {
      wholeNumber("offset", offset, 0, expectBytes(input).length);
      return scanWhole(layout, input, offset) - offset;
    },
    view(input, offset) {
      const view = new FrameView(layout, input, offset ?? 0);
      if (offset !== undefined || view.length === input.length) return view;
      throw trailingBytes("frame", view.length, input.length);
    },
    with: (options?: Options) =>
      createDefinition(bytes, description, settle(options, settings), {
        codegen: options?.codegen ?? codegen,
        profile: options?.profile,
      }),
  };
  layouts.set(definition, layout);

  const problems = Array.from(profile?.(definition) ?? [], ({ path, message }) => ({
    code: "profile" as const,
    path,
    message,
  }));
  if (problems.length > 0) throw refusal(problems);
  return definition;
}
