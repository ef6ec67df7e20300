import type { FieldDescription } from "../definition/document.js";
import { type FieldForm, formOf } from "../forms/table.js";

/** The annotation that lists a field's earlier types, whose values were found to fit its present one. */
export const FORMERLY_TYPED = "formerly_typed";

/** The annotation that lists the earlier names of a field, or of a Definition. */
export const FORMERLY = "formerly";

/** The texts of such an annotation. */
export function listedIn(
  { annotations }: Pick<FieldDescription, "annotations">,
  annotation: typeof FORMERLY | typeof FORMERLY_TYPED,
): string[] {
  return [annotations[annotation]].flat().filter((text) => typeof text === "string");
}

/** How one field's type stands to another's. */
export type TypeChange = "same" | "widened" | "narrowed" | "unrelated";

/** What became of a field's type. */
export function typeChange(from: FieldDescription, to: FieldDescription): TypeChange {
  if (from.type === to.type) return "same";
  const [before, after] = [formOf(from), formOf(to)];
  if (widensTo(before, after)) return "widened";
  return widensTo(after, before) ? "narrowed" : "unrelated";
}

/** Whether one type takes any value of another. Text and CBOR take it as it was written. */
function widensTo(from: FieldForm, to: FieldForm): boolean {
  if (to.type === "CBOR") return true;
  if (from.isArray !== to.isArray || from.kind === "cbor") return false;
  return to.kind === "text" || to.kind === "cbor" || from.wider.includes(to.scalar);
}
