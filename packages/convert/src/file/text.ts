import type { Bytes } from "@pilpack/core";
import { bytesOf } from "@pilpack/core/scan";
import { ConvertError } from "../errors.js";
import { quoted } from "../wording.js";
import { joined, startsWith } from "./chunks.js";

const BYTE_ORDER_MARKS = {
  "utf-8": "\xef\xbb\xbf",
  "utf-16le": "\xff\xfe",
  "utf-16be": "\xfe\xff",
};

/**
 * A whole file's text, without its byte-order mark. The mark decides the encoding, else `encoding`
 * does. Bytes that do not belong to it are refused, never replaced.
 */
export function decodeText(file: Bytes, encoding?: string): string {
  const bytes = bytesOf(file);
  const decoder = new ChunkDecoder(bytes, encoding);
  return decoder.push(bytes) + decoder.end();
}

/** Text for a look only: bytes that do not belong to it become U+FFFD. */
export function decodeLoosely(start: Uint8Array): string {
  return new TextDecoder(markedEncoding(start)).decode(start, { stream: true });
}

/** The encoding that a byte-order mark names. */
export function markedEncoding(start: Uint8Array): string | undefined {
  return Object.entries(BYTE_ORDER_MARKS).find(([, mark]) => startsWith(start, mark))?.[0];
}

/** Decodes a file chunk by chunk as `decodeText` does, and keeps its place for a refusal. */
export class ChunkDecoder {
  readonly #decoder: TextDecoder;
  /** The start of a character that the last chunk cut. */
  #carried = new Uint8Array();
  #isAtStart = true;
  #line = 1;
  #column = 1;

  constructor(start: Uint8Array, encoding = "utf-8") {
    try {
      const label = markedEncoding(start) ?? encoding;
      this.#decoder = new TextDecoder(label, { fatal: true, ignoreBOM: true });
    } catch {
      const detail = `${quoted(encoding)} is no encoding; try windows-1252 or utf-16le`;
      throw new ConvertError("option", detail);
    }
  }

  get encoding(): string {
    return this.#decoder.encoding;
  }

  get isUtf8(): boolean {
    return this.encoding === "utf-8";
  }

  /** The line ends that it has passed, and the characters since. Undefined within a character. */
  get place(): { lines: number; characters: number } | undefined {
    return this.#carried.length > 0
      ? undefined
      : { lines: this.#line - 1, characters: this.#column - 1 };
  }

  push(chunk: Uint8Array): string {
    // Node decodes whole characters five times as fast as it decodes a stream.
    return this.isUtf8 ? this.decode(this.wholeCharacters(chunk)) : this.decode(chunk, true);
  }

  end(): string {
    return this.decode(this.#carried);
  }

  /** A chunk of UTF-8, with the start of a character that the last one cut and without its own. */
  wholeCharacters(chunk: Uint8Array): Uint8Array {
    const bytes = this.#carried.length > 0 ? joined([this.#carried, chunk]) : chunk;
    const end = endOfWholeCharacters(bytes);
    this.#carried = new Uint8Array(bytes.subarray(end));
    return bytes.subarray(0, end);
  }

  /** Passes over text that was read elsewhere: so many line ends, and then characters. */
  skip(lines: number, characters: number): void {
    this.#line += lines;
    this.#column = (lines > 0 ? 1 : this.#column) + characters;
  }

  decode(bytes: Uint8Array, stream = false): string {
    try {
      return this.#pass(this.#decoder.decode(bytes, { stream }));
    } catch (error) {
      throw error instanceof TypeError ? this.#refusal(bytes) : error;
    }
  }

  #pass(decoded: string): string {
    const text = this.#isAtStart ? decoded.replace(/^\ufeff/, "") : decoded;
    this.#isAtStart &&= decoded === "";
    let [lines, lineStart] = [0, 0];
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", lineStart)) {
      lines++;
      lineStart = at + 1;
    }
    this.skip(lines, text.length - lineStart);
    return text;
  }

  #refusal(bytes: Uint8Array): ConvertError {
    const { encoding } = this.#decoder;
    if (encoding !== "utf-8") {
      const detail = `the text is not ${encoding}, on this line or a later one`;
      return new ConvertError("file", detail, { line: this.#line });
    }
    const loose = new TextDecoder(encoding, { ignoreBOM: true });
    const mended = new TextEncoder().encode(loose.decode(bytes));
    const differs = mended.findIndex((byte, index) => byte !== bytes[index]);
    const before = this.#pass(loose.decode(bytes.subarray(0, differs), { stream: true }));
    const context = before.slice(before.lastIndexOf("\n") + 1).slice(-24);
    return new ConvertError("file", `the text after ${quoted(context)} is not UTF-8`, {
      line: this.#line,
      column: this.#column,
      choices: [
        {
          options: { encoding: "windows-1252" },
          outcome: "reads Western European text from Windows; other encodings can be named too",
        },
      ],
    });
  }
}

/** Where the last character of UTF-8 starts, if it has several bytes and so may be incomplete. */
function endOfWholeCharacters(bytes: Uint8Array): number {
  const tail = bytes.subarray(-3);
  const last = tail.findLastIndex((byte) => byte < 0x80 || byte >= 0xc0);
  return last >= 0 && tail[last]! >= 0xc0 ? bytes.length - tail.length + last : bytes.length;
}
