import type { TornTail } from "@pilpack/compression/node";
import { type Definition, PilError } from "@pilpack/core";
import { type Evolution, evolve } from "@pilpack/core/evolve";
import { newestOf } from "@pilpack/core/infer";
import { digestOf } from "@pilpack/pac";
import { ConvertError, describeFault } from "../errors.js";
import type { Stored } from "../formats/format.js";
import type { PacInput } from "../formats/pac/input.js";
import type { Job, JobOptions } from "../job.js";
import { counted } from "../wording.js";

// Every version of a file that is appended to must stay readable as its newest.

/** The records of a file that a new version will have to read. */
export async function keptIn(file: PacInput): Promise<Stored[]> {
  const kept = await file.stored("kept");
  if (kept.length > 0 && kept.length === (await file.versions()).length) return kept;
  const which =
    kept.length > 0 ? "some of its PACs do not carry their" : "no sound PAC in it carries its";
  throw new ConvertError("file", `${which} Definition, so that has to be named`);
}

/**
 * Refuses a Definition that would leave a file unreadable as its newest version. It gives a function
 * that does the same for the frames to be added.
 */
export async function checkNamed(
  definition: Definition,
  file: PacInput,
  { drop }: JobOptions,
): Promise<(frames: Uint8Array) => void> {
  const stored = await file.stored("kept", definition);
  const twin = stored.find((each) => digestOf(each.definition) === digestOf(definition));
  const named = twin?.definition ?? definition;
  const newest = newestOf([...stored.map((each) => each.definition), ...(twin ? [] : [named])])!;
  const toNewest = (old: Definition): Evolution | undefined =>
    old === newest ? undefined : refusing(() => evolve(old, newest, { drop }));

  for (const { definition: old, read } of stored) {
    const evolution = toNewest(old);
    if (twin || named !== newest || !evolution?.mayRefuse) continue;
    for await (const batch of read!([])) refusing(() => evolution.frames(old.encodeAll(batch)));
  }
  const evolution = toNewest(named);
  return (frames) => {
    if (evolution?.mayRefuse) refusing(() => evolution.frames(frames));
  };
}

/** Gives the function that tells of a torn tail which has been taken off a file. */
export function noteTornTail(job: Job<JobOptions>, path: string): (tail: TornTail) => void {
  return ({ offset, length }) => {
    const message = `${path}: took off a torn tail of ${counted(length, "byte")}, from offset ${offset}.`;
    job.note({ code: "torn-tail", message, choices: [] });
  };
}

function refusing<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof PilError) || error.code !== "incompatible") throw error;
    const fault = describeFault(error.at({ record: undefined }));
    const detail = `under this Definition the file could not be read as its newest version: ${fault}. With no Definition, one that suits is inferred`;
    throw new ConvertError("file", detail);
  }
}
