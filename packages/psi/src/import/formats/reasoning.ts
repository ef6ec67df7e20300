import type { Skips } from "../report.js";

/** Claude's can stand anywhere. Other models' comes first, and later it is only a tag being discussed. */
const REASONING =
  /<antThinking>.*?(?:<\/antThinking>\s*|$)|^\s*<(think|thinking)>.*?(?:<\/\1>\s*|$)/gis;

/** A model's reply without the reasoning that its reader was not shown. */
export function withoutReasoning(text: string, skips: Skips): string {
  return text.includes("<") ? text.replace(REASONING, () => (skips.add("reasoning"), "")) : text;
}
