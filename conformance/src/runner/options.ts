import { parseArgs } from "node:util";
import type { Timeouts } from "./command.js";
import { matcher } from "./patterns.js";

/** What `--help` prints. */
export const USAGE = `Usage: pil-conformance [OPTIONS] -- COMMAND [ARGUMENT...]

Holds an implementation of PIL or .psi to the specifications. COMMAND is started once and
answers JSON Lines on stdin and stdout.

  --only PATTERN          run only these checks; may be repeated
  --skip PATTERN          leave these checks out; may be repeated
  --strict                fail on pilpack's rulings too, not only on the specifications
  --known-failures FILE   excuse these patterns, one a line; a stale line fails the run
  --timeout SECONDS       the wait for each answer (default: 10)
  --start-timeout SECONDS the wait for the answer to hello (default: 120)
  --json FILE             write the results as JSON
  --junit FILE            write the results as JUnit XML
  --verbose               name every check, and explain each that did not pass
  --list                  print the chosen checks and start nothing
  --requests              print their requests, whole, and start nothing
  --help                  print this

A PATTERN is an area (pac), a topic (pac/header), a case (pac/header/empty) or a check
(pac/header/empty:read). In it, * stands for any text.

Example: pil-conformance --only frames -- python3 adapter.py
Exit status: 0 passed, 1 failed, 2 bad usage.
`;

/** A mistake on the command line. */
export class UsageError extends Error {}

/** What the command line asks for. */
export interface Options {
  readonly command: readonly string[];
  readonly only: (id: string) => boolean;
  /** Every pattern of `--only` and `--skip`. */
  readonly patterns: readonly string[];
  readonly timeouts: Timeouts;
  readonly strict: boolean;
  readonly verbose: boolean;
  readonly list: boolean;
  readonly requests: boolean;
  readonly help: boolean;
  readonly knownFailures?: string;
  readonly json?: string;
  readonly junit?: string;
}

const FLAGS = {
  only: { type: "string", multiple: true },
  skip: { type: "string", multiple: true },
  strict: { type: "boolean", default: false },
  "known-failures": { type: "string" },
  timeout: { type: "string", default: "10" },
  "start-timeout": { type: "string", default: "120" },
  json: { type: "string" },
  junit: { type: "string" },
  verbose: { type: "boolean", default: false },
  list: { type: "boolean", default: false },
  requests: { type: "boolean", default: false },
  help: { type: "boolean", short: "h", default: false },
} as const;

/** Reads the arguments of the runner. */
export function parseOptions(args: string[]): Options {
  try {
    const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
    if (positionals.length === 0 && !values.list && !values.requests && !values.help) {
      throw new Error("Name the implementation to test, after --.");
    }
    const { only = [], skip = [] } = values;
    const [wanted, unwanted] = [only.map(matcher), skip.map(matcher)];
    return {
      ...values,
      command: positionals,
      patterns: [...only, ...skip],
      only: (id) =>
        (only.length === 0 || wanted.some((matches) => matches(id))) &&
        !unwanted.some((matches) => matches(id)),
      timeouts: {
        answerMs: milliseconds("timeout", values.timeout),
        startMs: milliseconds("start-timeout", values["start-timeout"]),
      },
      knownFailures: values["known-failures"],
    };
  } catch (error) {
    throw new UsageError((error as Error).message, { cause: error });
  }
}

function milliseconds(flag: string, text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= 86_400) return seconds * 1000;
  throw new Error(`--${flag} takes a number of seconds above 0 and up to 86400, not "${text}".`);
}
