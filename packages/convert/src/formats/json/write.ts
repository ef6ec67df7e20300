import { jsonColumns, jsonWriter } from "@pilpack/core/json";
import { pathOf, treeOf } from "@pilpack/core/nesting";
import type { AnyDefinition } from "../../options.js";
import { asNested, pathsFor } from "../text/fields.js";
import type { Printer } from "../text/printer.js";
import { flatOutline, nestedOutline, type RowOutline } from "./members.js";

/** Prints a record on each line, alone or as the items of an array: all of it, or what some `names` ask for. */
export function jsonPrinter(
  definition: AnyDefinition,
  names: readonly string[] | undefined,
  isArray: boolean,
): Printer {
  const paths = names?.flatMap((name) => pathsFor(definition, name));
  const write = jsonWriter(paths ? asNested(definition) : definition, paths);
  const { columns, members, cell } = outlineOf(definition, paths);
  const [before, after] = isArray ? [",\n", ""] : ["", "\n"];
  return {
    opening: isArray ? "[" : "",
    separator: isArray ? "," : "",
    records(batch) {
      let text = "";
      for (const record of batch) text += before + write(record) + after;
      return text;
    },
    end: () => (isArray ? "\n]\n" : ""),
    tree: treeOf(definition),
    columns,
    shape: { before, after, members },
    cell,
  };
}

function outlineOf(definition: AnyDefinition, paths: readonly string[] | undefined): RowOutline {
  if (treeOf(definition)) return nestedOutline(definition, paths);
  const keys = paths?.map((path) => pathOf(path)?.keys ?? [path]);
  if (keys?.some(({ length }) => length > 1)) return flatOutline([]);
  return flatOutline(jsonColumns(definition, keys?.flat()));
}
