import { styleText } from "node:util";

/** A colour or weight, by the name that `util.styleText` gives it. */
export type Style = Parameters<typeof styleText>[0];

/** Wraps text in a style. */
export type Paint = (style: Style, text: string) => string;

/** Paints when `stream` shows colour, heeding `NO_COLOR` and `FORCE_COLOR`; else leaves text be. */
export function painterFor(stream: NodeJS.WriteStream): Paint {
  return (style, text) => styleText(style, text, { stream, validateStream: true });
}
