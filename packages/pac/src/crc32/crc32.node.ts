/// <reference types="node" />
import { crc32 as native } from "node:zlib";

/** Gzip's CRC-32 of `bytes`, going on from that of the bytes before them. */
export const crc32: (bytes: Uint8Array, before: number) => number = native;
