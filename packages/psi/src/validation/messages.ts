import { ConflictMarkers } from "../container/conflict-markers.js";
import { MANIFEST } from "../container/names.js";
import { quote } from "../errors.js";
import { streamMessages } from "../messages/file.js";
import { IdSet } from "../messages/ids.js";
import { WRONG_LAYOUTS, wrongLayoutOf } from "../messages/layout.js";
import { faultyField, idText, timeSpanOf } from "../messages/message.js";
import type { Gate } from "../seal/gate.js";
import { type Place, refusal } from "../seal/place.js";
import { withFile } from "../storage/storage.js";
import { reportMarkers } from "./files.js";
import type { FindingCode, Report } from "./findings.js";

/** Faulty lines after this many are only counted, so that a million do not bury the rest. */
const MOST_LISTED = 100;

const FIELD_MENDS: Record<string, string> = {
  id: 'Give it text or a number, as in "id": "m1".',
  timestamp: 'Give it a time in ISO 8601, as in "timestamp": "2026-11-03T06:40:00Z".',
  isUser: 'Give it true or false without quotes, as in "isUser": true.',
  content: 'Give it text, as in "content": "Hello".',
};

type ReportLine = (code: FindingCode, line: number, fault: string, mend?: string) => void;

/** Checks `messagesFile` and `messageCount`, and each line unless the messages are sealed. */
export async function checkMessages(gate: Gate, report: Report): Promise<void> {
  const { manifest } = gate;
  const name = manifest.name("messagesFile");
  if (name === undefined) {
    if ("messageCount" in manifest.values && !("messagesFile" in manifest.values)) {
      const mend = 'Name the file, as in "messagesFile": "messages.jsonl", or take the count out.';
      report("messages-missing", MANIFEST, "There is a messageCount but no messagesFile.", {
        mend,
      });
    }
    return;
  }
  const place = await gate.locate(name);
  const state = place.state === "sealed" && !(await gate.exists(name)) ? "missing" : place.state;
  if (state === "sealed") return;
  if (state !== "file") {
    const code = state === "outside" ? "path-outside" : "messages-missing";
    report(code, name, `The messagesFile ${refusal({ name, state }).message}`);
    return;
  }
  const layout = await withFile(gate.open(place), wrongLayoutOf);
  if (layout) {
    const code = layout === "UTF-16" ? "not-text" : "message-line";
    report(code, name, `${quote(name)} is ${layout}.`, { mend: WRONG_LAYOUTS[layout] });
    return;
  }

  const count = await checkLines(gate, place, report);
  const claimed = manifest.messageCount ?? count;
  if (claimed !== count) {
    report("message-count", MANIFEST, `messageCount is ${claimed}, but the file holds ${count}.`, {
      mend: `If no message is lost, write "messageCount": ${count}.`,
    });
  }
}

/** Checks each line, and counts the messages. */
async function checkLines(gate: Gate, { name }: Place, report: Report): Promise<number> {
  const faults = new Map<FindingCode, number>();
  const reportLine: ReportLine = (code, line, fault, mend) => {
    faults.set(code, (faults.get(code) ?? 0) + 1);
    if (faults.get(code)! > MOST_LISTED) return;
    report(code, name, `Line ${line} of ${quote(name)} ${fault}.`, { line, mend });
  };
  const markers = new ConflictMarkers();
  const ids = new IdSet();
  let repeated: IdSet | undefined;
  let count = 0;
  let previous = -Infinity;
  for await (const { lines } of streamMessages(gate)) {
    for (const { number, text, message } of lines) {
      if (!message) {
        markers.see(text, number);
        if (text) reportLine("message-line", number, "has no valid JSON object");
        else reportLine("message-line", number, "is not UTF-8", "Save it as UTF-8, as with iconv.");
        continue;
      }
      count++;
      const field = faultyField(message);
      if (field) reportLine("message-field", number, `has no valid ${field}`, FIELD_MENDS[field]);
      const id = idText(message.id);
      if (id !== undefined && !ids.add(id)) (repeated ??= new IdSet()).add(id);
      const [earliest = previous, latest = Infinity] = timeSpanOf(message.timestamp) ?? [];
      if (latest < previous) {
        reportLine("message-order", number, "is older than the message before it");
      }
      previous = earliest;
    }
  }
  reportMarkers(markers, name, report);
  if (repeated) await reportRepeatedIds(gate, repeated, reportLine);
  for (const [code, total] of faults) {
    const more = total - MOST_LISTED;
    if (more > 0) report(code, name, `${more} more lines have the same fault.`);
  }
  return count;
}

/** Reads the lines again, since a set of hashes cannot tell where an id came first. */
async function reportRepeatedIds(
  gate: Gate,
  repeated: IdSet,
  reportLine: ReportLine,
): Promise<void> {
  const firstLines = new Map<string, number>();
  for await (const { lines } of streamMessages(gate)) {
    for (const { number, message } of lines) {
      const id = idText(message?.id);
      if (id === undefined || !repeated.has(id)) continue;
      const first = firstLines.get(id);
      if (first === undefined) firstLines.set(id, number);
      else reportLine("message-id", number, `has the same id as line ${first}`);
    }
  }
}
