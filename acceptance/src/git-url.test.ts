import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { PACKAGES, ROOT } from "../../scripts/packages.js";
import { Project } from "./testing/project.js";
import {
  expectCommandsToWork,
  expectConformance,
  expectEntriesToLoad,
  expectProgramsToWork,
  expectServerToWork,
} from "./testing/users.js";

test("the root package depends on what the packages in it depend on", async () => {
  const root = JSON.parse(await readFile(join(ROOT, "package.json"), "utf8"));
  const needed = PACKAGES.flatMap(({ manifest }) => Object.entries(manifest.dependencies)).filter(
    ([name]) => !name.startsWith("@pilpack/"),
  );
  expect(new Set(Object.entries(root.dependencies).map(String))).toEqual(
    new Set(needed.map(String)),
  );
});

test("the last commit installs from its git URL, with every library and command", async () => {
  const project = await Project.with(`git+${pathToFileURL(ROOT).href}`);
  const specifiers = PACKAGES.flatMap(({ entries }) => entries.map(({ specifier }) => specifier));
  await expectEntriesToLoad(
    project,
    specifiers.map((specifier) => specifier.slice("@".length)),
  );
  await expectProgramsToWork(project, ["core", "pac", "compression", "convert", "psi"], "pilpack/");
  await expectCommandsToWork(project);
  await expectServerToWork(project);
  await expectConformance(project, "pilpack-adapter");
});
