import { AREAS, loadCases } from "@pilpack/conformance";
import { openPack } from "@pilpack/psi";
import { expect, test } from "vitest";
import { loadDefinition } from "../codec/definitions.js";
import { bytesOf } from "../codec/files.js";
import { inspect } from "../codec/inspect/inspect.js";
import { unexplained } from "../codec/inspect/testing/unexplained.js";
import { verdictOf } from "../inspector/verdict.js";
import { limitsOf, packStorageOf } from "../packs/worker/storage.js";
import { destinationOf } from "./open-case.js";

const cases = loadCases();

/** The refusal that the Bytes view comes to, if any. */
async function inspected({ definition, input, reading }) {
  const { summary } = loadDefinition(definition);
  const { bytes } = await bytesOf(input);
  const inspection = inspect(bytes, summary?.digest, reading, () => undefined);
  inspection.rows(0);
  const { report } = inspection;
  if (report.fault) return { ...report.fault, message: report.fault.detail };
  const { state } = verdictOf(report, summary?.digest);
  if (state === "Wrong Definition")
    return { kind: "malformed", code: "pac-digest", message: state };
  expect(state).toBe("Valid");
  expect(unexplained(inspection)).toEqual([]);
}

/** The refusal that the Packs view comes to, if any. */
async function validated(source, expected) {
  const pack = openPack(await packStorageOf(source), { limits: limitsOf(source) });
  const findings = await pack.validate();
  expect(findings.map(({ code }) => code)).toEqual(expect.arrayContaining(expected ?? []));
  const error = findings.find(({ severity }) => severity === "error");
  return error && { ...error, kind: "invalid" };
}

async function shownRefusal(given) {
  const { bytes, pack, caseResult = bytes?.caseResult } = await destinationOf(given);
  if (caseResult) return caseResult.refusal;
  return bytes ? inspected(bytes) : validated(pack, given.findings);
}

test.each(AREAS)("every case opens with its own verdict and reason: %s", async (area) => {
  for (const given of cases.filter((each) => each.area === area)) {
    const { id, refusal, request } = given;
    const shown = await shownRefusal(given);
    expect(shown !== undefined, id).toBe(refusal !== undefined);
    if (!refusal) continue;
    expect(shown.kind, id).toMatch(new RegExp(refusal.kinds.join("|")));
    expect(shown.code, id).toEqual(refusal.code ?? expect.stringMatching(/\w/));
    expect(shown.message, id).toMatch(/\w/);
    if (request?.action !== "copy") expect(shown.message, id).not.toContain("real disk");
  }
});
