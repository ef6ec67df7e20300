import { expect, test } from "vitest";
import { chromiumOrSkip } from "../../scripts/chromium.js";
import { answersOfWorker, bundle } from "./testing/browser.js";
import { Project } from "./testing/project.js";

const launch = chromiumOrSkip("importing in a browser");

/** Previews a file, saves it as a zipped pack, and reads that zip back. */
const WORKER = `
  import { openPack } from "@pilpack/psi";
  import { importPack } from "@pilpack/psi/import";
  import { zipDestination, zipStorage } from "@pilpack/psi/zip";

  async function run(bytes) {
    const file = new File([new Uint8Array(bytes)], "download");
    const preview = await importPack(file, undefined, { dryRun: true });
    const { readable, writable } = new TransformStream();
    const [zip] = await Promise.all([
      new Response(readable).blob(),
      importPack(file, zipDestination(writable), { name: "Ada" }),
    ]);
    const pack = openPack(await zipStorage(zip));
    return {
      formats: preview.formats,
      boot: (await pack.boot()).text,
      said: (await pack.lastMessages(9)).messages.map(({ content }) => content),
      pictures: await (await pack.media())?.files(),
      findings: await pack.validate(),
    };
  }
  onmessage = ({ data }) => run(data).then(postMessage, (error) => postMessage(String(error)));`;

const EXPORT = JSON.stringify([{ chat_messages: [{ sender: "human", text: "Grüezi 🌊" }] }]);
/** A zip that holds that export as conversations.json, and a one-pixel PNG with a card in it. */
const ZIP =
  "UEsDBBQAAAAIAPZ4Il6NdwRjPwAAAD4AAAASAAAAY29udmVyc2F0aW9ucy5qc29ui65WSs5ILInPTS0uTkxPLVayiq5WKk7NS0ktUrJSyijNTcxT0lEqSa0oAXLdiw7vSa3KVPgwv6dLqTa2NhYAUEsBAhQDFAAAAAgA9ngiXo13BGM/AAAAPgAAABIAAAAAAAAAAAAAAIABAAAAAGNvbnZlcnNhdGlvbnMuanNvblBLBQYAAAAAAQABAEAAAABvAAAAAAA=";
const CARD =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAEZ0RVh0Y2hhcmEAZXlKdVlXMWxJam9pV20vRHFTSXNJbVJsYzJOeWFYQjBhVzl1SWpvaWUzdGphR0Z5ZlgwZ2FIVnRjeTRpZlE9PTznOcYAAAAASUVORK5CYII=";

test("a program that does not import bundles no importer", async () => {
  const code = ["", "/edit", "/zip"].map((entry) => `export * from "@pilpack/psi${entry}";`);
  const [{ moduleIds }] = await bundle(await Project.with("@pilpack/psi"), code.join("\n"));
  expect(moduleIds.filter((id) => id.includes("/dist/writing/"))).not.toEqual([]);
  expect(moduleIds.filter((id) => /\/dist\/(import|export)\/|streamparser|png-/.test(id))).toEqual(
    [],
  );
});

test.skipIf(!launch)(
  "a worker in Chromium previews an import and saves the pack as a zip",
  async () => {
    const chunks = await bundle(await Project.with("@pilpack/psi"), WORKER);
    const files = [Buffer.from(EXPORT), Buffer.from(ZIP, "base64"), Buffer.from(CARD, "base64")];
    const chat = { formats: ["claude"], boot: "", said: ["Grüezi 🌊"], findings: [] };
    const card = {
      formats: ["card"],
      boot: "Zoé hums.\n",
      said: [],
      pictures: ["download.png"],
      findings: [],
    };
    const messages = files.map((bytes) => [...bytes]);
    expect(await answersOfWorker(launch, chunks, messages)).toEqual([chat, chat, card]);
  },
);
