import { cborToJson } from "../json/cbor.js";
import type { InferredDocument } from "./proposal.js";

/** A proposed Definition as JSON for people to edit, with one line to a field. */
export function definitionText({ fields, ...head }: InferredDocument): string {
  const jsonOf = (value: unknown): string => cborToJson(value, "entry");
  const members = (object: object): string[] =>
    Object.entries(object).map(([key, value]: [string, unknown]) => {
      const json = Array.isArray(value) ? `[${value.map(jsonOf).join(", ")}]` : jsonOf(value);
      return `${JSON.stringify(key)}: ${json}`;
    });
  const lines = fields.map((field) => `    { ${members(field).join(", ")} }`).join(",\n");
  return `{\n  ${members(head).join(",\n  ")},\n  "fields": [\n${lines}\n  ]\n}\n`;
}
