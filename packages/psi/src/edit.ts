export { copyPack, type CopyOptions, type CopyReport } from "./copying/copy.js";
export type {
  Destination,
  FolderCopy,
  FolderCopy as Parcel,
  PackCopy,
  PackCopy as Cargo,
  Piece,
} from "./copying/destination.js";
export type { LeftOut, SelectionOptions } from "./copying/selection.js";
export { type ShareOptions, sharePack, type ShareReport } from "./copying/share.js";
export { verifyCopy, type VerifyReport } from "./copying/verify.js";
export { type Difference, diffPacks } from "./reading/diff.js";
export { type EditablePack, editPack, type Version } from "./writing/editable-pack.js";
export type { NewMessage } from "./writing/messages.js";
export type { MoveReport } from "./writing/move.js";
export { type NewPack, newPackFiles } from "./writing/new-pack.js";
export type { SealReport } from "./writing/seals.js";
export type { AppendOptions, HistoryOptions, WriteOptions } from "./writing/sections.js";
