import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { crc32, deflateSync } from "node:zlib";
import { expect } from "vitest";
import { memoryStorage } from "../../storage/memory.js";
import { all } from "../../testing/packs.js";
import { editPack } from "../../writing/editable-pack.js";
import { importPack } from "../index.js";

/** Other people's files, which stay outside the repository. */
export const SAMPLES = fileURLToPath(
  new URL("../../../../../../shared/imports/samples", import.meta.url),
);
/** CI requires them; elsewhere their tests are skipped. */
export const hasSamples = Boolean(process.env.PILPACK_REQUIRE_INTEROP) || existsSync(SAMPLES);

/** Files by path, as a browser gives them. What is neither text nor bytes is written as JSON. */
export function sourceOf(files) {
  return Object.entries(files).map(([path, content]) => {
    const isRaw =
      typeof content === "string" || ArrayBuffer.isView(content) || content instanceof Blob;
    return { path, file: new File([isRaw ? content : JSON.stringify(content)], "file") };
  });
}

/** A destination that keeps what it receives in `files`, with any media under `../`. */
export function memoryDestination(name = "ada.psi") {
  const files = {};
  const receive = async ({ pack, media }) => {
    for (const [top, pieces] of [
      ["", pack.pieces],
      [`../${media?.name}/`, media?.pieces ?? []],
    ]) {
      for (const { kind, path, content, size } of pieces) {
        if (kind !== "file") continue;
        expect(files).not.toHaveProperty([top + path]);
        files[top + path] = Buffer.concat(await all(content));
        expect(files[top + path]).toHaveLength(size);
      }
    }
  };
  return { name, keepsGit: true, receive, files };
}

export const messagesOf = async (pack) => (await all(pack.messages())).flatMap((b) => b.messages);

export const countsOf = ({ skipped }) =>
  Object.fromEntries(skipped.map(({ reason, count }) => [reason, count]));

/** Imports files into a new pack, which must have no finding. */
export async function imported(given, options = { name: "Ada" }) {
  const destination = memoryDestination();
  const report = await importPack(sourceOf(given), destination, options);
  const storage = memoryStorage(destination.files, "ada.psi");
  const pack = editPack(storage);
  expect(await pack.validate()).toEqual([]);
  const messages = await messagesOf(pack);
  return {
    report,
    pack,
    storage,
    messages,
    said: messages.map(({ content }) => content),
    skipped: countsOf(report),
    files: destination.files,
    everything: Object.entries(destination.files).flat().join("\n"),
  };
}

/**
 * A ChatGPT conversation in which each turn follows the one before, unless it names a `parent`.
 * A turn is its text, or the fields of its message. The user has the even turns.
 */
export function chatGpt(id, turns, rest = {}) {
  const { create_time: start = 1_700_000_000 } = rest;
  const nodes = turns.map((turn, at) => {
    const {
      text,
      parent = `n${at - 1}`,
      role = at % 2 ? "assistant" : "user",
      ...fields
    } = typeof turn === "string" ? { text: turn } : turn;
    const content = { content_type: "text", parts: [text] };
    const message = { author: { role }, create_time: start + at, content, ...fields };
    return [`n${at}`, { id: `n${at}`, parent, message }];
  });
  const mapping = Object.fromEntries([["n-1", { parent: null, message: null }], ...nodes]);
  return {
    id,
    title: `About ${id}`,
    create_time: start,
    mapping,
    current_node: nodes.at(-1)?.[0],
    ...rest,
  };
}

/** The fields of a ChatGPT turn that shows a picture. */
export function showing(asset, ...texts) {
  const picture = { content_type: "image_asset_pointer", asset_pointer: asset };
  return { content: { content_type: "multimodal_text", parts: [picture, ...texts] } };
}

/** The fields of a ChatGPT turn that holds custom instructions. */
export function instructing(text) {
  return { content: { content_type: "user_editable_context", user_instructions: text } };
}

/** A PNG with these text chunks after the picture's data. */
export function png(texts, type = "tEXt") {
  const stored = (text) =>
    type === "tEXt"
      ? text
      : (type === "zTXt" ? "\0" : "\x01\0en\0\0") + deflateSync(text).toString("latin1");
  const chunk = (name, data) => {
    const body = Buffer.concat([Buffer.from(name), Buffer.from(data, "latin1")]);
    const bytes = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
    bytes.writeUInt32BE(body.length - 4);
    bytes.writeUInt32BE(crc32(body), body.length + 4);
    return bytes;
  };
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", "\0\0\0\x01\0\0\0\x01\x08\0\0\0\0"),
    chunk("IDAT", "\x78\x9c\x63\x60\0\0\0\x02\0\x01"),
    ...Object.entries(texts).map(([key, value]) =>
      chunk(
        type,
        `${key}\0${stored(typeof value === "string" ? value : Buffer.from(JSON.stringify(value)).toString("base64"))}`,
      ),
    ),
    chunk("IEND", ""),
  ]);
}

export const jsonLines = (...values) =>
  values.map((value) => `${JSON.stringify(value)}\n`).join("");
