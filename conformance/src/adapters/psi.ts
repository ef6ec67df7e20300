import type { OpenOptions, PsiError } from "@pilpack/psi";
import {
  copyPack,
  type Destination,
  type EditablePack,
  type NewMessage,
  sharePack,
  verifyCopy,
} from "@pilpack/psi/edit";
import { forget } from "@pilpack/psi/forget";
import type { Adapter, Answer, Edit, Inputs, JsonObject } from "../protocol.js";

/** What the paths of a request lead to. */
export interface Disk {
  open(path: string, options: OpenOptions): EditablePack | Promise<EditablePack>;
  destination(path: string): Destination;
}

/**
 * The operations of `@pilpack/psi`. Each answer also has a `whole`, which is all that the library
 * returned, so that a secret is caught wherever in it it stands.
 */
export function psiAdapter(disk: Disk): Adapter<"psi"> {
  const open = async ({ pack, limits }: Inputs["psi.boot"]): Promise<EditablePack> =>
    disk.open(pack, { limits });
  const read = async (input: Inputs["psi.read"]): Promise<Answer> => ({
    text: await (await open(input)).read(input.section),
  });
  return {
    async "psi.validate"(input) {
      const findings = await (await open(input)).validate();
      const isValid = findings.every(({ severity }) => severity !== "error");
      const verdict = isValid ? { valid: true } : { refusal: "invalid" };
      return { ...verdict, findings: findings.map(({ code }) => code), ...whole(findings) };
    },
    async "psi.boot"(input) {
      const boot = await (await open(input)).boot();
      const texts = boot.sections.map(({ text }) => text);
      return { identityName: boot.identityName, texts, ...whole(boot) };
    },
    "psi.read": read,
    "psi.read-zip": read,
    async "psi.search"(input) {
      const hits = [];
      for await (const hit of (await open(input)).search(input.query)) hits.push(hit);
      return { sections: [...new Set(hits.map(({ section }) => section))], ...whole(hits) };
    },
    async "psi.messages"(input) {
      const batches = [];
      for await (const batch of (await open(input)).messages()) batches.push(batch);
      return { messages: batches.flatMap(({ messages }) => messages as JsonObject[]) };
    },
    async "psi.edit"(input) {
      return { done: true, ...whole(await apply(input, await open(input))) };
    },
    async "psi.copy"(input) {
      const report = await copyPack(await open(input), disk.destination(input.destination));
      return { done: true, ...whole(report) };
    },
    async "psi.share"(input) {
      const { destination, withMessages, withCustody } = input;
      const options = { withMessages, withCustody };
      const report = await sharePack(await open(input), disk.destination(destination), options);
      return { done: true, ...whole(report) };
    },
    async "psi.verify"(input) {
      const report = await verifyCopy(
        await open(input),
        await open({ ...input, pack: input.copy }),
      );
      return { identical: report.identical, ...whole(report) };
    },
  };
}

/** The answer that a `PsiError` stands for. A failure of the disk is no verdict on the pack. */
export function psiRefusal({ code, message }: PsiError): Answer {
  if (code === "io" || code === "denied" || code === "busy") return { error: message };
  return { refusal: code === "sealed" || code === "limit" ? code : "invalid", code, message };
}

function whole(result: unknown): Answer {
  return { whole: JSON.stringify(result) };
}

function apply(edit: Edit, pack: EditablePack): Promise<unknown> {
  switch (edit.action) {
    case "write":
    case "append":
      return pack[edit.action](edit.section, edit.text);
    case "seal":
    case "unseal":
    case "remove":
      return pack[edit.action](edit.section);
    case "move":
      return pack.move(edit.section, edit.to);
    case "set-key":
      return pack.setKey(edit.key, edit.value);
    case "custody":
      return pack.recordCustody(edit.text);
    case "forget-text":
      return forget(pack, { text: edit.text });
    case "forget-message":
      return forget(pack, { message: edit.messageId });
    case "append-message":
      return pack.appendMessages([edit.message as NewMessage]);
  }
}
