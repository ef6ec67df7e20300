import xml from "xmlbuilder";
import { AREAS } from "../../protocol.js";
import type { Outcome, Summary } from "../summary.js";
import { detailsOf } from "./details.js";

interface TestCase {
  readonly "@name": string;
  readonly failure?: { readonly "@message": string; readonly "#text"?: string };
  readonly skipped?: { readonly "@message": string };
}

/** A run as JUnit XML, one suite an area. Whatever neither passes nor fails the run is skipped. */
export function junitReport({ implementation, outcomes, problems }: Summary): string {
  const suites = new Map<string, TestCase[]>(AREAS.map((area) => [area, []]));
  for (const outcome of outcomes) suites.get(outcome.case.area)!.push(testCaseOf(outcome));
  suites.set(
    "run",
    problems.map((problem) => ({ "@name": problem, failure: { "@message": problem } })),
  );

  const testsuite = [...suites]
    .filter(([, tests]) => tests.length > 0)
    .map(([name, tests]) => ({
      "@name": name,
      ...countsOf(tests),
      testcase: tests.map((test) => ({ "@classname": name, ...test })),
    }));
  const testsuites = {
    "@name": implementation,
    ...countsOf([...suites.values()].flat()),
    testsuite,
  };
  const options = { encoding: "UTF-8", invalidCharReplacement: "\ufffd" };
  return `${xml.create({ testsuites }, options).end({ pretty: true })}\n`;
}

function testCaseOf(outcome: Outcome): TestCase {
  const { id, status } = outcome;
  if (status === "pass") return { "@name": id };
  if (status !== "fail") return { "@name": id, skipped: { "@message": status } };
  const details = detailsOf(outcome);
  return { "@name": id, failure: { "@message": details[1]!, "#text": details.join("\n") } };
}

function countsOf(tests: readonly TestCase[]): Record<string, number> {
  return {
    "@tests": tests.length,
    "@failures": tests.filter(({ failure }) => failure).length,
    "@skipped": tests.filter(({ skipped }) => skipped).length,
  };
}
