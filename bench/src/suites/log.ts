import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { phrase, seeded } from "../data/generated.js";
import { DUCKDB, inTemporaryFolder, PIL, runNode } from "../measure/process.js";
import { byteSize, duration, times } from "../report/format.js";
import type { Findings, Options } from "../suite.js";

const BLOCK = 10_000;
const START = 1.76e12;
const STEP_MS = 86;

const timeOf = (id: number): string => new Date(START + STEP_MS * id).toISOString();

/** A day of a service's nested events, in gzipped blocks of JSON Lines. */
function eventBlocks(count: number): Buffer[] {
  const below = seeded();
  const event = (id: number): object => ({
    time: timeOf(id),
    level: below(200) === 0 ? 50 : 30,
    msg: phrase(below, 2),
    req: {
      id: below(2 ** 32).toString(16),
      method: ["GET", "GET", "POST", "PUT"][below(4)],
      path: `/${phrase(below, 1)}/${below(5000)}`,
    },
    res: { status: [200, 200, 200, 304, 404][below(5)], bytes: below(80_000) },
    user: { id: below(40_000), plan: ["free", "team", "pro"][below(3)] },
    ms: below(900),
    ...(below(5000) === 0 && { err: { code: ["TIMEOUT", "RESET"][below(2)] } }),
  });
  return Array.from({ length: count / BLOCK }, (_, block) => {
    const lines = Array.from({ length: BLOCK }, (_, at) =>
      JSON.stringify(event(block * BLOCK + at)),
    );
    return gzipSync(`${lines.join("\n")}\n`);
  });
}

/** Each question as `--where`, in SQL and for jq. */
function questionsOn(count: number): [name: string, where: string[], sql: string, jq: string][] {
  const [from, to] = [timeOf(0.9 * count), timeOf(0.91 * count)];
  return [
    ["One user", ["user.id=4242"], '"user".id = 4242', ".user.id == 4242"],
    ["A key that few have", ["err.code=TIMEOUT"], "err.code = 'TIMEOUT'", '.err.code == "TIMEOUT"'],
    [
      "A quarter of an hour",
      [`time>=${from}`, `time<${to}`],
      `time >= '${from}' AND time < '${to}'`,
      `.time >= "${from}" and .time < "${to}"`,
    ],
  ];
}

/** Whole processes that write the events which meet a condition, as JSON Lines. */
export function run({ quick, runs }: Options): Promise<Findings> {
  const count = quick ? 100_000 : 1_000_000;
  return inTemporaryFolder(async (cwd) => {
    const duck = (sql: string): ReturnType<typeof runNode> => runNode([DUCKDB, sql], { cwd });
    await writeFile(join(cwd, "log.jsonl.gz"), eventBlocks(count));
    await runNode([PIL, "pack", "log.jsonl.gz", "--gzip", "-o", "log.pac"], { cwd });
    await duck("COPY (FROM 'log.jsonl.gz') TO 'log.parquet'");
    const hasJq = spawnSync("jq", ["--version"]).status === 0;

    const rows = [];
    for (const [name, where, sql, jq] of questionsOn(count)) {
      const best = async (work: () => ReturnType<typeof runNode>): Promise<number> => {
        let least = Infinity;
        for (let round = 0; round < runs; round++)
          least = Math.min(least, (await work()).nanoseconds);
        return least;
      };
      const flags = where.flatMap((each) => ["--where", each]);
      const ours = await best(() =>
        runNode([PIL, "unpack", "log.pac", ...flags, "-o", "pil.jsonl"], { cwd }),
      );
      const cells = [];
      for (const from of ["log.jsonl.gz", "log.parquet"]) {
        const theirs = await best(() => duck(`COPY (FROM '${from}' WHERE ${sql}) TO 'duck.jsonl'`));
        const answers = ["pil", "duck"].map(
          (each) => `(SELECT string_agg(req.id, ',' ORDER BY req.id) FROM '${each}.jsonl')`,
        );
        assert.equal(
          (await duck(`SELECT ${answers.join(" = ")}`)).result.toString().trim(),
          "true",
        );
        cells.push(`${times(theirs / ours)} (${duration(theirs)})`);
      }
      const start = performance.now();
      if (hasJq)
        execFileSync("sh", ["-c", 'gzip -dc log.jsonl.gz | jq -c "select($0)" > jq.jsonl', jq], {
          cwd,
        });
      rows.push([
        name,
        duration(ours),
        ...cells,
        hasJq ? duration((performance.now() - start) * 1e6) : "",
      ]);
    }
    const sizes = await Promise.all(
      ["log.pac", "log.jsonl.gz", "log.parquet"].map(async (name) =>
        byteSize((await stat(join(cwd, name))).size),
      ),
    );
    const header = [
      "Question",
      "`pil`",
      "Beside DuckDB on gzipped JSON Lines",
      "On its Parquet",
      "jq",
    ];
    const summary = `Our gzipped file is ${sizes[0]!}, the JSON Lines ${sizes[1]!} and the Parquet ${sizes[2]!}.`;
    return { tables: [{ header, rows, summary }] };
  });
}
