import { hex } from "@scure/base";
import type { Input } from "./contract.js";

/** More text than this makes a text box slow to lay out, so it is held as a file. */
export const MOST_TYPED_CHARACTERS = 48 * 1024;

/** Bytes as hex to edit or, if there are too many for that, as a file of this name. */
export function inputOf(bytes: Uint8Array, name: string): Input {
  if (3 * bytes.length > MOST_TYPED_CHARACTERS) {
    return { file: new File([bytes as Uint8Array<ArrayBuffer>], name) };
  }
  return {
    text: hex
      .encode(bytes)
      .toUpperCase()
      .replace(/..(?!$)/g, "$& "),
  };
}
