import { readdirSync, readFileSync } from "node:fs";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { definitionFromCbor } from "@pilpack/core";
import { RULES } from "@pilpack/core/explain";
import { definitionFromJson } from "@pilpack/core/json";
import { FINDINGS } from "@pilpack/psi";
import { Ajv2020 } from "ajv/dist/2020.js";
import { describe, expect, test } from "vitest";
import fixtures from "../../fixtures/index.js";
import { checksOf } from "../checks/index.js";
import { loadCases } from "./load.js";
import { expand } from "./shorthand.js";

const folder = new URL("../../fixtures/", import.meta.url);
const textOf = (path) => readFileSync(new URL(path, folder), "utf8");
const paths = readdirSync(folder, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.includes("/"));
const cases = loadCases();

describe("the schema", () => {
  const validate = new Ajv2020({ strictTypes: false }).compile(JSON.parse(textOf("schema.json")));

  test.each(paths)("accepts %s", (path) => {
    validate(JSON.parse(textOf(path)));
    expect(validate.errors).toBeNull();
  });

  const sound = { id: "a", description: "A", section: "PIL 3", bytes: "00 01", record: {} };
  const accepts = (given) =>
    validate({ area: "frames", topic: "t", groups: [{ cbor: "00", cases: [given] }] });
  test.each([
    ["both a value and a refusal", { refusal: { kinds: ["malformed"] } }],
    ["neither a value nor a refusal", { record: undefined }],
    ["no section", { section: undefined }],
    ["half a byte", { bytes: "0" }],
    ["a misspelt key", { canonicle: false }],
    ["limits, which the specification cannot require", { limits: { maxValues: 1 } }],
  ])("refuses a case with %s", (_, change) => {
    expect(accepts(sound)).toBe(true);
    expect(accepts(JSON.parse(JSON.stringify({ ...sound, ...change })))).toBe(false);
  });
});

test("every file is loaded, and is named for its area and topic", () => {
  expect(fixtures.map(({ area, topic }) => `${area}/${topic}.json`).sort()).toEqual(paths.sort());
});

test.each(paths)("any JSON parser reads %s without loss", (path) => {
  const lossy = [];
  const tokens = textOf(path).match(/"(?:[^"\\]|\\.)*"|[-\d][-+.\de]*/g);
  for (const token of tokens) {
    const value = JSON.parse(token);
    const isInteger = /^-?\d+$/.test(token);
    const isExact = isInteger ? Number.isSafeInteger(value) : Number.isFinite(value);
    if (typeof value === "string" ? !value.isWellFormed() : !isExact) lossy.push(token);
    if (Object.is(value, -0)) lossy.push(token);
  }
  expect(lossy).toEqual([]);
});

test("ids are unique, and every case asks something", () => {
  expect(new Set(cases.map(({ id }) => id)).size).toBe(cases.length);
  expect(cases.filter((each) => checksOf(each).length === 0)).toEqual([]);
});

test("a Definition that is given twice is the same both times", () => {
  const twice = fixtures.flatMap(({ groups }) => groups).filter((g) => g.definition && g.cbor);
  expect(twice.length).toBeGreaterThan(0);
  for (const { definition, cbor } of twice) {
    expect(bytesToHex(definitionFromJson(JSON.stringify(expand(definition))).bytes)).toBe(
      expand(cbor),
    );
  }
});

test("the frames of nested records are those that the cases read as flat ones", () => {
  const nested = cases.filter(
    ({ id, description }) => id.includes("/nested-names/") && description.includes("{"),
  );
  expect(nested).toHaveLength(10);
  for (const { definition, description, bytes } of nested) {
    const { encode, decode } = definitionFromCbor(hexToBytes(definition));
    const record = JSON.parse(description.slice(description.indexOf("{")));
    expect([bytesToHex(encode(record)), decode(hexToBytes(bytes))]).toEqual([bytes, record]);
  }
});

test("every case of the reference is here", () => {
  const count = (...areas) => cases.filter((c) => c.fromReference && areas.includes(c.area)).length;
  expect([count("definitions"), count("frames"), count("pac", "compression")]).toEqual([
    68, 1223, 142,
  ]);
});

test("every PilError code that input can cause has a case", () => {
  // These answer an option or a buffer of the JavaScript API, which the protocol cannot send.
  const callers = ["profile", "no-room", "inexact", "not-common", "required-field", "closed-field"];
  // These refuse pilpack's own notations for people, its annotation and its live messages, which are no part of the format.
  const notations = [
    "record-json",
    "pasted-bytes",
    "nested-shape",
    "live-resync",
    "live-definition",
  ];
  // These come of reading across Definitions and of keeping files, which the protocol leaves out.
  const files = [
    "incompatible",
    "definition-missing",
    "definitions-limit",
    "search-limit",
    "file-damaged",
    "file-busy",
  ];
  const covered = new Set(cases.map(({ refusal }) => refusal?.code));
  const missing = Object.keys(RULES).filter((code) => !covered.has(code));
  expect(new Set(missing)).toEqual(new Set([...callers, ...notations, ...files]));
});

test("every .psi finding has a case", () => {
  const covered = new Set(cases.flatMap(({ findings = [] }) => findings));
  expect([...covered].sort()).toEqual(Object.keys(FINDINGS).sort());
});

test.each([
  ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map((section) => `PIL ${section}`),
  ...[1, 2, 4, 5, 6].map((section) => `psi ${section}`),
])("%s has cases that are accepted and cases that are refused", (section) => {
  const verdicts = cases.filter((each) => each.section === section).map((each) => !each.refusal);
  expect(new Set(verdicts)).toEqual(new Set([true, false]));
});
