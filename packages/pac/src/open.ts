import type { ByField, Bytes, Definition, FrameView, OwnedBytes } from "@pilpack/core";
import type { Header } from "./header.js";
import { membersOf, scanHeader, type ReadOptions } from "./members.js";

/** A valid PAC, borrowed: its bytes must not change while this is in use. */
export interface OpenedPac<Read = Record<string, unknown>, Fields = Read> extends Header {
  /** The fields that every record inherits. */
  readonly common: Partial<Read>;
  /** One record, with its inherited fields, owned by the caller. */
  readonly at: (index: number) => Read;
  /** A view that finds each field in the member or the common frame, copying nothing. */
  readonly view: (index: number) => FrameView<Read, Fields>;
  /** One record as a standalone frame, with its inherited fields restored byte for byte. */
  readonly frame: (index: number) => OwnedBytes;
}

/** Validates all of a PAC, building no values, and gives access to its records by index. */
export function openPac<Read, Write, Fields = Read>(
  definition: Definition<Read, Write> & ByField<Fields>,
  pac: Bytes,
  options?: ReadOptions,
): OpenedPac<Read, Fields> {
  const header = scanHeader(pac, options);
  const members = membersOf(definition, header, options).index<Read>();
  const access: Omit<OpenedPac<Read, Fields>, keyof Header> = {
    get common() {
      return members.common();
    },
    at: (index) => members.record(index),
    view: (index) => members.view<Fields>(index),
    frame: (index) => members.frame(index),
  };
  return Object.assign(access, header.describe());
}
