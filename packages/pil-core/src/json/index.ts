export { type JsonColumn, jsonColumns } from "./columns.js";
export { definitionFromJson } from "./definition.js";
export { Decimal, parseNumber } from "./number.js";
export { type JsonObject, type JsonValue, parseJson, type ParseOptions } from "./parse.js";
export { recordFromJson } from "./read.js";
export { JsonReader, parseJsonRecords, type RecordJsonError } from "./reader.js";
export { jsonWriter, recordToJson, type RecordWriter } from "./write.js";
