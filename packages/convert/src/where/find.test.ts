import { readPacs } from "@pilpack/compression";
import { define } from "@pilpack/core";
import { pack } from "@pilpack/pac";
import { expect, test } from "vitest";
import { findMatches } from "../index.js";

const log = define({ pil: 0, definition: "log", version: 0, fields: [{ name: "n", type: "U32" }] });
const records = Array.from({ length: 3000 }, (_, at) => ({ n: at % 1000 }));
const pacs = () =>
  readPacs(
    [records.slice(0, 5), records.slice(5)].map((some) => pack(log, some)),
    { definitions: [log] },
  );

test("matches are numbered through the PACs", async () => {
  expect(await findMatches(pacs(), ["n>3", "n<=5"])).toEqual([4, 5, 1004, 1005, 2004, 2005]);
});

test("a field that no version has is refused", async () => {
  await expect(findMatches(pacs(), ["m=1"])).rejects.toThrow('"m"');
});
