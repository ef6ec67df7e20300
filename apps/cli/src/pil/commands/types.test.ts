import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";
import { definitionOf, sandbox } from "../testing/sandbox.js";

const AWKWARD = '"\\\n*/ ${x} \u2028';
const USER = `
import { definition, type Decoded } from "./generated.js";
const record: Decoded = definition.decode(definition.encode({ id: 5, state: "on" }));
const id: bigint | null | undefined = record.id;
// @ts-expect-error a misspelt field
() => definition.encode({ idd: 5 });
// @ts-expect-error the wrong type
() => definition.encode({ state: 5 });
console.log(id, definition.bytes.join());
`;

test("the module type-checks, types its records and holds the exact bytes", async () => {
  const state = { name: "state", type: "STRING", values: ["on", AWKWARD] };
  const def = definitionOf("id U64", state, { name: AWKWARD, type: "ARRAY<F32>" }, "@fields CBOR");
  const box = sandbox({ def, "user.ts": USER, "package.json": '{"type":"module"}' });
  symlinkSync(
    fileURLToPath(new URL("../../../node_modules", import.meta.url)),
    box.path("node_modules"),
  );
  await box.run("types @def -o @generated.ts");
  await box.run("compile @def -o @cbor");

  const options = { strict: true, module: ts.ModuleKind.NodeNext, skipLibCheck: true, types: [] };
  const program = ts.createProgram([box.path("user.ts")], options);
  expect(ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText)).toEqual([]);
  program.emit();
  const { stdout } = spawnSync(process.execPath, [box.path("user.js")], {
    encoding: "utf8",
    env: {},
  });
  expect(stdout).toBe(`5n ${box.bytes("cbor").join()}\n`);
});
