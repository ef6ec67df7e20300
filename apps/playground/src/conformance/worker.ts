import {
  type Case,
  checkId,
  checksOf,
  loadCases,
  pilpack,
  type Result,
  runCases,
} from "@pilpack/conformance";
import { expose } from "comlink";
import type { Entry, Outcome } from "./contract.js";
import { destinationOf, factsOf } from "./open-case.js";

const cases = loadCases();
const implementation = pilpack({ codegen: false });

function entryOf(given: Case): Entry {
  const { id, area, description, section, basis, fromReference } = given;
  const refusal = given.refusal?.kinds.join(" or ");
  return {
    id,
    area,
    description,
    section,
    basis,
    fromReference,
    refusal,
    codes: [given.refusal?.code ?? [], given.findings ?? []].flat(),
    checks: checksOf(given).map((check) => checkId(given, check)),
  };
}

async function outcomeOf(given: Case): Promise<Outcome> {
  const results: Result[] = [];
  for await (const result of runCases([given], implementation, { strict: true }))
    results.push(result);
  const failures = results.flatMap(({ id, status, mismatch }) =>
    status === "fail" ? `${id}: ${JSON.stringify(mismatch)}` : [],
  );
  const isSkipped = results.some(({ status }) => status === "skipped");
  return { status: failures.length > 0 ? "fail" : isSkipped ? "skipped" : "pass", failures };
}

const suite = {
  list: () => cases.map(entryOf),
  facts: (index: number) => factsOf(cases[index]!),
  destination: (index: number) => destinationOf(cases[index]!),

  /** Runs some cases strictly, so that our own rulings count as the specifications do. */
  async run(from: number, to: number): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    for (const given of cases.slice(from, to)) outcomes.push(await outcomeOf(given));
    return outcomes;
  },
};

/** What the worker offers. */
export type Suite = typeof suite;

expose(suite);
