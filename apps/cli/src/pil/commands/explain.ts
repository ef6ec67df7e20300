import { identifyFile } from "@pilpack/convert";
import type { Definition, PilError } from "@pilpack/core";
import type { Role } from "@pilpack/core/explain";
import { painterFor, type Style } from "../../terminal/colour.js";
import { DataError, UsageError } from "../../terminal/exit.js";
import { isPasted, pastedBytes, readBytes, type Spelling } from "../explain/bytes.js";
import { listFrames, type ListingOptions, listPacs } from "../explain/listing.js";
import { blaming } from "../faults.js";
import { isPac, isPacOf } from "../input/binary.js";
import { isDefinitionFile, readDefinition } from "../input/definition.js";
import { Source } from "../input/source.js";
import { Destination } from "../output/destination.js";

interface ExplainOptions {
  output?: string;
  from?: Spelling;
  maxRecords: number;
  all?: boolean;
  extensions?: number[];
}

const STYLES: Record<Role, Style> = {
  frame: "bold",
  mask: "magenta",
  widths: "blue",
  direct: "green",
  offsets: "yellow",
  variable: "cyan",
  header: "blue",
  extension: "yellow",
  common: "magenta",
  wrapper: "blue",
  gzip: "gray",
  remark: "gray",
  fault: ["red", "bold"],
};

/** Longer values are cut short, unless `--all` is given. */
const MAX_RUN_BYTES = 256;

/** `pil explain`: annotated hex. Bad bytes are shown as far as they could be read. */
export async function explain(
  first: string | undefined,
  rest: string[],
  options: ExplainOptions,
): Promise<void> {
  const hasDefinition =
    first !== undefined && !isPasted([first]) && (rest.length > 0 || isDefinitionFile(first));
  const words = hasDefinition || first === undefined ? rest : [first, ...rest];
  const isFile = !isPasted(words);
  if (isFile && words.length > 1) throw new UsageError("explain reads one file at a time");

  const definitionFile = hasDefinition ? new Source(first) : undefined;
  const input = isFile ? new Source(words[0]) : undefined;
  const sources = [definitionFile, input].filter((source) => source !== undefined);
  const destination = new Destination(options.output, "painted", sources);
  const definition = definitionFile && (await readDefinition(definitionFile));

  await blaming(input?.label ?? "the pasted bytes", async () => {
    const bytes = input
      ? await readBytes(input, options.from)
      : pastedBytes(words.join(" "), options.from);
    const paint = painterFor(process.stdout);
    const listing = list(definition, bytes, {
      maxRecords: options.all ? Infinity : options.maxRecords,
      maxRunBytes: options.all ? Infinity : MAX_RUN_BYTES,
      supportedExtensions: options.extensions,
      paint: options.output === undefined ? (role, text) => paint(STYLES[role], text) : undefined,
    });
    // The listing of a fault is the result that was asked for, so it is written before the exit.
    let fault: PilError | undefined;
    await destination.write(
      (async function* () {
        fault = yield* listing;
      })(),
    );
    if (fault) throw fault;
  });
}

function list(
  definition: Definition | undefined,
  bytes: Uint8Array,
  options: ListingOptions,
): ReturnType<typeof listPacs> | ReturnType<typeof listFrames> {
  if (bytes.length === 0) throw new DataError("there are no bytes to explain");
  // A PAC whose first bytes are damaged still holds its Definition's digest.
  if (isPac(bytes) || (definition && isPacOf(definition, bytes)))
    return listPacs(definition, bytes, options);
  if (identifyFile(bytes) === "cbor-definition") {
    throw new DataError("this is a Definition, which comes before the data; `pil check` checks it");
  }
  if (definition) return listFrames(definition, bytes, options);
  throw new UsageError("this is no PAC, and frames need their Definition: pil explain DEF INPUT");
}
