import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DuckDBInstance } from "@duckdb/node-api";
import { CborRef } from "@pilpack/core";
import * as apache from "apache-arrow";
import { afterAll, describe, expect, test } from "vitest";
import { readArrow, writeArrow } from "../arrow/index.js";
import { readParquet, writeParquet } from "../parquet/index.js";
import {
  bytesOf,
  EDGES,
  edgeRecords,
  everyType,
  fixture,
  pacsOf,
  readBack,
} from "../../testing/columns.js";
import { definitionOf } from "../../testing/files.js";

const folder = mkdtempSync(join(tmpdir(), "pilpack-"));
afterAll(() => rmSync(folder, { recursive: true }));

const records = edgeRecords(60);
const pacs = () => pacsOf(everyType(), records, { maxRecords: 20 });
const JSON_EDGES = ['{"a":[1.5,null,18446744073709551615]}', '"text"', '{"$cbor":"c101"}'];

describe("DuckDB", async () => {
  const settings = { threads: "1", autoinstall_known_extensions: "false" };
  const duck = await (await DuckDBInstance.create(":memory:", settings)).connect();
  const [ours, theirs] = [join(folder, "ours.parquet"), join(folder, "theirs.parquet")];
  async function copied(query, options = "") {
    await duck.run(`COPY (${query}) TO '${theirs}' (FORMAT parquet${options})`);
    return readFileSync(theirs);
  }

  test("reads our Parquet with its types, and filters by its statistics", async () => {
    writeFileSync(ours, await bytesOf(writeParquet(pacs())));
    const columns = "U64, I8, F32, UUID, TIMESTAMP_NS, STRING, CBOR, state";
    const result = await duck.runAndReadAll(
      `SELECT ${columns} FROM '${ours}' WHERE U32 > 2147483648 AND U64 > 9223372036854775808`,
    );
    expect(
      result
        .columnTypes()
        .map((type) => type.alias ?? String(type))
        .join(),
    ).toBe("UBIGINT,TINYINT,FLOAT,VARCHAR,BIGINT,VARCHAR,JSON,VARCHAR");
    expect(result.getRows()).toHaveLength(records.filter(({ U32 }) => U32 > 2 ** 31).length);
    const { U64, I8, F32, UUID, TIMESTAMP_NS, STRING } = records[1];
    expect(result.getRows()[0]).toEqual([
      U64,
      I8,
      F32,
      UUID,
      TIMESTAMP_NS,
      STRING,
      '"text"',
      "paid",
    ]);
  });

  test.each(["snappy", "zstd", "gzip", "uncompressed, PARQUET_VERSION v2"])(
    "reads every type at its edges, and writes it back for us with %s",
    async (codec) => {
      // It holds all times in microseconds, and its dictionaries take -0 for 0.
      const fit = (record) => ({
        ...record,
        TIMESTAMP_MS: -1n,
        TIMESTAMP_US: 2n ** 62n,
        "ARRAY<TIMESTAMP_MS>": [1n],
        "ARRAY<TIMESTAMP_US>": [-1n],
      });
      const [definition, expected] = [everyType(), records.map(fit)];
      writeFileSync(ours, await bytesOf(writeParquet(pacsOf(definition, expected))));
      const file = await copied(
        `FROM '${ours}'`,
        `, DICTIONARY_SIZE_LIMIT 0, COMPRESSION ${codec}`,
      );
      expect((await readBack(readParquet, file, { definition })).records).toEqual(expected);
    },
  );

  test("has types that arrive as exact text or as CBOR", async () => {
    const file = await copied(`SELECT
      '-99999999999999999999999999999.999999999'::DECIMAL(38,9) AS wide, 0.10::DECIMAL(4,2) AS narrow,
      DATE '5877641-06-25' AS day, TIME '23:59:59.000001' AS clock, INTERVAL '14 months 3 days 1.5 seconds' AS span,
      UUID '${EDGES.UUID[1]}' AS id, '1969-12-31 23:59:59.999999999'::TIMESTAMP_NS AS "@at",
      {'at': TIMESTAMPTZ '2020-01-02 03:04:05Z', 'local': TIMESTAMP '2020-01-02 03:04:05',
        'rows': [[1], NULL, []]} AS inner,
      MAP {'__proto__': 1, '2': 2, '1': 3} AS keys`);
    const { records, types, definition } = await readBack(readParquet, file, {});
    expect(records[0]).toMatchObject({
      wide: "-99999999999999999999999999999.999999999",
      narrow: "0.10",
      day: "+5877641-06-25",
      clock: "23:59:59.000001",
      span: "P14M3DT1.500S",
      id: EDGES.UUID[1],
      at: "1969-12-31T23:59:59.999999999",
      inner: {
        at: 1_577_934_245_000_000n,
        local: "2020-01-02T03:04:05.000000",
        rows: [[1], null, []],
      },
    });
    expect(types).toMatchObject({ id: "UUID", at: "STRING", inner: "CBOR", keys: "CBOR" });
    const [{ keys }] = (
      await readBack(readParquet, file, { definition: definition.with({ exact: true }) })
    ).records;
    expect(Array.from(keys.entries(), ([key]) => key.value())).toEqual(["__proto__", "2", "1"]);
  });

  test("has times with no zone, which are UTC only in a timestamp field", async () => {
    const file = await copied("SELECT TIMESTAMP '2024-03-01 09:30:00' AS at");
    const definition = definitionOf("at TIMESTAMP_US");
    const { records } = await readBack(readParquet, file, { definition });
    expect(records).toEqual([{ at: 1000n * BigInt(Date.UTC(2024, 2, 1, 9, 30)) }]);
  });

  test("has lists with nulls, which are CBOR, and are refused by column for an ARRAY", async () => {
    const file = await copied("SELECT [1, NULL] AS x");
    expect((await readBack(readParquet, file, {})).records).toEqual([{ x: [1, null] }]);
    const definition = definitionOf("x ARRAY<I32>");
    await expect(readBack(readParquet, file, { definition })).rejects.toThrow(
      'field "x": record 0: a list holds a null',
    );
  });

  test("has many row groups, whose repeated text becomes a dictionary", async () => {
    const query =
      "SELECT n, 'k' || n % 3 AS kind, 'é' || n AS text, range(n % 3) AS list FROM range(5000) t(n)";
    const { definition, records } = await readBack(
      readParquet,
      await copied(query, ", ROW_GROUP_SIZE 2048"),
      {},
    );
    expect(definition.fields.map(({ values }) => values)).toEqual([
      undefined,
      ["k0", "k1", "k2"],
      undefined,
      undefined,
    ]);
    const record = (_, n) => ({
      n: BigInt(n),
      kind: `k${n % 3}`,
      text: `é${n}`,
      list: [0n, 1n].slice(0, n % 3),
    });
    expect(records).toEqual(Array.from({ length: 5000 }, record));
  });
});

