import { refusalOf, unhex } from "@pilpack/testing";
import { expect, test } from "vitest";
import fixtures from "../../fixtures/live.json";
import { define } from "../index.js";
import { reader } from "../read.js";
import { liveTable, mirror } from "./index.js";

const bytesOf = ({ hex }) => unhex(hex.replaceAll(" ", ""));

test("a mirror reads the fixtures as they say", () => {
  const copy = mirror(reader(fixtures.definition));
  let rows = [];
  for (const message of fixtures.messages) {
    const apply = () => copy.apply(bytesOf(message));
    if (message.error) expect(refusalOf(apply).code, message.name).toBe(message.error);
    else apply();
    rows = message.rows ?? rows;
    expect([...copy.rows.values()], message.name).toStrictEqual(rows);
  }
});

test("a table writes the fixtures' bytes, apart from its stream", () => {
  const table = liveTable(define(fixtures.definition), { key: "id" });
  const written = fixtures.messages.filter(({ rows }) => rows).slice(0, -1);
  written.forEach((message, i) => {
    for (const row of message.rows) table.set(row);
    for (const key of table.keys())
      if (!message.rows.some(({ id }) => id === key)) table.delete(key);
    const bytes = i === 0 ? table.snapshot() : table.flush();
    const expected = bytesOf(message);
    expect([bytes[0], ...bytes.subarray(5)], message.name).toEqual([
      expected[0],
      ...expected.subarray(5),
    ]);
  });
});
