import { existsSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
import type { Limits, OpenOptions } from "@pilpack/psi";
import type { EditablePack } from "@pilpack/psi/edit";
import type { Command } from "commander";
import { UsageError } from "../terminal/exit.js";
import { wholeNumber } from "../terminal/options.js";
import { advising } from "./advice.js";

/** Adds `--limit NAME=N`, which every command takes. */
export function addLimitOption(program: Command): void {
  program.option(
    "--limit <name=n>",
    "change a limit, such as lineBytes=100000000",
    (text, earlier: Partial<Limits> | undefined) => {
      const [name = "", amount = ""] = text.split("=");
      return { ...earlier, [name]: wholeNumber()(amount) };
    },
  );
}

/** The limits in force for a command. */
export async function optionsOf(command: Command): Promise<OpenOptions & { limits: Limits }> {
  const { DEFAULT_LIMITS } = await import("@pilpack/psi");
  const { limit = {} } = command.optsWithGlobals<{ limit?: Partial<Limits> }>();
  if (Object.keys(limit).some((name) => !Object.hasOwn(DEFAULT_LIMITS, name))) {
    throw new UsageError(`The limits are ${Object.keys(DEFAULT_LIMITS).join(", ")}.`);
  }
  return { limits: { ...DEFAULT_LIMITS, ...limit } };
}

/** Opens the pack that a command's first argument names, or the one at another path. */
export async function packOf(command: Command, path = command.args[0]!): Promise<EditablePack> {
  const { openPath } = await import("@pilpack/psi/node");
  const hint = existsSync(`${path}.psi`) ? { "not-found": `Did you mean ${path}.psi?` } : {};
  return openPath(path, await optionsOf(command)).catch(advising(hint));
}

/** Starts a command whose first argument is a pack. */
export function packCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument("<pack>", "a pack's folder or zip");
}

/** A section's name from an argument, which the shell may have completed with the pack's path. */
export function sectionOf(command: Command, given: string): string {
  const pack = command.args[0]!;
  // From inside the pack, a bare name is still meant from its top.
  if (!isAbsolute(given) && !relative(pack, ".").startsWith("..")) return given;
  const inside = relative(pack, given);
  if (inside === "" || isAbsolute(inside) || inside.split(sep)[0] === "..") return given;
  return inside.replaceAll(sep, "/") + (/[\\/]$/.test(given) ? "/" : "");
}

/** Starts a command whose arguments are a pack and one of its sections. */
export function sectionCommand(program: Command, name: string, description: string): Command {
  const command = packCommand(program, name, description);
  return command.argument("<section>", "its path in the pack", (given) =>
    sectionOf(command, given),
  );
}