describe.each(["file", "stream"])("apache-arrow, with a %s", (format) => {
  const theirTable = async () => apache.tableFromIPC(await bytesOf(writeArrow(pacs(), { format })));

  test("reads every type at its edges", async () => {
    const table = await theirTable();
    expect(table.batches).toHaveLength(3);
    expect(String(table.getChild("state").type)).toBe("Dictionary<Int32, Utf8>");
    expect([...table.getChild("state")]).toEqual(records.map(({ state }) => state));
    for (const [type, values] of Object.entries(EDGES)) {
      const list = table.getChild(`ARRAY<${type}>`).get(0);
      if (type.startsWith("TIMESTAMP"))
        expect([...list.data[0].values].slice(0, 3)).toEqual(values);
      else if (type === "UUID")
        expect(Buffer.from(list.get(1)).toString("hex")).toBe(values[1].replaceAll("-", ""));
      else if (type === "CBOR") expect([...list]).toEqual(JSON_EDGES);
      else {
        expect([...list]).toEqual(values);
        expect([...table.getChild(type)]).toEqual(records.map((record) => record[type]));
      }
    }
  });

  test("writes them back for us", async () => {
    const file = apache.tableToIPC(await theirTable(), format);
    expect((await readBack(readArrow, file, {})).records).toEqual(records);
  });

  test("has seconds, which are an instant only if they have a zone", async () => {
    const seconds = (zone) => apache.vectorFromArray([-1000], new apache.TimestampSecond(zone));
    const table = new apache.Table({ instant: seconds("Asia/Tokyo"), local: seconds(null) });
    expect((await readBack(readArrow, apache.tableToIPC(table, format), {})).records).toEqual([
      { instant: -1000n, local: "1969-12-31T23:59:59" },
    ]);
  });

  test("adds a column, and the carried Definition gives way", async () => {
    const table = (await theirTable()).select(["UUID", "REF16"]).slice(0, 1);
    const wider = table.assign(apache.tableFromArrays({ extra: Int8Array.of(1) }));
    const notes = [];
    const { types } = await readBack(readArrow, apache.tableToIPC(wider, format), {
      onNote: (note) => notes.push(note.code),
    });
    expect(types).toEqual({ UUID: "UUID", REF16: "REF16", extra: "I8" });
    expect(notes).toEqual(["new-definition"]);
  });
});

