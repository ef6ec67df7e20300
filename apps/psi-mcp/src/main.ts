import { realpath, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { parse, resolve } from "node:path";
import { parseArgs } from "node:util";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { PsiError } from "@pilpack/psi";
import { openPath } from "@pilpack/psi/node";
import { createServer } from "./server.js";
import { PatientTransport } from "./transport.js";
import { version } from "./version.js";

const USAGE = `Usage: psi-mcp [--read-only] [--settings] <pack>

Serves a .psi pack to an MCP client, over stdin and stdout. Nothing sealed can be read.

Arguments:
  pack           a pack's folder, or a zip, which is read-only; give a client the full path

Options:
  --read-only    offer no tool that writes
  --settings     print a client's settings, which need no PATH, and serve nothing
  -V, --version  output the version number
  -h, --help     display this help
`;

const OPTIONS = {
  "read-only": { type: "boolean" },
  settings: { type: "boolean" },
  version: { type: "boolean", short: "V" },
  help: { type: "boolean", short: "h" },
} as const;

function fail(message: string, exitCode: number): void {
  process.stderr.write(`psi-mcp: ${message}\n`);
  process.exitCode = exitCode;
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const [given, another] = positionals;
  if (values.help) process.stdout.write(USAGE);
  else if (values.version) process.stdout.write(`${version}\n`);
  else if (given === undefined || another !== undefined) fail(`Name one pack.\n\n${USAGE}`, 2);
  else await start(given, values["read-only"] === true, values.settings === true);
}

async function start(given: string, readOnly: boolean, onlySettings: boolean): Promise<void> {
  // A client starts the server without a shell, so nothing has expanded this.
  const path = given.replace(/^~(?=[\\/])/, homedir);
  const pack = await openPath(path);
  // What is no pack at all is refused now, where a client shows it to the person who set it up.
  await pack.summary();
  if (onlySettings) return printSettings(resolve(path), readOnly);
  const isZip = (await stat(path)).isFile();
  serveStdio(() => createServer(pack, { readOnly: readOnly || isZip }), {
    transport: new PatientTransport(),
  });
}

/** The settings name Node itself, since a script finds it only on the PATH. */
async function printSettings(path: string, readOnly: boolean): Promise<void> {
  const args = [await realpath(process.argv[1]!), ...(readOnly ? ["--read-only"] : []), path];
  const mcpServers = { [parse(path).name]: { command: process.execPath, args } };
  process.stdout.write(`${JSON.stringify({ mcpServers }, null, 2)}\n`);
}

await main().catch((error: unknown) => {
  const { code = "", message } = error as NodeJS.ErrnoException;
  if (code.startsWith("ERR_PARSE_ARGS")) fail(message, 2);
  else if (error instanceof PsiError) fail(message, 1);
  else throw error;
});
