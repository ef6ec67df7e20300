import { bytesToHex } from "@noble/hashes/utils.js";
import { escapeLine } from "../escape.js";
import { counted, type Explanation, type Part, type Section } from "./part.js";

/** What a piece of annotated hex is: bytes of a section, a remark, or the fault. */
export type Role = Section | "remark" | "fault";

/** Options of `annotatedHex`. */
export interface AnnotatedHexOptions {
  /** Styles a piece of text, such as with a terminal's colours. None by default. */
  readonly paint?: ((role: Role, text: string) => string) | undefined;
  /** Added to each offset shown, for bytes that are part of a file. 0 by default. */
  readonly base?: number | undefined;
  /**
   * The most bytes to show of one value, or of a run that no part explains. All by default. What
   * is left out is marked by a line that will not paste back, so no bytes go missing unnoticed.
   */
  readonly maxRunBytes?: number | undefined;
}

const ROW_BYTES = 8;
const HEX_WIDTH = 3 * ROW_BYTES + 2;

/**
 * An explanation as text: the bytes on the left, their offsets and meanings in `#` comments on the
 * right, and a mark under the fault. `parsePastedBytes` reads it back as the same bytes.
 */
export function annotatedHex(
  bytes: Uint8Array,
  explanation: Explanation,
  options: AnnotatedHexOptions = {},
): string {
  return new Listing(bytes, explanation, options).text();
}

class Listing {
  readonly #bytes: Uint8Array;
  readonly #explanation: Explanation;
  readonly #paint: NonNullable<AnnotatedHexOptions["paint"]>;
  readonly #base: number;
  readonly #maxRunBytes: number;
  readonly #offsetWidth: number;
  readonly #lines: string[] = [];
  /** The first byte that is not listed yet. */
  #at = 0;
  #isFaultShown = false;

  constructor(bytes: Uint8Array, explanation: Explanation, options: AnnotatedHexOptions) {
    this.#bytes = bytes;
    this.#explanation = explanation;
    this.#paint = options.paint ?? ((_, text) => text);
    this.#base = options.base ?? 0;
    this.#maxRunBytes = options.maxRunBytes ?? Infinity;
    this.#offsetWidth = Math.max(4, String(this.#base + bytes.length).length);
  }

  text(): string {
    const { parts, fault } = this.#explanation;
    for (const part of parts) this.#part(part, "");
    this.#gap(this.#bytes.length, fault ? "not read" : "not explained");
    if (fault && !this.#isFaultShown)
      this.#lines.push(this.#paint("fault", `# ${escapeLine(fault.detail)}`));
    return this.#lines.map((line) => `${line}\n`).join("");
  }

  #part(part: Part, indent: string): void {
    const { section, label, meaning, start, end, children = [] } = part;
    const comment = indent + escapeLine(`${label}: ${meaning}`);
    this.#gap(start, "not explained");
    if (children.length === 0 || children[0]!.bits) {
      this.#run(end, section, comment);
      for (const child of children) this.#bits(child, `${indent}  `);
    } else {
      this.#line("", 0, undefined, comment);
      for (const child of children) this.#part(child, `${indent}  `);
    }
  }

  /** Shows a mask's bits in their place in the byte, as in `..11....`. */
  #bits({ section, label, meaning, start, end, bits }: Part, indent: string): void {
    const { offset, count } = bits!;
    const all = Array.from(this.#bytes.subarray(start, end), (byte) =>
      byte.toString(2).padStart(8, "0"),
    ).join("");
    const own = this.#paint(section, all.slice(offset, offset + count));
    const picture = ".".repeat(offset) + own + ".".repeat(Math.max(all.length - offset - count, 0));
    this.#line("", 0, undefined, `${indent}${picture} ${escapeLine(`${label}: ${meaning}`)}`);
  }

  #gap(end: number, comment: string): void {
    if (end > this.#at) this.#run(end, "remark", comment);
  }

  /** Lists the bytes up to `end`: the first rows, and the row of the fault. */
  #run(claimedEnd: number, role: Role, comment: string): void {
    const start = this.#at;
    const end = Math.max(start, Math.min(claimedEnd, this.#bytes.length));
    const fault = this.#explanation.fault?.offset ?? -1;
    const isCut = end - start > this.#maxRunBytes;
    const shownEnd = isCut ? Math.min(start + 2 * ROW_BYTES, end) : end;

    this.#row(shownEnd, role, comment);
    while (this.#at < shownEnd) this.#row(shownEnd, role, "");
    if (fault >= this.#at && fault < end) {
      this.#skipTo(fault - ((fault - start) % ROW_BYTES));
      this.#row(end, role, "");
    }
    this.#skipTo(end);
  }

  #row(limit: number, role: Role, comment: string): void {
    const start = this.#at;
    const end = (this.#at = Math.min(start + ROW_BYTES, limit));
    const hex = bytesToHex(this.#bytes.subarray(start, end))
      .replace(/..(?!$)/g, "$& ")
      .toUpperCase();
    this.#line(hex && this.#paint(role, hex), hex.length, start, comment);

    const { fault } = this.#explanation;
    const offset = fault?.offset ?? -1;
    // When the input is cut short, the fault is just past its last byte.
    const isHere =
      offset >= start && (offset < end || (offset === end && end === this.#bytes.length));
    if (!fault || !isHere || this.#isFaultShown) return;
    this.#isFaultShown = true;
    this.#lines.push(
      this.#paint("fault", `# ${"   ".repeat(offset - start)}^^ ${escapeLine(fault.detail)}`),
    );
  }

  #skipTo(end: number): void {
    if (end <= this.#at) return;
    this.#lines.push(this.#paint("remark", `  … ${counted(end - this.#at, "more byte")}`));
    this.#at = end;
  }

  #line(hex: string, hexLength: number, offset: number | undefined, comment: string): void {
    const place = offset === undefined ? "" : String(this.#base + offset);
    const margin = this.#paint("remark", `# ${place.padStart(this.#offsetWidth)}`);
    const padding = " ".repeat(HEX_WIDTH - 2 - hexLength);
    this.#lines.push(`  ${hex}${padding} ${margin}${comment && `  ${comment}`}`);
  }
}
