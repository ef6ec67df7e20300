import { gzip as pakoGzip } from "pako";
import type { Gzip, GzipAsync } from "./member.js";

/** In a module of its own, so that a program that only reads does not bundle deflate. */
export const gzip: Gzip = (input, level) => pakoGzip(input, { level });

/** pako has no other thread. */
export const gzipAsync: GzipAsync = (input, level) => Promise.resolve(gzip(input, level));
