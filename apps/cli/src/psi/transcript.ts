import { escapeLine } from "@pilpack/core/escape";
import { type Message, textsOf } from "@pilpack/psi";

/**
 * Makes a function that writes out messages, one after another, with every text that they hold.
 * It gives nothing for a message that lacks its content or its side.
 */
export function transcriber(identityName: string): (message: Message) => string | undefined {
  let lastTitle: unknown;
  return (message) => {
    const { timestamp, isUser, content, speaker, conversationTitle } = message;
    if (typeof content !== "string" || typeof isUser !== "boolean") return undefined;
    const time = typeof timestamp === "string" ? `${timestamp}  ` : "";
    const side = isUser ? "user" : identityName;
    const name = typeof speaker === "string" && speaker && speaker !== side ? ` (${speaker})` : "";
    const shown = ["content", "speaker", conversationTitle === lastTitle && "conversationTitle"];
    lastTitle = conversationTitle;
    const others = textsOf(message)
      .filter(({ field }) => !shown.includes(field))
      .map(({ field, text }) => `\n  [${escapeLine(field)}] ${indented(text)}`);
    return `${escapeLine(time + side + name)}: ${indented(content)}${others.join("")}`;
  };
}

/** Later lines are indented, so that none can pass for another speaker's. */
function indented(text: string): string {
  return text.replaceAll("\n", "\n    ");
}
