import { applyPatch, diff, flatten, gather } from "@pilpack/core";
import { explain } from "@pilpack/core/explain";
import type { AnyDefinition } from "../ours.js";
import type { Row } from "../shapes/shape.js";
import { job, shapes, type Entrant, type Heat, type Job } from "./heat.js";
import { assertSame } from "./same.js";

/** The calls that no peer has. */
export const OTHER_HEATS: Heat[] = [
  {
    sizes: [1],
    runsOn: shapes("payments"),
    ours: {
      frameLength: onFrame((definition, frame) =>
        job(
          (bytes) => definition.frameLength(bytes),
          frame,
          (length) => assertSame(length, frame.length),
        ),
      ),
      explain: onFrame((definition, frame) =>
        job(
          (bytes) => explain(definition, bytes),
          frame,
          ({ parts, fault }) => assertSame([parts.at(-1)?.end, fault], [frame.length, undefined]),
        ),
      ),
      diff: onRecord((definition, record) =>
        job(
          (after) => diff(definition, record, after),
          { ...record, ...CHANGE },
          (patch) => assertSame(patch, CHANGE),
        ),
      ),
      applyPatch: onRecord((definition, record) =>
        job(
          (patch) => applyPatch(definition, record, patch),
          CHANGE,
          (after) => assertSame(after, { ...record, ...CHANGE }),
        ),
      ),
      flatten: onRecord((_, record) =>
        job(flatten, record, (object) => assertSame(object, flattened(record))),
      ),
      gather: onRecord((definition, record) =>
        job(
          (object) => gather(definition, object),
          flattened(record),
          (gathered) => assertSame(gathered, record),
        ),
      ),
    },
  },
];

const CHANGE = { description: "changed" };

type Ours = (definition: AnyDefinition) => Entrant;

function onRecord(make: (definition: AnyDefinition, record: Row) => Job): Ours {
  return (definition) => (records) => make(definition, records[0]!);
}

function onFrame(make: (definition: AnyDefinition, frame: Uint8Array) => Job): Ours {
  return onRecord((definition, record) => make(definition, definition.encode(record)));
}

function flattened({ "@fields": dynamic, ...defined }: Row): Row {
  return { ...defined, ...(dynamic as Row | undefined) };
}
