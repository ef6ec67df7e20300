import { expect, test } from "vitest";
import { browserStorage, droppedFiles, openPack } from "../index.js";
import { CANARY, packFiles, refusalOf } from "../testing/packs.js";

let clock = 0;
const fileOf = (name, text, lastModified = ++clock) => new File([text], name, { lastModified });
const chosen = (path, ...rest) =>
  Object.assign(fileOf(path.split("/").at(-1), ...rest), { webkitRelativePath: path });
const choosing = (prefix, files) =>
  Object.entries(files).map(([path, text]) => chosen(prefix + path, text));

test("a chosen folder may be the pack, or hold it beside its media", async () => {
  const files = packFiles({ mediaReference: "../iris.media" });
  expect((await openPack(browserStorage(choosing("iris.psi/", files))).media()).status).toBe(
    "missing",
  );
  const pack = openPack(
    browserStorage([...choosing("home/iris.psi/", files), chosen("home/iris.media/a.png", "A")]),
  );
  expect(await pack.validate()).toEqual([]);
  expect(await (await pack.media()).read("a.png")).toEqual(Uint8Array.of(65));
});

test("a link that the browser handed over as a file is sealed with its target", async () => {
  const files = [
    ...choosing("iris.psi/", packFiles({ sealed: ["x.md"] })),
    chosen("iris.psi/x.md", CANARY, 7e11),
    chosen("iris.psi/alias.md", CANARY, 7e11),
  ];
  expect(await refusalOf(openPack(browserStorage(files)).read("alias.md"))).toBe("sealed");
});

test("a file that changed after it was chosen is an error, not an empty file", async () => {
  const files = choosing("iris.psi/", packFiles());
  files[1].slice = () => ({
    arrayBuffer: () => Promise.reject(new DOMException("", "NotReadableError")),
  });
  expect(await refusalOf(openPack(browserStorage(files)).boot())).toBe("io");
});

test("a drop is listed past the first batch, with its empty folders", async () => {
  const folder = (name, children) => ({
    name,
    createReader: () => ({ readEntries: (done) => done(children.splice(0, 100)) }),
  });
  const file = (name) => ({ name, isFile: true, file: (done) => done(fileOf(name, "")) });
  const children = [
    folder("eras", []),
    ...Array.from({ length: 250 }, (_, at) => file(`${at}.md`)),
  ];
  const storage = browserStorage(await droppedFiles([folder("iris.psi", children)]));
  expect(await storage.list("")).toHaveLength(251);
  expect((await storage.stat("eras")).kind).toBe("folder");
});

test("a drop is visited 100 entries at a time, however its folders list them", async () => {
  let asked = 0;
  let most = 0;
  const file = (name) => ({
    name,
    isFile: true,
    file(done) {
      most = Math.max(most, ++asked);
      setImmediate(() => (asked--, done(fileOf(name, ""))));
    },
  });
  const folder = (name, children) => ({
    name,
    createReader: () => ({ readEntries: (done) => done(children.splice(0)) }),
  });
  const files = () => Array.from({ length: 250 }, (_, at) => file(`${at}.md`));
  const found = await droppedFiles([folder("a", files()), folder("b", [folder("c", files())])]);
  expect(new Set(found.map(({ path }) => path)).size).toBe(503);
  expect(most).toBe(100);
});
