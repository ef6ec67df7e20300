import { expose } from "comlink";
import type { OnProgress } from "../workers/progress.js";
import type {
  Container,
  DefinitionSource,
  Input,
  Inspected,
  Mistake,
  Reading,
} from "./contract.js";
import { definitionWith, loadDefinition } from "./definitions.js";
import type { Encoded } from "./encode-records.js";
import type { Encoding } from "./encoding.js";
import { makeExample } from "./examples.js";
import { bytesOf, purposeOf, textOf } from "./files.js";
import { inspect } from "./inspect.js";
import type { Inspection } from "./inspection.js";

/** Each view's newest inspection. A page of an older one is answered with nothing. */
const shown = new Map<"bytes" | "records", { id: number; inspection: Inspection }>();
let lastId = 0;
let loaded: Uint8Array = new Uint8Array();
let encoding: Encoding | undefined;

function show(view: "bytes" | "records", inspection: Inspection): Inspected {
  shown.set(view, { id: ++lastId, inspection });
  return { id: lastId, report: inspection.report };
}

function inspectionOf(id: number): Inspection | undefined {
  return [...shown.values()].find((entry) => entry.id === id)?.inspection;
}

const codec = {
  purposeOf,
  textOf,
  makeExample,
  loadDefinition,
  definitionBytes: (digest: string) => definitionWith(digest)?.bytes,

  /** Takes in the bytes for `inspectLoaded`, and gives their length or what is wrong with them. */
  async load(input: Input): Promise<number | Mistake> {
    const bytes = await bytesOf(input);
    if (!ArrayBuffer.isView(bytes)) return bytes;
    return (loaded = bytes).length;
  },
  async inspectLoaded(digest: string | undefined, reading: Reading, onProgress: OnProgress) {
    return show("bytes", await inspect(loaded, digest, reading, onProgress));
  },

  /** Encodes records, and keeps them for `sizes`, `encodedBytes` and `encodedJson`. */
  async encode(
    input: Input,
    source: DefinitionSource | undefined,
    container: Container,
    onProgress: OnProgress,
  ): Promise<Omit<Encoded, "encoding"> & { inspected?: Inspected }> {
    const { encodeRecords } = await import("./encode-records.js");
    const { encoding: made, ...outcome } = await encodeRecords(input, source, onProgress);
    if (!made) return outcome;
    encoding = made;
    const reading = { readAs: container === "frames" ? "frames" : "pac" } as const;
    const digest = outcome.definition?.summary?.digest;
    const inspection = await inspect(made.bytes(container), digest, reading, onProgress);
    return { ...outcome, inspected: show("records", inspection) };
  },
  recordAt: (line: number) => encoding?.recordAt(line),
  sizes: () => encoding!.sizes(),
  encodedBytes: (container: Container) => new Blob([encoding!.bytes(container)]),
  encodedJson: () => new Blob([encoding!.json()]),

  hexPage: (id: number, page: number) => inspectionOf(id)?.hexPage(page),
  record: (id: number, record: number) => inspectionOf(id)?.record(record),
  rows: (id: number, page: number) => inspectionOf(id)?.rows(page),
  listing: (id: number) => inspectionOf(id)?.listing(),
};

/** What the worker offers. */
export type Codec = typeof codec;

expose(codec);
