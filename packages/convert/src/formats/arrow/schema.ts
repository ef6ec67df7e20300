import { type Field, Type } from "@uwdata/flechette";
import { joined } from "../../file/chunks.js";
import { withChildren } from "../columnar/types.js";
import { type Builder, encoders, HEADER, type Schema } from "./flechette.js";

/** Some fields with an ID for each dictionary, at any depth. They count from 0, in the order of their buffers. */
export function withIds(fields: readonly Field[]): Field[] {
  let id = 0;
  const numbered = (field: Field): Field =>
    field.type.typeId === Type.Dictionary
      ? { ...field, type: { ...field.type, id: id++ } }
      : withChildren(field, numbered);
  return fields.map(numbered);
}

/** A builder of messages, and a function that takes the bytes that it has made. */
export function messageWriter(): [builder: Builder, take: () => Uint8Array] {
  const pieces: Uint8Array[] = [];
  const builder = new encoders.Builder({
    write: (bytes) => pieces.push(bytes),
    pad: (length) => pieces.push(new Uint8Array(length)),
  });
  return [builder, () => joined([new Uint8Array(0), ...pieces.splice(0)])];
}

export function writeSchema(builder: Builder, schema: Schema): void {
  encoders.writeMessage(builder, HEADER.schema, encoders.encodeSchema(builder, schema), 0);
}
