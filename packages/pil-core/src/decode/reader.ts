import { bytesOf, type Bytes } from "../bytes/bytes.js";
import type { Description } from "../definition/document.js";
import type { ByField } from "../definition/nested-types.js";
import type { Settings } from "../definition/options.js";
import type { AnyRecord } from "../definition/record-types.js";
import { trailingBytes } from "./decoder.js";
import { FrameView, type Views } from "./view.js";

/** A valid Definition and the calls that read it. `Read` is the record that it decodes. */
export interface Reader<Read = AnyRecord> extends Description {
  readonly options: Settings;
  /** The record of exactly one frame. */
  readonly decode: (frame: Bytes) => Read;
  /** The records of consecutive frames. */
  readonly decodeAll: (frames: Bytes) => Read[];
  /** Borrows exactly one frame, or with an `offset`, the frame that starts there. */
  readonly view: (bytes: Bytes, offset?: number) => FrameView<Read>;
}

/** What a nested Definition's type has beside that: its views go by the names of its `Fields`. */
export interface NestedViews<Read, Fields, Written = unknown> extends ByField<Fields, Written> {
  readonly view: (bytes: Bytes, offset?: number) => FrameView<Read, Fields>;
}

/** The key of a function that gives a Reader's decoder. */
export const DECODER = Symbol("decoder");

/** Puts the calls that read on a Definition's description. */
export function createReader(description: Description, views: Views): Reader {
  const { decoder } = views;
  const hidden = { [DECODER]: () => decoder };
  return {
    ...description,
    ...hidden,
    options: decoder.layout.settings,
    decode(input) {
      const frame = bytesOf(input);
      return decoder.one(frame, 0, frame.length);
    },
    decodeAll: (frames) => decoder.all(bytesOf(frames)),
    view(input, offset) {
      const bytes = bytesOf(input);
      const view = new FrameView(views, bytes, offset ?? 0);
      if (offset !== undefined || view.length === bytes.length) return view;
      throw trailingBytes(view.length, bytes.length);
    },
  };
}
