import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";
import { definitionOf, sandbox } from "../testing/sandbox.js";

const AWKWARD = '"\\\n*/ ${x} \u2028';
const USER = `
import { definition, type Decoded } from "./generated.js";
import { definition as strict } from "./strict.js";
const record: Decoded = definition.decode(definition.encode({ id: 5, state: "on" }));
const id: bigint | null | undefined = record.id;
// @ts-expect-error a misspelt field
() => definition.encode({ idd: 5 });
// @ts-expect-error the wrong type
() => definition.encode({ state: 5 });
const whole: { id: number; state: string } = strict.decode(strict.encode({ id: 6, state: "on" }));
const wide: bigint = strict.with({ int64: "bigint" }).decode(strict.encode(whole as never)).id;
let refusals = 0;
// @ts-expect-error not in the dictionary
try { strict.encode({ id: 6, state: "no" }); } catch { refusals++; }
// @ts-expect-error a required field is left out
try { strict.encode({ state: "on" }); } catch { refusals++; }
console.log(id, whole.id, wide, refusals, definition.bytes.join());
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
  await box.run("types @def --required id,state --closed state --int64 number -o @strict.ts");
  await box.run("compile @def -o @cbor");

  const options = { strict: true, module: ts.ModuleKind.NodeNext, skipLibCheck: true, types: [] };
  const program = ts.createProgram([box.path("user.ts")], options);
  expect(ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText)).toEqual([]);
  program.emit();
  const { stdout } = spawnSync(process.execPath, [box.path("user.js")], {
    encoding: "utf8",
    env: {},
  });
  expect(stdout).toBe(`5n 6 6n 2 ${box.bytes("cbor").join()}\n`);
});

test.each([
  ["--required idd", 'no field "idd"'],
  ["--closed id", "a dictionary on a closed field"],
])("%s is refused before a module is written", async (flags, cause) => {
  await expect(sandbox({ def: definitionOf("id U64") }).run(`types @def ${flags}`)).rejects.toEqual(
    expect.objectContaining({ name: "UsageError", message: expect.stringContaining(cause) }),
  );
});
