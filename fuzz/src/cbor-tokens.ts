import { fromHex } from "./bytes.js";

/** Whole CBOR items and heads, among them those that lax decoders read in ways of their own. */
export const CBOR_TOKENS = [
  ...["00", "20", "1818", "1b0020000000000001", "3b001fffffffffffff", "3bffffffffffffffff"],
  ...["f4", "f6", "f7", "f820", "f98000", "f90001", "f97e00", "fa7f800000", "fb4340000000000001"],
  ...["40", "60", "6161", "6130", "63efbbbf", "695f5f70726f746f5f5f", "66746f4a534f4e"],
  ...["80", "81", "a0", "a16161", "a26161006162", "5f", "7f", "9f", "bf", "ff", "7fff", "9fff"],
  ...["c0", "c1", "c24101", "d81c", "d81d00", "d840", "d869", "d90102", "d9dfff", "d9d9f7"],
].map(fromHex);
