import type { Attachment } from "../conversation.js";
import { asFields, asList, asText, type Fields, parseFields } from "../source/json.js";

// ChatGPT shows two kinds of document that its export stores as the traffic of a tool.

/** What a message to the canvas writes there: a new document, or the new passages of an edit. */
export function canvasIn({ recipient, content }: Fields): Attachment[] {
  if (!/^canmore\.(create|update)_textdoc$/.test(asText(recipient))) return [];
  const { text, parts } = asFields(content);
  const written = asText(text) || asList(parts).map(asText).join("");
  // A reply that was stopped leaves its JSON unfinished.
  const { name, content: document, updates } = parseFields(written) ?? { content: written };
  return [
    { name: asText(name) || "Canvas", content: asText(document) },
    ...asList(updates).map((update) => ({
      name: "Canvas (edit)",
      content: asText(asFields(update).replacement),
    })),
  ].filter(({ content }) => content.trim());
}

/** The answer of a deep research, as a message, if this one holds it. */
export function reportIn({ metadata }: Fields): Fields | undefined {
  const state = asFields(asFields(metadata).chatgpt_sdk).widget_state;
  const { report_message: report } = parseFields(asText(state)) ?? asFields(state);
  if (!report) return undefined;
  const message = typeof report === "string" ? { content: { parts: [report] } } : asFields(report);
  const content = { content_type: "text", ...asFields(message.content) };
  return { author: { role: "assistant" }, content, metadata: message.metadata };
}
