import { fieldsOf, type Row, type Shape } from "./shape.js";

const MOVIE = {
  title: "STRING",
  usGross: "U32",
  worldwideGross: "U32",
  usDvdSales: "U32",
  productionBudget: "U32",
  releaseDate: "STRING",
  mpaaRating: "STRING",
  runningTimeMin: "U16",
  distributor: "STRING",
  source: "STRING",
  majorGenre: "STRING",
  creativeType: "STRING",
  director: "STRING",
  rottenTomatoesRating: "U8",
  imdbRating: "F64",
  imdbVotes: "U32",
};

const EARTHQUAKE = {
  mag: "F64",
  place: "STRING",
  time: "TIMESTAMP_MS",
  updated: "TIMESTAMP_MS",
  tz: "I16",
  url: "STRING",
  detail: "STRING",
  felt: "U16",
  cdi: "F64",
  mmi: "F64",
  alert: "STRING",
  status: "STRING",
  tsunami: "U8",
  sig: "U16",
  net: "STRING",
  code: "STRING",
  ids: "STRING",
  sources: "STRING",
  types: "STRING",
  nst: "U16",
  dmin: "F64",
  rms: "F64",
  gap: "F64",
  magType: "STRING",
  type: "STRING",
  title: "STRING",
};

/** Public data from vega-datasets. No field has a dictionary, so all text is read and written. */
export const REAL_SHAPES: Shape[] = [
  real("flights-200k", "3 numbers", { delay: "I16", distance: "U16", time: "F64" }),
  real("flights-20k", "5 fields, short text", {
    date: "STRING",
    delay: "I16",
    distance: "U16",
    origin: "STRING",
    destination: "STRING",
  }),
  real("movies", "16 fields, many nulls", MOVIE, (file) => renameMovies(file as Row[])),
  real("earthquakes", "26 fields, long text", EARTHQUAKE, (file) =>
    (file as { features: { properties: Row }[] }).features.map((feature) => feature.properties),
  ),
];

function real(
  name: string,
  about: string,
  types: Record<string, string>,
  recordsOf = (file: unknown) => file as Row[],
): Shape {
  return {
    name,
    kind: "typed",
    about,
    load: async (fetch) => [
      { fields: fieldsOf(types), records: recordsOf(await fetch(name)), numbers: true },
    ],
  };
}

/** Avro allows no spaces in a name, and nine titles are numbers where a schema needs text. */
function renameMovies(movies: Row[]): Row[] {
  const names = Object.keys(MOVIE);
  const renamed = movies.map((movie) => {
    const row = Object.fromEntries(Object.values(movie).map((value, at) => [names[at]!, value]));
    if (typeof row.title === "number") row.title = String(row.title);
    return row;
  });
  // Parsed again, the objects are laid out in memory like those of the other files.
  return JSON.parse(JSON.stringify(renamed)) as Row[];
}
