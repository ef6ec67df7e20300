import type { Case } from "./cases/case.js";
import type { Check } from "./checks/check.js";
import type { Mismatch } from "./checks/difference.js";
import { checkId, checksOf } from "./checks/index.js";
import { memoryStage } from "./memory-stage.js";
import { type Answer, type Implementation, REFUSALS, type RefusalKind } from "./protocol.js";
import type { Snapshot, Stage } from "./stage.js";

/** How one check went. `advisory` is a departure from a ruling, which fails only a strict run. */
export interface Result {
  /** The id of the case, a colon, and the name of the check. */
  readonly id: string;
  readonly case: Case;
  readonly status: "pass" | "fail" | "advisory" | "skipped";
  readonly mismatch?: Mismatch;
  /** What the implementation said, if it said anything. */
  readonly answer?: Answer;
}

/** How cases are run. */
export interface RunOptions {
  /** Whether our rulings count as the specifications do. Default: false. */
  readonly strict?: boolean;
  /** Which checks to run, by id. Default: all of them. */
  readonly only?: (id: string) => boolean;
  /** Where packs are built. Default: in memory, which only `pilpack()` can reach. */
  readonly stage?: Stage;
}

type Verdict = Omit<Result, "id" | "case">;

/** Puts every check of these cases to an implementation, one at a time. */
export async function* runCases(
  cases: Iterable<Case>,
  implementation: Implementation,
  options: RunOptions = {},
): AsyncGenerator<Result, void> {
  for (const given of cases) {
    for (const check of checksOf(given)) {
      const id = checkId(given, check);
      if (options.only?.(id) === false) continue;
      const verdict: Verdict = implementation.areas[given.area]?.includes(check.direction)
        ? await runCheck(given, check, implementation, options)
        : { status: "skipped" };
      yield { id, case: given, ...verdict };
    }
  }
}

async function runCheck(
  given: Case,
  check: Check,
  implementation: Implementation,
  { strict = false, stage = memoryStage }: RunOptions,
): Promise<Verdict> {
  const required = strict || (given.basis === "specification" && !check.advisory);
  const staged = given.pack && (await stage(given));
  if (staged === "impossible") return { status: "skipped" };

  let answer: Answer;
  let files: Snapshot;
  try {
    answer = await implementation.ask(check.request(staged?.path ?? ""));
    files = (await staged?.snapshot()) ?? new Map();
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    return { status: "fail", mismatch: { message } };
  } finally {
    await staged?.remove();
  }

  if (answer.unsupported === true) {
    const mismatch = { message: "unsupported, though its area is declared" };
    const excused = !required || (check.optional && !strict);
    return excused ? { status: "skipped", answer } : { status: "fail", mismatch, answer };
  }
  const nonsense = nonsenseIn(answer, check);
  if (nonsense) return { status: "fail", mismatch: { message: nonsense, actual: answer }, answer };

  const mismatch = check.audit?.(answer, files) ?? judge(given, check, answer);
  return { status: !mismatch ? "pass" : required ? "fail" : "advisory", mismatch, answer };
}

/** What makes an answer no answer at all. It fails even an advisory check. */
function nonsenseIn(answer: Answer, check: Check): string | undefined {
  if ("error" in answer) return "the implementation reported an error of its own";
  if ("refusal" in answer) {
    const known = REFUSALS.includes(answer.refusal as RefusalKind);
    return known ? undefined : `a refusal is one of: ${REFUSALS.join(", ")}`;
  }
  return check.gives in answer ? undefined : `the answer has no "${check.gives}" or "refusal"`;
}

function judge(
  { refusal, mayBeOverLimit }: Case,
  check: Check,
  answer: Answer,
): Mismatch | undefined {
  const refused = answer.refusal as RefusalKind | undefined;
  if (!refusal) {
    if (mayBeOverLimit && refused === "limit") return undefined;
    return refused ? { message: "refused valid input", actual: answer } : check.judge?.(answer);
  }
  if (refused && refusal.kinds.includes(refused)) return undefined;
  return {
    message: refused ? "refused with the wrong kind" : "accepted what must be refused",
    expected: { refusal: refusal.kinds.join(" or ") },
    actual: answer,
  };
}
