import { execFileSync } from "node:child_process";
import { createInterface } from "node:readline";
import { PsiError } from "@pilpack/psi";
import { openPath } from "@pilpack/psi/node";
import { answer, type Model } from "./host.js";

const [path, program, ...programArguments] = process.argv.slice(2);

/** Runs the program that was named, or else only says what a model would have been given. */
const model: Model = (prompt) =>
  Promise.resolve(
    program === undefined
      ? `(No model. It would get ${prompt.system.length} characters of boot text and ${prompt.messages.length} messages.)`
      : execFileSync(program, programArguments, {
          input: JSON.stringify(prompt),
          encoding: "utf8",
        }).trim(),
  );

/** A pack's text may hold characters that a terminal would obey. */
function shown(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}/gu, "\uFFFD");
}

async function chat(path: string): Promise<void> {
  const pack = await openPath(path);
  const { identityName = "?", withheld } = await pack.boot();
  for (const { name, reason } of withheld) console.error(shown(`Not booted: ${name} (${reason})`));
  await pack.recordCustody("Woke in the example chat host.");
  console.error(shown(`${identityName} is listening. End with Ctrl-D.`));
  for await (const line of createInterface({ input: process.stdin })) {
    if (line.trim()) console.log(shown(`${identityName}: ${await answer(pack, model, line)}`));
  }
}

if (path === undefined) {
  console.error("Usage: node dist/main.js PACK [MODEL-PROGRAM [ARGUMENT...]]");
  process.exitCode = 2;
} else {
  await chat(path).catch((error: unknown) => {
    if (!(error instanceof PsiError)) throw error;
    console.error(shown(error.message));
    process.exitCode = 1;
  });
}
