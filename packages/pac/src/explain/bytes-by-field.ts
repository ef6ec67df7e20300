import type { Bytes, Definition } from "@pilpack/core";
import { extendedSize, type Field, type FrameCursor, type WalkCode } from "@pilpack/core/scan";
import { STATE } from "../column-builder.js";
import { membersOf, scanHeader, type ReadOptions } from "../members.js";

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
  pac: Bytes,
  options?: ReadOptions,
): ByteCounts {
  const header = scanHeader(pac, options);
  const members = membersOf(definition, header, options);
  const { common } = members;
  const fields = members.fields.map(({ name, index }) => {
    return { name, bytes: 0, inherited: Boolean(common?.scanner.state(index)) };
  });

  function count({ scanner }: FrameCursor): void {
    fields.forEach((field, index) => {
      const state = scanner.locate(index);
      if (state > STATE.null) field.bytes += scanner.end - scanner.start;
      if (state === STATE.offset) field.bytes += extendedSize(scanner.end - scanner.variableStart);
    });
  }

  if (common) count(common);
  members.walk(count, countingCode(members.fields), fields);
  const masks = fields.reduce(
    (rest, { bytes }) => rest - bytes,
    header.pac.length - header.commonStart,
  );
  return { header: header.commonStart, masks, fields };
}

/** The same count as generated code, which is given only frames whose End Offsets take two bytes. */
function countingCode(fields: readonly Field[]): WalkCode {
  return {
    key: "bytes by field",
    checked: () => false,
    afterMasks: `let ${fields.map(({ index }) => `size${index} = 0`).join()};`,
    direct: ({ index }, width) => `size${index} = ${width};`,
    offset: ({ index }) => `size${index} = end - at + 2;`,
    afterFrame: fields.map(({ index }) => `context[${index}].bytes += size${index};`).join("\n"),
  };
}
