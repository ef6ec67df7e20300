import { readColumns, type NumberArray } from "@pilpack/pac";
import { frames, pacs, type AnyDefinition } from "../ours.js";
import type { Codec } from "../peers/peer.js";
import type { Row } from "../shapes/shape.js";
import { readMany, readOne } from "./codec.js";
import { shapes, SIZES, type Entrant, type Heat } from "./heat.js";
import { PROJECTED } from "./leagues.js";

/** Reading part of a record, against codecs that build all of it or skip what they can. */
export const ACCESS_HEATS: Heat[] = [
  // Neither field is near the start, where a projection could stop early.
  oneField("number", "imdbRating", (movie) => movie.imdbRating),
  oneField("text", "director", (movie) => movie.director),
  oneColumn("movies", "imdbVotes", (movie) => movie.imdbVotes),
  oneColumn("earthquakes", "sig", (earthquake) => earthquake.sig),
];

function oneColumn(shape: string, name: string, pick: (record: Row) => unknown): Heat {
  const sumRows = (rows: Row[]): number => {
    let sum = 0;
    for (const row of rows) sum += (pick(row) as number | null) ?? 0;
    return sum;
  };
  const summing = (codec: Codec, { decodeAll }: Pick<Codec, "decodeAll">): Entrant =>
    readMany({ ...codec, decodeAll: (bytes) => sumRows(decodeAll(bytes) as Row[]) }, sumRows);

  const columns = (definition: AnyDefinition): Entrant => {
    const decodeAll = (pac: Uint8Array): number =>
      sumColumn(readColumns(definition, pac, [name])[name]!.values as NumberArray);
    return readMany({ ...pacs(definition), decodeAll }, sumRows);
  };
  return {
    sizes: SIZES,
    runsOn: shapes(shape),
    ours: { readColumns: columns },
    peers: {
      "": (codec) => summing(codec, codec),
      [PROJECTED]: (codec) => codec.project && summing(codec, codec.project(name)),
    },
  };
}

function sumColumn(values: NumberArray): number {
  let sum = 0;
  for (let row = 0; row < values.length; row++) sum += values[row]!;
  return sum;
}

function oneField(label: string, name: string, pick: (record: Row) => unknown): Heat {
  const through = (codec: Codec, decode: Codec["decode"]): Entrant =>
    readOne({ ...codec, decode }, pick);
  const picking = (codec: Codec, { decode }: Pick<Codec, "decode">): Entrant =>
    through(codec, (bytes) => pick(decode(bytes) as Row));

  const reusedView = (definition: AnyDefinition): Entrant => {
    const view = definition.view(definition.encode({}));
    return through(frames(definition), (bytes) => {
      view.moveTo(bytes);
      return view.get(name);
    });
  };
  return {
    sizes: [1],
    runsOn: shapes("movies"),
    ours: {
      [`view-${label}`]: (definition) =>
        through(frames(definition), (bytes) => definition.view(bytes).get(name)),
      [`moveTo-${label}`]: reusedView,
    },
    peers: {
      "": (codec) => picking(codec, codec),
      [PROJECTED]: (codec) => codec.project && picking(codec, codec.project(name)),
    },
  };
}
