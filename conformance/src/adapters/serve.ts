import process from "node:process";
import type { Answer, Implementation, Request } from "../protocol.js";
import { linesOf } from "../runner/lines.js";

/** Answers the runner on stdin and stdout, until stdin ends. */
export async function serve(implementation: Implementation): Promise<void> {
  for await (const line of linesOf(process.stdin)) {
    const request = JSON.parse(line) as (Request | { op: "hello" }) & { id: number };
    const answer: Answer =
      request.op === "hello"
        ? { name: implementation.name, areas: implementation.areas }
        : await implementation.ask(request).catch((error: unknown) => ({ error: String(error) }));
    process.stdout.write(`${JSON.stringify({ id: request.id, ...answer })}\n`);
  }
}
