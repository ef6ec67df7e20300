import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import ts from "typescript";

// eslint-plugin-import's `no-cycle` passes over imports of types, which tangle a design just as much.

/** The source file that a relative specifier names. Packages are kept apart by another rule. */
function fileOf(specifier, importer) {
  if (!specifier.startsWith(".")) return undefined;
  const path = resolve(dirname(importer), specifier);
  return [path.replace(/\.js$/, ".ts"), path].find(
    (file) => /\.(ts|js|svelte)$/.test(file) && existsSync(file),
  );
}

const parsed = new Map();

function importsOf(file) {
  const { mtimeMs } = statSync(file);
  if (parsed.get(file)?.mtimeMs !== mtimeMs) {
    const { importedFiles } = ts.preProcessFile(readFileSync(file, "utf8"));
    const files = importedFiles.flatMap(({ fileName }) => fileOf(fileName, file) ?? []);
    parsed.set(file, { mtimeMs, files });
  }
  return parsed.get(file).files;
}

/** The chain of imports from one file to another, if there is one. */
function chain(from, to, seen = new Set()) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const next of importsOf(from)) {
    const rest = chain(next, to, seen);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

/** The ESLint rule. A component may import itself, to draw a tree. */
export const noImportCycles = {
  meta: { type: "problem", schema: [] },
  create: (context) => ({
    "ImportDeclaration, ExportAllDeclaration, ExportNamedDeclaration[source]"(node) {
      const { filename } = context;
      const imported = fileOf(node.source.value, filename);
      const cycle = imported && imported !== filename && chain(imported, filename);
      if (!cycle) return;
      const names = cycle.map((file) => relative(dirname(filename), file));
      context.report({ node, message: `This import leads back here: ${names.join(" → ")}.` });
    },
  }),
};
