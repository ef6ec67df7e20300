/// <reference types="node" />
import { Buffer } from "node:buffer";
import type * as web from "./unfilled.web.js";

/** From this length zeroing costs more than making a Buffer. */
const LARGE = 8192;

/** Memory of its own, whose content is not to be relied on. Zeroing it would double a copy's time. */
export const unfilled: typeof web.unfilled = (length) =>
  length < LARGE ? new Uint8Array(length) : new Uint8Array(Buffer.allocUnsafeSlow(length).buffer);
