import type { Scalar } from "./item.js";
import { CddlError } from "./syntax.js";
import { type Token, unsupported } from "./tokens.js";

/** The value of a number, text or bytes token. */
export function literalValue(token: Token): Scalar {
  if (token.kind === "number") return numberValue(token);
  return token.kind === "text" ? unescape(token.text.slice(1, -1), token) : bytesValue(token);
}

function numberValue({ text, line }: Token): bigint | number {
  if (text.includes("p")) throw unsupported(`hexadecimal floats (${text})`, line);
  if (!text.includes("x") && /[.eE]/.test(text)) return Number(text);
  return text.startsWith("-") ? -BigInt(text.slice(1)) : BigInt(text);
}

function bytesValue(token: Token): Uint8Array {
  const quote = token.text.indexOf("'");
  const body = token.text.slice(quote + 1, -1);
  if (quote === 0) return Buffer.from(unescape(body.replaceAll("\\'", "'"), token));

  const digits = body.replace(/;.*|\s/g, "");
  const isHex = token.text.startsWith("h");
  if (!(isHex ? /^(?:[\da-f]{2})*$/i : /^[\w+/-]*={0,2}$/).test(digits)) {
    throw new CddlError(`${token.text} is not ${isHex ? "hex" : "base64"}`, token.line);
  }
  return Buffer.from(digits, isHex ? "hex" : "base64");
}

/** CDDL's escapes are JSON's. */
function unescape(body: string, { line }: Token): string {
  return body.replace(/\\(?:u[\da-fA-F]{4}|.)/g, (escape) => {
    try {
      return JSON.parse(`"${escape}"`) as string;
    } catch {
      throw new CddlError(`${escape} is no escape; a backslash is written \\\\`, line);
    }
  });
}
