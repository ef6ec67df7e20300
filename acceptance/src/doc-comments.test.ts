import ts from "typescript";
import { expect, test } from "vitest";
import { PACKAGES } from "../../scripts/packages.js";

const entries = PACKAGES.flatMap((one) => one.entries).map(({ specifier, file }) => ({
  specifier,
  types: file.replace(/\.js$/, ".d.ts"),
}));
const program = ts.createProgram(
  entries.map(({ types }) => types),
  { module: ts.ModuleKind.NodeNext, noLib: true },
);
const checker = program.getTypeChecker();

function isDocumented(exported) {
  const symbol =
    exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  return symbol.getDocumentationComment(checker).length > 0;
}

test.each(entries)("every export of $specifier has a doc comment", ({ types }) => {
  const exports = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(types)),
  );
  expect(exports).not.toEqual([]);
  expect(exports.filter((symbol) => !isDocumented(symbol)).map(({ name }) => name)).toEqual([]);
});
