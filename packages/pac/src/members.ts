import { bytesToHex } from "@noble/hashes/utils.js";
import type { PilError } from "@pilpack/core";
import {
  checkValues,
  columnsReader,
  expectIterable,
  malformed,
  placed,
  refuseOverride,
  sameBytes,
  Source,
  type Cursor,
  type Layout,
} from "@pilpack/core/scan";
import { CommonFrame } from "./common.js";
import { digestBytes } from "./digest.js";
import type { PacLimits } from "./envelope.js";
import { checkSupport, SOURCE } from "./extensions.js";
import { DIGEST_START, HeaderScanner } from "./header.js";

/** Options of every call that reads a PAC's records. */
export interface ReadOptions extends PacLimits {
  /** The extension types that the application handles. None by default, but for the source name. */
  readonly supportedExtensions?: readonly number[] | undefined;
}

type Skip = (cursor: Cursor) => void;

/** Fewer rows than this do not repay generating code. */
export const MANY_ROWS = 32;

/** A PAC whose header and common frame are valid under a Definition. Its members are yet to be read. */
export class Members {
  readonly layout: Layout;
  readonly header: HeaderScanner;
  readonly common: CommonFrame | undefined;
  #source: Source | undefined;

  constructor(
    layout: Layout,
    pac: Uint8Array,
    options: ReadOptions | undefined,
    header = new HeaderScanner(pac).scan(options),
  ) {
    const digest = digestBytes(layout);
    if (!sameBytes(digest, 0, pac, DIGEST_START, digest.length)) {
      const detail =
        `The PAC's Definition has the digest ${header.digest}, and this one ${bytesToHex(digest)}. ` +
        "Supply the producer's exact CBOR bytes: even the order of keys changes a digest";
      throw malformed("pac-digest", detail, DIGEST_START);
    }
    if (header.entries.length > 0) {
      const supported = new Set(expectIterable(options?.supportedExtensions ?? [])).add(SOURCE);
      for (const entry of header.entries) checkSupport(entry, supported.has(entry.type));
    }
    header.checkCount(layout.maskBytes);
    const { commonStart, membersStart } = header;
    this.layout = layout;
    this.header = header;
    this.common =
      commonStart < membersStart
        ? new CommonFrame(layout, pac, commonStart, membersStart)
        : undefined;
  }

  /** The whole PAC, to read values from where they lie. */
  get source(): Source {
    return (this.#source ??= new Source(this.header.pac));
  }

  /**
   * Validates each member's structure, and calls `visit` while the layout's scanner is on it. Before
   * each, `skip` may move the cursor past members that it has dealt with itself.
   */
  scan(visit: (index: number) => void, skip?: Skip, starts?: Uint32Array): void {
    const { layout, common } = this;
    const { scanner } = layout;
    const { pac, count, membersStart } = this.header;
    const cursor = { at: membersStart, index: 0, starts };
    try {
      for (skip?.(cursor); cursor.index < count; cursor.index++, skip?.(cursor)) {
        const end = scanner.scan(pac, cursor.at, pac.length);
        if (end < 0) break;
        if (common) refuseOverride(layout, scanner, common.masks);
        visit(cursor.index);
        cursor.at = end;
      }
    } catch (error) {
      throw placed(error, { record: cursor.index });
    }
    if (cursor.index < count || cursor.at < pac.length)
      throw this.miscount(cursor.index, cursor.at);
  }

  /** Validates every member and every value, building nothing, and calls `visit` on each. */
  validateEach(visit: (index: number) => void, skip?: Skip, starts?: Uint32Array): void {
    const check = (index: number): void => {
      checkValues(this.layout, this.source);
      visit(index);
    };
    this.scan(check, skip, starts);
  }

  /** The same by the quickest way. It notes where each `stride`th member starts. */
  validate(starts?: Uint32Array, stride = 1): void {
    const { layout, header, common, source } = this;
    const fast = header.count >= MANY_ROWS && stride === 1 ? columnsReader(layout) : null;
    const note = (index: number): void => {
      if (starts && index % stride === 0) starts[index / stride] = layout.scanner.frameStart;
    };
    this.validateEach(note, (cursor) => fast?.(source, cursor, header.count, [], common), starts);
  }

  /** The error for `found` whole members that end at `at`, which the header disagrees with. */
  miscount(found: number, at: number): PilError {
    const { count, pac } = this.header;
    const rest = at < pac.length ? ` and ${pac.length - at} more bytes` : "";
    const detail = `Expected ${count} members to fill the PAC, found ${found}${rest}`;
    return malformed("pac-count", detail, at).at({ record: found });
  }
}
