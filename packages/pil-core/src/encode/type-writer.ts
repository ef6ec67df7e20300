import type { Sink } from "../bytes/sink.js";
import { WIDTHS, type ScalarName } from "../definition/types.js";
import { mismatch } from "../errors/mismatch.js";

/** Checks a caller's value, makes room, writes it and returns its end. */
export type WriteValue = (sink: Sink, at: number, value: unknown) => number;

/** How one type is written. Both code paths call these same functions. */
export interface TypeWriter {
  readonly write: WriteValue;
  /** Bytes per value, or 0 if that varies. */
  readonly width: number;
  /** The two halves of a fixed-width `write`, each small enough that engines always inline it. */
  readonly fits: (value: unknown) => boolean;
  readonly put: (view: DataView, at: number, value: never) => void;
}

/** Every writer is made here, so that all share one hidden class. */
export function typeWriter(write: WriteValue, traits?: Partial<TypeWriter>): TypeWriter {
  return { write, width: 0, fits: Boolean, put: Boolean, ...traits };
}

/** The writer of a type of fixed width. `expected` says what `fits` accepts. */
export function fixedWriter(
  type: ScalarName,
  expected: string,
  traits: Pick<TypeWriter, "fits" | "put">,
): TypeWriter {
  const { fits, put } = traits;
  const width = WIDTHS[type];
  const write: WriteValue = (sink, at, value) => {
    if (!fits(value)) throw mismatch(expected, value);
    sink.reserve(at + width);
    put(sink.view, at, value as never);
    return at + width;
  };
  return typeWriter(write, { ...traits, width });
}
