import { PassThrough } from "node:stream";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";

/**
 * The SDK's transport closes when stdin ends, and drops the answers that are still to come. This
 * one is never told of the end, so the process lasts until it has nothing left to do.
 */
export class PatientTransport extends StdioServerTransport {
  constructor() {
    const input = process.stdin.pipe(new PassThrough(), { end: false });
    // The last request may lack its line feed.
    process.stdin.once("end", () => input.write("\n")).once("error", (e) => input.destroy(e));
    super(input);
  }

  override close(): Promise<void> {
    process.stdin.destroy();
    return super.close();
  }
}
