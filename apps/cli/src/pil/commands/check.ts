import { fstatSync } from "node:fs";
import { decodeText } from "@pilpack/convert";
import type { Definition } from "@pilpack/core";
import { digestOf } from "@pilpack/pac";
import { DataError } from "../../terminal/exit.js";
import { note, print } from "../../terminal/print.js";
import { checkProfile } from "../cddl/check.js";
import { blaming } from "../faults.js";
import { openInputs, readDefinition } from "../input/definition.js";
import { Source } from "../input/source.js";
import { validate, type ValidateOptions } from "../input/validate.js";
import { MAX_PROFILE_BYTES } from "../limits.js";
import { withProgress } from "../output/progress.js";
import { counted, quoted } from "../wording.js";

/** `pil check`: validates a Definition, and then a profile and data if there are any. */
export async function check(
  definitionPath: string,
  inputPath: string | undefined,
  options: ValidateOptions & { cddl?: string },
): Promise<void> {
  const { definition, input } =
    inputPath === undefined
      ? { definition: await readDefinition(new Source(definitionPath)), input: undefined }
      : await openInputs(definitionPath, inputPath);
  const { name, version, fields, bytes } = definition;
  const size = `${counted(fields.length, "field")}, ${counted(bytes.length, "byte")}`;
  print(
    `${definitionPath}: a valid Definition, ${quoted(name)} version ${String(version)}, ${size}\n`,
  );
  print(`digest ${digestOf(definition)}\n`);

  if (options.cddl !== undefined) {
    const mismatch = await findMismatch(definition, new Source(options.cddl));
    if (mismatch)
      throw new DataError(`${definitionPath} does not match ${options.cddl}: ${mismatch}`);
    print(`${definitionPath}: matches ${options.cddl}\n`);
  }
  if (input) {
    const count = await blaming(input.name, () =>
      withProgress(input, () => validate(definition, input, options)),
    );
    print(`${input.name}: ${counted(count, "valid record")}\n`);
  } else if (definitionPath !== "-" && hasDataOnStdin()) {
    note("Nothing on stdin was checked; give - as INPUT for that.");
  }
}

function hasDataOnStdin(): boolean {
  const stats = fstatSync(0);
  return stats.isFIFO() || stats.isFile();
}

function findMismatch(definition: Definition, profile: Source): Promise<string | undefined> {
  return blaming(profile.name, async () => {
    const source = decodeText(await profile.readAll(MAX_PROFILE_BYTES, "a profile"));
    return checkProfile(source, definition.bytes);
  });
}
