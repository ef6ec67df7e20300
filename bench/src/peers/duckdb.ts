import { DuckDBInstance } from "@duckdb/node-api";

// A process that runs one statement, and prints the first row of its result.
const connection = await (await DuckDBInstance.create()).connect();
console.log((await connection.runAndReadAll(process.argv[2]!)).getRows()[0]?.join());
