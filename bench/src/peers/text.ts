import { asBuffer, IN_NODE, TARGET } from "./peer.js";

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const target = asBuffer(TARGET);

/** The runtime's quickest ways between text and UTF-8. `write` fills `TARGET` and gives the end. */
export const utf8 = IN_NODE
  ? {
      write: (text: string): number => target.write(text),
      read: (bytes: Uint8Array): string => (bytes as Buffer).toString(),
    }
  : {
      write: (text: string): number => encoder.encodeInto(text, TARGET).written,
      read: (bytes: Uint8Array): string => decoder.decode(bytes),
    };
