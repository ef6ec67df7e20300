import { gzip as pakoGzip } from "pako";
import type { Gzip } from "./member.js";

/** In a module of its own, so that a program that only reads does not bundle deflate. */
export const gzip: Gzip = (input, level) => pakoGzip(input, { level });
