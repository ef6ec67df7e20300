import { CddlError } from "./syntax.js";
import { unsupported } from "./tokens.js";

/** XML Schema's class escapes, as members of a JavaScript class. */
const CLASSES: Partial<Record<string, string>> = {
  "\\d": String.raw`\p{Nd}`,
  "\\D": String.raw`\P{Nd}`,
  "\\s": String.raw`[ \t\n\r]`,
  "\\S": String.raw`[^ \t\n\r]`,
  "\\w": String.raw`[^\p{P}\p{Z}\p{C}]`,
  "\\W": String.raw`[\p{P}\p{Z}\p{C}]`,
};

const ESCAPE = String.raw`\\[pP]\{[^}]*\}|\\.`;
const PIECE = new RegExp(String.raw`${ESCAPE}|\[(?:\\.|[^\]\\])*\]|\(\?|.`, "gsu");
const CLASS_PIECE = new RegExp(String.raw`${ESCAPE}|.`, "gsu");

/**
 * Compiles the pattern of a `.regexp`. CDDL uses XML Schema's dialect, in which a pattern matches
 * the whole text, `^` and `$` are ordinary characters, and the class escapes cover Unicode.
 */
export function compileRegexp(pattern: string, line: number): RegExp {
  const escape = (piece: string): string => {
    if (/^\\(?:[iIcC]|[pP]\{Is)/.test(piece)) throw unsupported(`${piece} in a .regexp`, line);
    if (/^\\[nrtpP]/.test(piece)) return piece;
    const translated = CLASSES[piece] ?? (/^\\\W/.test(piece) ? quote(piece.slice(1)) : undefined);
    if (translated) return translated;
    throw new CddlError(`${piece} is no escape in an XML Schema regular expression`, line);
  };

  const characterClass = (piece: string): string => {
    const opening = piece.startsWith("[^") ? "[^" : "[";
    const body = piece.slice(opening.length, -1);
    const members = body.replace(CLASS_PIECE, (member, at: number) => {
      if (member === "[") throw unsupported("class subtraction in a .regexp", line);
      if (member.startsWith("\\")) return escape(member);
      return member === "-" && at > 0 && at < body.length - 1 ? member : quote(member);
    });
    return `${opening}${members}]`;
  };

  const body = pattern.replace(PIECE, (piece) => {
    if (piece === "(?") throw new CddlError("XML Schema regular expressions have no (?", line);
    if (piece.startsWith("\\")) return escape(piece);
    if (piece.startsWith("[") && piece !== "[") return characterClass(piece);
    if (piece === ".") return String.raw`[^\n\r]`;
    return piece === "^" || piece === "$" ? quote(piece) : piece;
  });
  try {
    // Compiled alone first, so that a stray bracket cannot escape the anchors.
    return new RegExp(`^(?:${new RegExp(body, "v").source})$`, "v");
  } catch {
    throw new CddlError(`${JSON.stringify(pattern)} is not a regular expression`, line);
  }
}

function quote(character: string): string {
  return `\\u{${character.codePointAt(0)!.toString(16)}}`;
}
