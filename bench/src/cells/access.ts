import { frames, type AnyDefinition } from "../ours.js";
import type { Codec } from "../peers/peer.js";
import type { Row } from "../shapes/shape.js";
import { readOne } from "./codec.js";
import { shapes, type Entrant, type Heat } from "./heat.js";
import { PROJECTED } from "./leagues.js";

/** Reading part of a record, against codecs that build all of it or skip what they can. */
export const ACCESS_HEATS: Heat[] = [
  // Neither field is near the start, where a projection could stop early.
  oneField("number", "imdbRating", (movie) => movie.imdbRating),
  oneField("text", "director", (movie) => movie.director),
];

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
