import { bitOf, each, selectorOf } from "../../compile/build.js";
import type { Field, Layout } from "../../definition/layout.js";
import { allows } from "../../frame/mask.js";
import { DIRECT, NULL, OFFSET } from "../../frame/states.js";
import { arraySource, columnSource } from "./arrays.js";

// What a generated writer does for each field, whose value is in `v0` and so on.

/** Defines a field's functions. `column` finds its value in an element, if it is within a list. */
export function bindField(field: Field, column: string | undefined): string {
  const { index: i, width, isVariable, isArray, values } = field;
  return each([
    width > 0 &&
      `const { fits: fits${i}, put: put${i}, write: writeDirect${i} } = writers[${i}].direct;`,
    isArray
      ? column === undefined
        ? arraySource(field)
        : columnSource(field, column)
      : isVariable && `const writeOffset${i} = writers[${i}].offset.write;`,
    values && `const ids${i} = writers[${i}].ids;`,
  ]);
}

/** Notes a field's state in its word of the mask, and writes its value if that is DIRECT. */
export function stateAndDirectValue(field: Field): string {
  const { index: i, width, values, selectorBits } = field;
  const mark = (state: number): string => `mask${i >> 4} |= ${(state * bitOf(field)) | 0};`;
  const put = (value: string): string =>
    `put${i}(view, at, ${value}); at += ${width}; ${mark(DIRECT)}`;
  const asOffset = `offsets++; ${mark(OFFSET)}`;
  const unlessEmpty = `if (v${i} === null) ${allows(field, NULL) ? mark(NULL) : "return -1;"}
else if (v${i} !== undefined)`;

  if (width === 0) return `${unlessEmpty} { ${asOffset} }`;
  if (selectorBits) return `${unlessEmpty} {\n${adaptiveValue(field)}\n${mark(DIRECT)}\n}`;
  if (!values) return `if (fits${i}(v${i})) { ${put(`v${i}`)} } else ${unlessEmpty} return -1;`;
  return `${unlessEmpty} {
const id = typeof v${i} === "string" ? ids${i}[v${i}] : undefined;
if (id === undefined) { ${asOffset} } else { ${put("id")} v${i} = undefined; }
}`;
}

function adaptiveValue(field: Field): string {
  const { index: i, signed, width, selectorBits } = field;
  const narrow = `typeof v${i} === "number" && (v${i} ${signed ? "|" : ">>>"} 0) === v${i}`;
  return `let selector;
if (${width === 8 ? narrow : `fits${i}(v${i})`}) putNarrow(bytes, at, 1 << (selector = ${selectorOf(field, `v${i}`)}), v${i} | 0);
else selector = 31 - Math.clz32(writeDirect${i}(sink, at, v${i}) - at);
at += 1 << selector;
waiting = waiting << ${selectorBits} | selector;
if ((bits += ${selectorBits}) >= 8) bytes[widths++] = waiting >> (bits -= 8);`;
}

/** Writes one word of the mask, or as much of it as the frame has. */
export function maskSource({ maskBytes }: Layout, w: number): string {
  if (4 * w + 4 <= maskBytes) return `view.setInt32(start + ${4 * w}, mask${w});`;
  return each(
    [0, 1, 2],
    (i) =>
      4 * w + i < maskBytes && `view.setInt8(start + ${4 * w + i}, mask${w} >> ${24 - 8 * i});`,
  );
}

/** Runs statements that leave `at` on the frame's end, and returns that, or -1 if anything is amiss. */
export function guarded(longest: number, statements: string): string {
  return `try {
${statements}
} catch (error) {
if (!(error instanceof PilError)) throw error;
return -1;
}
return at - start > ${longest} ? -1 : at;`;
}
