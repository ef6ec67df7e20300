export { PsiError, type PsiErrorCode, type PsiErrorReason } from "./errors.js";
export { DEFAULT_LIMITS, type Limits, type OpenOptions } from "./limits.js";
export type { MessageLine, Messages } from "./messages/lines.js";
export { isStandardMessage, type Message, type StandardMessage } from "./messages/message.js";
export type { Cursor, MessageBatch } from "./messages/file.js";
export { type MessageText, textsOf } from "./messages/texts.js";
export { openPack, type Pack } from "./pack.js";
export type { Boot } from "./reading/boot.js";
export { describeHit, type Hit } from "./reading/hit.js";
export type { SearchOptions } from "./reading/search.js";
export type { Section } from "./reading/sections.js";
export type { Summary } from "./reading/summary.js";
export type { PlaceState } from "./seal/place.js";
export type { Media, MediaStatus } from "./seal/media.js";
export { browserStorage, droppedFiles, type PathedFile } from "./storage/browser-files.js";
export { type MemoryFile, memoryStorage } from "./storage/memory.js";
export type {
  Child,
  Content,
  Entry,
  EntryKind,
  OpenFile,
  Storage,
  StorageWriter,
} from "./storage/storage.js";
export { type Finding, type FindingCode, FINDINGS, type Severity } from "./validation/findings.js";
