export { copyPack, type CopyOptions, type CopyReport } from "./carriage/copy.js";
export type { Cargo, Destination, Parcel, Piece } from "./carriage/destination.js";
export { type LeftOut, sharePack, type ShareReport } from "./carriage/share.js";
export { type Difference, diffPacks } from "./reading/diff.js";
export { type EditablePack, editPack, type Version } from "./writing/editable-pack.js";
export type { NewMessage } from "./writing/messages.js";
export { type NewPack, newPackFiles } from "./writing/new-pack.js";
export type { SealReport } from "./writing/seals.js";
export type { AppendOptions, HistoryOptions, WriteOptions } from "./writing/sections.js";
