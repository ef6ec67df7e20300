import type { FieldForm } from "@pilpack/core/forms";
import { Column } from "@pilpack/core/infer";
import type { JsonValue } from "@pilpack/core/json";
import { ConvertError } from "../errors.js";

/** What a reader must know of a Definition that was guessed from a sample. */
export interface Guessed {
  /** The fields in which the sample had only nulls, so that any value calls for another look. */
  readonly emptyFields: readonly string[];
}

/** A field whose form is a guess. It puts values that the sample lacked to the inference's own rule. */
export class GuessedField {
  readonly isEmpty: boolean;
  /** The values that it has been shown. */
  readonly column: Column;
  readonly #form: FieldForm;

  constructor(form: FieldForm, isEmpty: boolean) {
    this.isEmpty = isEmpty;
    this.column = Column.under(form);
    this.#form = form;
  }

  /** Throws unless a value of JSON comes back as it was written. A table's have been judged as cells. */
  check(value: JsonValue): void {
    if (value === null || this.column.isInTable) return;
    this.column.add(value);
    this.checkColumn();
  }

  /** The same for a value that has just been added to `column`. */
  checkColumn(): void {
    if (!this.isEmpty && this.column.fits(this.#form)) return;
    // Nobody sees this refusal: it leads to a better guess.
    throw new ConvertError("value", "the value does not fit the Definition that was guessed");
  }
}
