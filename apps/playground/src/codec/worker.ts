import type { Spelling } from "@pilpack/core/explain";
import { expose } from "comlink";
import type { OnProgress } from "../workers/progress.js";
import type {
  Container,
  Input,
  Inspected,
  Mistake,
  Reading,
  RecordsSource,
  SaveOptions,
} from "./contract.js";
import { definitionWith, loadDefinition } from "./definitions.js";
import type { Encoded } from "./records/encode-records.js";
import type { Encoding } from "./records/encoding.js";
import { makeExample } from "./examples/examples.js";
import { bytesOf, type Loaded, textOf } from "./files.js";
import { inspect, inspectForRescue } from "./inspect/inspect.js";
import type { Inspection } from "./inspect/inspection.js";
import type { Rescued } from "./inspect/rescue.js";

/** Each view's newest inspection. A page of an older one is answered with nothing. */
const shown = new Map<"bytes" | "records", { id: number; inspection: Inspection }>();
let lastId = 0;
let loaded: Loaded = { bytes: new Uint8Array() };
/** What can be rescued of the loaded bytes. */
let rescued: Rescued | undefined;
/** The records that were last encoded. `stop` ends the work on them once there are newer ones. */
let encoded: { source: RecordsSource; encoding: Encoding; stop: AbortController } | undefined;

function show(view: "bytes" | "records", inspection: Inspection): Inspected {
  shown.set(view, { id: ++lastId, inspection });
  return { id: lastId, report: inspection.report };
}

function inspectionOf(id: number): Inspection | undefined {
  return [...shown.values()].find((entry) => entry.id === id)?.inspection;
}

const codec = {
  purposeOf: async (file: File) => (await import("./purpose.js")).purposeOf(file),
  textOf,
  makeExample,
  loadDefinition,
  definitionBytes: (digest: string) => definitionWith(digest)?.bytes,

  /** Takes in the bytes for `inspectLoaded`, and says how many they are or what is wrong with them. */
  async load(
    input: Input,
    format: Reading["format"],
  ): Promise<{ length: number; spelling: Spelling | undefined } | Mistake> {
    const outcome = await bytesOf(input, format);
    if (!("bytes" in outcome)) return outcome;
    loaded = outcome;
    return { length: loaded.bytes.length, spelling: outcome.spelling };
  },
  async inspectLoaded(
    digest: string | undefined,
    reading: Reading,
    onProgress: OnProgress,
  ): Promise<Inspected> {
    const found = await inspectForRescue(loaded, digest, reading, onProgress);
    const { id, report } = show("bytes", found.inspection);
    rescued = found.rescued;
    return { id, report: { ...report, gzip: loaded.gzip, rescue: rescued?.rescue } };
  },
  rescuedFile: () => rescued?.file(),

  /** Encodes records, and keeps them for the calls below. */
  async encode(
    source: RecordsSource,
    onProgress: OnProgress,
  ): Promise<Omit<Encoded, "encoding"> & { isEncoded: boolean }> {
    encoded?.stop.abort();
    const { encodeRecords } = await import("./records/encode-records.js");
    const { encoding, ...outcome } = await encodeRecords(source, onProgress);
    encoded = encoding && { source, encoding, stop: new AbortController() };
    return { ...outcome, isEncoded: encoded !== undefined };
  },
  inspectEncoded(digest: string, container: Container, onProgress: OnProgress) {
    const readAs = container === "frames" ? "frames" : "pac";
    return show(
      "records",
      inspect(encoded!.encoding.bytes(container), digest, { readAs }, onProgress),
    );
  },
  encodedBytes: (container: Container) => new Blob([encoded!.encoding.bytes(container)]),
  /** Undefined if newer records arrive first. */
  async sizes() {
    if (!encoded) return undefined;
    const { source, encoding, stop } = encoded;
    const { sizesOf } = await import("./records/sizes.js");
    return sizesOf(source, encoding, stop.signal).catch((error: unknown) => {
      if (!stop.signal.aborted) throw error;
      return undefined;
    });
  },
  async recordAt(line: number, column: number) {
    const source = encoded?.source;
    return source && (await import("./records/locate.js")).recordAt(source, line, column);
  },

  head: (id: number, segment: number) => inspectionOf(id)?.head(segment),
  hexPage: (id: number, page: number) => inspectionOf(id)?.hexPage(page),
  record: (id: number, record: number) => inspectionOf(id)?.record(record),
  rows: (id: number, page: number) => inspectionOf(id)?.rows(page),
  listing: (id: number) => inspectionOf(id)?.listing(),
  async find(id: number, where: readonly string[]) {
    const stored = inspectionOf(id)?.stored;
    return stored && (await import("./records/save.js")).find(stored, where);
  },
  async save(id: number, options: SaveOptions) {
    const stored = inspectionOf(id)?.stored;
    return stored && (await import("./records/save.js")).save(stored, options);
  },
};

/** What the worker offers. */
export type Codec = typeof codec;

expose(codec);
