import { styleText } from "node:util";

/** A colour or weight, by the name that `util.styleText` gives it. */
export type Style = Parameters<typeof styleText>[0];

/** Wraps text in a style. */
export type Paint = (style: Style, text: string) => string;

/** Paints when `stream` shows colour, heeding `NO_COLOR` and `FORCE_COLOR`; else leaves text be. */
export function painterFor(stream: NodeJS.WriteStream): Paint {
  // Asked once, with a single style: Node 20 ignores the stream when it is given several.
  const showsColour = styleText("red", "", { stream, validateStream: true }) !== "";
  return (style, text) => (showsColour ? styleText(style, text, { validateStream: false }) : text);
}
