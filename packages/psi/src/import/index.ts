export { importPack, type ImportTarget } from "./import.js";
export type { ImportOptions } from "./options.js";
export {
  type ConversationSummary,
  type Format,
  type ImportReport,
  SKIP_REASONS,
  type Skipped,
  type SkipReason,
} from "./report.js";
export { holdsPack } from "./source/listing.js";
