import { Buffer } from "node:buffer";
import { crc32 } from "node:zlib";
import { importSeed } from "../import-invariants.js";
import { jsonTokens } from "../json-tokens.js";
import type { Target } from "../target.js";

const CARD = {
  spec: "chara_card_v2",
  data: {
    name: "Wren",
    description: "{{char}} greets <USER>.{{// aside}}",
    first_mes: "Hello.",
    character_book: {
      entries: [{ keys: ["sea"], constant: true, content: "@@depth 1\nIt is salt." }],
    },
  },
};

function chunk(nameAndData: string): Buffer {
  const body = Buffer.from(nameAndData);
  const bytes = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  bytes.writeUInt32BE(body.length - 4);
  bytes.writeUInt32BE(crc32(body), body.length + 4);
  return bytes;
}

const PNG = Buffer.concat([
  Buffer.from("89504e470d0a1a0a", "hex"),
  ...["IHDR", `tEXtchara\0${btoa(JSON.stringify(CARD))}`, "IEND"].map(chunk),
]);

const RETURN = `<<<PSI-RETURN soul="Wren" from="a.example">>>
## What happened
We talked.
## What I learned
[nothing]
<<<END PSI-RETURN>>>`;

/** Cards, a workspace's IDENTITY.md, and PSI-RETURN blocks. */
export const target: Target = {
  seeds: [
    importSeed("card.json", CARD),
    importSeed("card.png", PNG),
    importSeed("IDENTITY.md", "---\ntitle: Me\n---\n- **Name:**\n  _Wren_\n- **Creature:** bird\n"),
    importSeed("return.txt", RETURN),
  ],
  tokens: jsonTokens([
    "name",
    "data",
    "{{",
    "}}",
    "<<<",
    "&gt;&gt;&gt;",
    "from=",
    "../",
    "“",
    "**",
  ]),
};
