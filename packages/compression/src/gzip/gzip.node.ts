/// <reference types="node" />
import { promisify } from "node:util";
import { gzip as gzipWithCallback, gzipSync } from "node:zlib";
import type { Gzip, GzipAsync } from "./member.js";

/** Node's native zlib, which is several times as fast as pako. */
export const gzip: Gzip = (input, level) => gzipSync(input, { level });

/** With room for the whole member, the thread never has to wait for the event loop. */
export const gzipAsync: GzipAsync = (input, level) =>
  promisify(gzipWithCallback)(input, { level, chunkSize: input.length + 1024 });
