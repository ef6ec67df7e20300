import { bytesToHex } from "@noble/hashes/utils.js";
import type { Bytes } from "@pilpack/core";
import { bytesOf, checkOptions, extendedSize, malformed, sameBytes } from "@pilpack/core/scan";
import { verifyChecksum } from "./checksum.js";
import { digestOfDocument } from "./digest.js";
import {
  checkEnvelope,
  HAS_COMMON,
  LIMIT_RULES,
  SMALLEST_PAC,
  u32,
  u64,
  type PacLimits,
} from "./envelope.js";
import * as extensions from "./extensions.js";
import type { Entry, Extension } from "./extensions.js";

/** Where the digest stands. */
export const DIGEST_START = 32;

/** The digest that the start of a plain PAC has, whether or not that is sound. */
export function digestIn(start: Uint8Array): string {
  return bytesToHex(new Uint8Array(start.subarray(DIGEST_START, DIGEST_START + 32)));
}

/** What a PAC says of itself. Reading it needs no Definition. */
export interface Header {
  /** The length of the whole PAC. */
  readonly length: number;
  /** Where the first member starts. */
  readonly headerLength: number;
  readonly count: number;
  /** The digest of the Definition that reads it, as `digestOf` gives it. */
  readonly digest: string;
  readonly source: string | undefined;
  /** Every extension but the source name, the checksum and the Definition. */
  readonly extensions: readonly Required<Extension>[];
  readonly hasCommon: boolean;
  readonly hasChecksum: boolean;
  /** Whether it carries its Definition, which `carriedDefinition` gives. */
  readonly hasDefinition: boolean;
}

/** Section 8's header, validated into spans. What it has read stays readable if `scan` throws. */
export class HeaderScanner {
  readonly pac: Uint8Array;
  count = 0;
  source: string | undefined;
  readonly entries: Entry[] = [];
  /** The common frame lies from `commonStart` to `membersStart`, and is empty if there is none. */
  commonStart = 0;
  membersStart = 0;
  /** Whether the checksum has been verified, or is to be passed over. */
  verified = false;

  constructor(pac: Uint8Array) {
    this.pac = pac;
  }

  /** Validates all that can be without the Definition. */
  scan(limits: PacLimits | undefined): this {
    if (checkEnvelope(this.pac, limits)) {
      const detail = "This PAC is compressed; pass it through inflate from @pilpack/compression";
      throw malformed("pac-compressed", detail, 4);
    }
    return this.scanInside();
  }

  /** Validates the header alone, which is all that needs to be there. */
  scanInside(): this {
    const { pac } = this;
    const end = u64(pac, 16);
    if (end < SMALLEST_PAC || end > pac.length) {
      const detail = `Expected a header of ${SMALLEST_PAC} to ${pac.length} bytes, found ${end}`;
      throw malformed("pac-header", detail, 16);
    }
    this.membersStart = end;
    this.count = u64(pac, 24);
    this.checkCount(1);

    const at = extensions.readExtensions(pac, end, this.entries);
    const source = this.entry(extensions.SOURCE);
    if (source) {
      extensions.checkSupport(source, true);
      this.source = extensions.readSource(pac, source);
    }

    const length = extensions.readLength(pac, at, end, "the common frame");
    const spare = end - (at + extendedSize(length) + length);
    if (spare > 0)
      throw malformed("pac-header", `The header has ${spare} spare bytes`, end - spare);
    if (length > 0 !== (u32(pac, 4) === HAS_COMMON)) {
      const detail = `The flags disagree with a common frame of ${length} bytes`;
      throw malformed("pac-common", detail, at);
    }
    this.commonStart = end - length;
    return this;
  }

  /** Refuses a count of members that cannot fit if each takes at least `smallest` bytes. */
  checkCount(smallest: number): void {
    const room = u32(this.pac, 0) - this.membersStart;
    if (this.count * smallest <= room) return;
    throw malformed("pac-count", `${this.count} members cannot fit in ${room} bytes`, 24);
  }

  /** The extension of a type, if there is one. */
  entry(wanted: number): Entry | undefined {
    return this.entries.find(({ type }) => type === wanted);
  }

  /** Verifies the checksum, if there is one and that has not been done. */
  verify(): this {
    if (!this.verified) verifyChecksum(this.pac, this.entry(extensions.CHECKSUM));
    this.verified = true;
    return this;
  }

  /**
   * The carried Definition's CBOR, borrowed, once it and the checksum are verified. Given the
   * document that is `known` to have the header's digest, it need not hash.
   */
  document(known?: Uint8Array): Uint8Array | undefined {
    const entry = this.verify().entry(extensions.DEFINITION);
    if (!entry) return undefined;
    extensions.checkSupport(entry, true);
    const document = this.pac.subarray(entry.bytesStart, entry.end);
    const isSound = known
      ? known.length === document.length && sameBytes(known, 0, document, 0, known.length)
      : digestOfDocument(document) === this.digest;
    if (isSound) return document;
    const detail = "The Definition that the PAC carries does not have the digest in its header";
    throw malformed("pac-definition", detail, entry.bytesStart);
  }

  /** Whether the header has this digest. Comparing in place avoids making its text. */
  hasDigest(digest: Uint8Array): boolean {
    return sameBytes(digest, 0, this.pac, DIGEST_START, digest.length);
  }

  get digest(): string {
    return digestIn(this.pac);
  }

  /** The header as callers see it, owning its bytes. */
  describe(): Header {
    return {
      length: u32(this.pac, 0),
      headerLength: this.membersStart,
      count: this.count,
      digest: this.digest,
      source: this.source,
      extensions: this.entries
        .filter(({ type }) => !extensions.OWN_EXTENSIONS.has(type))
        .map(({ type, version, required, bytesStart, end }) => ({
          type,
          version,
          required,
          bytes: new Uint8Array(this.pac.subarray(bytesStart, end)),
        })),
      hasCommon: this.commonStart < this.membersStart,
      hasChecksum: this.entry(extensions.CHECKSUM) !== undefined,
      hasDefinition: this.entry(extensions.DEFINITION) !== undefined,
    };
  }
}

/** Reads a PAC's header without its Definition, so that the right one can be found by digest. */
export function readHeader(pac: Bytes, options?: PacLimits): Header {
  return new HeaderScanner(bytesOf(pac)).scan(checkOptions(options, LIMIT_RULES)).describe();
}
