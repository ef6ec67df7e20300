import { expect, test } from "vitest";
import { RowReader } from "./rows.js";

test("rows, their lines and the line ends in their cells do not depend on where chunks are cut", () => {
  const text = 'a,"b\r"\r\n"c\n""d""\r\r\n",e"f\r\r\n\r\n"",\n"g"\rh\r';
  for (let size = 1; size <= text.length; size++) {
    const reader = new RowReader({ delimiter: ",", quotes: true, isSpaced: false });
    const chunks = text.match(new RegExp(`.{1,${size}}`, "gs"));
    const rows = [...chunks.flatMap((chunk) => reader.push(chunk)), ...reader.end()];
    expect(rows.map(({ line, cells }) => [line, ...cells])).toEqual([
      [1, "a", "b\r"],
      [3, 'c\n"d"\r\r\n', 'e"f'],
      [6, ""],
      [7, "", ""],
      [8, "g"],
      [9, "h"],
    ]);
  }
});
