import { readFileSync } from "node:fs";
import { listVersions } from "@pilpack/compression";
import { newestOf } from "@pilpack/core/infer";
import { parseJsonRecords } from "@pilpack/core/json";
import { expect, onTestFinished, vi } from "vitest";
import { packFiles, unpackFiles } from "../index.js";
import { rangesOf, unpacked } from "./jobs.js";

export const linesOf = (records) => records.map((each) => `${JSON.stringify(each)}\n`).join("");

/** Waits for a condition, however busy the machine is. */
export const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 });

export async function versionsOf(path) {
  return (await listVersions(rangesOf(readFileSync(path)))).map(({ definition }) => definition);
}

/** Checks a log's records, under their own versions and as its newest. */
export async function expectRecords(path, records) {
  const definition = newestOf(await versionsOf(path));
  expect(parseJsonRecords(await unpacked([path]))).toEqual(records);
  expect(parseJsonRecords(await unpacked([path], { definition }))).toEqual(records);
}

/** Appends some text from a stream, as one run of a service would. */
export const piped = (path, text, options) =>
  packFiles([[Buffer.from(text)]], path, { append: true, ...options });

/** The same from a stream that stays open. */
export function openPipe(path, options) {
  let pipe;
  const stream = new ReadableStream({ start: (controller) => (pipe = controller) });
  return {
    done: packFiles([stream], path, { append: true, maxDelay: 0, ...options }),
    write: (text) => pipe.enqueue(Buffer.from(text)),
    end: () => pipe.close(),
  };
}

/** Follows a file until the test ends. */
export function follow(path, options) {
  const stop = new AbortController();
  const notes = [];
  let text = "";
  const given = {
    ...options,
    follow: true,
    signal: stop.signal,
    onNote: ({ message }) => notes.push(message),
  };
  const done = unpackFiles([path], (chunk) => (text += Buffer.from(chunk)), given).catch(
    (error) => error,
  );
  onTestFinished(() => (stop.abort(), done));
  const idsNow = () =>
    text
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line).id);
  const printed = (...ids) => vi.waitFor(() => expect(idsNow()).toEqual(ids), { timeout: 20_000 });
  return { printed, notes, done, stop };
}
