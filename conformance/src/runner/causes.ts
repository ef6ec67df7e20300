import { RULES } from "@pilpack/core/explain";
import { pilpack } from "../adapters/pilpack.js";
import type { Outcome } from "./summary.js";
import { traitsOf } from "./traits.js";

/** Checks that probably went wrong for one reason. */
export interface Cause {
  readonly title: string;
  /** The smallest request first. */
  readonly outcomes: readonly Outcome[];
}

/** Many line readers stop at this length unless told otherwise, Go's `bufio.Scanner` among them. */
const USUAL_LINE_LIMIT = 2 ** 16;

/** Groups the outcomes that have one status by their likely cause, the largest group first. */
export async function causesOf(
  outcomes: readonly Outcome[],
  status: Outcome["status"],
): Promise<Cause[]> {
  const groups = new Map<string, Outcome[]>();
  const unexplained: Outcome[] = [];
  const unread = unreadLongLines(outcomes);
  for (const outcome of outcomes.filter((each) => each.status === status)) {
    const title = unread.has(outcome)
      ? "answers no request of over 64 KiB; can it read such a long line?"
      : await evidentCause(outcome);
    if (title === undefined) unexplained.push(outcome);
    else addTo(groups, title, outcome);
  }
  const passed = outcomes.filter((each) => each.status === "pass" && !each.case.refusal);
  return [...groups, ...byCommonTrait(unexplained, passed)]
    .map(([title, members]) => ({ title, outcomes: smallestFirst(members) }))
    .sort((a, b) => b.outcomes.length - a.outcomes.length);
}

/** The checks with long requests, if not one of them was answered. */
function unreadLongLines(outcomes: readonly Outcome[]): Set<Outcome> {
  if (outcomes.every(({ answer, mismatch }) => answer ?? !mismatch)) return new Set();
  const long = outcomes.filter(
    (each) => each.status !== "skipped" && requestLength(each) > USUAL_LINE_LIMIT,
  );
  return new Set(long.some(({ answer }) => answer) ? [] : long);
}

function requestLength({ check }: Outcome): number {
  return Buffer.byteLength(JSON.stringify(check.request("")));
}

/** The cause, where one check is enough to tell it. A wrong answer to valid input is not. */
async function evidentCause(outcome: Outcome): Promise<string | undefined> {
  const { case: given, check, answer, mismatch } = outcome;
  const { op } = check.request("");
  const symptom = mismatch!.message.split("\n")[0]!;
  if (!answer || !(check.gives in answer || "refusal" in answer)) return `${op}: ${symptom}`;
  if (check.advisory) return `${op}: the check "${check.name}" goes beyond the specification`;
  if (given.pack) return `${op}: ${symptom}`;
  if (!given.refusal) {
    return answer.refusal === "limit" ? "says that valid input is past a limit" : undefined;
  }
  if (typeof answer.refusal === "string") {
    return `says ${answer.refusal} where ${given.refusal.kinds.join(" or ")} is due`;
  }
  // The reference's cases name no rule, so our own refusal does.
  const { code } = await pilpack({ codegen: false }).ask(check.request(""));
  // That rule is about pilpack's own calls, and would tell another implementation nothing.
  if (code === "argument") return `${op}: ${symptom}`;
  return `does not keep the rule: ${RULES[code as keyof typeof RULES].summary}`;
}

/** Takes the trait that best tells failures from passes, sets its failures aside, and repeats. */
function* byCommonTrait(
  failures: readonly Outcome[],
  passed: readonly Outcome[],
): Generator<[string, Outcome[]]> {
  if (failures.length === 0) return;
  const [failing, passing] = [byTrait(failures), byTrait(passed)];
  const score = ([trait, members]: [string, Outcome[]]): number => {
    const share = members.length / (members.length + (passing.get(trait)?.length ?? 0));
    // Squared, so that a narrow trait that always fails beats a broad one that often does.
    return members.length * share ** 2;
  };
  let left = [...failing];
  while (left.length > 0) {
    const [trait, members] = left.reduce((best, each) => (score(each) > score(best) ? each : best));
    yield [`goes wrong on ${trait}`, members];
    const taken = new Set(members);
    left = left
      .map(([other, all]): [string, Outcome[]] => [other, all.filter((each) => !taken.has(each))])
      .filter(([, rest]) => rest.length > 0);
  }
}

function byTrait(outcomes: readonly Outcome[]): Map<string, Outcome[]> {
  const groups = new Map<string, Outcome[]>();
  for (const outcome of outcomes) {
    for (const trait of traitsOf(outcome)) addTo(groups, trait, outcome);
  }
  return groups;
}

function addTo(groups: Map<string, Outcome[]>, key: string, outcome: Outcome): void {
  if (!groups.get(key)?.push(outcome)) groups.set(key, [outcome]);
}

function smallestFirst(outcomes: readonly Outcome[]): Outcome[] {
  return outcomes
    .map((outcome) => ({ outcome, size: requestLength(outcome) }))
    .sort((a, b) => a.size - b.size)
    .map(({ outcome }) => outcome);
}
