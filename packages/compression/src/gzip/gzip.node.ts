/// <reference types="node" />
import { promisify } from "node:util";
import { gzip as gzipLater, gzipSync } from "node:zlib";
import type { Gzip, GzipAside } from "./member.js";

/** Node's native zlib, which is several times as fast as pako. */
export const gzip: Gzip = (input, level) => gzipSync(input, { level });

/** With room for the whole member, the thread never has to wait for the event loop. */
export const gzipAside: GzipAside = (input, level) =>
  promisify(gzipLater)(input, { level, chunkSize: input.length + 1024 });
