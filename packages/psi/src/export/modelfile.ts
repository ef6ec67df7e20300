import {
  type LeftOut,
  SELECTION_OPTIONS,
  type SelectionOptions,
  selectShared,
} from "../copying/selection.js";
import { PsiError, quote } from "../errors.js";
import { enforce } from "../limits.js";
import { locateMessages, streamMessages } from "../messages/file.js";
import { checkOptions } from "../options.js";
import { type Pack, sourceOf } from "../pack.js";
import { Gate } from "../seal/gate.js";
import { sharedBoot } from "./shared-boot.js";

/** Options of `exportModelfile`. */
export interface ModelfileOptions extends SelectionOptions {
  /** The model that is to speak. Default `llama3.2`, since a Modelfile must name one. */
  readonly from?: string | undefined;
}

/** A Modelfile for Ollama, and what went into it. */
export interface Modelfile {
  readonly text: string;
  /** The model that it names. */
  readonly from: string;
  /** The sections in it. */
  readonly exported: string[];
  /** How many times a text was changed because it would have ended its quoting. */
  readonly changedQuotes: number;
  /** What a share would send, and has no place in a Modelfile. */
  readonly notBooted: string[];
  readonly leftOut: LeftOut[];
}

/** Makes a Modelfile whose system prompt is the boot text, as far as `sharePack` would send it. */
export async function exportModelfile(
  pack: Pack,
  options: ModelfileOptions = {},
): Promise<Modelfile> {
  checkOptions(options, { ...SELECTION_OPTIONS, from: "string" });
  const { from = "llama3.2" } = options;
  if (!/^[\w.:/\\@~+-]+$/.test(from)) {
    throw new PsiError("invalid", `${quote(from)} cannot be the name of a model.`);
  }
  const gate = await Gate.over(sourceOf(pack));
  const selection = await selectShared(gate, options);
  const boot = await sharedBoot(gate, selection);
  const exported = boot.map(({ path }) => path);
  let changedQuotes = 0;
  const block = (text: string): string => quoted(text, () => changedQuotes++);

  let text = `FROM ${from}\n`;
  const system = boot.map(({ text }) => text.trimEnd()).filter(Boolean);
  if (system.length > 0) text += `SYSTEM ${block(system.join("\n\n"))}\n`;
  const messages = await locateMessages(gate);
  const sent = selection.files.find(({ place }) => place.path === messages?.path);
  if (sent) {
    exported.push(sent.path);
    for await (const batch of streamMessages(gate)) {
      for (const { isUser, content } of batch.messages) {
        if (typeof content !== "string" || !content.trim()) continue;
        text += `MESSAGE ${isUser === true ? "user" : "assistant"} ${block(content)}\n`;
      }
      enforce(gate.limits, "textBytes", text.length, "The Modelfile");
    }
  }
  if (text === `FROM ${from}\n`) {
    throw new PsiError("not-found", "The boot text is empty, so there is nothing to export.");
  }

  const inside = new Set(exported);
  const notBooted = selection.files.map(({ path }) => path).filter((path) => !inside.has(path));
  const leftOut = selection.leftOut.filter(({ reason }) => reason !== "key");
  return { text, from, exported, changedQuotes, notBooted, leftOut };
}

/**
 * Ollama drops what it cannot print before it looks for quotes. That depends on its version of
 * Unicode, so only ASCII and the old letters of the commonest scripts are relied on to stay.
 */
const DROPPED = String.raw`[^\t\n\r -~À-ſА-яぁ-んァ-ン一-龥가-힣]*`;
const THIRD_QUOTE = new RegExp(`"(?<="${DROPPED}"${DROPPED}")`, "g");
const QUOTE_AT_EDGE = new RegExp(`^${DROPPED}"|"${DROPPED}$`);

/** Text between triple quotes. The format has no escape, so quotes that could end them are changed. */
function quoted(text: string, changed: () => void): string {
  const safe = text
    .toWellFormed()
    .replaceAll("\0", "")
    .replaceAll('"""', () => (changed(), "'''"))
    .replace(THIRD_QUOTE, () => (changed(), ' "'));
  return QUOTE_AT_EDGE.test(safe) ? `"""\n${safe}\n"""` : `"""${safe}"""`;
}