describe("files that other programs wrote", () => {
  const open = (name, options?) =>
    readBack(name.endsWith("parquet") ? readParquet : readArrow, fixture(name), options);
  const nulls = (record) => Object.fromEntries(Object.keys(record).map((key) => [key, null]));

  test.each(["snappy.parquet", "gzip.parquet", "zstd.parquet", "lz4.feather", "zstd.feather"])(
    "pyarrow, %s",
    async (name) => {
      const { definition, records } = await open(`pyarrow-${name}`);
      const first = {
        half: 1.5,
        u64: 0n,
        price: "-0.05",
        day: "0001-01-01",
        time: "00:00:00.000000000",
        at: -1n,
        kind: "b",
        text: "",
        tags: [],
        pair: [1, 2],
        point: { x: 1n, y: [null, "a"] },
        counts: { a: 1 },
      };
      expect(records).toEqual([
        first,
        { ...nulls(first), pair: [3, 4] },
        {
          half: -65504,
          u64: 2n ** 64n - 1n,
          price: `${"9".repeat(36)}.99`,
          day: "9999-12-31",
          time: "23:59:59.999999999",
          at: 2n ** 63n - 1n,
          kind: "a",
          text: `\ufeffé😀${"x".repeat(70000)}`,
          tags: [1, 2],
          pair: [5, 6],
          point: { x: null, y: null },
          counts: {},
        },
      ]);
      expect(definition.fields[6].values).toEqual(["b", "a"]);
    },
  );

  test("pyarrow, with views, runs and a union that has to be left out", async () => {
    await expect(open("pyarrow-views.arrows")).rejects.toThrow(
      'field "choice": no PIL type holds a union',
    );
    const fields = ["view", "lists", "runs", "wait", "span", "second", "nothing"];
    const first = {
      view: "short",
      lists: [1],
      runs: "a",
      wait: "PT-1.500S",
      span: "P1M-2DT0.000000003S",
      second: "1970-01-01T00:00:01",
      nothing: null,
    };
    expect((await open("pyarrow-views.arrows", { fields })).records).toEqual([
      first,
      { ...nulls(first), runs: "a" },
      {
        ...nulls(first),
        view: "longer than twelve bytes",
        lists: [2, 3],
        wait: "PT0.000S",
        second: "1969-12-31T23:59:59",
      },
    ]);
  });

  test.each(["snappy", "zstd", "gzip"])("Spark, %s", async (codec) => {
    const { records, types } = await open(`spark-${codec}.parquet`);
    const first = {
      tiny: -128,
      at: 253_402_300_799_999_999n,
      day: "1969-12-31",
      price: "-12.50",
      tags: ["a", "é"],
      names: CborRef.from(Uint8Array.of(0xa1, 1, 0x63, 0x6f, 0x6e, 0x65)),
      inner: { n: 1n },
    };
    expect(records).toEqual([first, { ...nulls(first), at: -62_135_596_800_000_000n }]);
    expect(types.at).toBe("TIMESTAMP_US");
  });
});
