export { type JsonColumn, jsonColumns } from "./columns.js";
export { definitionFromJson } from "./definition.js";
export { cborItemFromJson, cborItemToJson } from "./item.js";
export { Decimal, parseNumber } from "./number.js";
export { type JsonObject, type JsonValue, parseJson } from "./parse.js";
export { recordFromJson } from "./read.js";
export { JsonReader, parseJsonRecords, type RecordJsonError } from "./reader.js";
export { type RecordSpan, recordSpans } from "./spans.js";
export { jsonWriter, recordToJson, type RecordWriter } from "./write.js";
