import type { ChildProcessWithoutNullStreams } from "node:child_process";
import spawn from "cross-spawn";
import { type Answer, isObject } from "../protocol.js";
import { linesOf } from "./lines.js";

/** How much of the end of stderr is kept, to explain a crash. */
const STDERR_CHARACTERS = 2000;

/** How long a process has to exit once its stdin or stdout is closed. */
const GRACE_MS = 1000;

/** A process group lets one signal reach what `cargo run` or a shell script has started. */
const IN_GROUP = process.platform !== "win32";

/** One life of the process under test. */
export class Child {
  readonly #process: ChildProcessWithoutNullStreams;
  readonly #lines: AsyncGenerator<string, void>;
  /** How it ended, once it has. */
  readonly #ending: Promise<string>;
  #stderr = "";
  #requests = 0;

  constructor([program, ...args]: readonly string[]) {
    // Node's own `spawn` cannot start the .cmd files that npm makes of commands on Windows.
    this.#process = spawn(program!, args, { detached: IN_GROUP }) as ChildProcessWithoutNullStreams;
    this.#lines = linesOf(this.#process.stdout);
    this.#ending = new Promise((resolve) => {
      this.#process.on("error", (error) => resolve(`could not be started (${error.message})`));
      this.#process.on("close", (status, signal) => resolve(endingOf(status, signal)));
    });
    this.#process.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-STDERR_CHARACTERS);
    });
    // A broken pipe means that the process has ended, which `#ending` reports.
    this.#process.stdin.on("error", () => undefined);
    process.on("exit", this.kill);
  }

  /** Sends one line and waits for its answer. After a rejection the process is dead. */
  async ask(request: object, timeoutMs: number): Promise<Answer> {
    const id = this.#requests++;
    this.#process.stdin.write(`${JSON.stringify({ id, ...request })}\n`);
    try {
      const line = await within(timeoutMs, this.#lines.next());
      const hint = id === 0 ? " (does it flush stdout after each line?)" : "";
      if (!line) throw new Error(`hung: no answer in ${timeoutMs / 1000} s${hint}`);
      if (line.done) throw new Error((await within(GRACE_MS, this.#ending)) ?? "closed its stdout");
      return parseAnswer(line.value, id);
    } catch (error) {
      this.kill();
      const stderr = this.#stderr.trim() && `; its stderr ends:\n${this.#stderr.trim()}`;
      throw new Error(`the implementation ${(error as Error).message}${stderr}`, { cause: error });
    }
  }

  /** Ends the input, and ends the process if that does not. */
  async close(): Promise<void> {
    this.#process.stdin.end();
    await within(GRACE_MS, Promise.all([this.#lines.next(), this.#ending]));
    this.kill();
  }

  /** Ends the process and all that it started. */
  readonly kill = (): void => {
    process.off("exit", this.kill);
    const { pid, stdin, stdout, stderr } = this.#process;
    try {
      if (pid) process.kill(IN_GROUP ? -pid : pid, "SIGKILL");
    } catch {
      // It has gone already.
    }
    for (const pipe of [stdin, stdout, stderr]) pipe.destroy();
  };
}

function endingOf(status: number | null, signal: string | null): string {
  if (status === 0) return "exited before it answered";
  return signal ? `crashed with ${signal}` : `crashed with exit status ${status ?? "?"}`;
}

function parseAnswer(line: string, id: number): Answer {
  const shown = line.slice(0, 200);
  let parsed: unknown;
  try {
    parsed = JSON.parse(line);
  } catch {
    throw new Error(`wrote a line that is not JSON (logs belong on stderr): ${shown}`);
  }
  if (!isObject(parsed)) throw new Error(`wrote a line that is no JSON object: ${shown}`);
  const { id: echoed, ...answer } = parsed;
  if (echoed !== id) throw new Error(`did not echo the id ${id}: ${shown}`);
  return answer;
}

/** The result of `work`, or undefined if that takes too long. */
async function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => (timer = setTimeout(resolve, ms, undefined)));
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}
