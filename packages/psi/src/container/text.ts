import { PsiError } from "../errors.js";

/** A decoder that refuses what is not UTF-8, and drops nothing. */
export function strictDecoder(): TextDecoder {
  return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
}

/** The text of UTF-8 bytes, a byte-order mark included, or undefined if they are not UTF-8. */
export function decode(bytes: Uint8Array): string | undefined {
  try {
    // Node decodes mixed text twice as fast as part of a stream. After ASCII nothing is held back.
    return strictDecoder().decode(bytes, { stream: bytes.at(-1)! < 0x80 });
  } catch {
    return undefined;
  }
}

/** Like `decode`, for a file that must be text, and so holds no NUL. */
export function decodePlain(bytes: Uint8Array): string | undefined {
  const text = decode(bytes);
  return text?.includes("\0") ? undefined : text;
}

/** The byte-order mark. */
export const BOM = "\uFEFF";

/** Text without a leading byte-order mark. */
export function withoutBom(text: string): string {
  return text.startsWith(BOM) ? text.slice(1) : text;
}

/** The UTF-8 of text that a pack may hold. Refuses what encoding would silently change. */
export function encode(text: string): Uint8Array {
  if (!text.isWellFormed() || text.includes("\0")) {
    throw new PsiError("not-text", "The text holds a NUL or half of a surrogate pair.");
  }
  return new TextEncoder().encode(text);
}

/** Whether a stream of bytes is UTF-8 without a NUL. `see` is shown each piece, a bad one as no text. */
export async function isText(
  chunks: AsyncIterable<Uint8Array>,
  see?: (text: string, bytes: Uint8Array) => void,
): Promise<boolean> {
  const stream = strictDecoder();
  const textOf = (chunk?: Uint8Array): string | undefined => {
    try {
      return stream.decode(chunk, { stream: chunk !== undefined });
    } catch {
      return undefined;
    }
  };
  for await (const chunk of chunks) {
    const text = textOf(chunk);
    see?.(text ?? "", chunk);
    if (text === undefined || text.includes("\0")) return false;
  }
  return textOf() !== undefined;
}

/** Whether a file starts as UTF-16 does: with its byte-order mark, or with two ASCII characters. */
export function isUtf16(start: Uint8Array): boolean {
  const text = String.fromCharCode(...start.subarray(0, 4));
  return /^(\xff\xfe|\xfe\xff|([\t-~]\0){2}|(\0[\t-~]){2})/.test(text);
}
