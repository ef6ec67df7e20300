import { asClause, splitNames } from "@pilpack/convert";
import { type Definition, type FieldDescription, type Options, PilError } from "@pilpack/core";
import { escapeLine } from "@pilpack/core/escape";
import { digestOf } from "@pilpack/pac";
import { UsageError } from "../../terminal/exit.js";
import { readDefinition } from "../input/definition.js";
import { Source } from "../input/source.js";
import { Destination } from "../output/destination.js";

/** A longer open dictionary is typed as any string: its union would only slow the compiler. */
const MAX_TYPED_ENTRIES = 256;

type TypeOptions = Pick<Options, "required" | "closed" | "int64" | "timestamps" | "exact">;

/** `pil types`: a TypeScript module that exports the typed Definition, with its exact bytes. */
export async function types(
  definitionPath: string,
  { output, ...flags }: TypeOptions & { output?: string },
): Promise<void> {
  const source = new Source(definitionPath);
  const destination = new Destination(output, "text", [source]);
  const definition = await readDefinition(source);
  await destination.write([moduleOf(definition, optionsFor(definition, flags))]);
}

/** Options that the Definition refuses are refused here, and not when the module is loaded. */
function optionsFor(definition: Definition, flags: TypeOptions): TypeOptions {
  const known = definition.fields.map(({ name }) => name);
  const options = {
    ...flags,
    required: flags.required && splitNames(flags.required, known),
    closed: flags.closed && splitNames(flags.closed, known),
  };
  try {
    definition.with(options);
  } catch (error) {
    throw error instanceof PilError ? new UsageError(escapeLine(asClause(error.detail))) : error;
  }
  return options;
}

/** Text from the Definition appears only inside string literals. */
function moduleOf(definition: Definition, options: TypeOptions): string {
  const fields = definition.fields.map((field) =>
    fieldType(field, options.closed?.includes(field.name) ? Infinity : MAX_TYPED_ENTRIES),
  );
  return `// Written by \`pil types\`. To change it, change the Definition and run that again.
import {
  definitionFromCbor,
  type ReadRecord,
  type TypedDefinition,
  type WriteRecord,
} from "@pilpack/core";

type Document = {
  pil: ${definition.adaptiveIntegers === "none" ? 0 : 1};
  definition: ${stringLiteral(definition.name)};
  version: bigint;
  nested: ${definition.annotations.nested === true};
  fields: [
${fields.map((field) => `    ${field},`).join("\n")}
  ];
};

const options = ${escapeLine(JSON.stringify(options))} as const;

/** A record as \`definition\` decodes it. */
export type Decoded = ReadRecord<Document, typeof options>;

/** A record that \`definition\` can encode. */
export type Encodable = WriteRecord<Document, typeof options>;

/** The SHA-256 of \`definition.bytes\`, which each of its PACs holds. */
export const digest = "${digestOf(definition)}";

const cbor = "${Buffer.from(definition.bytes).toString("base64")}";

/** The codec, made from the Definition's exact bytes. */
export const definition = definitionFromCbor<Decoded, Encodable>(
  Uint8Array.from(atob(cbor), (character) => character.charCodeAt(0)),
  options,
) as TypedDefinition<Document, typeof options>;
`;
}

function fieldType({ name, type, values }: FieldDescription, mostEntries: number): string {
  const members = [`name: ${stringLiteral(name)}`, `type: "${type}"`];
  if (values && values.length > mostEntries) members.push("values: string[]");
  else if (values) members.push(`values: [${values.map(stringLiteral).join(", ")}]`);
  return `{ ${members.join("; ")} }`;
}

function stringLiteral(text: string): string {
  return escapeLine(JSON.stringify(text));
}
