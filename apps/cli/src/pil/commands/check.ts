import { fstatSync } from "node:fs";
import type { SoundPac } from "@pilpack/compression";
import { counted, decodeText, PacReader, quoted } from "@pilpack/convert";
import type { Definition } from "@pilpack/core";
import { digestOf } from "@pilpack/pac";
import { DataError, UsageError } from "../../terminal/exit.js";
import { note, print } from "../../terminal/print.js";
import { checkProfile } from "../cddl/check.js";
import { blaming, printNote } from "../faults.js";
import { advising, failOnGaps } from "../input/binary.js";
import { readDefinition } from "../input/definition.js";
import {
  definitionPastGo,
  findCborPastGo,
  findFramePastGo,
  LONGEST_GO_FRAME,
} from "../input/go-limits.js";
import type { PacFlags } from "../input/records.js";
import { orStdin, refuseBothOnStdin, Source, sourcesAt } from "../input/source.js";
import { validate, type ValidateOptions } from "../input/validate.js";
import { MAX_PROFILE_BYTES } from "../limits.js";
import { withProgress } from "../output/progress.js";

interface CheckOptions extends ValidateOptions, PacFlags {
  definition?: string;
  cddl?: string;
}

/** `pil check`: validates a Definition, and then a profile and data if there are any. */
export async function check(paths: string[], options: CheckOptions): Promise<void> {
  const data = sourcesAt(paths);
  const source = options.definition === undefined ? data.shift() : new Source(options.definition);
  if (!source) throw new UsageError("name a Definition or a file of PACs");
  refuseBothOnStdin(source, data);
  const allArePacs = async (): Promise<boolean> => {
    for (const file of [source, ...data])
      if (!(await blaming(file.label, () => file.holdsPacs()))) return false;
    return true;
  };
  const definition =
    options.definition === undefined && (await allArePacs())
      ? undefined
      : await readDefinition(source);
  if (definition) await describeDefinition(source.label, definition, options.cddl);
  else data.unshift(source);

  if (data.length > 0) await checkData(definition, orStdin(data), options);
  else if (!source.isStdin && hasDataOnStdin())
    note("Nothing on stdin was checked; give - as INPUT for that.");
}

async function describeDefinition(
  path: string,
  definition: Definition,
  profile?: string,
): Promise<void> {
  const { name, version, fields, bytes } = definition;
  const size = `${counted(fields.length, "field")}, ${counted(bytes.length, "byte")}`;
  print(`${path}: a valid Definition, ${quoted(name)} version ${String(version)}, ${size}\n`);
  print(`digest ${digestOf(definition)}\n`);
  notePastGo(path, definitionPastGo(definition));
  if (profile === undefined) return;
  const mismatch = await findMismatch(definition, new Source(profile));
  if (mismatch) throw new DataError(`${path} does not match ${profile}: ${mismatch}`);
  print(`${path}: matches ${profile}\n`);
}

async function checkData(
  definition: Definition | undefined,
  files: readonly Source[],
  options: CheckOptions,
): Promise<void> {
  const { extensions, skipDamaged, drop, cddl } = options;
  const pastGo = new Set<string>();
  const described = new Set<string>();
  const pacs = new PacReader({ definition, extensions, skipDamaged, drop, onNote: printNote });

  async function inspect(source: Source, pac: SoundPac): Promise<void> {
    const digest = digestOf(pac.definition);
    if (!definition && !described.has(digest)) {
      described.add(digest);
      await describeDefinition(source.label, pac.definition, cddl);
    }
    for (const batch of pac.records()) {
      findCborPastGo(pac.definition, batch, pastGo);
      if (pac.pac.length > LONGEST_GO_FRAME) findFramePastGo(pac.definition, batch, pastGo);
    }
  }

  async function validateOne(source: Source): Promise<number> {
    const isPacs = options.from
      ? options.from === "pac"
      : await blaming(source.label, () => source.holdsPacs());
    if (!definition || isPacs)
      return advising([source], () => pacs.read(source, (pac) => inspect(source, pac)));
    return blaming(source.label, () =>
      validate(definition, source, options, (batch) => {
        findCborPastGo(definition, batch, pastGo);
        findFramePastGo(definition, batch, pastGo);
      }),
    );
  }

  for (const source of files) {
    const count = await withProgress([source], () => validateOne(source));
    print(`${source.label}: ${counted(count, "valid record")}\n`);
    notePastGo(source.label, pastGo);
    pastGo.clear();
  }
  failOnGaps(pacs.result);
}

function notePastGo(name: string, found: Iterable<string>): void {
  for (const what of found) note(`${name}: valid, but the authors' Go codec does not read ${what}`);
}

function hasDataOnStdin(): boolean {
  const stats = fstatSync(0);
  return stats.isFIFO() || stats.isFile();
}

function findMismatch(definition: Definition, profile: Source): Promise<string | undefined> {
  return blaming(profile.label, async () => {
    const source = decodeText(await profile.readAll(MAX_PROFILE_BYTES, "a profile"));
    return checkProfile(source, definition.bytes);
  });
}
