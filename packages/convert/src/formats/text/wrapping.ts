import { ConvertError } from "../../errors.js";

// What is copied along with records from a chat or from source code, and would pass for a table's header.

const JSON_START = String.raw`\s*(?:\[\s*)?\{\s*["}]`;
const FENCE = "(?:```|~~~)[\\w -]*[\\r\\n]";
const COMMENT = String.raw`(?:(?:\/\/|#)[^\r\n]*[\r\n]|\/\*(?:(?!\*\/)[^])*\*\/)`;

const WRAPPINGS: [RegExp, string][] = [
  [
    // With no quote before it, the fence is not inside a cell.
    new RegExp(String.raw`^\s*${FENCE}|^[^"]*[\r\n]${FENCE}${JSON_START}`),
    "the records are inside a Markdown fence; remove the fence, and any text around it",
  ],
  [
    new RegExp(String.raw`^(?:\s*${COMMENT})+${JSON_START}`),
    "this is JSON under a comment, and JSON has no comments; remove it",
  ],
];

/** As much of a file as is looked at. */
const MOST_CHARACTERS = 4096;

/** Whether more of a file must be read to tell if this start of it is a wrapping. */
export function mayBeWrapping(start: string): boolean {
  return (
    start.length < MOST_CHARACTERS && /^\s*(?:\/|#\s|`|~)/.test(start) && !/\{\s*\S/.test(start)
  );
}

/** The refusal of records that stand under a comment or in a Markdown fence, if these do. */
export function wrappingIn(start: string): ConvertError | undefined {
  const found = WRAPPINGS.find(([pattern]) => pattern.test(start.slice(0, MOST_CHARACTERS)));
  return found && new ConvertError("file", found[1], { line: 1 });
}
