import { memoryStorage, openPack } from "@pilpack/psi";
import { newPackFiles } from "@pilpack/psi/edit";
import { openPath } from "@pilpack/psi/node";

async function main(): Promise<void> {
  const inMemory = openPack(memoryStorage(newPackFiles({ identityName: "Ada" }), "ada.psi"));
  const onDisk = await openPath("iris.psi");
  await onDisk.append("facts.md", "Installed from a tarball.");

  // @ts-expect-error -- a name is text, which shows that this package's types were found
  const name: number = (await inMemory.boot()).identityName;
  const text = await onDisk.read("facts.md");
  console.log(JSON.stringify({ name, remembers: text.includes("Installed from a tarball.") }));
}

void main();
