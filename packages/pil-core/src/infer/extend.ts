import type { Description, FieldDescription } from "../definition/document.js";
import { DYNAMIC, scalarOf, type TypeName } from "../definition/types.js";
import { describe } from "../errors/mismatch.js";
import { invalid } from "../errors/pil-error.js";
import { widenings } from "../evolve/widening.js";
import { keyOf, needsJsonKey } from "../json/keys.js";
import type { Column } from "./column.js";
import type { Choice, InferredDocument, InferredField, Proposal } from "./proposal.js";

/**
 * The least change to a Definition that holds the surveyed columns too, and still reads its old
 * records. `fresh` is what the columns would get by themselves. Its choices are the changes.
 */
export function extend(
  old: Description,
  columns: ReadonlyMap<string, Column>,
  fresh: Proposal,
): Proposal {
  const choices: Choice[] = [];
  const fields = old.fields.map((field): InferredField => {
    const { name, values, annotations } = field;
    const column = name === DYNAMIC ? undefined : columns.get(keyOf(field));
    const type = column ? narrowestFor(field, column) : field.type;
    if (type !== field.type) choices.push({ name, type, reason: `widened from ${field.type}` });
    return { name, type, ...annotations, ...(values && { values }) };
  });

  const keys = new Set(old.fields.map(keyOf));
  // A key that `@fields` can take stays there: in old records it may hold anything.
  const isHeld = (key: string): boolean =>
    keys.has(key) || (keys.has(DYNAMIC) && !needsJsonKey(key));
  for (const field of fresh.document.fields) {
    const isNeeded =
      field.name === DYNAMIC
        ? !keys.has(DYNAMIC) && [...columns.keys()].some((key) => !isHeld(key))
        : !isHeld(field.json_key ?? field.name);
    if (!isNeeded) continue;
    fields.push(field);
    const { reason } = fresh.choices.find(({ name }) => name === field.name)!;
    choices.push({ name: field.name, type: field.type, reason: `added: ${reason}` });
  }

  const adaptive = old.adaptiveIntegers !== "none";
  const document: InferredDocument = {
    pil: adaptive ? 1 : 0,
    definition: old.name,
    version: old.version + (choices.length > 0 ? 1n : 0n),
    ...(adaptive && { adaptive_integers: old.adaptiveIntegers }),
    ...old.annotations,
    fields,
  };
  return { document, choices, records: fresh.records };
}

function narrowestFor({ name, type }: FieldDescription, column: Column): TypeName {
  const scalar = scalarOf(type)!;
  const isArray = scalar !== type;
  const wider = widenings(scalar).find((each) => column.fits(each, isArray));
  if (wider) return isArray ? `ARRAY<${wider}>` : wider;
  const detail = `No type reads ${type} and holds these values of ${describe(name)}, which need ${column.choose(false).type}`;
  throw invalid("incompatible", detail, name);
}
