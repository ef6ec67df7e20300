import { datasetOf, type Dataset, type Row, type Types } from "./dataset.js";

/** A whole number from 0 up to, and not including, `limit`. */
type Below = (limit: number) => number;

const WORDS = "order parcel invoice refund from the north station coffee ticket rent".split(" ");
const CITIES = Array.from({ length: 2000 }, (_, id) => `${WORDS[id % WORDS.length]!}_${id}`);

/** Records made from a seed, for the parts of the format that the public data does not reach. */
export const GENERATED: Record<string, () => Dataset> = {
  absent: () => sparse(12, 0.7),
  patches: () => sparse(512, 8 / 512),
  dictionaries: () =>
    generate({ word: WORDS, city: CITIES }, (below, id) => ({
      word: phrase(below, 1),
      city: CITIES[below(CITIES.length)],
      id,
    })),
  bigints: () =>
    generate({ trace: "UUID", span: "U64", started: "TIMESTAMP_NS" }, (below, id) => ({
      trace: `${(2 ** 28 + below(2 ** 31)).toString(16)}-7a2b-4c3d-8e4f-${1e11 + below(1e9)}`,
      span: BigInt(below(2 ** 32)) * BigInt(below(2 ** 32)),
      started: BigInt(1.76e12 + id) * 1_000_000n + BigInt(below(1e6)),
    })),
  binary: () =>
    generate({ hash: "BYTES", payload: "BYTES" }, (below) => ({
      hash: Uint8Array.from({ length: 32 }, () => below(256)),
      payload: Uint8Array.from({ length: 10 + below(190) }, () => below(256)),
    })),
  arrays: () =>
    generate({}, (below) => ({
      readings: Array.from({ length: 4 + below(13) }, () => below(1e4) / 100),
      counts: Array.from({ length: below(17) }, () => below(1e5)),
      tags: Array.from({ length: below(6) }, () => phrase(below, 1)),
    })),
  orders: () =>
    generate({}, (below, id) => ({
      id,
      customer: {
        name: phrase(below, 2),
        member: below(2) === 0,
        address: { town: CITIES[below(CITIES.length)], postcode: String(1e4 + below(9e4)) },
      },
      items: Array.from({ length: 1 + below(5) }, () => ({
        product: phrase(below, 1),
        quantity: 1 + below(4),
        price: below(2e4) / 100,
      })),
    })),
  requests: () =>
    generate({}, (below, id) => ({
      time: 1.76e12 + 40 * id + below(40),
      request: {
        method: below(5) === 0 ? "POST" : "GET",
        path: `/${phrase(below, 1)}/${below(1e5)}`,
        client: { address: `10.${below(4)}.${below(256)}.${below(256)}`, port: below(2 ** 16) },
      },
      response: { status: below(20) === 0 ? 404 : 200, bytes: below(1e5), took: below(1e5) / 100 },
      user: below(3) === 0 ? null : { id: below(1e4), plan: phrase(below, 1) },
    })),
  "long-text": () => generate({}, (below) => ({ text: phrase(below, 100 + below(400)) })),
};

/** The same numbers every time. */
export function seeded(): Below {
  let state = 1;
  return (limit) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

function generate(types: Types, make: (below: Below, id: number) => Row): Dataset {
  const below = seeded();
  // The clone flattens strings that were built in pieces, which their first reader would pay for.
  return datasetOf(
    structuredClone(Array.from({ length: 10_000 }, (_, id) => make(below, id))),
    types,
  );
}

/** Numbers and text in turn, of which each record has a share. */
function sparse(width: number, share: number): Dataset {
  const types = Array.from(
    { length: width },
    (_, at) => [`field${at}`, at % 2 ? "STRING" : "I32"] as const,
  );
  return generate(Object.fromEntries(types), (below) =>
    Object.fromEntries(
      types
        .filter(() => below(1e6) < share * 1e6)
        .map(([name, type]) => [name, type === "I32" ? below(1e5) : phrase(below, 2)]),
    ),
  );
}

/** So many words. */
export function phrase(below: Below, length: number): string {
  return Array.from({ length }, () => WORDS[below(WORDS.length)]).join(" ");
}
