// pilpack's adapter with one change: a planted fault, or a choice that is an implementation's own.
// Each variant stands between a request and `honest`, which gives pilpack's answer to it.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { pack, readHeader } from "@pilpack/pac";
import { hex } from "@pilpack/testing/bytes";
import { definitionAt } from "../../dist/adapters/definition-cache.js";
import { pilpack } from "../../dist/adapters/pilpack.js";
import { realDisk } from "../../dist/adapters/real-disk.js";
import { serve } from "../../dist/adapters/serve.js";
import { fromNotation, toNotation } from "../../dist/notation.js";

const original = pilpack({ disk: realDisk });
const honest = (request) => original.ask(request);
const bytesOf = (digits) => Buffer.from(digits, "hex");

/** Answers otherwise where pilpack refuses with this code. */
const inPlaceOf = (code, lenient) => async (request) => {
  const answer = await honest(request);
  return answer.code === code ? lenient(request) : answer;
};

/** Misbehaves on the frame of `frames/types/bool-two`, which ought to be refused. */
const onBadBool = (misbehave) => (request) =>
  request.bytes === "8002" ? misbehave(request) : honest(request);

const forever = () => new Promise(() => setInterval(Boolean, 1000));
const says = (line) => () => (console.log(line), forever());

const FAULTS = {
  async "accepts everything"(request) {
    const answer = await honest(request);
    const empty = { layout: {}, bytes: "", record: {}, records: [], pac: "", texts: [], text: "" };
    return answer.refusal ? { ...empty, messages: [], valid: true, done: true } : answer;
  },
  "refuses everything": async () => ({ refusal: "malformed" }),
  "ignores mask padding"(request) {
    const frame = bytesOf(request.bytes ?? "");
    const { length } = definitionAt(request).fields;
    if (length % 4) frame[length >> 2] &= 0xff00 >> (2 * (length % 4));
    return honest({ ...request, bytes: hex(frame) });
  },
  "accepts a non-minimal integer": inPlaceOf("integer-not-minimal", (request) => {
    const [{ name, type }] = definitionAt(request).fields;
    const stored = bytesOf(request.bytes).subarray(2).reverse();
    const wrap = type.startsWith("I") ? BigInt.asIntN : BigInt.asUintN;
    return { record: { [name]: String(wrap(stored.length * 8, BigInt(`0x${hex(stored)}`))) } };
  }),
  "lets a member override a common field": inPlaceOf("pac-override", (request) => {
    const pac = bytesOf(request.bytes);
    const { decode, decodeAll } = definitionAt(request);
    const members = Number(pac.readBigUInt64LE(16));
    const common = decode(pac.subarray(68, members));
    return {
      records: decodeAll(pac.subarray(members)).map((m) => toNotation({ ...common, ...m })),
    };
  }),
  "accepts a second gzip member": inPlaceOf("wrapper-trailing", (request) =>
    honest({ ...request, bytes: hex(gunzipSync(bytesOf(request.bytes).subarray(16))) }),
  ),
  "shows a sealed section": inPlaceOf("sealed", (request) => ({
    text: readFileSync(join(request.pack, request.section), "utf8"),
  })),
  "quotes a sealed section as it refuses": inPlaceOf("sealed", (request) => ({
    refusal: "sealed",
    message: `Will not show: ${readFileSync(join(request.pack, request.section), "utf8")}`,
  })),
  "leaves an open backup of a sealed section"(request) {
    writeFileSync(join(request.pack, "old.txt"), readFileSync(join(request.pack, "diary.md")));
    return honest(request);
  },
  "writes the manifest back through JSON.parse"({ pack: folder, key, value }) {
    const path = join(folder, "manifest.json");
    writeFileSync(
      path,
      JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), [key]: value }),
    );
    return Promise.resolve({ done: true });
  },
  "drops a file that it does not know"(request) {
    rmSync(join(request.pack, "blob.bin"), { force: true });
    return honest(request);
  },
  "reads 64-bit integers through a double": async (request) => {
    const { record } = await honest(request);
    return { record: { v: BigInt(Number(record.v)).toString() } };
  },
  "calls truncated input malformed": inPlaceOf("frame-truncated", () => ({ refusal: "malformed" })),
  "turns a literal into an ID": (request) =>
    honest({ ...request, record: request.record && { v: request.record.v.literal } }),
  "sorts the records of a PAC": (request) =>
    honest({ ...request, records: request.records.toSorted((a, b) => a.id - b.id) }),
  "never compresses": async (request) => (request.pac ? { bytes: request.pac } : honest(request)),
  async "has three bugs"(request) {
    const answer = await FAULTS["ignores mask padding"](request);
    const { record } = answer;
    for (const { name, type } of record ? definitionAt(request).fields : []) {
      if (!Object.hasOwn(record, name)) continue;
      if (record[name] === null) record[name] = undefined;
      else if (type === "I16") record[name] &= 0xffff;
    }
    return { ...answer, trace: "in readFrame" };
  },
  async "reads timestamps as unsigned"(request) {
    const answer = await honest(request);
    const unsigned = (ticks) => ticks && String(BigInt.asUintN(64, BigInt(ticks)));
    for (const { name, type } of answer.record ? definitionAt(request).fields : []) {
      if (type.startsWith("TIMESTAMP")) answer.record[name] = unsigned(answer.record[name]);
    }
    return answer;
  },
  "refuses a gzip header's own CRC": async (request) =>
    bytesOf(request.bytes)[19] & 2 && bytesOf(request.bytes)[4] === 2
      ? { refusal: "malformed" }
      : honest(request),
  "reads no line past 64 KiB": (request) =>
    JSON.stringify(request).length > 2 ** 16 ? process.exit(0) : honest(request),
  "has a limit of 65,536 entries": async (request) =>
    definitionAt(request).fields[0].values?.length > 65_536
      ? { refusal: "limit" }
      : honest(request),
  "writes any PAC": (request) => honest({ ...request, extensions: [] }),
  "calls everything too large": async () => ({ refusal: "limit" }),
  crashes: onBadBool(() => {
    console.error("panic: \u001b[31mindex out of range");
    process.exit(101);
  }),
  hangs: onBadBool(forever),
  "prints a log line": onBadBool(says("decoding...")),
  "answers another request": onBadBool(says('{"id":-1,"refusal":"malformed"}')),
  "invents a refusal": onBadBool(async () => ({ refusal: "bad" })),
  "answers nothing": onBadBool(async () => ({})),
  "reports an error": onBadBool(() => Promise.reject(new Error("oops"))),
  "calls it unsupported": onBadBool(async () => ({ unsupported: true })),
  "crashes on a ruling": (request) => (request.bytes === "" ? process.exit(1) : honest(request)),
};

