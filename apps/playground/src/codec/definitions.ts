import { CborRef, type Definition, definitionFromCbor, PilError } from "@pilpack/core";
import { cborItemToJson, definitionFromJson } from "@pilpack/core/json";
import { digestOf } from "@pilpack/pac";
import type { DefinitionReport, DefinitionSource, DefinitionSummary, Mistake } from "./contract.js";
import { attempt } from "./faults.js";
import { RecentlyUsed } from "./recently-used.js";

/** The page's policy forbids `new Function`, and would report even a try. */
export const OPTIONS = { codegen: false } as const;

/** Each pause in typing can leave a Definition, so the oldest are forgotten. */
const byDigest = new RecentlyUsed<string, Definition>({ values: 500, bytes: 64 << 20 });

/** Keeps a Definition to be found by its digest. */
export function remember(definition: Definition): Definition {
  return byDigest.keep(digestOf(definition), definition);
}

/** A Definition that was loaded earlier, in any view. */
export function definitionWith(digest: string | undefined): Definition | undefined {
  return byDigest.get(digest ?? "");
}

/** Checks a Definition and, if it is valid, keeps it to be found by its digest. */
export function loadDefinition({ json, cbor }: DefinitionSource): DefinitionReport {
  if (json?.trim() === "") return { json, mistakes: [] };
  const definition = attempt(() =>
    cbor ? definitionFromCbor(cbor, OPTIONS) : definitionFromJson(json, OPTIONS),
  );
  if (definition instanceof PilError) return { json: json ?? "", mistakes: mistakesIn(definition) };
  remember(definition);
  const summary = { ...summaryOf(definition), cbor: definition.bytes };
  return { json: json ?? asJson(definition), summary, mistakes: [] };
}

/** What the page shows of a Definition. */
export function summaryOf(definition: Definition): Omit<DefinitionSummary, "cbor"> {
  return {
    name: definition.name,
    version: String(definition.version),
    digest: digestOf(definition),
    fields: definition.fields.map(({ name, type, values }) => ({
      name,
      type,
      entries: values?.length ?? 0,
    })),
  };
}

function mistakesIn({ problems, detail }: PilError): Mistake[] {
  if (problems.length === 0) return [{ message: detail, from: 0, to: 0 }];
  return problems.map(({ path, message, offset = 0, length = 0 }) => ({
    message: path ? `${path}: ${message}` : message,
    from: offset,
    to: offset + length,
  }));
}

/** A line to a member and a line to a field, with keys in the order that decides the digest. */
function asJson({ bytes }: Definition): string {
  const members = (map: CborRef, write: (value: CborRef, key: string) => string): string[] =>
    Array.from(map.entries(), ([item, value]) => {
      const key = item.value() as string;
      return `${JSON.stringify(key)}: ${write(value, key)}`;
    });
  const field = (map: CborRef): string => `    { ${members(map, cborItemToJson).join(", ")} }`;
  const root = members(new CborRef(bytes), (value, key) =>
    key === "fields"
      ? `[\n${Array.from(value.items(), field).join(",\n")}\n  ]`
      : cborItemToJson(value),
  );
  return `{\n  ${root.join(",\n  ")}\n}\n`;
}
