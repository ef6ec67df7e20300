import { readFile, writeFile } from "node:fs/promises";
import { cpus, type } from "node:os";
import type { Findings, Options } from "../suite.js";
import { markdown } from "./format.js";

const PAGE = new URL("../../../docs/performance.md", import.meta.url);

/** Rewrites one suite's block of docs/performance.md, and the chart if the suite draws it. */
export async function writeBlock(
  suite: string,
  { tables, chart }: Findings,
  { quick }: Options,
): Promise<void> {
  const hardware = `${cpus().length} cores of ${cpus()[0]!.model.trim()}`;
  const paragraphs = [
    ...tables.map((table) => markdown(table, { padded: false })),
    `_\`npm run bench -- ${suite}${quick ? " --quick" : ""}\` on ${hardware}, ${type()}, Node ${process.versions.node}._`,
  ];
  await writeFile(PAGE, withBlock(await readFile(PAGE, "utf8"), suite, paragraphs.join("\n\n")));
  if (chart) await writeFile(new URL("performance.svg", PAGE), chart);
}

/** The page with new text between one suite's markers. All else stays as it is. */
export function withBlock(page: string, suite: string, text: string): string {
  const [opening, closing] = [`<!-- bench:${suite} -->`, `<!-- /bench:${suite} -->`];
  const [start, end] = [page.indexOf(opening), page.indexOf(closing)];
  if (start < 0 || end < start) throw new Error(`The page needs ${opening} and then ${closing}.`);
  return `${page.slice(0, start)}${opening}\n\n${text}\n\n${page.slice(end)}`;
}

/** The installed versions of some of the benchmark's dependencies. */
export async function versionsOf(...names: string[]): Promise<string> {
  const versions = names.map(async (name) => {
    const manifest = new URL(`../../node_modules/${name}/package.json`, import.meta.url);
    return `${name} ${(JSON.parse(await readFile(manifest, "utf8")) as { version: string }).version}`;
  });
  return (await Promise.all(versions)).join(", ");
}
