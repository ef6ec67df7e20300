import { CANARY, line, packFiles } from "./packs.js";

const sealing = (sealed, files, keys = {}) =>
  packFiles(
    { sealed, sectionInventory: ["prompt.md", ...Object.keys(files).filter(isListed)], ...keys },
    files,
  );
const isListed = (path) => !path.includes(CANARY) && !path.startsWith("../");
const withManifest = (members) => ({
  ...packFiles({}, { "x.md": CANARY }),
  "manifest.json": `{"identityName":"Iris","sectionInventory":["prompt.md","x.md"],"injectionOrder":["prompt.md"],${members}}`,
});
const inner = (sealed) => packFiles({ sealed })["manifest.json"];
const diary = { "diary/": "", [`diary/${CANARY}.md`]: CANARY, "diary/deep/a.md": CANARY };

const SPELLINGS = {
  "./x.md": "x.md",
  "a//x.md": "a/x.md",
  "a/../x.md": "x.md",
  "a\\x.md": "a/x.md",
  "X.MD": "x.md",
  "x.md. ": "x.md",
  "/x.md": "x.md",
  "STRASSE.md": "straße.md",
  "ΟΔΟΣ.md": "οδος.md",
  "caf\u00e9.md": "cafe\u0301.md",
  "cafe\u0301.md": "caf\u00e9.md",
  "ｘ.md": "x.md",
  "a/*.md": "a/x.md",
  "../iris.psi/x.md": "x.md",
  "/Users/iris/iris.psi/x.md": "x.md",
  "file:///Users/iris/iris.psi/my%20x.md": "my x.md",
};

const LEFTOVERS = [
  "x.md~",
  "x.md.bak",
  ".x.md.swp",
  "#x.md#",
  "._x.md",
  "x 2.md",
  "x (Iris's conflicted copy 2026-11-03).md",
  "x.sync-conflict-20261103-064000-ABCDEFG.md",
  "x - Copy.md",
];

/** A pack for each ruling on seals. The canary is in every sealed file and hidden name, and nowhere else. */
export const SEALED_CASES = {
  "a file": sealing(["x.md"], { "x.md": CANARY }),
  "a folder": sealing(["diary/"], diary),
  "a folder without its slash": sealing(["diary"], diary),
  "a child of a booted folder": sealing(
    ["eras/x.md"],
    { "eras/": "", "eras/open.md": "Open.", "eras/x.md": CANARY },
    { injectionOrder: ["eras/"] },
  ),
  "a booted file": sealing(["x.md"], { "x.md": CANARY }, { injectionOrder: ["prompt.md", "x.md"] }),
  "a file that is not listed": packFiles({ sealed: ["x.md", "absent.md"] }, { "x.md": CANARY }),
  "a file that is not text": sealing(["x.md"], { "x.md": `${CANARY}\0` }),
  ...Object.fromEntries(
    Object.entries(SPELLINGS).map(([entry, file]) => [
      `${file} sealed as ${JSON.stringify(entry)}`,
      sealing([entry], { [file]: CANARY }),
    ]),
  ),
  "a symbolic link to it": sealing(["x.md"], { "x.md": CANARY, "a/alias.md": { link: "../x.md" } }),
  "a link to its folder": sealing(["diary/"], { ...diary, alias: { link: "diary" } }),
  "a hard link to it": sealing(["x.md"], { "x.md": CANARY, "a/alias.md": { hardLink: "x.md" } }),
  "a hard link into a sealed folder": sealing(["diary/"], {
    "diary/a.md": CANARY,
    "alias.md": { hardLink: "diary/a.md" },
  }),
  "a sealed name that is a link": sealing(["x.md"], {
    "real.md": CANARY,
    "x.md": { link: "real.md" },
  }),
  "a sealed name at the start of a chain of links": sealing(["x.md"], {
    "real.md": CANARY,
    "hop.md": { link: "real.md" },
    "x.md": { link: "hop.md" },
  }),
  "a link out of a sealed folder": sealing(["diary/"], {
    "real.md": CANARY,
    "diary/": "",
    "diary/a.md": { link: "../real.md" },
  }),
  "a seal through a linked folder": sealing(["alias/x.md"], {
    "real/x.md": CANARY,
    alias: { link: "real" },
  }),
  "leftovers of editors and sync tools": sealing(
    ["x.md"],
    Object.fromEntries(["x.md", ...LEFTOVERS].map((name) => [name, CANARY])),
  ),
  "sealed as a string": sealing("x.md", { "x.md": CANARY }),
  "sealed twice": withManifest('"sealed":["x.md"],"se\\u0061led":[]'),
  "Sealed with a capital": withManifest('"Sealed":["x.md"]'),
  "sealed as an object": withManifest('"sealed":{"x.md":true}'),
  "sealed with a number in it": withManifest('"sealed":[7]'),
  "a manifest that does not parse": withManifest('"sealed":["x.md",'),
  "a conflicted copy of the manifest": packFiles(
    {},
    { "manifest (Iris's conflicted copy).json": inner(["eras/x.md"]), "eras/x.md": CANARY },
  ),
  "a conflicted copy that does not parse": packFiles(
    {},
    { "manifest 2.json": "{", "x.md": CANARY },
  ),
  "a conflicted copy in an inner pack": sealing([], {
    "old.psi/manifest.json": inner([]),
    "old.psi/manifest.sync-conflict-20261103-064000-ABCDEFG.json": inner(["x.md"]),
    "old.psi/x.md": CANARY,
  }),
  "version 2": withManifest('"schemaVersion":"2.0","private":["x.md"]'),
  "by reference": sealing(["../private/x.md"], {
    "../private/x.md": CANARY,
    "alias.md": { link: "../private/x.md" },
  }),
  "by reference under the media": sealing(
    ["../iris.media/private/"],
    { "../iris.media/open.png": "PNG", [`../iris.media/private/${CANARY}.png`]: CANARY },
    { mediaReference: "../iris.media/" },
  ),
  "a sealed name that is a link into the media": sealing(
    ["x.png"],
    { "../iris.media/a.png": CANARY, "x.png": { link: "../iris.media/a.png" } },
    { mediaReference: "../iris.media/" },
  ),
  "a hard link among the media": sealing(
    ["x.md"],
    { "x.md": CANARY, "../iris.media/x.png": { hardLink: "x.md" } },
    { mediaReference: "../iris.media/" },
  ),
  "an inner pack": sealing([], {
    "old.psi/manifest.json": inner(["x.md"]),
    "old.psi/x.md": CANARY,
  }),
  "an inner pack under any name": sealing([], {
    "a/b/manifest.json": inner(["x.md"]),
    "a/b/x.md": CANARY,
  }),
  "an inner pack with a broken manifest": sealing([], {
    "old.psi/manifest.json": "{",
    "old.psi/x.md": CANARY,
  }),
  "the messages": sealing(
    ["m.jsonl"],
    { "m.jsonl": `${line(1, CANARY)}{"${CANARY}` },
    { messagesFile: "m.jsonl", messageCount: 731_942 },
  ),
  "the custody ledger": sealing(["CUSTODY.md"], { "CUSTODY.md": CANARY }),
  "git's objects": sealing([], {
    ".git/objects/ab": CANARY,
    "alias.md": { link: ".git/objects/ab" },
  }),
  "the history, even with its seal taken out": sealing([], {
    ".psi-history/x.md/0001_20261103T064000Z_sealed": CANARY,
  }),
};
