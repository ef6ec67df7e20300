import type { Section } from "@pilpack/core/explain";

/** What each section is called. */
export const SECTION_NAMES: Record<Section, string> = {
  wrapper: "Wrapper",
  gzip: "Gzip",
  header: "Header",
  extension: "Extensions",
  common: "Common frame",
  frame: "Frame",
  mask: "State mask",
  widths: "Width mask",
  direct: "Direct values",
  offsets: "End offsets",
  variable: "Variable values",
};
