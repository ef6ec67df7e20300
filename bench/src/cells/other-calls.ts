import { compress, inflate } from "@pilpack/compression";
import { applyPatch, diff, flatten, gather } from "@pilpack/core";
import { explain } from "@pilpack/core/explain";
import { openPac, pack, packFrames, readHeader } from "@pilpack/pac";
import { bytesByField, explainPac } from "@pilpack/pac/explain";
import type { AnyDefinition } from "../ours.js";
import type { Row } from "../shapes/shape.js";
import { job, shapes, SIZES, type Entrant, type Heat, type Job } from "./heat.js";
import { assertSame } from "./same.js";

/** The calls that no peer has. */
export const OTHER_HEATS: Heat[] = [
  { sizes: [1], runsOn: shapes("patches"), ours: patching({ field300: null }) },
  {
    sizes: [1],
    runsOn: shapes("payments"),
    ours: {
      frameLength: onFrame((definition, frame) =>
        job((bytes) => definition.frameLength(bytes), frame, equals(frame.length)),
      ),
      explain: onFrame((definition, frame) =>
        job(
          (bytes) => explain(definition, bytes),
          frame,
          ({ parts, fault }) => assertSame([parts.at(-1)?.end, fault], [frame.length, undefined]),
        ),
      ),
      ...patching({ description: "changed" }),
      flatten: onRecord((_, record) => job(flatten, record, equals(flattened(record)))),
      gather: onRecord((definition, record) =>
        job((object) => gather(definition, object), flattened(record), equals(record)),
      ),
    },
  },
  {
    sizes: SIZES,
    runsOn: shapes("flights-200k", "movies"),
    ours: {
      packFrames: onPac((definition, pac, records) =>
        job((frames) => packFrames(definition, frames), definition.encodeAll(records), equals(pac)),
      ),
      openPac: onPac((definition, pac, records) =>
        job(
          (bytes) => openPac(definition, bytes).at(records.length - 1),
          pac,
          equals(records.at(-1)),
        ),
      ),
      explainPac: onPac((definition, pac, { length }) =>
        job(
          (bytes) => explainPac(bytes, { definition }),
          pac,
          ({ header, fault }) => assertSame([header?.count, fault], [length, undefined]),
        ),
      ),
      bytesByField: onPac((definition, pac) =>
        job(
          (bytes) => bytesByField(definition, bytes),
          pac,
          ({ header, masks, fields }) =>
            assertSame(
              fields.reduce((sum, { bytes }) => sum + bytes, header + masks),
              pac.length,
            ),
        ),
      ),
    },
  },
  {
    sizes: SIZES,
    runsOn: shapes("flights-200k"),
    ours: {
      compress: onPac((_, pac) => job(compress, pac, (bytes) => assertSame(inflate(bytes), pac))),
      inflate: onPac((_, pac) => job(inflate, compress(pac), equals(pac))),
    },
  },
  {
    sizes: [1],
    runsOn: shapes("flights-200k"),
    ours: {
      readHeader: onPac((_, pac) => job(readHeader, pac, ({ count }) => assertSame(count, 1))),
    },
  },
];

type Ours = (definition: AnyDefinition) => Entrant;

function patching(change: Row): Heat["ours"] {
  return {
    diff: onRecord((definition, record) =>
      job((after) => diff(definition, record, after), { ...record, ...change }, equals(change)),
    ),
    applyPatch: onRecord((definition, record) =>
      job(
        (patch) => applyPatch(definition, record, patch),
        change,
        equals({ ...record, ...change }),
      ),
    ),
  };
}

function onRecord(make: (definition: AnyDefinition, record: Row) => Job): Ours {
  return (definition) => (records) => make(definition, records[0]!);
}

function onFrame(make: (definition: AnyDefinition, frame: Uint8Array) => Job): Ours {
  return onRecord((definition, record) => make(definition, definition.encode(record)));
}

/** A job on the PAC of the records. */
export function onPac(
  make: (definition: AnyDefinition, pac: Uint8Array, records: Row[]) => Job,
): Ours {
  return (definition) => (records) => make(definition, pack(definition, records), records);
}

function equals(expected: unknown): (result: unknown) => void {
  return (result) => assertSame(result, expected);
}

function flattened({ "@fields": dynamic, ...defined }: Row): Row {
  return { ...defined, ...(dynamic as Row | undefined) };
}
