import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { PACKAGES, ROOT } from "../../scripts/packages.js";
import { Project } from "./testing/project.js";
import { pages } from "./testing/samples.js";

/** How a sample of each language is run, given its path with no extension. */
const RUNNERS = {
  ts: (stem) => [process.execPath, [`${stem}.js`]],
  js: (stem) => [process.execPath, [`${stem}.js`]],
  sh: (stem) => ["bash", ["-euo", "pipefail", `${stem}.sh`]],
};

/** Blocks that are only shown. Any other label is refused, so that no sample goes unrun by a slip. */
const SHOWN = ["text", "console", "json", "jsonl", "yaml", "csv", "cddl", "mermaid"];

const PAGES = pages().map(({ path, blocks }) => {
  const folder = path.replaceAll("/", "-");
  const samples = blocks
    .map((block, at) => ({ ...block, stem: `${folder}-block-${at + 1}` }))
    .filter(({ language }) => Object.hasOwn(RUNNERS, language));
  return { path, blocks, folder, samples };
});
const SAMPLES = PAGES.flatMap(({ samples }) => samples);

let project;
let typeErrors;

beforeAll(async () => {
  project = await Project.with(...PACKAGES.map(({ manifest }) => manifest.name));
  for (const { stem, language, code } of SAMPLES) await project.write(`${stem}.${language}`, code);
  const typed = SAMPLES.filter(({ language }) => language === "ts").map(({ stem }) => `${stem}.ts`);
  const options = {
    types: ["node"],
    typeRoots: [join(ROOT, "node_modules/@types")],
    skipLibCheck: true,
  };
  // The compiler writes JavaScript in spite of errors, so every page still gets its run.
  typeErrors = await project.compile(typed, options).catch(({ message }) => message);
});

test("every block is labelled as one that runs or one that is only shown", () => {
  const strays = PAGES.flatMap(({ path, blocks }) =>
    blocks
      .filter(({ language }) => !Object.hasOwn(RUNNERS, language) && !SHOWN.includes(language))
      .map(({ language }) => `${path}: "${language}"`),
  );
  expect(strays).toEqual([]);
});

test("the TypeScript samples pass the type checker", () => {
  expect(typeErrors).toBeUndefined();
});

test.each(PAGES.filter(({ samples }) => samples.length > 0))(
  "the samples of $path run, in order, in a folder that holds only iris.psi",
  async ({ folder, samples }) => {
    await project.addExamplePack(folder);
    for (const { language, stem } of samples) {
      const [program, args] = RUNNERS[language](join(project.folder, stem));
      await expect(project.run(program, args, folder)).resolves.toBeTypeOf("string");
    }
  },
);
