import type { OwnedBytes } from "@pilpack/core";

/** What a back end found: the member's bytes, and how much of the input the member took. */
export interface Inflated {
  readonly bytes: OwnedBytes;
  readonly consumed: number;
}

/**
 * Inflates the one gzip member that `input` begins with, checking its header, CRC and length.
 * Undefined if it is unsound or holds more than `capacity` bytes.
 */
export type Gunzip = (input: Uint8Array, capacity: number) => Inflated | undefined;

/** Makes one gzip member. */
export type Gzip = (input: Uint8Array, level: number) => Uint8Array;

/** Makes one on another thread, where there is one. */
export type GzipAsync = (input: Uint8Array, level: number) => Promise<Uint8Array>;
