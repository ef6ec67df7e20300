import { readDefinition } from "../input/definition.js";
import { Source } from "../input/source.js";
import { Destination } from "../output/destination.js";

/** `pil compile`: a Definition's exact CBOR, which is what its digest covers. */
export async function compile(definitionPath: string, options: { output?: string }): Promise<void> {
  const source = new Source(definitionPath);
  const destination = new Destination(options.output, "binary", [source]);
  await destination.write([(await readDefinition(source)).bytes]);
}
