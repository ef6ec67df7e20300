import { Buffer } from "node:buffer";
import { memoryStorage, PsiError } from "@pilpack/psi";
import { type Destination, editPack } from "@pilpack/psi/edit";
import { importPack } from "@pilpack/psi/import";
import { fromText } from "./bytes.js";
import { attemptOnPack } from "./pack-invariants.js";
import { same } from "./invariants.js";
import { ACCEPTED, type Seed } from "./target.js";

/** A seed that is imported as a file of this name. What is neither text nor bytes goes as JSON. */
export function importSeed(name: string, content: unknown): Seed {
  const text = typeof content === "string" ? content : JSON.stringify(content);
  const bytes = content instanceof Uint8Array ? content : fromText(text);
  return { name, bytes, probe: (input) => probe(new File([new Uint8Array(input)], name)) };
}

async function probe(source: File): Promise<string> {
  const files: Record<string, Uint8Array> = {};
  const receive: Destination["receive"] = async ({ pack, media }) => {
    for (const { name, pieces } of media ? [pack, media] : [pack]) {
      for (const piece of pieces) {
        const chunks = [];
        if (piece.kind !== "file") continue;
        for await (const chunk of piece.content) chunks.push(chunk);
        files[`../${name}/${piece.path}`] = Buffer.concat(chunks);
      }
    }
  };
  const destination = { name: "wren.psi", keepsGit: false, receive };
  const report = await attemptOnPack(importPack(source, destination, { name: "Wren" }));
  if (report instanceof PsiError) {
    same("a refused import writes nothing", files, {});
    return report.code;
  }
  const pack = editPack(memoryStorage(files, "wren.psi"));
  same("an imported pack has no finding", await pack.validate(), []);
  const again = await attemptOnPack(importPack(source, pack));
  // A persona is refused, since the pack now exists.
  const added = again instanceof PsiError ? again.code : again.messages + again.sections.length;
  same("a second import adds nothing", added, report.sections.some(isPersona) ? "occupied" : 0);
  return ACCEPTED;
}

function isPersona({ name, booted }: { name: string; booted: boolean }): boolean {
  return booted || name === "card.json";
}
