import type { McpServer } from "@modelcontextprotocol/server";
import { describeHit, type Hit, type Pack, type SearchOptions } from "@pilpack/psi";
import { describeRecollections, recall } from "@pilpack/psi/recall";
import { z } from "zod";
import { answer, READS } from "./answers.js";
import { cursor, pageOf } from "./pages.js";

/** Of the sections, and again of the messages. */
const MOST_HITS = 1000;

const PERIOD = {
  since: z.string().optional().describe("Only from then on: 2026, 2026-11, 2026-11-03 or a time."),
  until: z.string().optional().describe("Only up to the end of that year, month, day or time."),
};

/** Adds the tools that look for something. */
export function addFinding(server: McpServer, pack: Pack): void {
  server.registerTool(
    "recall",
    {
      title: "Recall the past",
      description:
        "Finds what best answers a question, in past messages, their attachments and the open " +
        "sections. Hits are numbered from the best, and shown among their neighbours as " +
        "SECTION:LINE, when and who, and the text. It matches words, so try others if it misses.",
      inputSchema: z.strictObject({
        question: z
          .string()
          .min(1)
          .describe("A question or a few words, with any names and dates."),
        limit: z.int().min(1).max(100).default(10).describe("How many hits."),
        ...PERIOD,
        cursor,
      }),
      annotations: READS,
    },
    ({ question, cursor, ...options }) =>
      answer(async () => {
        const lines = describeRecollections(await recall(pack, question, options));
        return pageOf(lines.join("\n") || "Nothing open holds those words. Try others.", cursor);
      }),
  );

  server.registerTool(
    "search",
    {
      title: "Search the pack",
      description:
        "Finds an exact word or phrase in the open sections, and then in the messages and their " +
        "attachments, newest first. Each hit is SECTION:LINE, when and who, and the text around it.",
      inputSchema: z.strictObject({
        query: z.string().min(1).max(1000).describe("Plain text in any case, and not a pattern."),
        ...PERIOD,
        cursor,
      }),
      annotations: READS,
    },
    ({ query, cursor, ...period }) =>
      answer(async () => pageOf(await search(pack, query, period), cursor)),
  );
}

async function search(pack: Pack, query: string, period: SearchOptions): Promise<string> {
  const written: string[] = [];
  const said: Hit[] = [];
  for await (const hit of pack.search(query, { ...period, last: MOST_HITS + 1 })) {
    if (hit.message) said.push(hit);
    else if (written.length < MOST_HITS) written.push(describeHit(hit));
    else written[MOST_HITS] = "[The sections hold more. Search for a longer phrase.]";
  }
  const lines = said.reverse().map(describeHit);
  const older = said[MOST_HITS];
  if (older) {
    const way = older.timestamp ? `with until "${older.timestamp}"` : "for a longer phrase";
    lines[MOST_HITS] = `[Earlier messages hold more. Search ${way}.]`;
  }
  const none = "Nothing open holds that text. Try recall, which needs no exact words.";
  return [...written, ...lines].join("\n") || none;
}
