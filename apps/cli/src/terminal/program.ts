import { createRequire } from "node:module";
import { getSystemErrorMap } from "node:util";
import { escapeText } from "@pilpack/core/escape";
import { Command, CommanderError } from "commander";
import { DataError, EXIT, UsageError } from "./exit.js";
import { note, writeOut } from "./print.js";

const { version } = createRequire(import.meta.url)("@pilpack/cli/package.json") as {
  version: string;
};

/** A root command with `--version`, whose subcommands inherit our handling of bad usage. */
export function createProgram(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .version(version)
    .exitOverride()
    .showHelpAfterError("(--help shows the usage, with examples)")
    .configureOutput({
      writeOut,
      outputError: (text, write) => write(escapeText(text.replace(/^error/, name))),
    });
}

/** Appends an "Examples" section to a command's help. */
export function withExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText("after", ["\nExamples:", ...examples].join("\n  "));
}

/**
 * Runs a program to its exit code. Bad usage, bad data and the system's refusals become a message;
 * anything else is a bug of ours and keeps its stack trace. `describe` words a library's own
 * errors, which count as bad data, and returns undefined for the rest.
 */
export async function runProgram(
  program: Command,
  describe: (error: Error) => string | undefined = () => undefined,
): Promise<void> {
  const fail = (error: unknown): void => {
    if (!(error instanceof Error)) throw error;
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT.success : EXIT.badUsage;
      return;
    }
    const isOurs = error instanceof UsageError || error instanceof DataError;
    const message = isOurs ? error.message : (describe(error) ?? describeSystemError(error));
    if (message === undefined) throw error;
    note(`${program.name()}: ${message}`);
    process.exitCode = error instanceof UsageError ? EXIT.badUsage : EXIT.badData;
  };

  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has all that it wanted: that is no failure.
    if (error.code !== "EPIPE") fail(error);
    process.exit();
  });
  // With stderr gone there is nowhere left to complain, and the work can still finish.
  process.stderr.on("error", () => undefined);

  await program.parseAsync().catch(fail);
}

function describeSystemError({ errno, path }: NodeJS.ErrnoException): string | undefined {
  const reason = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
  return reason === undefined || path === undefined ? reason : `${path}: ${reason}`;
}
