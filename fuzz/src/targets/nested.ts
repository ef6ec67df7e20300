import { define, type Definition, type FieldDocument, PilError } from "@pilpack/core";
import { evolve } from "@pilpack/core/evolve";
import { explain } from "@pilpack/core/explain";
import { flatTwin, nestRecord, treeOf } from "@pilpack/core/nesting";
import { packFrames } from "@pilpack/pac";
import { codecsOf } from "../codecs.js";
import { attempt, outcomeOf, same } from "../invariants.js";
import type { Seed, Target } from "../target.js";

const TYPES = {
  id: "U16",
  user: "CBOR",
  "user.name": "STRING",
  "user.home.zip": "U32",
  "user.@fields": "CBOR",
  items: "CBOR",
  "items[].sku": "ARRAY<STRING>",
  "items[].price.cents": "ARRAY<U8>",
  "tags[].on": "ARRAY<BOOL>",
  "tags[].value": "ARRAY<CBOR>",
};

const RECORDS = [
  { id: 1, user: { name: "Åse", home: { zip: 150 }, vip: true } },
  { user: null, items: [], tags: null },
  { user: {}, items: [{ sku: "A" }, { size: 2 }] },
  { items: [1, 2].map((cents) => ({ sku: "AB", price: { cents } })) },
  { user: "guest", tags: [{ on: true, value: { a: [1] } }] },
];

function definitionOf(types: Record<string, string>): Definition {
  const fields = Object.entries(types).map(([name, type]) => ({ name, type }) as FieldDocument);
  return define({ pil: 0, definition: "nested", version: 0, nested: true, fields });
}

/** With enough `spare` fields, the generated code comes in pieces. */
function seedsWith(spare: number): Seed[] {
  const more = Array.from({ length: spare }, (_, i) => [`spare.f${i}`, "ARRAY<STRING>"] as const);
  const { compiled, plain } = codecsOf(definitionOf({ ...TYPES, ...Object.fromEntries(more) }));
  const joined = definitionOf({
    id: "U16",
    user: "CBOR",
    items: "CBOR",
    tags: "CBOR",
    spare: "CBOR",
  });
  const [there, back] = [evolve(plain, joined), evolve(joined, plain, { drop: true })];

  function probe(frame: Uint8Array): string {
    const record = attempt(() => compiled.decode(frame));
    same(
      "both code paths decode alike",
      record,
      attempt(() => plain.decode(frame)),
    );
    if (record instanceof PilError) {
      if (record.code === "nested-shape") {
        same(
          "a walk refuses it too",
          outcomeOf(attempt(() => packFrames(plain, frame))),
          record.code,
        );
        same("so does explain", explain(plain, frame).fault?.code, record.code);
      }
      return record.code;
    }
    const encoded = compiled.encode(record);
    same("both code paths encode alike", encoded, plain.encode(record));
    same(
      "the flat twin reads the same",
      nestRecord(treeOf(plain)!, flatTwin(plain).decode(frame)),
      record,
    );
    // CBOR's undefined under a rare key is ABSENT when it is written again.
    if (frame.includes(0xf7)) return outcomeOf(record);
    same("an accepted record encodes to the same value", compiled.decode(encoded), record);
    const evolved = back.decode(there.frames(frame));
    same(
      "evolution there and back is stable",
      back.decode(there.frames(plain.encode(evolved))),
      evolved,
    );
    return outcomeOf(record);
  }

  return RECORDS.map((record, i) => ({
    name: `record ${i}, ${spare} spare`,
    bytes: plain.encode(record),
    probe,
  }));
}

/** Frames of nested records. */
export const target: Target = { seeds: [...seedsWith(0), ...seedsWith(60)] };
