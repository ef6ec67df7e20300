import { counted, quoted, type Part, type Section } from "@pilpack/core/explain";
import { extendedSize, readExtended } from "@pilpack/core/scan";
import { HAS_COMMON, u32, u64, WRAPPER_BYTES } from "../envelope.js";
import { EXTENSIONS_START, OWN_EXTENSIONS, SOURCE, type Entry } from "../extensions.js";
import { DIGEST_START, type HeaderScanner } from "../header.js";

/** The most extensions that are shown one by one. */
const MOST_SHOWN = 256;

function part(section: Section, label: string, start: number, end: number, meaning: string): Part {
  return { section, label, meaning, start, end };
}

function group(section: Section, label: string, meaning: string, children: Part[]): Part {
  return { ...part(section, label, children[0]!.start, children.at(-1)!.end, meaning), children };
}

/** The parts of a gzip wrapper, as far as the bytes go. */
export function explainWrapper(bytes: Uint8Array): Part[] {
  const end = Math.min(Math.max(u32(bytes, 0), WRAPPER_BYTES), bytes.length);
  return [
    group("wrapper", "wrapper", "a compressed PAC", [
      part("wrapper", "stored length", 0, 4, counted(u32(bytes, 0), "byte")),
      part("wrapper", "codec", 4, 8, "2: gzip"),
      part("wrapper", "decoded length", 8, 12, counted(u32(bytes, 8), "byte")),
      part("wrapper", "count", 12, 16, counted(u32(bytes, 12), "record")),
    ]),
    part("gzip", "gzip member", WRAPPER_BYTES, end, counted(end - WRAPPER_BYTES, "byte")),
  ];
}

/** The parts of a header, up to the common frame or as far as its scanner got. */
export function explainHeader(header: HeaderScanner): Part[] {
  const { pac, entries, commonStart, membersStart } = header;
  const flags = u32(pac, 4);
  const common = flags === HAS_COMMON ? ": a common frame" : flags === 0 ? ": no common frame" : "";
  const parts = [
    part("header", "length", 0, 4, counted(u32(pac, 0), "byte")),
    part("header", "flags", 4, 8, `${flags}${common}`),
    part("header", "total length", 8, 16, counted(u64(pac, 8), "byte")),
    part("header", "header length", 16, 24, counted(u64(pac, 16), "byte")),
    part("header", "count", 24, DIGEST_START, counted(u64(pac, 24), "record")),
    part("header", "digest", DIGEST_START, EXTENSIONS_START, header.digest),
  ].filter(({ end }) => end <= pac.length);

  if (entries.length > 0 || commonStart > 0) {
    const count = readExtended(pac, EXTENSIONS_START, membersStart);
    const end = EXTENSIONS_START + extendedSize(count);
    parts.push(part("extension", "extensions", EXTENSIONS_START, end, String(count)));
    parts.push(...entries.slice(0, MOST_SHOWN).map((entry) => explainExtension(entry, header)));
    const more = entries[MOST_SHOWN];
    const meaning = `${entries.length - MOST_SHOWN} more`;
    if (more) parts.push(part("extension", "extensions", more.start, entries.at(-1)!.end, meaning));
  }
  if (commonStart > 0) {
    const meaning = counted(membersStart - commonStart, "byte");
    parts.push(part("common", "common length", parts.at(-1)!.end, commonStart, meaning));
  }
  return parts;
}

function explainExtension(entry: Entry, { source }: HeaderScanner): Part {
  const { type, version, required, start, bytesStart, end } = entry;
  const length = counted(end - bytesStart, "byte");
  const content = type === SOURCE && source !== undefined ? quoted(source) : length;
  return group("extension", OWN_EXTENSIONS.get(type) ?? `extension ${type}`, content, [
    part("extension", "type", start, start + 4, String(type)),
    part("extension", "version", start + 4, start + 6, String(version)),
    part("extension", "flags", start + 6, start + 8, required ? "required" : "optional"),
    part("extension", "length", start + 8, bytesStart, length),
    part("extension", "bytes", bytesStart, end, content),
  ]);
}
