// @module-tag sweep
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { definitionOf, parseLines, sandbox } from "./testing/sandbox.js";

const DATA = join(createRequire(import.meta.url).resolve("vega-datasets"), "../../data");
const read = (name) => readFileSync(join(DATA, name), "utf8");
const files = (pattern) => readdirSync(DATA).filter((name) => pattern.test(name));
const firstDifference = (actual, expected, same) => {
  const index = expected.findIndex((record, at) => !same(actual[at], record));
  return index < 0 ? undefined : { index, actual: actual[index], expected: expected[index] };
};

async function throughPac(name, format = "jsonl") {
  const box = sandbox({ [name]: read(name) });
  await box.run(`infer @${name} -o @def`);
  await box.run(`pack @def @${name} --gzip -o @pac`);
  await box.run(`unpack @def @pac --to ${format} -o @back`);
  return box;
}

// A file that is one object, not an array of them, goes through as a single record.
test.each(files(/\.json$/))("%s comes back equal", async (name) => {
  const expected = [JSON.parse(read(name))].flat();
  const actual = parseLines((await throughPac(name)).text("back"));
  expect(actual).toHaveLength(expected.length);
  expect(firstDifference(actual, expected, isDeepStrictEqual)).toBeUndefined();
});

test.each(files(/\.[ct]sv$/))("%s comes back with the text of every cell", async (name) => {
  const rows = (text) => Papa.parse(text, { skipEmptyLines: true }).data;
  const expected = rows(read(name));
  const actual = rows((await throughPac(name, name.slice(-3))).text("back"));
  expect(actual).toHaveLength(expected.length);
  expect(firstDifference(actual, expected, isDeepStrictEqual)).toBeUndefined();
});

test.each([
  ["movies", 3201, 80],
  ["flights-20k", 5000, 27],
])(
  "%s: %i records take at most %i bytes each, with their Definition",
  async (name, count, most) => {
    const box = sandbox({ rows: JSON.stringify(JSON.parse(read(`${name}.json`)).slice(0, count)) });
    const notes = await box.run("infer @rows -o @def");
    await box.run("pack @def @rows -o @pac");
    const size = box.bytes("pac").length / count;
    expect(size).toBeLessThanOrEqual(most);
    expect(notes).toMatch(new RegExp(`PAC +${size.toFixed(1)} `));
  },
);

test("movies go to frames and back through pipes, under a Definition written by hand", () => {
  const movies = JSON.parse(read("movies.json"));
  const typeOf = (name) => {
    if (name === "Title") return "CBOR";
    if (name === "IMDB Rating") return "F64";
    return movies.some((movie) => typeof movie[name] === "string") ? "STRING" : "U32";
  };
  const fields = Object.keys(movies[0]).map((name) => ({ name, type: typeOf(name) }));
  const box = sandbox({ def: definitionOf(...fields) });
  box.write("frames", box.spawn("encode def", read("movies.json")).bytes);
  box.spawn("decode def -o back.json", box.bytes("frames"));
  expect(JSON.parse(box.text("back.json"))).toEqual(movies);
});
