import { datasetOf, type Dataset, type Row } from "./dataset.js";
import { GENERATED } from "./generated.js";

/** A public data set: its JSON file under node_modules, and the records that are taken from it. */
interface Source {
  file: string;
  // `never`, so that each source can state the shape of its own file.
  records?: (file: never) => Row[];
}

/** No field has a dictionary, so all text is read and written. */
const HEADLINE: Record<string, Source> = {
  flights: vega("flights-200k", (flights: Row[]) => flights.filter((_, at) => at % 10 === 0)),
  // Nine titles are numbers, where a schema needs text.
  movies: vega("movies", (movies: { Title: string | number | null }[]) =>
    movies.map((movie) => ({ ...movie, Title: movie.Title?.toString() ?? null })),
  ),
  earthquakes: vega("earthquakes", (file: { features: { properties: Row }[] }) =>
    file.features.map((feature) => feature.properties),
  ),
  french: emoji("fr"),
  japanese: emoji("ja"),
};

/** Objects and lists of them, as their publishers wrote them. */
const NESTED: Record<string, Source> = {
  geojson: vega("earthquakes", (file: { features: Row[] }) => file.features),
  countries: { file: "world-countries/countries.json" },
  webhooks: {
    file: "@octokit/webhooks-examples/api.github.com/index.json",
    records: (events: { examples: Row[] }[]) => events.flatMap(({ examples }) => examples),
  },
};

/** Never tune to these: they show whether a gain on the headline holds elsewhere. */
const UNTUNED: Record<string, Source> = {
  routes: vega("flights-20k"),
  football: vega("football"),
  jobs: vega("jobs"),
  cars: vega("cars"),
  donations: vega("political-contributions"),
  vietnamese: emoji("vi"),
  russian: emoji("ru"),
  chinese: emoji("zh"),
  "japanese-languages": {
    file: "cldr-localenames-full/main/ja/languages.json",
    records: (file: { main: { ja: { localeDisplayNames: { languages: Row } } } }) =>
      Object.entries(file.main.ja.localeDisplayNames.languages).map(([code, name]) => ({
        code,
        name,
      })),
  },
};

const SOURCES = { ...HEADLINE, ...NESTED, ...UNTUNED };

export const HEADLINE_DATA = Object.keys(HEADLINE);
export const NESTED_DATA = [...Object.keys(NESTED), "orders", "requests"];
export const DATA_NAMES = [...Object.keys(SOURCES), ...Object.keys(GENERATED)];

/** The text of the file behind a data set's name, or of the file at that path. Only Node has it. */
export function readData(data: string): string {
  if (data in GENERATED) return "";
  const source = SOURCES[data];
  const file = source ? new URL(`../../node_modules/${source.file}`, import.meta.url) : data;
  return process.getBuiltinModule("node:fs").readFileSync(file, "utf8");
}

/** A data set, from its name or path and what `readData` gave for that. */
export function parseData(data: string, text: string): Dataset {
  if (data in GENERATED) return GENERATED[data]!();
  const { records = (file: Row[]): Row[] => file } = SOURCES[data] ?? {};
  const json = data.endsWith(".jsonl") ? `[${text.trim().split(/\n\s*/).join()}]` : text;
  const renamed = withIdentifiers(records(JSON.parse(json) as never));
  // Parsed again, the objects and their strings are laid out in memory as JSON.parse leaves them.
  return datasetOf(JSON.parse(JSON.stringify(renamed)) as Row[]);
}

/** Avro and Protocol Buffers allow no other names. */
function withIdentifiers(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(withIdentifiers);
  return Object.fromEntries(
    Object.entries(value).map(([name, inner]) => [
      name.replace(/^(?=\d)|\W/g, (sign) => (sign === "+" ? "plus" : "_")),
      withIdentifiers(inner),
    ]),
  );
}

function vega(name: string, records?: Source["records"]): Source {
  return { file: `vega-datasets/data/${name}.json`, records };
}

/** Each emoji with its name and keywords in one language. */
function emoji(language: string): Source {
  return {
    file: `emojibase-data/${language}/data.json`,
    records: (file: (Row & { tags?: string[] })[]) =>
      file.flatMap(({ hexcode, emoji, label, tags, order, group, version }) =>
        tags ? { hexcode, emoji, label, keywords: tags.join(" "), order, group, version } : [],
      ),
  };
}
