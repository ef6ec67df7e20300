import type { Definition, FieldDescription } from "@pilpack/core";
import { digestOf } from "@pilpack/pac";
import { escapeLine } from "../../terminal/escape.js";
import { readDefinition } from "../input/definition.js";
import { Source } from "../input/source.js";
import { Destination } from "../output/destination.js";

/** A longer dictionary is typed as any string: its union would slow the compiler and help nobody. */
const MAX_TYPED_ENTRIES = 256;

/** `pil types`: a TypeScript module that exports the typed Definition, with its exact bytes. */
export async function types(definitionPath: string, options: { output?: string }): Promise<void> {
  const source = new Source(definitionPath);
  const destination = new Destination(options.output, "text", [source]);
  await destination.write([moduleOf(await readDefinition(source))]);
}

/** Text from the Definition appears only inside string literals. */
function moduleOf(definition: Definition): string {
  return `// Written by \`pil types\`. To change it, change the Definition and run that again.
import { definitionFromCbor, type ReadRecord, type WriteRecord } from "@pilpack/core";

type Document = {
  pil: ${definition.adaptiveIntegers === "none" ? 0 : 1};
  definition: ${stringLiteral(definition.name)};
  version: bigint;
  fields: [
${definition.fields.map((field) => `    ${fieldType(field)},`).join("\n")}
  ];
};

/** A record as \`definition\` decodes it. */
export type Decoded = ReadRecord<Document>;

/** A record that \`definition\` can encode. */
export type Encodable = WriteRecord<Document>;

/** The SHA-256 of \`definition.bytes\`, which each of its PACs holds. */
export const digest = "${digestOf(definition)}";

const cbor = "${Buffer.from(definition.bytes).toString("base64")}";

/** The codec, made from the Definition's exact bytes. */
export const definition = definitionFromCbor<Decoded, Encodable>(
  Uint8Array.from(atob(cbor), (character) => character.charCodeAt(0)),
);
`;
}

function fieldType({ name, type, values }: FieldDescription): string {
  const members = [`name: ${stringLiteral(name)}`, `type: "${type}"`];
  if (values && values.length > MAX_TYPED_ENTRIES) members.push("values: string[]");
  else if (values) members.push(`values: [${values.map(stringLiteral).join(", ")}]`);
  return `{ ${members.join("; ")} }`;
}

function stringLiteral(text: string): string {
  return escapeLine(JSON.stringify(text));
}
