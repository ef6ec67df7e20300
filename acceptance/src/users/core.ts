import { define, PilError } from "@pilpack/core";
import { definitionFromJson } from "@pilpack/core/json";

const document = {
  pil: 0,
  definition: "payments",
  version: 0,
  fields: [
    { name: "state", type: "STRING", values: ["pending", "authorized"] },
    { name: "note", type: "STRING" },
    { name: "extra", type: "CBOR" },
  ],
} as const;
const payments = define(document);

const frame = payments.encode({ state: "authorized", note: "OK", extra: [1] });
const record = definitionFromJson(JSON.stringify(document)).decode(frame);

let refusal;
try {
  // @ts-expect-error -- the record's type is inferred, so a misspelt field does not compile
  payments.encode({ nose: "OK" });
} catch (error) {
  refusal = error instanceof PilError && error.code;
}
console.log(JSON.stringify({ frame: [...frame], record, refusal }));
