import { MANIFEST } from "../container/names.js";
import { quote } from "../errors.js";
import { faultyField } from "../messages/message.js";
import { locateMessages, streamMessages } from "../messages/file.js";
import type { Gate } from "../seal/gate.js";
import type { Report } from "./findings.js";

/** Faulty lines after this many are only counted, so that a million do not bury the rest. */
const MOST_LISTED = 100;

/** Checks each line of the messages file and `messageCount`, unless the messages are sealed. */
export async function checkMessages(gate: Gate, report: Report): Promise<void> {
  const record = await locateMessages(gate);
  if (!record || record.state === "sealed" || record.state === "missing") return;
  const { name } = record;
  const faults = { "message-line": 0, "message-field": 0 };
  let count = 0;
  for await (const { lines, messages } of streamMessages(gate)) {
    count += messages.length;
    for (const { number, message } of lines) {
      const fault = message ? faultyField(message) : "JSON object";
      const code = message ? "message-field" : "message-line";
      if (fault && ++faults[code] <= MOST_LISTED) {
        report(code, name, `Line ${number} of ${quote(name)} has no valid ${fault}.`, number);
      }
    }
  }
  for (const code of ["message-line", "message-field"] as const) {
    const more = faults[code] - MOST_LISTED;
    if (more > 0) report(code, name, `${more} more lines have the same fault.`);
  }
  const claimed = gate.manifest.messageCount ?? count;
  if (claimed !== count) {
    report("message-count", MANIFEST, `messageCount is ${claimed}, but the file holds ${count}.`);
  }
}

/** Checks where `mediaReference` leads. */
export async function checkMedia(gate: Gate, report: Report): Promise<void> {
  const { status, reference = "" } = (await gate.media()) ?? {};
  if (status === "missing") report("media-missing", reference, `${quote(reference)} is missing.`);
  if (status === "invalid" || status === "not-followed") {
    report("media-reference", reference, `${quote(reference)} is not followed.`);
  }
}
