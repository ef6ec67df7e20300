/// <reference types="node" />
import { gzipSync } from "node:zlib";
import type { Gzip } from "./member.js";

/** Node's native zlib, which is several times as fast as pako. */
export const gzip: Gzip = (input, level) => gzipSync(input, { level });