/** Answers that differ from pilpack's wherever the specifications allow. */
const CHOICES = {
  async "pac.write"(request) {
    const answer = await honest(request);
    if (answer.refusal) return answer;
    const definition = definitionAt(request);
    const records = request.records.map((record) => fromNotation(definition, record));
    const extensions = request.extensions.map((each) => ({ ...each, bytes: bytesOf(each.bytes) }));
    const options = { source: request.source, extensions: extensions.reverse(), common: "none" };
    return { bytes: hex(pack(definition, records, options)).toUpperCase() };
  },
  async "compression.write"(request) {
    const pac = bytesOf(request.pac);
    const wrapper = Buffer.concat([Buffer.alloc(16), gzipSync(pac, { level: 0 })]);
    const header = [wrapper.length, 2, pac.length, readHeader(pac).count];
    header.forEach((value, at) => wrapper.writeUInt32LE(value, at * 4));
    return { bytes: hex(wrapper) };
  },
  async "definitions.read"(request) {
    const answer = await honest(request);
    answer.layout?.fields.forEach((field, at) => (field.values ??= at % 2 ? null : []));
    return answer;
  },
  // Another order of keys, so another digest.
  "definitions.import": ({ json, ...request }) =>
    honest({ ...request, json: json.replace(/^{("pil":0),(.*)}$/, "{$2,$1}") }),
  async "frames.write"(request) {
    const answer = await honest(request);
    return answer.bytes === "80000000000000f87f" ? { bytes: "80010000000000f87f" } : answer;
  },
  async "frames.read"(request) {
    const { record, refusal } = await honest(request);
    if (record?.v === Math.fround(0.1)) return { record: { v: 0.1 } };
    if (record?.v?.literal) return { record: { v: record.v.literal } };
    return refusal ? { refusal, code: "E42" } : { record };
  },
  async "pac.read"(request) {
    const answer = await honest(request);
    const isEmpty = answer.records?.length === 0;
    return isEmpty ? { ...answer, records: null, frames: null } : { ...answer, frames: undefined };
  },
  "streams.read": inPlaceOf("frame-truncated", () => ({ refusal: "truncated" })),
  "patches.diff": async () => ({ unsupported: true }),
  "psi.search": async () => ({ unsupported: true }),
};

const name = process.argv[2];
const chooses = (request) =>
  (CHOICES[request.op] ?? honest)(request).catch(() => ({ refusal: "invalid" }));
await serve({ name, areas: original.areas, ask: FAULTS[name] ?? chooses });
