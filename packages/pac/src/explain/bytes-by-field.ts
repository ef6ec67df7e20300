import type { Definition } from "@pilpack/core";
import { extendedSize, layoutOf, NULL, OFFSET } from "@pilpack/core/scan";
import { Members, type ReadOptions } from "../members.js";

/** Where a PAC's bytes go. The numbers add up to its length. */
export interface ByteCounts {
  /** The header, without the common frame. */
  readonly header: number;
  /** State masks and width masks. */
  readonly masks: number;
  /** Each field's values and End Offsets, in the Definition's order. */
  readonly fields: readonly { name: string; bytes: number; inherited: boolean }[];
}

/** Counts a PAC's bytes by the field that they belong to. It validates structure, not values. */
export function bytesByField<Read, Write>(
  definition: Definition<Read, Write>,
  pac: Uint8Array,
  options?: ReadOptions,
): ByteCounts {
  const layout = layoutOf(definition);
  const { scanner } = layout;
  const members = new Members(layout, pac, options);
  const fields = layout.names.map((name) => ({ name, bytes: 0, inherited: false }));
  let masks = 0;

  function count(): void {
    masks += scanner.directStart - scanner.frameStart;
    fields.forEach((field, index) => {
      const state = scanner.locate(index);
      if (state > NULL) field.bytes += scanner.end - scanner.start;
      if (state === OFFSET) field.bytes += extendedSize(scanner.end - scanner.variableStart);
    });
  }

  if (members.common) {
    scanner.scan(pac, members.common.start, members.common.end);
    fields.forEach((field, index) => (field.inherited = scanner.state(index) >= NULL));
    count();
  }
  members.scan(count);
  return { header: members.header.commonStart, masks, fields };
}
