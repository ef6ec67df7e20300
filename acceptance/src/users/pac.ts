import { define } from "@pilpack/core";
import { digestOf, openPac, pack, unpack } from "@pilpack/pac";

const readings = define({
  pil: 0,
  definition: "readings",
  version: 0,
  fields: [{ name: "value", type: "U16" }],
});

const pac = pack(readings, [{ value: 1 }, { value: 2 }], { source: "meter" });
const { source, digest } = openPac(readings, pac);
// @ts-expect-error -- the record's type reaches through to this package
const values: string[] = unpack(readings, pac).map((record) => record.value);
console.log(JSON.stringify({ source, values, isBound: digest === digestOf(readings) }));
