import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect } from "vitest";
import { ROOT } from "../../../scripts/packages.js";

/** What each program in `users/` prints. */
const RESULTS = {
  core: {
    frame: [0xbc, 1, 2, 0, 4, 0, 0x4f, 0x4b, 0x81, 1],
    record: { state: "authorized", note: "OK", extra: [1] },
    refusal: "unknown-field",
  },
  pac: { source: "meter", values: [1, 2], isBound: true },
  compression: { last: { text: "Zeile № 999" }, shrank: true },
  convert: {
    types: ["STRING", "F64"],
    csv: "city,price\nZürich,315.70\n",
    settledBy: ["header", "headerLine"],
  },
  psi: { name: "Ada", remembers: true },
};

/** Compiles and runs users' programs as ES modules and as CommonJS, with no Node types at hand. */
export async function expectProgramsToWork(project, users, prefix = "@pilpack/") {
  for (const user of users) {
    const source = await readFile(join(ROOT, `acceptance/src/users/${user}.ts`), "utf8");
    for (const extension of ["mts", "cts"]) {
      await project.write(`${user}.${extension}`, source.replaceAll("@pilpack/", prefix));
    }
  }
  await project.compile(users.flatMap((user) => [`${user}.mts`, `${user}.cts`]));
  await project.addExamplePack();
  for (const user of users) {
    for (const program of [`${user}.mjs`, `${user}.cjs`]) {
      const output = await project.run(process.execPath, [program]);
      expect(JSON.parse(output), program).toEqual(RESULTS[user]);
    }
  }
}

/** Loads every entry by `import` and by `require`, which must give the very same exports. */
export async function expectEntriesToLoad(project, specifiers) {
  const script = `
    for (const specifier of ${JSON.stringify(specifiers)}) {
      import(specifier).then((imported) => console.log(imported === require(specifier)));
    }`;
  const output = await project.run(process.execPath, ["--input-type=commonjs", "-e", script]);
  expect(output).toBe("true\n".repeat(specifiers.length));
}

/** Takes records through `pil` and back, by way of Arrow and Parquet too, and reads a pack with `psi`. */
export async function expectCommandsToWork(project) {
  const records = '{"city":"Zürich","people":443037}\n{"city":"Bern","people":null}\n';
  await project.write("cities.jsonl", records);
  await project.write("cities.json", await project.run("pil", ["infer", "cities.jsonl"]));
  await project.run("pil", ["pack", "cities.json", "cities.jsonl", "--gzip", "-o", "cities.pac"]);
  expect(await project.run("pil", ["unpack", "cities.json", "cities.pac"])).toBe(records);
  for (const table of ["cities.arrow", "cities.parquet"]) {
    await project.run("pil", ["unpack", "cities.pac", "-o", table]);
    await project.run("pil", ["pack", table, "-o", "back.pac"]);
    expect(await project.run("pil", ["unpack", "back.pac"])).toBe(records);
  }
  expect(await project.run("pil", ["--version"])).toMatch(/^\d+\.\d+\.\d+/);

  await project.addExamplePack();
  await project.run("psi", ["check", "iris.psi"]);
  expect(await project.run("psi", ["boot", "iris.psi"])).toContain("Iris");
}

/** Boots and searches a pack through `psi-mcp`, with the protocol's own client. */
export async function expectServerToWork(project) {
  await project.addExamplePack();
  const command = join(project.folder, "node_modules/.bin/psi-mcp");
  const client = new Client({ name: "acceptance", version: "1" });
  await client.connect(
    new StdioClientTransport({ command, args: ["iris.psi"], cwd: project.folder }),
  );
  try {
    expect(client.getInstructions()).toContain("Iris");
    const { content } = await client.callTool({ name: "search", arguments: { query: "tide" } });
    expect(content[0].text).toMatch(/^\S+:\d+: /);
  } finally {
    await client.close();
  }
}

/** Runs the whole conformance suite on an adapter. Every check must pass, and none be skipped. */
export async function expectConformance(project, ...adapter) {
  const report = await project.run("pil-conformance", ["--strict", "--", ...adapter]);
  expect(report).toMatch(/^all +[1-9]\d* +0 +0 +0 +0$/m);
}
