import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { describe, expect, test } from "vitest";
import { loadCases, pilpack, runCases } from "../index.js";
import { definitionAt } from "./definition-cache.js";

const cases = loadCases();
const topicOf = ({ id }) => id.slice(0, id.lastIndexOf("/"));

/** What is wrong with a result. Unlike other implementations, pilpack is held to its codes too. */
function faultsOf({ id, status, mismatch, answer, case: { refusal, findings } }) {
  // Packs are in memory here. The runner's tests put these cases to a real disk.
  if (status === "skipped" && refusal?.code === "occupied") return [];
  if (status !== "pass") return [{ id, status, ...mismatch }];
  if (answer.refusal && !refusal) return [{ id, answer }];
  const expected = { code: refusal?.code, findings: findings?.toSorted() };
  const actual = {
    code: refusal?.code && answer.code,
    findings: findings && [...new Set(answer.findings)].sort(),
  };
  return JSON.stringify(actual) === JSON.stringify(expected) ? [] : [{ id, expected, actual }];
}

describe.each([true, false])("with codegen %s", (codegen) => {
  test.each([...new Set(cases.map(topicOf))])("pilpack passes %s", async (topic) => {
    const chosen = cases.filter((each) => topicOf(each) === topic);
    const results = [];
    for await (const result of runCases(chosen, pilpack({ codegen }), { strict: true })) {
      results.push(result);
    }
    expect(results.length).toBeGreaterThanOrEqual(chosen.length);
    expect(results.flatMap(faultsOf)).toEqual([]);
  });

  test("every canonical frame, decoded exactly, encodes back to its bytes", () => {
    const canonical = cases.filter(
      (each) => each.area === "frames" && !each.refusal && each.canonical !== false,
    );
    const changed = canonical.filter(({ definition, bytes }) => {
      const { encode, decode } = definitionAt({ definition, codegen });
      return bytesToHex(encode(decode(hexToBytes(bytes)))) !== bytes;
    });
    expect(canonical.length).toBeGreaterThan(700);
    expect(changed.map(({ id }) => id)).toEqual([]);
  });
});
