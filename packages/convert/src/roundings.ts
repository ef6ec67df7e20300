import type { AnyRecord } from "@pilpack/core";
import type { Note } from "./errors.js";
import type { AnyDefinition } from "./options.js";
import { counted, quoted } from "./wording.js";

interface Tally {
  name: string;
  count: number;
  first?: { value: number; line: number };
}

/** Whether a value is a number that F32 would change. */
export function isRounded(value: unknown): value is number {
  return typeof value === "number" && !Object.is(Math.fround(value), value);
}

/** Counts the numbers that a Definition's F32 fields cannot hold as they are. */
export class Roundings {
  readonly #tallies: Tally[];

  constructor({ fields }: AnyDefinition) {
    const singles = fields.filter(({ type }) => type.includes("F32"));
    this.#tallies = singles.map(({ name }) => ({ name, count: 0 }));
  }

  count(records: readonly AnyRecord[], lines: readonly number[]): void {
    for (const tally of this.#tallies) {
      const add = (value: unknown, line: number): void => {
        if (!isRounded(value)) return;
        tally.count++;
        tally.first ??= { value, line };
      };
      records.forEach((record, index) => {
        const value = record[tally.name];
        if (Array.isArray(value)) for (const element of value) add(element, lines[index]!);
        else add(value, lines[index]!);
      });
    }
  }

  /** Whether a field's first rounding has been counted, which its note gives as the example. */
  hasExample(field: string): boolean {
    return this.#tallies.some(({ name, first }) => name === field && first);
  }

  /** Counts more roundings of such a field. */
  add(field: string, count: number): void {
    this.#tallies.find(({ name }) => name === field)!.count += count;
  }

  notes(): Note[] {
    return this.#tallies.flatMap(({ name, count, first }) => {
      if (!first) return [];
      const example = `${first.value} on line ${first.line} became ${Math.fround(first.value)}`;
      const message = `F32 rounded ${counted(count, "value")} of ${quoted(name)}: ${example}. F64 would keep them.`;
      return { code: "rounded", message, choices: [] };
    });
  }
}
